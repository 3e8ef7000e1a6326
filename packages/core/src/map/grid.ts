import type { Point, Rect } from '../maths/rect.js';
import type { CellRect } from './cell-rect.js';

export const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'] as const;

/** Later versions may add more. */
export type Orientation = (typeof ORIENTATIONS)[number];

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** How the cells of a staggered or hexagonal map interlock. */
export interface Stagger {
  /** With `x`, every other column is shifted down. With `y`, every other row is shifted right. */
  readonly axis: 'x' | 'y';
  /** Which of them are shifted. */
  readonly index: 'odd' | 'even';
  /** The length in pixels of a hexagon's two sides that run along the axis. Diamonds have 0. */
  readonly sideLength: number;
}

/** How a map's cells lie in the world, and how the world lies in the editor's picture. */
export interface Grid {
  readonly orientation: Orientation;
  /** From one column to the next, and one row to the next, in world pixels. Unless cells interlock, that is their size. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Set on staggered and hexagonal maps, whose cells are not rectangles of the world. */
  readonly stagger?: Stagger;
  /** Set on oblique maps: how far each row is shifted right, and each column down, in the editor's pixels. */
  readonly skew?: Point;
  /** World pixels to the editor's screen pixels, along x and along y. */
  worldToEditorX(x: number, y: number): number;
  worldToEditorY(x: number, y: number): number;
  editorToWorld(x: number, y: number): Point;
  /** The bottom-left corner of a cell's box in the editor's picture: where its tile's own bottom-left goes. */
  cellToEditorX(column: number, row: number): number;
  cellToEditorY(column: number, row: number): number;
  /** The cell that holds a point of the world, whether or not it is on the map. */
  worldToCell(x: number, y: number): Cell;
  /** The middle of a cell, in world pixels. */
  cellToWorld(column: number, row: number): Point;
  /** The rectangle of the world that holds these cells. */
  cellsToWorld(cells: CellRect): Rect;
  /** A rectangle of cells with all those that a rectangle of the world overlaps. */
  worldToCells(area: Rect): CellRect;
  /** The cells that share a side with this one, clockwise: six on a hexagonal map, and four on any other. */
  neighbours(column: number, row: number): Cell[];
}
