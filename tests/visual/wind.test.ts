import { type Projection, type WindOptions, diorama, isometric, mode7, wind } from '@tileprism/render';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CELL, OWN_TILES, paintedMap, paintedSheet } from './fixtures/painted-map.js';
import type { Shot } from './fixtures/shot.js';
import { BARE, CLEAR_DAY, show } from './fixtures/stage.js';
import { layerWith, patch, run } from './fixtures/storeys.js';
import { NORTH, pixelsWhere, showLarge, town } from './fixtures/town.js';

const TREE = ['..g..', '.ggg.', 'ggggg', '.ggg.', '..r..', '..r..'];
const PICTURES = {
  'tree.png': TREE,
  'blossom.png': TREE.map((row) => row.replaceAll('g', 'm')),
  'board.png': ['ggggg', 'ggggg', 'ggggg', 'ggggg', '..r..', '..r..'],
};
const SIZE = { width: 40, height: 48 };
const MIDDLE = { x: 6 * CELL, y: 6 * CELL, heading: NORTH };
const FLOOR = patch(12, 'w', 0, 0, 12, 12);
/** It blows to the right on screen. */
const GALE = { strength: 4, heading: 0 };

const plain = (options = {}) => diorama({ ...CLEAR_DAY, cells: 9, popUp: false, ...BARE, ...options });

interface Planted {
  picture?: keyof typeof PICTURES;
  x?: number;
  type?: string;
}

/** A white floor with tile objects on it, whose feet are a cell south of its middle. */
function garden(plants: Planted[], ...layers: ReturnType<typeof layerWith>[]) {
  const images = Object.keys(PICTURES);
  const tiles = images.map((image, id) => ({ id, image, imagewidth: SIZE.width, imageheight: SIZE.height }));
  const objects = plants.map(({ picture = 'tree.png', x = MIDDLE.x, type }, index) => {
    const gid = OWN_TILES + images.indexOf(picture);
    return { id: index + 1, gid, type, x: x - SIZE.width / 2, y: 7 * CELL, ...SIZE };
  });
  return paintedMap({
    layers: [FLOOR, { type: 'objectgroup', objects }, ...layers],
    tileset: { tiles },
    pictures: PICTURES,
  });
}

/** The still picture, and then one for each half second of wind. */
async function film(map: Parameters<typeof show>[0], projection: Projection, options: WindOptions = GALE, frames = 8) {
  const shown = await show(map, projection, MIDDLE);
  const still = shown.shoot();
  shown.view.visualEffects = [wind(options)];
  const shots = Array.from({ length: frames }, () => (run(shown.world, 30), shown.shoot()));
  return { ...shown, still, shots };
}

const changed = (before: Shot, after: Shot) =>
  pixelsWhere(before, ({ x, y }) => String(before.rgbAt(x, y)) !== String(after.rgbAt(x, y)));

/** The mean x of the pixels of a hue in one row, between two columns. */
function middleOf(shot: Shot, hue: string, row: number, from = 0, to = shot.width): number {
  const columns = Array.from({ length: to - from }, (_, index) => from + index).filter(
    (x) => shot.hueAt(x, row) === hue,
  );
  return columns.reduce((sum, x) => sum + x, 0) / columns.length;
}

const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** In each shot, how far the tip of a tree has moved to the right. */
function leans({ still, shots }: { still: Shot; shots: Shot[] }, from?: number, to?: number): number[] {
  const row = still.find('g').top + 2;
  return shots.map((shot) => middleOf(shot, 'g', row, from, to) - middleOf(still, 'g', row, from, to));
}

test.each([
  ['the diorama', plain()],
  ['isometric', isometric({ popUp: false })],
  ['Mode 7', mode7({ ...CLEAR_DAY, popUp: false })],
])('in %s a tree sways at its top and keeps its foot still', async (_, projection) => {
  const { still, shots } = await film(garden([{}]), projection);
  const foot = still.find('r').bottom - 1;
  expect(Math.max(...leans({ still, shots }).map(Math.abs))).toBeGreaterThan(2);
  for (const shot of shots)
    expect(Math.abs(middleOf(shot, 'r', foot) - middleOf(still, 'r', foot))).toBeLessThanOrEqual(0.5);
});

test('a tree leans downwind, and by default only a little', async () => {
  expect(mean(leans(await film(garden([{}]), plain(), GALE, 16)))).toBeGreaterThan(0.5);
  expect(mean(leans(await film(garden([{}]), plain(), { ...GALE, heading: Math.PI }, 16)))).toBeLessThan(-0.5);
  expect(Math.max(...leans(await film(garden([{}]), plain(), {}, 16)).map(Math.abs))).toBeLessThanOrEqual(2);
});

test('two trees that the same gusts reach sway out of step', async () => {
  // A wind from the north meets both at once.
  const filmed = await film(garden([{ x: MIDDLE.x - 24 }, { x: MIDDLE.x + 24 }]), plain(), {
    ...GALE,
    heading: -NORTH,
  });
  const [left, right] = [leans(filmed, 0, 80), leans(filmed, 80, 160)];
  expect(left.some((lean, index) => lean * right[index] < -0.5)).toBe(true);
});

test.each<[string, Planted, boolean]>([
  ['a pink tree', { picture: 'blossom.png' }, false],
  ['a pink tree of the class "CherryTree"', { picture: 'blossom.png', type: 'CherryTree' }, true],
  ['a green board', { picture: 'board.png' }, false],
  ['a green thing of the class "statue"', { type: 'statue' }, false],
])('whether %s sways goes by its art and its name', async (_, planted, sways) => {
  const { still, shots } = await film(garden([planted]), plain(), GALE, 2);
  expect(shots.some((shot) => changed(still, shot).length > 0)).toBe(sways);
});

test('a green actor, and a tree under a ceiling, stand still', async () => {
  const map = garden([{}], layerWith({ height: 4 * CELL }, patch(12, '^', 5, 6, 2, 2)));
  const { world, view, shoot, spawnAt } = await show(map, mode7({ ...CLEAR_DAY, popUp: false }), MIDDLE);
  spawnAt(MIDDLE.x + 36, MIDDLE.y, { sprite: await paintedSheet(), heading: -NORTH });
  await expect.poll(() => shoot().find('g').right).toBeGreaterThan(view.toScreen({ x: MIDDLE.x + 36, y: MIDDLE.y })!.x);
  const still = shoot();
  expect(still.find('r').count).toBeGreaterThan(0);
  view.visualEffects = [wind(GALE)];
  run(world, 30);
  expect(changed(still, shoot())).toEqual([]);
});

test("a tree's shadow sways with it", async () => {
  // The sun is in the north, so the shadow lies below the tree on screen.
  const { still, shots } = await film(garden([{}]), plain({ sun: { heading: NORTH, altitude: 0.9, shadows: true } }));
  const below = still.find('r').bottom + 4;
  expect(Math.max(...shots.map((shot) => changed(still, shot).filter(({ y }) => y > below).length))).toBeGreaterThan(
    40,
  );
});

test('pick follows a tree as it sways', async () => {
  const { view, still, shots } = await film(garden([{}]), plain(), GALE, 5);
  const last = shots.at(-1)!;
  const entered = pixelsWhere(last, ({ x, y }) => last.hueAt(x, y) === 'g' && still.hueAt(x, y) === 'w');
  expect(entered.length).toBeGreaterThan(10);
  expect(entered.filter(({ x, y }) => view.pick(x, y)!.z < CELL)).toEqual([]);
});

test('the trees of a painted town sway, and its houses do not', async () => {
  const { world, view, shoot } = await showLarge(town(), plain({ popUp: true, cells: 20 }), { x: 270, y: 190 });
  const still = shoot();
  view.visualEffects = [wind(GALE)];
  run(world, 30);
  // The waves on the grass are fainter than this.
  const blown = shoot();
  const moved = changed(still, blown).filter(({ x, y }) => Math.abs(still.rgbAt(x, y)[1] - blown.rgbAt(x, y)[1]) > 60);
  const kinds = moved.filter((_, index) => index % 8 === 0).map(({ x, y }) => view.pick(x, y)?.thing?.kind);
  expect(kinds).toContain('cut-out');
  expect(kinds.filter((kind) => kind === 'building').length).toBeLessThan(kinds.length / 10);
});

test('gusts run downwind over green ground, and over no other', async () => {
  const rows = [...Array<string>(6).fill('g'.repeat(40)), ...Array<string>(6).fill('b'.repeat(40))];
  const { world, view, shoot } = await show(paintedMap({ layers: [rows] }), plain(), { ...MIDDLE, x: 20 * CELL });
  const still = shoot();
  view.visualEffects = [wind(GALE)];
  const shifts = Array.from({ length: 6 }, () => {
    const reds = () => ((shot) => Array.from({ length: 160 }, (_, x) => shot.rgbAt(x, 50)[0]))(shoot());
    run(world, 20);
    const before = reds();
    run(world, 6);
    const after = reds();
    const misfit = (shift: number) => mean(before.slice(8, -8).map((red, x) => Math.abs(red - after[x + 8 + shift])));
    return Array.from({ length: 17 }, (_, index) => index - 8).toSorted(
      (a, b) => misfit(a) - misfit(b) || Math.abs(a) - Math.abs(b),
    )[0];
  });
  // A gust covers about 3.4 cells a second, and a cell is some 13 pixels here.
  expect(Math.min(...shifts)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...shifts)).toBeGreaterThanOrEqual(3);
  expect(changed(still, shoot()).filter(({ x, y }) => still.hueAt(x, y) === 'b')).toEqual([]);
});

test('wind stops with the world, and at a strength of 0', async () => {
  const { view, shoot, still, shots } = await film(garden([{}]), plain(), GALE, 1);
  expect(changed(still, shots[0])).not.toEqual([]);
  expect(changed(shots[0], shoot())).toEqual([]);
  view.visualEffects = [wind({ strength: 0 })];
  expect(changed(still, shoot())).toEqual([]);
});

test('for a player who prefers reduced motion, plants and grass keep still', async () => {
  const query = { matches: true };
  vi.stubGlobal('matchMedia', () => query);
  onTestFinished(() => void vi.unstubAllGlobals());
  const { world, shoot } = await show(
    garden([{}], patch(12, 'g', 0, 8, 12, 4)),
    plain({ visualEffects: [wind(GALE)] }),
    MIDDLE,
  );
  const moves = () => {
    const before = shoot().data;
    run(world, 30);
    return shoot().data.some((level, at) => level !== before[at]);
  };
  expect(moves()).toBe(false);
  query.matches = false;
  expect(moves()).toBe(true);
});
