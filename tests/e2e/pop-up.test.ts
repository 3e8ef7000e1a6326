import { readFile } from 'node:fs/promises';
import { loadPopUp } from '@tileprism/render/pop-up';
import type { BrowserContextOptions } from 'playwright';
import { expect, test } from 'vitest';
import { filesOf, loadFiles } from '../support/art/drawn-map.js';
import { LAYERED, LEAVES } from '../support/art/town.js';
import { give, settled } from './own-map.js';
import { pixelsOf, shareChanged, visits } from './visit.js';

const GRASS = '.'.repeat(32);
/** The hero starts in the middle. Each tree's art is 2 × 3 cells, from row 13. */
const FILES = filesOf(LAYERED, [
  ...Array<string>(14).fill(GRASS),
  '.............TT...TT............',
  '.............TT...TT............',
  ...Array<string>(8).fill(GRASS),
]);
/** Points on the trees' crowns, in world pixels. */
const [WEST_TREE, EAST_TREE] = [14, 19].map((column) => ({ x: column * 16, y: 14 * 16 + 4 }));
const OUTLINE = 0xf6c84fff;
const DESKTOP = { viewport: { width: 900, height: 540 } };

const visit = visits();

/** The diorama's grading makes the colour of leaves a little brighter. */
function isLeaf(pixel: number): boolean {
  const gains = [16, 8, 0].map((shift) => ((pixel >>> (shift + 8)) & 255) - ((LEAVES[2] >> shift) & 255));
  return gains.every((gain) => gain >= 0 && gain <= 14);
}

async function openTown(view: string, options: BrowserContextOptions = DESKTOP) {
  const { url, page, player, problems } = await visit({ reducedMotion: 'reduce', ...options });
  await player.open(`${url}?scene=your-map&view=${view}`);
  await give(page, FILES);
  const card = page.getByRole('region', { name: 'What is pointed at' });
  const reads = (text: RegExp) => expect.poll(() => card.innerText(), { timeout: 20_000 }).toMatch(text);
  const press = async (name: string) => {
    await card.getByRole('button', { name, exact: true }).click();
    await settled(page);
  };
  const download = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Download corrections').click()]);
    expect(file.suggestedFilename()).toBe('map.guess.json');
    return JSON.parse(await readFile(await file.path(), 'utf8'));
  };
  /** Gives what finds a point of the world on screen, by the middle of the hero's 10 px box, at a zoom of 2. */
  const flatView = async () => {
    const [hero, middle] = [await player.position(), await player.hero()];
    return ({ x, y }: { x: number; y: number }) =>
      [Math.round(middle.x) + 2 * (x - hero.x - 5), Math.round(middle.y) + 2 * (y - hero.y - 5)] as const;
  };
  return { page, player, problems, card, reads, press, download, flatView };
}

test('a thing is outlined and explained, and corrections by pattern and by area download as a guess option', async () => {
  const { page, player, problems, reads, press, download, flatView } = await openTown('flat');
  let onScreen = await flatView();
  const kindsWith = async (guess: object) => {
    const model = await loadPopUp(await loadFiles(FILES, { guess }));
    return [WEST_TREE, EAST_TREE].map((point) => model.thingAt(point)?.kind);
  };

  await page.mouse.move(...onScreen(EAST_TREE));
  await reads(/^Cut-out\s+2 × 3 at 18, 13\s+It .+\./);
  const [x, y] = onScreen({ x: 18 * 16, y: 13 * 16 });
  const pixels = pixelsOf(await player.picture({ x, y, width: 64, height: 96 }));
  expect([pixels[32], pixels[95 * 64 + 32], pixels[48 * 64], pixels[48 * 64 + 63]]).toEqual(Array(4).fill(OUTLINE));

  await page.mouse.click(...onScreen(EAST_TREE));
  await press('Block');
  await reads(/^Block.*its pattern says so/s);
  await page.getByLabel('Just this area').check();
  await press('Flat');
  await reads(/^Flat.*Its area says so/s);
  expect(await page.getByLabel('Every equal thing').isDisabled()).toBe(true);
  expect(await kindsWith(await download())).toEqual(['block', 'flat']);

  await press('Undo');
  expect(await kindsWith(await download())).toEqual(['block', 'block']);
  await press('Undo');
  // The camera had made room for the card.
  await page.keyboard.press('Escape');
  await page.mouse.move(...onScreen(WEST_TREE));
  await player.frames(2);
  onScreen = await flatView();
  await page.mouse.move(...onScreen(WEST_TREE));
  await page.mouse.down();
  await page.mouse.move(...onScreen(EAST_TREE), { steps: 2 });
  await page.mouse.up();
  await press('Box');
  await page.getByLabel('Objects covers the hero').check();
  await settled(page);
  expect(await download()).toEqual({
    layers: { '#2': { overhead: true } },
    popUp: { areas: [{ column: 13, row: 13, columns: 7, rows: 3, kind: 'box' }] },
  });
  expect(problems).toEqual([]);
});

test('in the diorama each correction shows at once and can be undone, and the hero stays where he walked to', async () => {
  const { page, player, problems, card, reads, press } = await openTown('diorama');
  const start = await player.position();
  const hero = await player.hold('KeyW', ({ y }) => y < start.y);
  // The hero breathes, and so does its shadow, to the right of it.
  const spot = await player.hero();
  const [left, top] = [Math.round(spot.x) - 20, Math.round(spot.y) - 35];
  const withoutHero = async () => {
    const picture = await player.picture();
    for (let y = top; y < top + 50; y++) picture.data.fill(0, 4 * (900 * y + left), 4 * (900 * y + left + 70));
    return picture;
  };
  const guessed = await withoutHero();
  const change = async () => shareChanged(guessed, await withoutHero());

  await page.getByLabel('Pop up in raised views').uncheck();
  expect(await change()).toBeGreaterThan(0.01);
  await page.getByLabel('Pop up in raised views').check();
  for (const correct of [
    () => page.getByLabel("Art's view").selectOption('Overhead'),
    () => page.getByLabel('Indoors').check(),
  ]) {
    await correct();
    await settled(page);
    expect(await change()).toBeGreaterThan(0.01);
    await page.locator('#desk').getByText('Undo').click();
    await settled(page);
    expect(await change()).toBeLessThan(0.004);
  }
  expect(await page.getByLabel("Art's view").inputValue()).toBe('Three-quarter');

  // The middle of what is leafy east of the hero is on the crown of the tree that stands there.
  const leaves = pixelsOf(guessed).flatMap((pixel, at) => (isLeaf(pixel) && at % 900 > left + 50 ? [at] : []));
  const middle = leaves[leaves.length >> 1];
  await page.mouse.click(middle % 900, Math.floor(middle / 900));
  await reads(/^Cut-out\s+2 × 3 at 18, 13/);
  await press('Flat');
  await press('Close');
  expect(await card.isVisible()).toBe(false);
  expect(await change()).toBeGreaterThan(0.01);
  expect(await player.position()).toEqual(hero);
  expect(problems).toEqual([]);
});

test('a map corrected to a side view has no turning and no eye height, until that is undone', async () => {
  const { page, problems } = await openTown('raycast');
  const offered = async () => [
    await page.locator('#dials span').first().textContent(),
    (await page.getByLabel('Keys').textContent())!.includes('Turn'),
  ];
  await page.getByLabel("Art's view").selectOption('Side');
  await settled(page);
  expect(await offered()).toEqual(['Zoom', false]);
  await page.locator('#desk').getByText('Undo').click();
  await settled(page);
  expect(await offered()).toEqual(['Eye height', true]);
  expect(problems).toEqual([]);
});

test('on a phone a tap opens a card that fits the screen, and a second tap closes it', async () => {
  const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
  const { page, problems, card, reads, flatView } = await openTown('flat', phone);
  await page.touchscreen.tap(...(await flatView())(EAST_TREE));
  await reads(/^Cut-out\s+2 × 3 at 18, 13/);
  const [box, undo] = [(await card.boundingBox())!, (await card.getByText('Undo').boundingBox())!];
  expect(undo.x + undo.width).toBeLessThan(box.x + box.width);
  expect(box.x + box.width).toBeLessThan((await page.getByLabel('Minimap').boundingBox())!.x);

  await page.touchscreen.tap(...(await flatView())(EAST_TREE));
  await card.waitFor({ state: 'hidden' });
  expect(problems).toEqual([]);
});
