import type { Page } from 'playwright';
import { beforeEach, expect, test } from 'vitest';
import type { Player } from './player.js';
import { visits } from './visit.js';

// Read off island.tmx: the hero's 10 px box is centred on "start", and the red shard lies five cells due north.
const START = { x: 611, y: 803, bearing: 0 };
const PATIENCE = { timeout: 60_000 };

const visit = visits();
let url: string;
let page: Page;
let player: Player;
let problems: readonly string[];

const found = () => page.getByLabel('Shards found').innerText();

beforeEach(async () => {
  ({ url, page, player, problems } = await visit({ viewport: { width: 720, height: 540 } }));
});

test('walking north from the start picks up a shard, and the hint moves on', async () => {
  await player.open(`${url}?scene=island`);
  expect(await player.position()).toEqual(START);
  expect(await found()).toBe('0 of 6');
  expect(await page.getByLabel('Quest').innerText()).toContain('village square');

  await player.hold('ArrowUp', ({ y }) => y < START.y - 5 * 16 + 8);
  expect(await found()).toBe('1 of 6');
  expect(await page.getByLabel('Quest').innerText()).toContain('hedge maze');
  expect(problems).toEqual([]);
});

test('the guide button walks the hero to the nearest shard', async () => {
  await player.open(`${url}?scene=island`);
  await page.getByRole('button', { name: 'Take me there' }).click();
  await expect.poll(found, PATIENCE).toBe('1 of 6');
  expect(problems).toEqual([]);
});

test('Space lifts the hero off the ground, and it lands again', async () => {
  await player.open(`${url}?scene=island`);
  const readout = page.getByLabel("The hero's position");
  const heights = await readout.evaluateHandle((element) => {
    const seen: number[] = [];
    const note = () => seen.push(Number(element.textContent.split('z ')[1]));
    new MutationObserver(note).observe(element, { childList: true, characterData: true, subtree: true });
    return seen;
  });
  await page.keyboard.down('Space');
  await expect.poll(async () => (await heights.jsonValue()).at(-1), PATIENCE).toBe(0);
  expect(Math.max(...(await heights.jsonValue()))).toBeGreaterThan(0);
  expect(await player.position()).toEqual(START);
  expect(problems).toEqual([]);
});

test('a click sends the hero to the place under it', async () => {
  await player.open(`${url}?scene=island`);
  const { x, y } = await player.hero();
  // At this size the zoom is 2.
  await page.mouse.click(x + 20, y + 80);
  await expect.poll(player.position.bind(player), PATIENCE).toMatchObject({ x: START.x + 10, y: START.y + 40 });
  expect(problems).toEqual([]);
});
