import type { Point } from '../image.js';

export const ORIENTATIONS = ['orthogonal', 'isometric'] as const;

/** Later versions may add more. */
export type Orientation = (typeof ORIENTATIONS)[number];

/** How a map's cells lie in the world, and how the world lies in the editor's picture. */
export interface Grid {
  readonly orientation: Orientation;
  /** A cell's size in world pixels. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** World pixels to the editor's screen pixels, along x and along y. */
  worldToEditorX(x: number, y: number): number;
  worldToEditorY(x: number, y: number): number;
  editorToWorld(x: number, y: number): Point;
  /** The bottom-left corner of a cell's box in the editor's picture: where its tile's own bottom-left goes. */
  cellToEditorX(column: number, row: number): number;
  cellToEditorY(column: number, row: number): number;
}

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
  };
}

/** Tiled measures both world axes of an isometric map in tile heights, and puts the last row's corner at x = 0. */
export function isometricGrid(tileWidth: number, tileHeight: number, rows: number): Grid {
  const originX = (rows * tileWidth) / 2;
  const stretch = tileWidth / tileHeight / 2;
  return {
    orientation: 'isometric',
    cellWidth: tileHeight,
    cellHeight: tileHeight,
    worldToEditorX: (x, y) => originX + (x - y) * stretch,
    worldToEditorY: (x, y) => (x + y) / 2,
    editorToWorld(x, y) {
      const halfDifference = (x - originX) / stretch / 2;
      return { x: y + halfDifference, y: y - halfDifference };
    },
    cellToEditorX: (column, row) => originX + ((column - row - 1) * tileWidth) / 2,
    cellToEditorY: (column, row) => ((column + row + 2) * tileHeight) / 2,
  };
}
