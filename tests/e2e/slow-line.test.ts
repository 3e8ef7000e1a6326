import { expect, test } from 'vitest';
import { pixelsOf, visits } from './visit.js';

/** In bytes a second: 10 Mbit/s. */
const THROUGHPUT = 10e6 / 8;
/** The debug overlay's colour for actors. */
const GREEN = 0x00ff00ff;

const visit = visits();

async function openSlowly(scene: string) {
  const { url, page, player, problems } = await visit({ viewport: { width: 480, height: 400 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 40,
    downloadThroughput: THROUGHPUT,
    uploadThroughput: THROUGHPUT,
  });
  // Whichever way the chunks are split, the scene's own arrives long after Pixi could have started.
  await page.route(`**/assets/${scene}-*.js`, (route) => void setTimeout(() => void route.continue(), 1500));
  await player.open(`${url}?scene=${scene}`);
  return { page, player, problems };
}

test("on a slow line, Caves draws the mouse's cursor and plays on", async () => {
  const { page, player, problems } = await openSlowly('caves');
  const start = await player.position();
  await page.mouse.move(272, 168);
  await player.frames(3);
  expect(problems).toEqual([]);
  expect((await player.hold('KeyD', ({ x }) => x > start.x)).x).toBeGreaterThan(start.x);
});

test.each(['island', 'crowd'])('on a slow line, G shows the debug overlay of the %s', async (scene) => {
  const { page, player, problems } = await openSlowly(scene);
  expect(pixelsOf(await player.picture())).not.toContain(GREEN);
  await page.keyboard.press('g');
  const pixels = pixelsOf(await player.picture());
  expect(problems).toEqual([]);
  expect(pixels).toContain(GREEN);
});
