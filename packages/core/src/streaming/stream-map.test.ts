import { describe, expect, it, vi } from 'vitest';
import * as ldtk from '../../../../tests/support/ldtk-project.js';
import { differencesFrom } from '../../../../tests/support/level-oracle.js';
import {
  type LevelPlan,
  WORLD,
  objectLayer,
  servingWorld,
  tileLayer,
  tileset,
} from '../../../../tests/support/tiled-world.js';
import { type LoadMapOptions, World, findStart, listLevels, loadMap, saveMap, streamMap } from '../index.js';

const ROOM = ['####', '#,,,', '#^,,', '####'];

/** Streams all the levels, and checks each against `loadMap`. */
async function streamAll(source: string, options: LoadMapOptions) {
  const map = await streamMap(source, options);
  await map.loadAround({ x: 0, y: 0 }, Infinity);
  const alone = await Promise.all(map.levels.map((level) => loadMap(source, { ...options, level })));
  expect(alone.flatMap((level) => differencesFrom(level, map))).toEqual([]);
  return map;
}

const streamLevels = (levels: Record<string, LevelPlan>) => streamAll(WORLD, { read: servingWorld(levels).read });

describe('the levels of a Tiled world', () => {
  it('start with the first alone, within the bounds of all', async () => {
    const { read, reads } = servingWorld({ a: { x: 0, rows: ROOM }, b: { x: -64, y: -32, rows: ROOM } });
    const onProgress = vi.fn();
    const map = await streamMap(WORLD, { read, onProgress });
    expect(map.bounds).toEqual({ column: -4, row: -2, columns: 8, rows: 6 });
    expect([map.loadedLevels.map(({ name }) => name), map.layer('Ground').get(-4, -2)]).toEqual([['a'], 0]);
    expect(onProgress).toHaveBeenLastCalledWith(1);
    onProgress.mockClear();
    await map.loadAround({ x: 10, y: 10 }, 9);
    expect(map.loadedLevels).toHaveLength(1);
    await map.loadAround({ x: 10, y: 10 }, 10);
    expect([map.layer('Ground').get(-4, -2), map.elevationAt(-3, 0), map.levelAt({ x: -1, y: 0 })?.name]).toEqual([
      2,
      8,
      'b',
    ]);
    expect(reads.filter((path) => path.endsWith('.tsj'))).toHaveLength(1);
    expect(onProgress).not.toHaveBeenCalled();
  });

  it('share a layer by its name, in the order that each gives', async () => {
    const layer = (name: string) => tileLayer(name, ROOM);
    const group = { type: 'group', name: 'High', layers: [layer('Roofs')] };
    const map = await streamLevels({
      a: { x: 0, rows: ROOM, layers: [layer('Rugs'), group] },
      b: { x: 64, rows: ROOM, layers: [layer('Rugs'), layer('Chairs'), layer('Chairs'), group] },
      c: { x: 128, rows: ROOM, layers: [layer('Chairs'), layer('Rugs')] },
    });
    expect(map.layers.map(({ name }) => name)).toEqual(['Ground', 'Rugs', 'Chairs', 'Rugs', 'Chairs', 'Roofs']);
    expect(map.layer('High', 'group').layers).toHaveLength(1);
  });

  it('share equal tilesets, whatever their first ids and wherever they are written', async () => {
    const withTilesets = (x: number, firstId: number, tilesets: object[]): LevelPlan => ({
      x,
      rows: ROOM,
      fields: { tilesets, layers: [tileLayer('Ground', ROOM, {}, firstId)] },
    });
    const other = tileset({ name: 'other', image: 'other.png' });
    const map = await streamLevels({
      a: { x: 0, rows: ROOM },
      b: withTilesets(64, 9, [
        { ...other, firstgid: 1 },
        { firstgid: 9, source: 'art.tsj' },
      ]),
      c: withTilesets(128, 40, [{ ...other, firstgid: 40 }]),
      d: withTilesets(192, 1, [{ ...other, tiles: [], firstgid: 1 }]),
    });
    expect(map.tilesets.map(({ name }) => name)).toEqual(['art', 'other', 'other']);
    expect(map.layer('Ground').get(4, 0)).toBe(2);
  });

  it('keep their own guesses for a tile that they share', async () => {
    const plain = tileset({ tiles: [{ id: 1, type: 'wall' }] });
    const marks = tileLayer('Collisions', ['#...', '....', '....', '....'], { visible: false });
    const { read } = servingWorld(
      { a: { x: 0, rows: ROOM }, b: { x: 64, rows: ROOM, layers: [marks] } },
      { 'maps/art.tsj': plain },
    );
    const map = await streamAll(WORLD, { read });
    expect([map.traitsAt(1, 0).solid, map.traitsAt(5, 0).solid]).toEqual([true, false]);
    expect(map.tile(map.layer('Ground').get(5, 0))?.class).toBe('wall');
  });

  it('lie to the pixel off the grid, and with parallax, and take edits there', async () => {
    const clouds = tileLayer('Clouds', [',...', '....', '....', '....'], { parallaxx: 0.5 });
    const map = await streamLevels({
      a: { x: 0, rows: ROOM, layers: [clouds] },
      b: { x: 69, y: -7, rows: ROOM, layers: [clouds] },
    });
    const world = new World(map);
    expect(world.raycast({ x: 110, y: 20 }, { x: 0, y: 20 })?.x).toBeCloseTo(85);
    map.layer('Ground').set(4, 1, 0);
    expect(map.layerAt('Ground', 4, 1).get(4, 2)).toBe(2);
    expect(world.raycast({ x: 110, y: 20 }, { x: 0, y: 20 })?.x).toBeCloseTo(16);
  });

  it('give objects ids that do not clash, and references to match', async () => {
    const target = { name: 'target', type: 'object', value: 2 };
    const things = objectLayer('Things', [
      { id: 1, name: 'lever', x: 20, y: 20, properties: [target] },
      { id: 2, name: 'gate', x: 32, y: 32, width: 16, height: 16, gid: 2 },
    ]);
    const map = await streamLevels({
      a: { x: 0, rows: ROOM, layers: [things] },
      b: { x: 64, rows: ROOM, layers: [things] },
    });
    const targets = map.objects.flatMap(({ properties }) =>
      map.objects.filter(({ id }) => id === properties['target']),
    );
    expect(targets.map(({ name, x }) => [name, x])).toEqual([
      ['gate', 32],
      ['gate', 96],
    ]);
  });

  it('each show their own pictures and background colour', async () => {
    const picture = { type: 'imagelayer', name: 'Wall', image: 'wall.png', offsetx: 3, repeatx: true };
    const map = await streamLevels({
      a: { x: 0, rows: ROOM, layers: [picture], fields: { backgroundcolor: '#102030' } },
      b: { x: 64, rows: ROOM, layers: [picture], fields: { backgroundcolor: '#405060' } },
    });
    const images = map.layers.filter((layer) => layer.kind === 'image');
    expect(images.map(({ name, offset, size, clip }) => [name, offset.x, size?.width, clip?.x])).toEqual([
      ['Background colour', 64, 64, undefined],
      ['Wall', 3, undefined, -3],
      ['Wall', 67, undefined, -3],
    ]);
  });

  it('lie over earlier ones where they overlap, whichever came first', async () => {
    const { read } = servingWorld({ a: { x: 0, rows: ['####'] }, b: { x: 32, rows: [',.,,'] } });
    const map = await streamMap(WORLD, { read, level: 'b' });
    await map.loadAround({ x: 0, y: 0 }, 0);
    expect([...map.layer('Ground').copyPatch(map.bounds).cells]).toEqual([2, 2, 1, 2, 1, 1]);
  });

  it('are found by patterns, and may be larger than the world says', async () => {
    const patterns = [{ regexp: String.raw`m(\d)_(\d)\.tmj`, multiplierX: 48, multiplierY: 64 }];
    const { read } = servingWorld(
      { m0_0: { x: 0, rows: ROOM }, m0_1: { x: 0, rows: ROOM } },
      { [WORLD]: { patterns } },
    );
    const map = await streamAll(WORLD, { read, list: () => ['m0_1.tmj', 'm0_0.tmj'] });
    expect(map.bounds).toEqual({ column: 0, row: 0, columns: 4, rows: 8 });
  });

  it.each([
    [{ tilewidth: 8 }, /level "b": its cells are 8 × 16 pixels/],
    [{ orientation: 'isometric' }, /level "b": it is isometric/],
  ])('are refused with %j', async (fields, message) => {
    const { read } = servingWorld({ a: { x: 0, rows: ROOM }, b: { x: 64, rows: ROOM, fields } });
    const map = await streamMap(WORLD, { read });
    await expect(map.loadAround({ x: 70, y: 0 }, 0)).rejects.toThrow(message);
  });
});

describe('the levels of an LDtk project', () => {
  const point = ldtk.field('goal', 'Point', { cx: 1, cy: 0 });
  const entity = (name: string) => ({
    __identifier: name,
    __pivot: [0, 0],
    defUid: 9,
    px: [8, 0],
    width: 8,
    height: 8,
    fieldInstances: [point],
  });
  const layersWith = (name: string) => [
    ldtk.layer('Things', 'Entities', { entityInstances: [{ ...entity(name), iid: name }] }),
    ldtk.tileLayer('Art', [ldtk.tile(0, 0), ldtk.tile(0, 0, 8), ldtk.tile(16, 0, name.length, 3)]),
    ldtk.intGrid('Ground', ['....', '1111'], ['wall']),
  ];
  const level = (name: string, fields: object = {}) =>
    ldtk.level(name, {
      layerInstances: layersWith(name).map(({ instance }, uid) => ({ layerDefUid: uid, ...instance })),
      ...fields,
    });
  const serving = (root: Record<string, unknown>, others = {}) =>
    ldtk.serving(ldtk.project(layersWith(''), { root }), others);

  it('start where the player is, with those of that depth, and have their points in the world', async () => {
    const levels = [level('Bat'), level('Player', { worldX: -32, worldY: 16 }), level('Attic', { worldDepth: 1 })];
    const start = findStart(new World(await streamMap(ldtk.PROJECT, serving({ levels }))), { width: 8, height: 8 });
    expect(start).toMatchObject({ x: -24, y: 16 });
    const map = await streamAll(ldtk.PROJECT, serving({ levels }));
    expect(map.levels.map(({ name }) => name)).toEqual(['Bat', 'Player']);
    expect(map.objects[1]!.properties).toMatchObject({ goal: { x: -20, y: 20 }, $box: { x: -24, y: 16 } });
  });

  it.each([
    ['LinearHorizontal', 'x', 32],
    ['LinearVertical', 'y', 16],
  ] as const)('lie edge to edge in a %s layout, and come from their own files', async (worldLayout, axis, length) => {
    const apart = ldtk.level('Far', { layerInstances: null, externalRelPath: 'far.ldtkl' });
    const files = serving({ worldLayout, levels: [level('Near'), apart] }, { 'maps/far.ldtkl': level('Far') });
    const map = await streamAll(ldtk.PROJECT, files);
    expect(map.levels.map((each) => each[axis])).toEqual([0, length]);
    expect((await listLevels(ldtk.PROJECT, files)).map((each) => each[axis])).toEqual([0, length + 48]);
  });
});

it('refuses bad arguments, and what would lose levels', async () => {
  const { read } = servingWorld({ a: { x: 0, rows: ROOM } });
  const misspelt: object = { read, loadRadios: 9 };
  await expect(streamMap(WORLD, misspelt)).rejects.toThrow(/loadRadius/);
  await expect(streamMap(WORLD, { read, level: 'z' })).rejects.toThrow(/no level "z"/);
  const map = await streamMap(WORLD, { read });
  await expect(map.loadAround({ x: 0, y: Number.NaN }, 1)).rejects.toThrow(/point\.y/);
  await expect(map.loadAround({ x: 0, y: 0 }, -1)).rejects.toThrow(/radius/);
  expect(() => map.removeLayer(map.layer('Ground'))).toThrow(/the game has added/);
  expect(() => saveMap(map)).toThrow(/streamed/);
});

it('goes on loading after its signal has been aborted', async () => {
  const controller = new AbortController();
  const { read } = servingWorld({ a: { x: 0, rows: ROOM }, b: { x: 64, rows: ROOM } });
  const map = await streamMap(WORLD, { read, signal: controller.signal });
  controller.abort();
  await map.loadAround({ x: 70, y: 0 }, 0);
  expect(map.loadedLevels).toHaveLength(2);
  await expect(streamMap(WORLD, { read, signal: controller.signal })).rejects.toThrow(/abort/);
});
