import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { TileMap } from './index.js';

const size = { columns: 5, rows: 3, tileWidth: 64, tileHeight: 24 };
const orthogonal = new TileMap(size).grid;
const isometric = new TileMap({ ...size, orientation: 'isometric' }).grid;

it('gives an orthogonal cell the size of its tile, and an isometric one a square of its height', () => {
  expect([orthogonal.cellWidth, orthogonal.cellHeight]).toEqual([64, 24]);
  expect([isometric.cellWidth, isometric.cellHeight]).toEqual([24, 24]);
});

it.each([
  ['top', 0, 0, 96, 0],
  ['right', 5, 0, 256, 60],
  ['bottom', 5, 3, 160, 96],
  ['left', 0, 3, 0, 36],
])("puts an isometric map's %s corner on the border of its 256 × 96 picture", (_, column, row, x, y) => {
  expect(isometric.worldToEditorX(column * 24, row * 24)).toBeCloseTo(x, 9);
  expect(isometric.worldToEditorY(column * 24, row * 24)).toBeCloseTo(y, 9);
});

it.each([orthogonal, isometric])("centres a tile's box on its cell on an $orientation map", (grid) => {
  const cells = fc.integer({ min: -500, max: 500 });
  const property = fc.property(cells, cells, (column, row) => {
    const middle = grid.editorToWorld(grid.cellToEditorX(column, row) + 32, grid.cellToEditorY(column, row) - 12);
    expect(middle.x).toBeCloseTo((column + 0.5) * grid.cellWidth, 6);
    expect(middle.y).toBeCloseTo((row + 0.5) * grid.cellHeight, 6);
  });
  fc.assert(property, { seed: 1 });
});

it.each([orthogonal, isometric])('comes back from the editor to the same point on an $orientation map', (grid) => {
  const pixels = fc.double({ min: -1e6, max: 1e6, noNaN: true });
  const property = fc.property(pixels, pixels, (x, y) => {
    const back = grid.editorToWorld(grid.worldToEditorX(x, y), grid.worldToEditorY(x, y));
    expect(back).toEqual({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
  });
  fc.assert(property, { seed: 1 });
});

it('shifts each row of an oblique map by skew.x, and each column by skew.y', () => {
  const { grid } = new TileMap({ ...size, orientation: 'oblique', skew: { x: 10, y: -4 } });
  // The top-left corner of cell (2, 3), which is the bottom-left of cell (2, 2).
  const corner = [2 * 64 + 3 * 10, 3 * 24 - 2 * 4];
  expect([grid.worldToEditorX(128, 72), grid.worldToEditorY(128, 72)]).toEqual(corner);
  expect([grid.cellToEditorX(2, 2), grid.cellToEditorY(2, 2)]).toEqual(corner);
  expect(grid.editorToWorld(corner[0]!, corner[1]!)).toEqual({ x: expect.closeTo(128), y: expect.closeTo(72) });
});

it('refuses a skew that flattens the map into a line', () => {
  expect(() => new TileMap({ ...size, orientation: 'oblique', skew: { x: 64, y: 24 } })).toThrow('along one line');
});
