import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TileMap } from './index.js';

const gridOf = (orientation, stagger, tileWidth = 32, tileHeight = 28) =>
  new TileMap({ columns: 4, rows: 3, tileWidth, tileHeight, orientation, stagger }).grid;

const GRIDS = ['staggered', 'hexagonal'].flatMap((orientation) =>
  ['x', 'y'].flatMap((axis) => ['odd', 'even'].map((index) => gridOf(orientation, { axis, index, sideLength: 12 }))),
);

/** Whether a point is within a cell's outline, from its middle and the lengths of its sides alone. */
function outlineHolds(grid, { column, row }, x: number, y: number): boolean {
  const middle = grid.cellToWorld(column, row);
  const [dx, dy] = [Math.abs(x - middle.x), Math.abs(y - middle.y)];
  const [along, across, length, breadth] = grid.stagger.axis === 'x' ? [dx, dy, 32, 28] : [dy, dx, 28, 32];
  const side = grid.stagger.sideLength;
  return across <= breadth / 2 && along <= length / 2 - (across / breadth) * (length - side) + 1e-9;
}

it.each([
  ['x', 'odd', 22, 42, 98, 98],
  ['x', 'even', 22, 28, 98, 98],
  ['y', 'odd', 32, 28, 144, 68],
  ['y', 'even', 48, 28, 144, 68],
])(
  'shifts hexagons along %s at %s indices, and sizes the picture as Tiled does',
  (axis, index, x, y, width, height) => {
    const grid = gridOf('hexagonal', { axis, index, sideLength: 12 });
    expect([grid.cellToEditorX(1, 0), grid.cellToEditorY(1, 0)]).toEqual([x, y]);
    expect(grid.cellsToWorld({ column: 0, row: 0, columns: 4, rows: 3 })).toEqual({ x: 0, y: 0, width, height });
  },
);

it('halves odd sizes in whole pixels, without first making them even', () => {
  const grid = gridOf('hexagonal', { axis: 'x', index: 'odd', sideLength: 7 }, 15, 13);
  // Tips of (15 - 7) / 2 = 4 pixels, and half a height of 6.
  expect([grid.cellToEditorX(1, 1), grid.cellToEditorY(1, 1)]).toEqual([11, 30]);
});

describe.each(GRIDS)('$orientation, $stagger.axis, $stagger.index', (grid) => {
  const pixels = fc.double({ min: -300, max: 300, noNaN: true }).map((value) => Math.round(value * 64) / 64);

  it('finds the cell whose outline holds a point', () => {
    const property = fc.property(pixels, pixels, (x, y) => outlineHolds(grid, grid.worldToCell(x, y), x, y));
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('lists every cell that an area touches', () => {
    const property = fc.property(pixels, pixels, (x, y) => {
      const cells = grid.worldToCells({ x: x - 0.01, y: y - 0.01, width: 0.02, height: 0.02 });
      const { column, row } = grid.worldToCell(x, y);
      expect([column - cells.column, row - cells.row].every((offset) => offset >= 0)).toBe(true);
      expect(column < cells.column + cells.columns && row < cells.row + cells.rows).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it.each([0, 1, -1, -2])('names as neighbours, clockwise, the cells met on a walk around cell %i', (at) => {
    const middle = grid.cellToWorld(at, at);
    const met = new Set<string>();
    for (let angle = 0.05; angle < 2 * Math.PI; angle += 0.2) {
      const pointAt = (distance: number) => [
        middle.x + distance * Math.cos(angle),
        middle.y + distance * Math.sin(angle),
      ];
      let distance = 0;
      while (outlineHolds(grid, { column: at, row: at }, ...(pointAt(distance) as [number, number]))) distance += 0.01;
      met.add(JSON.stringify(grid.worldToCell(...(pointAt(distance) as [number, number]))));
    }
    const neighbours = grid.neighbours(at, at).map((cell) => JSON.stringify(cell));
    expect(neighbours).toHaveLength(met.size);
    expect([...met, ...met].join()).toContain(neighbours.join());
  });
});
