import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { type LoadMapOptions, TileLayer, TileMap, loadMap, raiseGround, saveMap } from '../../index.js';

/** Its heights were packed by a separate program, from the description in the docs. Never write it again. */
const VERSION_1 = readFileSync(new URL('stored-heights-1.tmj', import.meta.url), 'utf8');
const load = (text: string, options?: LoadMapOptions) => loadMap('a', { read: () => Buffer.from(text), ...options });
const heights = (map: TileMap) => [...map.elevation.copy(map.bounds)];
const storing = (value: unknown, more = {}) =>
  JSON.stringify({ ...JSON.parse(VERSION_1), properties: [{ name: 'tileprism.elevation', value }], ...more });
const base64 = (bytes: Iterable<number>) => deflateSync(Uint8Array.from(bytes)).toString('base64');
const legend = { '^': { elevation: 8 } };

it('reads version 1', async () => {
  const map = await load(VERSION_1);
  expect(heights(map)).toEqual([1.5, -20, 0, 0, 0, 8, 1_000_000, 8, 0, 0, 0, 0.25]);
  expect([Object.keys(map.properties), map.warnings]).toEqual([[], []]);
});

describe('saving', () => {
  it('keeps every bit of every height, and gives the same text again', async () => {
    const map = TileMap.fromRows(Array(131).fill('.^'.repeat(75)), { tileSize: 16, legend });
    map.elevation.fill((column, row) => (row % 3 ? Math.tan(column * row) / 7 : 0), {
      column: 9,
      row: 40,
      columns: 141,
      rows: 91,
    });
    const text = saveMap(map);
    const again = await load(text);
    expect(heights(again).join()).toBe(heights(map).join());
    expect(saveMap(again)).toBe(text);
  });

  it('keeps the far places and the bounds of an infinite map', async () => {
    const map = new TileMap({
      columns: 0,
      rows: 0,
      infinite: true,
      tileWidth: 8,
      tileHeight: 8,
      layers: [new TileLayer()],
    });
    const places = [-1_048_576, -129, 0, 1_048_575].map((column) => ({ column, row: -1 - column }));
    for (const place of places) raiseGround(map, place, { radius: 3, strength: 5 });
    const again = await load(saveMap(map));
    expect(again.bounds).toEqual(map.bounds);
    for (const { column, row } of places) {
      const around = { column: column - 4, row: row - 4, columns: 9, rows: 9 };
      expect(again.elevationAt(column, row)).toBe(5);
      expect(again.elevation.copy(around)).toEqual(map.elevation.copy(around));
    }
  });

  it('stores nothing for ground that is as its tiles say', async () => {
    const map = await load(VERSION_1);
    map.elevation.fill((column, row) => map.traitsAt(column, row).elevation ?? 0);
    expect(saveMap(map)).not.toContain('tileprism.elevation');
  });

  it('keeps the ground of layers and traits that are left out', async () => {
    const map = TileMap.fromRows(['.^'], { tileSize: 16, legend });
    for (const options of [{ omit: map.tileLayers }, { traits: false }]) {
      expect(heights(await load(saveMap(map, options)))).toEqual([0, 8]);
    }
  });

  it('keeps the ground that a callback gave to the tiles of another file', async () => {
    const sheet = { name: 't', tilewidth: 16, tileheight: 16, image: 't.png', imagewidth: 16, imageheight: 16 };
    const reading = (text: string) => (path: string) => Buffer.from(path === 't.tsj' ? JSON.stringify(sheet) : text);
    const text = storing('1', { tilesets: [{ firstgid: 1, source: 't.tsj' }] });
    const map = await load('', {
      read: reading(text),
      traits: ({ kind }) => (kind === 'tile' ? { elevation: 3 } : {}),
    });
    const again = await load('', { read: reading(saveMap(map)) });
    for (const each of [map, again]) expect(heights(each).join('')).toBe('000033030000');
  });
});

describe('loading', () => {
  it('warns of heights that lie off the map', async () => {
    const map = await load(storing(`1 3,0,2,1,${base64([0, 0, 0, 0, 0x80, 0, 0x3f, 0])}`));
    expect([map.elevationAt(3, 0), map.elevationAt(4, 0)]).toEqual([1, 0]);
    expect(map.warnings).toEqual([expect.stringContaining('off the map')]);
  });

  it.each([
    ['unsupported', 'version "2"', '2 anything'],
    ['invalid-file', 'begin with a version', ''],
    ['invalid-file', 'begin with a version', true],
    ['invalid-file', 'is not a patch', '1 hills'],
    ['invalid-file', 'is not a patch', '1 0,0,129,1,AAAA'],
    ['invalid-file', 'is not a patch', '1 0,0,0,1,AAAA'],
    ['invalid-file', 'is not a patch', '1 1048576,0,1,1,AAAA'],
    ['invalid-file', 'are damaged', '1 0,0,1,1,***'],
    ['invalid-file', 'are damaged', `1 0,0,1,1,${base64([1, 2, 3, 4]).slice(0, -4)}`],
    ['invalid-file', 'wrong number of heights', `1 0,0,2,1,${base64([1, 2, 3, 4])}`],
    ['invalid-file', 'wrong number of heights', `1 0,0,1,1,${base64(new Uint8Array(9000))}`],
    ['invalid-file', 'too much data', `1 0,0,1,1,${base64(new Uint8Array(1e6))}`],
    ['invalid-file', 'one is Infinity', `1 0,0,1,1,${base64([0, 0, 0x80, 0x7f])}`],
    ['limit-exceeded', 'stored heights', `1${' 0,0,128,128,AAAA'.repeat(4097)}`],
  ])('refuses as %s: %s (%#)', async (code, message, value) => {
    await expect(load(storing(value))).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  });
});
