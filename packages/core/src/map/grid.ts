import type { Point, Rect } from '../maths/rect.js';
import type { CellRect } from './cell-rect.js';

export const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'] as const;

/** How a map's cells are laid out, by Tiled's names. Later versions may add more. */
export type Orientation = (typeof ORIENTATIONS)[number];

/** A place in the grid. Both numbers are whole, and on an infinite map they may be negative. */
export interface Cell {
  /** Counted from 0 at the left. */
  readonly column: number;
  /** Counted from 0 at the top. */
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

/**
 * How a map's cells lie in the world, and how the world lies in the editor's picture. The world is measured as Tiled
 * stores objects, so on an isometric map a cell is `tileHeight` square in it.
 */
export interface Grid {
  /** How the cells are laid out. */
  readonly orientation: Orientation;
  /** From one column to the next, in world pixels. Unless cells interlock, that is their width. */
  readonly cellWidth: number;
  /** From one row to the next, in world pixels. Unless cells interlock, that is their height. */
  readonly cellHeight: number;
  /** Set on staggered and hexagonal maps, whose cells are not rectangles of the world. */
  readonly stagger?: Stagger;
  /** Set on oblique maps: how far each row is shifted right, and each column down, in the editor's pixels. */
  readonly skew?: Point;
  /** The x at which the editor draws a point of the world. */
  worldToEditorX(x: number, y: number): number;
  /** The y at which the editor draws a point of the world. */
  worldToEditorY(x: number, y: number): number;
  /** The point of the world that the editor draws at a pixel. */
  editorToWorld(x: number, y: number): Point;
  /** The left of a cell's box in the editor's picture: where its tile's own left goes. */
  cellToEditorX(column: number, row: number): number;
  /** The bottom of a cell's box in the editor's picture: where its tile's own bottom goes. */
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
