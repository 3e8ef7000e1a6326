import { expect, it, vi } from 'vitest';
import {
  Flip,
  TileLayer,
  TileMap,
  flattenGround,
  lowerGround,
  paintTiles,
  raiseGround,
  smoothGround,
} from '../../index.js';

const field = (size = 7) => TileMap.fromRows(Array(size).fill('.'.repeat(size)), { tileSize: 16 });
const middle = { column: 3, row: 3 };
const rowOf = (map: TileMap, row: number) => [...map.elevation.copy({ column: 0, row, columns: map.columns, rows: 1 })];
const marks = (valueAt: (column: number, row: number) => number) =>
  Array.from({ length: 7 }, (_, row) =>
    Array.from('.......', (dot, column) => (valueAt(column, row) ? '#' : dot)).join(''),
  );
const DISC = ['.......', '..###..', '.#####.', '.#####.', '.#####.', '..###..', '.......'];

it('raises and paints the same disc', () => {
  const map = field();
  const layer = map.layer('tiles');
  raiseGround(map, middle, { radius: 2.5, softness: 1 });
  paintTiles(map, middle, { radius: 2.5, layer, id: 1, flips: Flip.vertical });
  expect(marks((column, row) => map.elevationAt(column, row))).toEqual(DISC);
  expect(marks((column, row) => layer.get(column, row))).toEqual(DISC);
  expect(layer.flipsAt(3, 3)).toBe(Flip.vertical);
});

it('presses evenly with a hard edge', () => {
  const map = field();
  raiseGround(map, middle, { radius: 2, strength: 4, softness: 0 });
  lowerGround(map, middle, { radius: 0, strength: 10 });
  expect(rowOf(map, 3)).toEqual([0, 4, 4, -6, 4, 4, 0]);
});

it('fades along a smooth step with a soft edge', () => {
  const map = field();
  // The fade is 2.5 cells long, so the cells are 0.2, 0.6 and all of the way in: 3t² − 2t³.
  raiseGround(map, middle, { radius: 2, strength: 1000, softness: 1 });
  expect(rowOf(map, 3)).toEqual([0, 104, 648, 1000, 648, 104, 0]);
});

it('gives one notice for each dab, of the cells under it', () => {
  const map = field(100);
  map.elevation.fill((column, row) => (column * row) % 7);
  const listener = vi.fn();
  map.elevation.onEdit(listener);
  for (const brush of [raiseGround, lowerGround, smoothGround, flattenGround]) {
    brush(map, { column: 32, row: 60 }, { radius: 8, z: 50 });
  }
  raiseGround(map, { column: 0, row: 99 }, { radius: 2 });
  raiseGround(map, { column: -50, row: 0 }, { radius: 8 });
  const square = { column: 24, row: 52, columns: 17, rows: 17 };
  expect(listener.mock.calls.flat()).toEqual([
    square,
    square,
    square,
    square,
    { column: 0, row: 97, columns: 3, rows: 3 },
  ]);
});

it('smooths a spike to the same on every side', () => {
  const map = field();
  map.setElevation(3, 3, 18);
  smoothGround(map, middle, { radius: 3, softness: 0, strength: 0.5 });
  expect([2, 3, 4].map((row) => rowOf(map, row).slice(1, 6))).toEqual([
    [0, 1, 1, 1, 0],
    [0, 1, 10, 1, 0],
    [0, 1, 1, 1, 0],
  ]);
});

it("does not smooth a plateau down at the map's edge", () => {
  const map = field();
  map.elevation.fill(40);
  smoothGround(map, { column: 0, row: 0 }, { radius: 3 });
  expect(rowOf(map, 0)).toEqual(Array(7).fill(40));
});

it('flattens to the middle, or to a given height', () => {
  const map = field();
  map.elevation.fill((column) => column * 10);
  flattenGround(map, middle, { radius: 1, softness: 0 });
  expect(rowOf(map, 3)).toEqual([0, 10, 30, 30, 30, 50, 60]);
  flattenGround(map, middle, { radius: 2, softness: 0, strength: 0.5, z: 0 });
  expect(rowOf(map, 3)).toEqual([0, 5, 15, 15, 15, 25, 60]);
});

it('stops at the limit of heights', () => {
  const map = field();
  for (const _ of [1, 2]) lowerGround(map, middle, { radius: 0, strength: 900_000 });
  expect(map.elevationAt(3, 3)).toBe(-1_000_000);
});

it.each(['x', 'y'] as const)('covers a hexagon and its six neighbours, staggered along %s', (axis) => {
  const stagger = { axis, index: 'odd', sideLength: 16 } as const;
  const size = axis === 'x' ? { tileWidth: 32, tileHeight: 28 } : { tileWidth: 28, tileHeight: 32 };
  const map = new TileMap({ columns: 7, rows: 7, ...size, orientation: 'hexagonal', stagger });
  raiseGround(map, middle, { radius: 1 });
  const ring = [middle, ...map.grid.neighbours(3, 3)];
  expect(marks((column, row) => map.elevationAt(column, row))).toEqual(
    marks((column, row) => Number(ring.some((cell) => cell.column === column && cell.row === row))),
  );
});

it('refuses a bad brush, and changes nothing', () => {
  const map = field();
  const layer = map.layer('tiles');
  const attempts: [string, () => void][] = [
    ['radius must be', () => raiseGround(map, middle, {} as never)],
    ['at most 1024 cells', () => raiseGround(map, middle, { radius: 1e9 })],
    ['strength must be', () => raiseGround(map, middle, { radius: 1, strength: Number.NaN })],
    ['strength must be', () => smoothGround(map, middle, { radius: 1, strength: 2 })],
    ['softness must be', () => lowerGround(map, middle, { radius: 1, softness: -1 })],
    ['z must be', () => flattenGround(map, middle, { radius: 1, z: Infinity })],
    ['The cell under the brush', () => raiseGround(map, null as never, { radius: 1 })],
    ['column must be', () => raiseGround(map, { x: 1, y: 1 } as never, { radius: 1 })],
    ['map must be a TileMap', () => raiseGround(layer as never, middle, { radius: 1 })],
    ['a tile layer of the map', () => paintTiles(map, middle, { radius: 1, id: 1, layer: new TileLayer() })],
    ['id must be', () => paintTiles(map, middle, { radius: 1, id: -1, layer })],
  ];
  for (const [message, attempt] of attempts) expect(attempt).toThrow(message);
  expect([map.elevation.isLevel, layer.tilesInUse()]).toEqual([true, []]);
});
