import { expect, test } from 'vitest';
import { shareChanged, visits } from './visit.js';

const viewport = { width: 480, height: 400 };
const visit = visits();

test('the slider goes from 100 to 20,000 wanderers, which arrive in batches and never overlap', async () => {
  const { url, page, player, problems } = await visit({ viewport });
  await player.open(`${url}?scene=crowd`);
  const slider = page.getByRole('slider', { name: 'Wanderers' });
  const readout = (name: string) => page.getByRole('status', { name }).innerText();
  await slider.press('Home');
  await expect.poll(() => readout('Walking'), { timeout: 30_000 }).toBe('100');

  const counts = await page.evaluateHandle(() => {
    const [seen, output] = [new Set(), document.querySelector('output[aria-label=Walking]')!];
    new MutationObserver(() => seen.add(output.textContent)).observe(output, { childList: true, subtree: true });
    return seen;
  });
  await slider.press('End');
  await expect.poll(() => readout('Walking'), { timeout: 90_000 }).toBe('20,000');
  expect(await counts.evaluate(({ size }) => size)).toBeGreaterThan(1);
  await player.frames(10);
  expect(await readout('Overlapping pairs')).toBe('0');
  expect(await readout('One tick')).toMatch(/^\d+\.\d ms$/);
  expect(problems).toEqual([]);
});

test('a drag pulls the ground along in every view, and the wheel zooms', async () => {
  const { url, page, player, problems } = await visit({ viewport });
  await player.open(`${url}?scene=crowd`);
  for (const key of ['5', '4', '3', '2', '1']) {
    await page.keyboard.press(key);
    const before = await player.position();
    await page.mouse.move(260, 230);
    await page.mouse.down();
    await page.mouse.move(220, 230);
    await page.mouse.up();
    await player.frames(2);
    expect((await player.position()).x).toBeGreaterThan(before.x + 10);
  }

  const near = await player.picture();
  const before = await player.position();
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 400);
  // The point under the mouse stays, so zooming out from east of the middle takes the camera west.
  await expect.poll(async () => (await player.position()).x, { timeout: 20_000 }).toBeLessThan(before.x - 30);
  expect(shareChanged(near, await player.picture())).toBeGreaterThan(0.5);
  expect(problems).toEqual([]);
});
