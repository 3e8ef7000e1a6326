import { TileprismError } from '../checks/error.js';
import type { Point } from '../maths/rect.js';
import type { Grid } from './grid.js';

/* The grids whose cells are rectangles of the world. They differ only in how the editor lays that world out. */

export function orthogonalGrid(tileWidth: number, tileHeight: number): Grid {
  return {
    orientation: 'orthogonal',
    cellWidth: tileWidth,
    cellHeight: tileHeight,
    worldToEditorX: (x) => x,
    worldToEditorY: (_x, y) => y,
    editorToWorld: (x, y) => ({ x, y }),
    cellToEditorX: (column) => column * tileWidth,
    cellToEditorY: (_column, row) => (row + 1) * tileHeight,
    worldToCell: (x, y) => ({ column: Math.floor(x / tileWidth), row: Math.floor(y / tileHeight) }),
    cellToWorld: (column, row) => ({ x: (column + 0.5) * tileWidth, y: (row + 0.5) * tileHeight }),
    cellsToWorld: ({ column, row, columns, rows }) => ({
      x: column * tileWidth,
      y: row * tileHeight,
      width: columns * tileWidth,
      height: rows * tileHeight,
    }),
    worldToCells({ x, y, width, height }) {
      const column = Math.floor(x / tileWidth);
      const row = Math.floor(y / tileHeight);
      const columns = Math.ceil((x + width) / tileWidth) - column;
      return { column, row, columns, rows: Math.ceil((y + height) / tileHeight) - row };
    },
    neighbours: (column, row) => [
      { column: column + 1, row },
      { column, row: row + 1 },
      { column: column - 1, row },
      { column, row: row - 1 },
    ],
  };
}

/** Tiled measures both world axes of an isometric map in tile heights, and puts the last row's corner at x = 0. */
export function isometricGrid(tileWidth: number, tileHeight: number, rows: number): Grid {
  const originX = Math.floor((rows * tileWidth) / 2);
  const stretch = tileWidth / tileHeight / 2;
  return {
    ...orthogonalGrid(tileHeight, tileHeight),
    orientation: 'isometric',
    worldToEditorX: (x, y) => originX + (x - y) * stretch,
    worldToEditorY: (x, y) => (x + y) / 2,
    editorToWorld(x, y) {
      const halfDifference = (x - originX) / stretch / 2;
      return { x: y + halfDifference, y: y - halfDifference };
    },
    // Tiles of an odd size are put on whole pixels.
    cellToEditorX: (column, row) => originX + Math.ceil(((column - row - 1) * tileWidth) / 2),
    cellToEditorY: (column, row) => Math.ceil(((column + row + 2) * tileHeight) / 2),
  };
}

export function obliqueGrid(tileWidth: number, tileHeight: number, skew: Point): Grid {
  const shearX = skew.x / tileHeight;
  const shearY = skew.y / tileWidth;
  const determinant = 1 - shearX * shearY;
  if (skew.x * skew.y === tileWidth * tileHeight) {
    const problem = `A skew of ${skew.x} by ${skew.y} lays cells of ${tileWidth} × ${tileHeight} along one line.`;
    throw new TileprismError('invalid-argument', `${problem} Change the skew.`);
  }
  return {
    ...orthogonalGrid(tileWidth, tileHeight),
    orientation: 'oblique',
    skew,
    worldToEditorX: (x, y) => x + y * shearX,
    worldToEditorY: (x, y) => y + x * shearY,
    editorToWorld: (x, y) => ({ x: (x - y * shearX) / determinant, y: (y - x * shearY) / determinant }),
    cellToEditorX: (column, row) => column * tileWidth + (row + 1) * skew.x,
    cellToEditorY: (column, row) => (row + 1) * tileHeight + column * skew.y,
  };
}
