import type { StreamedMap } from '@tileprism/core';
import { type WorldView, diorama, flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { expect, onTestFinished, test } from 'vitest';
import { Bitmap } from '../support/art/bitmap.js';
import { type Files, filesOf, loadFiles } from '../support/art/drawn-map.js';
import { LAYERED, TOWN } from '../support/art/town.js';
import { type Viewing, look, lookAfresh, openView, pixelsApart } from './fixtures/oracle.js';
import { HUES } from './fixtures/shot.js';
import { cutIntoLevels, edited, streamFiles } from './fixtures/town-world.js';
import { NORTH } from './fixtures/town.js';

/** In cells. The border at column 16 of each town runs through a house. */
const LEVEL = 16;
/** In pixels: that border in the first town, and in the last. */
const [WEST, EAST] = [16 * 16, (4 * 32 + 16) * 16];

/** Five towns in a row. Before each house stand a wall and, in the next level, a lamp that shines on it. */
const TOWNS = edited(
  filesOf(
    LAYERED,
    TOWN.map((row) => row.repeat(5)),
  ),
  'map.tmj',
  ({ layers }) => {
    const wall = {
      y: 300,
      width: 20,
      height: 6,
      properties: [
        { name: 'solid', type: 'bool', value: true },
        { name: 'height', type: 'int', value: 12 },
      ],
    };
    const lamp = { y: 290, point: true, properties: [{ name: 'light', type: 'int', value: 80 }] };
    const objects = [WEST, EAST].flatMap((x, at) => [
      { ...wall, id: 2 * at + 1, x: x - 14 },
      { ...lamp, id: 2 * at + 2, x: x + 12 },
    ]);
    layers.push({ type: 'objectgroup', name: 'Things', id: 9, objects });
  },
);
const WORLD = cutIntoLevels(TOWNS, LEVEL);

const AHEAD = { camera: { x: WEST, y: 330, heading: NORTH }, ambient: 0x808080 };
const ABOVE = { camera: { x: WEST, y: 280 }, ambient: 0x808080 };
const VIEWINGS: Record<string, Viewing> = {
  flat: { ...ABOVE, projection: flat() },
  isometric: { ...ABOVE, projection: isometric() },
  mode7: { ...AHEAD, projection: mode7({ range: 16 }) },
  raycast: { ...AHEAD, projection: raycast({ range: 12 }) },
  voxel: { ...AHEAD, projection: voxel({ range: 16 }) },
  diorama: { ...ABOVE, projection: diorama({ cells: 10, range: 24 }) },
  'the side-on stage': { camera: ABOVE.camera, projection: diorama({ cells: 10 }), world: { gravity: 900 } },
};

async function openStreamed(files: Files, viewing: Viewing): Promise<{ view: WorldView; map: StreamedMap }> {
  const map = await streamFiles(files);
  const view = await openView(map, viewing);
  onTestFinished(() => view.destroy());
  return { view, map };
}

const PATIENTLY = { timeout: 60_000, interval: 20 };

// The world never ticks, so it is the view that has levels loaded.
test.each(Object.entries(VIEWINGS))(
  '%s shows the levels around its camera as it shows one map of them',
  async (_, viewing) => {
    const { view, map } = await openStreamed(WORLD, viewing);
    const whole = await loadFiles(TOWNS);
    for (const x of [WEST, EAST, WEST]) {
      view.camera.x = x;
      const expected = await lookAfresh(whole, { ...viewing, camera: { ...viewing.camera, x } });
      await expect.poll(() => pixelsApart(look(view), expected), PATIENTLY).toBe(0);
      expect(look(view).picks).toEqual(expected.picks);
      expect(map.loadedLevels).not.toContain(map.levelAt({ x: WEST + EAST - x, y: 0 }));
    }
  },
);

test.each([
  ['flat', { orientation: 'isometric', tilewidth: 32 }],
  ['isometric', { orientation: 'isometric', tilewidth: 32 }],
  ['flat', { orientation: 'staggered', staggeraxis: 'y', staggerindex: 'odd' }],
] as const)('%s shows a world of %j maps as it shows one map of them', async (name, fields) => {
  const files = edited(TOWNS, 'map.tmj', (map) => Object.assign(map, fields));
  const viewing = { camera: { x: WEST, y: 140 }, projection: VIEWINGS[name]!.projection };
  const { view } = await openStreamed(cutIntoLevels(files, LEVEL), viewing);
  const expected = await lookAfresh(await loadFiles(files), viewing);
  await expect.poll(() => pixelsApart(look(view), expected), PATIENTLY).toBe(0);
  expect(look(view).picks).toEqual(expected.picks);
});

const MAGENTA = {
  name: 'own',
  firstgid: 900,
  tilewidth: 16,
  tileheight: 16,
  image: 'own.png',
  imagewidth: 16,
  imageheight: 16,
};
/** The second level has a tileset and a layer of its own, with one tile beside the border. */
const WITH_OWN_ART = {
  ...edited(WORLD, '1.tmj', ({ layers, tilesets }) => {
    const data = Array.from({ length: LEVEL * TOWN.length }, (_, at) => (at === 19 * LEVEL ? 900 : 0));
    tilesets.push(MAGENTA);
    layers.push({ type: 'tilelayer', name: 'Own', width: LEVEL, height: TOWN.length, data });
  }),
  'own.png': new Bitmap().rect(0, 0, 16, 16, HUES.m).toPng(),
};
const UNLIT = { camera: ABOVE.camera, projection: flat() };

test('a level that brings a tileset shows its art in its very first frame', async () => {
  const { view, map } = await openStreamed(WITH_OWN_ART, UNLIT);
  const arrived = new Promise<number>((resolve) =>
    map.on('load', ({ level }) => level === map.levels[1] && resolve(look(view).shot.find('m').count)),
  );
  look(view);
  expect(await arrived).toBe(16 * 16);
});

test('a view takes the light of the level that its camera is in, unless the game has chosen its own', async () => {
  const properties = ['ambient', 'indoors'].map((name) => ({ name, type: 'color', value: '#ff404040' }));
  const files = edited(WORLD, '1.tmj', (map) => Object.assign(map, { properties }));
  const { view, map } = await openStreamed(files, UNLIT);
  const lightAt = async (x: number, shown = view): Promise<unknown[]> => {
    shown.camera.x = x;
    await map.loadAround({ x, y: 0 }, 0);
    look(shown);
    return [shown.ambient, shown.indoors];
  };
  expect(await lightAt(WEST + 8)).toEqual([0x404040, 0x404040]);
  expect(await lightAt(WEST - 8)).toEqual([0xffffff, undefined]);
  view.ambient = 0x404040;
  expect(await lightAt(WEST + 8)).toEqual([0x404040, 0x404040]);
  expect(await lightAt(WEST - 8)).toEqual([0x404040, undefined]);
  view.ambient = 0xffffff;
  expect(await lightAt(WEST + 8)).toEqual([0x404040, 0x404040]);

  const bright = await openView(map, { ...UNLIT, ambient: 0xffffff });
  onTestFinished(() => bright.destroy());
  expect(await lightAt(WEST + 8, bright)).toEqual([0xffffff, 0x404040]);
});
