import { expect, test } from 'vitest';
import { visits } from './visit.js';

// Read off caves.tmj: the miner's box of 10 × 14 stands in cell 21, 11.
const START = { x: 21 * 16 + 3, y: 11 * 16 + 2 };
const viewport = { width: 480, height: 400 };
const visit = visits();

test('the keys alone build a wall, run up to it in every view, and dig a shaft', async () => {
  const { url, page, player, problems } = await visit({ viewport });
  await player.open(`${url}?scene=caves`);
  const blocks = page.getByLabel('Blocks');
  expect(await player.position()).toMatchObject(START);

  await page.keyboard.press('KeyC');
  await expect.poll(() => blocks.innerText(), { timeout: 20_000 }).toBe('9');
  expect((await player.hold('KeyD', ({ x }) => x >= START.x + 3)).x).toBe(22 * 16 - 10);

  for (const key of ['2', '3', '4', '5', '6']) {
    await page.keyboard.press(key);
    await player.hold('KeyA', ({ x }) => x < START.x);
    expect(await player.hold('KeyD', ({ x }) => x >= START.x + 3)).toMatchObject({ x: 22 * 16 - 10, y: START.y });
  }

  await page.keyboard.press('1');
  await page.keyboard.down('KeyS');
  await player.hold('KeyX', ({ y }) => y >= START.y + 16);
  expect(Number(await blocks.innerText())).toBeGreaterThan(9);
  expect(problems).toEqual([]);
});

test.for(['mouse', 'finger'])('a %s builds in the air beside the miner, and digs that block again', async (device) => {
  const { url, page, player, problems } = await visit({ viewport, hasTouch: device === 'finger' });
  await player.open(`${url}?scene=caves`);
  const { x, y } = await player.hero(32, -32);
  for (const blocks of ['9', '10']) {
    await (device === 'mouse' ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
    await expect.poll(() => page.getByLabel('Blocks').innerText(), { timeout: 20_000 }).toBe(blocks);
  }
  expect(problems).toEqual([]);
});

test('in the diorama a press just above the floor builds there, although the top of the floor shows behind it', async () => {
  const { url, page, player, problems } = await visit({ viewport: { width: 640, height: 480 } });
  await player.open(`${url}?scene=caves&view=diorama`);
  // The miner's middle is 7 px above the floor.
  const { x, y } = await player.hero(32, 5);
  await page.mouse.click(x, y);
  await expect.poll(() => page.getByLabel('Blocks').innerText(), { timeout: 20_000 }).toBe('9');
  expect(await player.hold('KeyD', (place) => place.x >= 23 * 16 - 10)).toMatchObject({ x: 23 * 16 - 10, y: START.y });
  expect(problems).toEqual([]);
});

test('it is dark under the map, where the camera goes past its edge to keep the miner clear of the panels', async () => {
  const { url, page, player, problems } = await visit({ viewport: { width: 640, height: 400 } });
  await player.open(`${url}?scene=caves`);
  await page.evaluate(() => {
    const { camera } = shownViews()[0]!;
    Object.assign(camera.hero!, { behaviour: undefined, gravity: 0, y: 51 * 16 });
  });
  // The miner is in the last of 52 rows.
  const brightnessUnderMap = async () => {
    const { x, y } = await player.hero(0, 20);
    if (y >= 399) return 255;
    const { data } = await player.picture({ x, y, width: 1, height: 1 });
    return Math.max(...data.subarray(0, 3));
  };
  await expect.poll(brightnessUnderMap, { timeout: 20_000 }).toBeLessThan(60);
  expect(problems).toEqual([]);
});
