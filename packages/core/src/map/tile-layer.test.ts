import { expect, it } from 'vitest';
import { Flip, TileLayer } from './index.js';

const rect = { column: -1, row: -1, columns: 2, rows: 2 };

it('reads ids and flips apart from cells packed as Tiled packs them', () => {
  const layer = new TileLayer({ patches: [{ ...rect, cells: Uint32Array.of(0x80000005, 0x40000005, 0x20000006, 0) }] });
  const tiles: number[][] = [];
  layer.forEachTile(rect, (...tile) => tiles.push(tile));
  expect(new Set(tiles)).toEqual(
    new Set([
      [-1, -1, 5, Flip.horizontal],
      [0, -1, 5, Flip.vertical],
      [-1, 0, 6, Flip.diagonal],
    ]),
  );
  expect([layer.get(-1, -1), layer.flipsAt(-1, -1), layer.get(9, 9)]).toEqual([5, Flip.horizontal, 0]);
  expect(new Set(layer.tilesInUse().map(({ id }) => id))).toEqual(new Set([5, 6]));
});

it('copies its first content', () => {
  const cells = Uint32Array.of(1, 2, 3, 4);
  const layer = new TileLayer({ patches: [{ ...rect, cells }] });
  cells.fill(9);
  expect(layer.get(0, 0)).toBe(4);
});

it('forgets the flips of a cell that is replaced or emptied', () => {
  const layer = new TileLayer();
  for (const column of [0, 1]) layer.set(column, 0, 3, Flip.horizontal | Flip.diagonal);
  expect(layer.flipsAt(0, 0)).toBe(10);
  layer.set(0, 0, 3);
  layer.set(1, 0, 0, Flip.vertical);
  expect([layer.flipsAt(0, 0), layer.flipsAt(1, 0)]).toEqual([0, 0]);
});

it('grows its extent to hold each tile that is set', () => {
  const layer = new TileLayer();
  layer.set(40, 3, 1);
  layer.set(-2, 5, 1);
  layer.set(900, 900, 0);
  expect(layer.extent).toEqual({ column: -2, row: 3, columns: 43, rows: 3 });
});

it.each<[string, [number, number, number, number?]]>([
  ['column', [0.5, 0, 1]],
  ['row', [0, 2 ** 20, 1]],
  ['A tile id', [0, 0, -1]],
  ['A tile id', [0, 0, 0x80000001]],
  ['flips', [0, 0, 1, 16]],
])('refuses a bad value for %s: %j', (name, values) => {
  expect(() => new TileLayer().set(...values)).toThrow(`${name} must be`);
});

it('refuses a patch with too few cells', () => {
  expect(() => new TileLayer({ patches: [{ ...rect, cells: Uint32Array.of(1) }] })).toThrow('number of cells');
});
