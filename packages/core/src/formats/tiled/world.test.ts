import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { listLevels, loadMap, propertyType, saveMap } from '../../index.js';

const tmx = (columns: number, attributes = '') =>
  `<map width="${columns}" height="2" tilewidth="8" tileheight="4" ${attributes}/>`;
const MAPS: Record<string, string> = {
  'w/town.tmx': tmx(1),
  'w/under/cave #1.tmx': tmx(2),
  'w/m-1_2.tmx': tmx(3),
  'w/m0_0.tmx': tmx(4),
};
const maps = [
  { fileName: 'town.tmx', x: 0, y: 0, width: 8, height: 8 },
  { fileName: 'under\\cave #1.tmx', x: -16, y: 8, width: 16, height: 8 },
];
const patterns = [
  { regexp: String.raw`m(-?\d+)_(\d+)\.tmx$`, multiplierX: 24, multiplierY: -8, offsetX: 100, mapWidth: 20 },
];

const WORLD = 'w/Isle.WORLD';
const reading = (world: object) =>
  vi.fn((url: string) => Buffer.from(url === WORLD ? JSON.stringify(world) : MAPS[url]!));
const list = () => ['town.tmx', 'm0_0.tmx', 'm0_0.tmx.bak', 'm-1_2.tmx'];
const cave = {
  id: 'under/cave #1.tmx',
  name: 'cave #1',
  world: 'Isle',
  x: -16,
  y: 8,
  width: 16,
  height: 8,
  depth: 0,
  properties: {},
};

describe("a world's properties", () => {
  const properties = [
    { name: 'gravity', type: 'float', value: 9.5 },
    { name: 'music', type: 'file', value: '../sea.ogg' },
    { name: 'tide', type: 'class', propertytype: 'Tide', value: { high: 3 } },
  ];
  const read = reading({ maps, patterns, properties });

  it('are those of all its levels, listed or matched', async () => {
    const levels = await listLevels(WORLD, { read, list });
    const expected = { gravity: 9.5, music: '../sea.ogg', tide: { high: 3 } };
    expect(levels.map((level) => level.properties)).toEqual([expected, expected, expected, expected]);
    expect(propertyType(levels[0]!.properties, 'music')).toEqual({ kind: 'file', url: 'sea.ogg' });
  });

  it('take defaults from the project, and are saved with a map', async () => {
    const types = [{ name: 'Tide', type: 'class', members: [{ name: 'low', type: 'int', value: 1 }] }];
    const withProject = (url: string) => (url === 'types' ? Buffer.from(JSON.stringify(types)) : read(url));
    const map = await loadMap(WORLD, { read: withProject, list, project: 'types' });
    expect(map.level?.properties.tide).toEqual({ low: 1, high: 3 });
    const gravity = { name: 'tileprism.level.properties.gravity', type: 'float', value: 9.5 };
    expect(JSON.parse(saveMap(map)).properties).toContainEqual(gravity);
  });
});

describe('a world that lists its maps', () => {
  it('gives a loaded level the size of its map where it states none', async () => {
    const { level } = await loadMap(WORLD, { read: reading({ maps: [{ fileName: 'm0_0.tmx', x: 5 }] }) });
    expect(level).toMatchObject({ x: 5, width: 32, height: 8 });
  });

  it('gives its levels without reading them', async () => {
    const read = reading({ maps });
    expect(await listLevels(WORLD, { read })).toEqual([expect.objectContaining({ name: 'town' }), cave]);
    expect(read.mock.calls).toEqual([[WORLD]]);
  });

  it('loads the first by default', async () => {
    expect(await loadMap(WORLD, { read: reading({ maps }) })).toMatchObject({ columns: 1, warnings: [] });
  });

  it.each([1, 'cave #1', cave.id, cave])('loads the level %o', async (level) => {
    const map = await loadMap(WORLD, { read: reading({ maps }), level });
    expect(map).toMatchObject({ columns: 2, level: cave, url: 'w/under/cave #1.tmx' });
  });

  it.each([
    ['not-found', 'there is no level "moon". It has: "town", "cave #1"', maps, 'moon'],
    ['unreadable-file', 'map "gone.tmx": w/gone.tmx could not be read', [{ fileName: 'gone.tmx' }], 0],
    ['invalid-file', 'a Tiled map expected', [{ fileName: 'Isle.WORLD' }], 0],
    ['invalid-file', 'map: "fileName" is missing', [{}], 0],
  ])('is refused as %s: %s', async (code, problem, entries, level) => {
    const loading = loadMap(WORLD, { read: reading({ type: 'world', maps: entries }), level });
    await expect(loading).rejects.toMatchObject({ code, message: expect.stringContaining(problem) });
  });
});

describe('a world with patterns', () => {
  const read = reading({ maps, patterns });

  it('places the files that `list` names by the numbers in their names, after the listed maps', async () => {
    const spy = vi.fn(list);
    expect((await listLevels(WORLD, { read, list: spy })).slice(2)).toMatchObject([
      { name: 'm-1_2', x: 76, y: -16, width: 20, height: 8 },
      { name: 'm0_0', x: 100, y: 0 },
    ]);
    expect(spy.mock.calls).toEqual([['w/']]);
    expect(await loadMap(WORLD, { read, list, level: 'm0_0' })).toMatchObject({ columns: 4, warnings: [] });
  });

  it('leaves a listed map where it is listed', async () => {
    const both = reading({ maps: [{ fileName: './m0_0.tmx', x: 5 }], patterns });
    expect(await listLevels(WORLD, { read: both, list })).toMatchObject([
      { id: 'm0_0.tmx', x: 5 },
      { id: 'm-1_2.tmx' },
    ]);
  });

  it('finds the files on disk by itself', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'tileprism-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const world = join(folder, 'a.world');
    await Promise.all([
      writeFile(world, JSON.stringify({ patterns })),
      writeFile(join(folder, 'm1_1.tmx'), tmx(5)),
      mkdir(join(folder, 'm0_0.tmx')),
    ]);
    expect(await listLevels(pathToFileURL(world))).toMatchObject([{ id: 'm1_1.tmx' }]);
    expect((await loadMap(world)).columns).toBe(5);
  });

  it('loads a map by its whole file name without `list`', async () => {
    expect(await loadMap(WORLD, { read, level: 'm-1_2.tmx' })).toMatchObject({ columns: 3, level: { x: 76 } });
  });

  it('otherwise says that it needs `list`', async () => {
    expect((await loadMap(WORLD, { read })).warnings).toEqual([expect.stringContaining('`list`')]);
    await expect(loadMap(WORLD, { read, level: 'm0_0' })).rejects.toThrow('`list`');
    await expect(loadMap(WORLD, { read: reading({ patterns }) })).rejects.toThrow('`list`');
    await expect(listLevels(WORLD, { read })).rejects.toThrow('`list`');
  });

  it('says so when `list` gives something other than names', async () => {
    await expect(listLevels(WORLD, { read, list: () => 'a' as never })).rejects.toThrow('an array of file names');
  });

  it.each([
    ['limit-exceeded', '(a+)+(b)'],
    ['limit-exceeded', '(a|a){30}(b)'],
    ['limit-exceeded', '.*.*.*.*.*.*(a)(b)'],
    ['limit-exceeded', `${'a?'.repeat(30)}(a)(b)`],
    ['invalid-file', '(a)(b'],
    ['invalid-file', '(a)(?:b)'],
  ])('is refused as %s with the expression %s', async (code, regexp) => {
    const loading = listLevels(WORLD, { read: reading({ patterns: [{ regexp }] }), list });
    await expect(loading).rejects.toMatchObject({ code, message: expect.stringContaining(`${WORLD}, pattern "`) });
  });

  it('takes an expression whose brackets and signs are only characters', async () => {
    const regexp = String.raw`.*\)+[)+*]?([+-]?\d+),([+-]?\d+)\.(?:tmx|tmj)`;
    const levels = await listLevels(WORLD, { read: reading({ patterns: [{ regexp }] }), list: () => ['(a)+3,-4.tmj'] });
    expect(levels).toMatchObject([{ x: 3, y: -4 }]);
  });
});

describe('a map by itself', () => {
  it.each([
    ['', 24, 8],
    ['orientation="isometric"', 20, 10],
    ['orientation="oblique" skewx="-3"', 30, 8],
  ])('is one level, as large as its picture: %s', async (attributes, width, height) => {
    const levels = await listLevels('w/a.tmx?v=2', { read: () => Buffer.from(tmx(3, attributes)) });
    expect(levels).toMatchObject([{ id: 'a.tmx', name: 'a', x: 0, y: 0, width, height }]);
  });

  it('loads as that level, and as no other', async () => {
    const read = reading({});
    expect((await loadMap('w/town.tmx', { read, level: 'town' })).columns).toBe(1);
    await expect(loadMap('w/town.tmx', { read, level: 1 })).rejects.toMatchObject({ code: 'not-found' });
  });
});
