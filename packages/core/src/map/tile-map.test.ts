import { describe, expect, it, vi } from 'vitest';
import { type EditListener, ObjectLayer, TileLayer, TileMap } from './index.js';

const size = { columns: 4, rows: 3, tileWidth: 16, tileHeight: 16 };

describe('fromRows', () => {
  it('makes # solid and all else open ground by default', () => {
    // prettier-ignore
    const map = TileMap.fromRows([
      '#.x',
      '..#',
    ], { tileSize: 24 });
    expect(map).toMatchObject({ columns: 3, rows: 2, tileWidth: 24, tileHeight: 24 });
    const solid = [0, 1].map((row) => [0, 1, 2].map((column) => Number(map.traitsAt(column, row).solid)).join(''));
    expect(solid).toEqual(['100', '001']);
  });

  it('numbers tiles in the order of the legend, and counts an emoji as one cell', () => {
    const legend = { '🌲': { solid: true, form: 'upright' }, '~': {} } as const;
    const map = TileMap.fromRows(['~🌲#'], { tileSize: 16, legend });
    expect([0, 1, 2].map((column) => map.layer('tiles').get(column, 0))).toEqual([2, 1, 0]);
    expect(map.traitsAt(1, 0)).toMatchObject({ solid: true, form: 'upright' });
    expect([map.tile(0), map.tile(2)?.class, map.tile(3)]).toEqual([undefined, '~', undefined]);
  });

  it.each([
    [['##', '#'], { tileSize: 16 }, 'Row 1 has 1 cells, but row 0 has 2.'],
    [[], { tileSize: 16 }, 'The number of columns must be'],
    [['#'], { tileSize: 0 }, 'tileSize must be'],
    [['#'], { tileSize: 16, legend: { wall: {} } }, 'must be one character'],
    [['#'], undefined, 'The options of fromRows must be an object'],
    ['#.#', { tileSize: 16 }, 'rows must be a list of strings'],
    [[[1, 0]], { tileSize: 16 }, 'Row 0 must be a string, not a list.'],
    [['#'], { tileSize: 16, legend: { '#': 'solid' } }, 'The traits of "#" in the legend must be an object'],
    [['#'], { tileSize: 16, legend: { '#': { solid: 'no' } } }, 'solid of "#" in the legend must be'],
    [['#'], { tileSize: 16, legend: { '#': { form: 'cube' } } }, 'form of "#" in the legend must be one of floor'],
    [['#'], { tileSize: 16, legend: { '#': { height: -1 } } }, 'height of "#" in the legend must be'],
  ])('refuses %j with %j', (rows, options, message) => {
    expect(() => TileMap.fromRows(rows as never, options as never)).toThrow(message);
  });
});

it('refuses an orientation that it would draw as another', () => {
  expect(() => new TileMap({ ...size, orientation: 'triangular' as never })).toThrow('orientation must be one of');
});

describe('layers by name', () => {
  const [objects, tiles] = [new ObjectLayer({ name: 'Town', objects: [] }), new TileLayer({ name: 'Town' })];
  const map = new TileMap({ ...size, layers: [objects, tiles] });

  it('gives tiles unless asked for another kind', () => {
    expect(map.layer('Town')).toBe(tiles);
    expect(map.layer('Town', 'objects')).toBe(objects);
  });

  it('never gives another kind for a tile layer, and says how to ask for that', () => {
    const onlyObjects = new TileMap({ ...size, layers: [objects] });
    expect(() => onlyObjects.layer('Town')).toThrow('Write map.layer("Town", "objects").');
  });

  it('lists the layers when one is missing', () => {
    expect(() => map.layer('Roofs')).toThrow('no layer "Roofs" (tiles). It has: "Town" (objects), "Town" (tiles).');
    expect(() => map.layer('Town', 'image')).toThrow(expect.objectContaining({ code: 'not-found' }));
  });
});

describe('edits', () => {
  it('are told to a listener, with the traits already changed, until it leaves', () => {
    const map = TileMap.fromRows(['..'], { tileSize: 16 });
    const layer = map.layer('tiles');
    const listener = vi.fn<EditListener>((_, column, row) => map.traitsAt(column, row).solid);
    const leave = map.onEdit(listener);
    layer.set(1, 0, 1);
    layer.set(1, 0, 1);
    leave();
    layer.set(0, 0, 1);
    expect(listener).toHaveBeenCalledExactlyOnceWith(layer, 1, 0);
    expect(listener).toHaveReturnedWith(true);
  });

  it('are refused outside a finite map', () => {
    const layer = TileMap.fromRows(['..'], { tileSize: 16 }).layer('tiles');
    expect(() => layer.set(2, 0, 1)).toThrow('column must be a whole number from 0 to 1, not 2.');
    expect(() => layer.set(0, -1, 1)).toThrow('row must be');
  });

  it('widen the bounds of an infinite map from what was drawn', () => {
    const layer = new TileLayer({ patches: [{ column: -9, row: -9, columns: 1, rows: 1, cells: Uint32Array.of(1) }] });
    const map = new TileMap({ ...size, infinite: true, layers: [layer] });
    expect(map.bounds).toEqual({ column: -9, row: -9, columns: 1, rows: 1 });
    layer.set(10, -20, 1);
    expect(map.bounds).toEqual({ column: -9, row: -20, columns: 20, rows: 12 });
  });
});

it.each([
  ['a slope', 'shape of "/" in the legend must be a list of points'],
  [[{ x: 0, y: 0 }], 'must be 3 or more, not 1'],
  [
    [
      [0, 0],
      [1, 1],
      [0, 1],
    ],
    'shape[0] of "/" in the legend must be an object',
  ],
  [[{ x: 0, y: 0 }, { x: 1, y: 1 }, { x: 1 }], 'shape[2].y of "/" in the legend must be a finite number'],
])('refuses %j as a shape in a legend', (shape, message) => {
  expect(() => TileMap.fromRows(['/'], { tileSize: 16, legend: { '/': { shape: shape as never } } })).toThrow(message);
});
