import { expect, it, vi } from 'vitest';
import { PROJECT, field, intGrid, level, project, serving } from '../../../../../tests/support/ldtk-project.js';
import { listLevels, loadMap } from '../../index.js';

const load = (...parts: Parameters<typeof project>) => loadMap(PROJECT, serving(project(...parts)));

const LAND = intGrid('Land', ['1...', '....'], ['wall']);
const external = (name: string) => level(name, { layerInstances: null, externalRelPath: `game\\${name} é#.ldtkl` });
const SPLIT = project([LAND], { root: { levels: [external('Cave'), external('Hall')] } });
const HALL = level('Hall', { layerInstances: [{ layerDefUid: 0, ...LAND.instance }] });

it("gives a level's place, colour and fields", async () => {
  const fields = {
    worldX: -64,
    worldY: 8,
    worldDepth: 2,
    __bgColor: '#112233',
    fieldInstances: [field('par', 'Int', 9)],
  };
  const map = await load([], { level: fields });
  const place = { x: -64, y: 8, width: 32, height: 16, depth: 2 };
  expect(map.level).toEqual({ name: 'Cave', id: 'iid-Cave', world: 'World', ...place, properties: { par: 9 } });
  expect([map.properties, map.background]).toEqual([{ par: 9 }, { rgb: 0x112233, alpha: 1 }]);
});

it('lists the levels of every world, laying linear ones out 48 pixels apart', async () => {
  const pair = (a: string, b: string) => [a, b].map((name) => level(name, { worldX: -1, worldY: -1 }));
  const worlds = [
    { identifier: 'Over', worldLayout: 'LinearHorizontal', levels: pair('A', 'B') },
    { identifier: 'Under', worldLayout: 'LinearVertical', levels: pair('C', 'D') },
  ];
  const files = serving(project([], { root: { worldLayout: null, levels: [], worlds } }));
  expect((await listLevels(PROJECT, files)).map(({ world, name, x, y }) => [world, name, x, y])).toEqual([
    ['Over', 'A', 0, 0],
    ['Over', 'B', 80, 0],
    ['Under', 'C', 0, 0],
    ['Under', 'D', 0, 64],
  ]);
  expect((await loadMap(PROJECT, { ...files, level: 'iid-D' })).level?.name).toBe('D');
});

it('lists external levels without reading their files', async () => {
  const read = vi.fn(serving(SPLIT).read);
  expect((await listLevels(PROJECT, { read })).map(({ name }) => name)).toEqual(['Cave', 'Hall']);
  expect(read.mock.calls).toEqual([[PROJECT]]);
});

it('reads the file of the chosen level and no other', async () => {
  const read = vi.fn(serving(SPLIT, { 'maps/game/Hall é#.ldtkl': HALL }).read);
  const map = await loadMap(PROJECT, { read, level: 'Hall' });
  expect(map.traitsAt(0, 0).solid).toBe(true);
  expect(read.mock.calls).toEqual([[PROJECT], ['maps/game/Hall é#.ldtkl']]);
});

it('names the level whose file is missing', async () => {
  await expect(loadMap(PROJECT, serving(SPLIT))).rejects.toMatchObject({
    code: 'unreadable-file',
    message: expect.stringContaining('maps/game.ldtk, level "Cave": maps/game/Cave é#.ldtkl could not be read'),
  });
});

it("tells whoever loads a level's own file to load the project", async () => {
  const loading = loadMap(PROJECT, serving(HALL));
  await expect(loading).rejects.toThrow('Load the .ldtk file, with { level: "Hall" }');
});

it('puts a background image under the layers, cropped and scaled as the editor says', async () => {
  const layout = { topLeftPx: [2, 0], scale: [0.5, 2], cropRect: [10.5, 0, 56, 8] };
  const map = await load([LAND], { level: { bgRelPath: '../sky.png', bgPos: 'Cover', __bgPos: layout } });
  expect(map.layers[0]).toMatchObject({
    image: { url: 'sky.png' },
    offset: { x: 2, y: 0 },
    crop: { x: 10.5, y: 0, width: 56, height: 8 },
    size: { width: 28, height: 16 },
    repeatX: false,
  });
});

it('repeats a background from its pivot as far as the edges of the level', async () => {
  const layout = { topLeftPx: [11, 3], scale: [1, 1], cropRect: [0, 0, 10, 10] };
  const map = await load([], { level: { bgRelPath: 'sky.png', bgPos: 'Repeat', __bgPos: layout } });
  expect(map.layers[0]).toMatchObject({ repeatX: true, repeatY: true, clip: { x: -11, y: -3, width: 32, height: 16 } });
});
