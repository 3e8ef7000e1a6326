import {
  type Cell,
  type CellRect,
  type Grid,
  type Point,
  type Rect,
  type TileMap,
  TileprismError,
} from '@tileprism/core';
import { editorLayout } from '../maths/layout.js';
import { createCellRect, createRect } from '../maths/rect.js';
import type { Writable } from '../maths/vectors.js';

/** The map's cells that lie under a rectangle of the world. It writes into `out`. */
export function cellsUnder({ grid, bounds }: TileMap, area: Rect, out = createCellRect()): CellRect {
  let left = Math.floor(area.x / grid.cellWidth);
  let top = Math.floor(area.y / grid.cellHeight);
  let right = Math.ceil((area.x + area.width) / grid.cellWidth);
  let bottom = Math.ceil((area.y + area.height) / grid.cellHeight);
  if (grid.stagger) {
    const cells = grid.worldToCells(area);
    left = cells.column;
    top = cells.row;
    right = left + cells.columns;
    bottom = top + cells.rows;
  }
  left = Math.max(left, bounds.column);
  top = Math.max(top, bounds.row);
  right = Math.min(right, bounds.column + bounds.columns);
  bottom = Math.min(bottom, bounds.row + bounds.rows);
  const isEmpty = !(right > left && bottom > top);
  out.column = left | 0;
  out.row = top | 0;
  out.columns = isEmpty ? 0 : (right - left) | 0;
  out.rows = isEmpty ? 0 : (bottom - top) | 0;
  return out;
}

/** As `grid.worldToCell`, but it writes into `out`. */
export function cellAt(grid: Grid, { x, y }: Point, out: Writable<Cell>): Cell {
  if (grid.stagger) return Object.assign(out, grid.worldToCell(x, y));
  out.column = Math.floor(x / grid.cellWidth);
  out.row = Math.floor(y / grid.cellHeight);
  return out;
}

const areas = new WeakMap<TileMap, { readonly bounds: CellRect; readonly area: Rect }>();

/** The rectangle of the world that holds all the map's cells. */
export function areaOf(map: TileMap): Rect {
  let known = areas.get(map);
  if (known?.bounds !== map.bounds) {
    areas.set(map, (known = { bounds: map.bounds, area: map.grid.cellsToWorld(map.bounds) }));
  }
  return known.area;
}

/** The rectangle of the editor's picture that holds a rectangle of cells. */
export function cellsToEditor(grid: Grid, cells: CellRect): Rect {
  return editorLayout(grid).toPicture(grid.cellsToWorld(cells), createRect());
}

/** The rectangle of the editor's picture that holds all the map's cells. */
export function editorBounds({ grid, bounds }: TileMap): Rect {
  return cellsToEditor(grid, bounds);
}

/** The rectangle of the world that holds a rectangle of the editor's picture. It writes into `out`. */
export function editorToWorld(grid: Grid, area: Rect, out: Writable<Rect> = createRect()): Rect {
  return editorLayout(grid).toWorld(area, out);
}

/** Refuses a map whose cells interlock, in the name of a projection that needs them to be rectangles. */
export function requireRectangularCells({ grid }: TileMap, projection: string): void {
  if (!grid.stagger) return;
  const problem = `${projection}() cannot show a ${grid.orientation} map, whose cells are not rectangles.`;
  throw new TileprismError('unsupported', `${problem} Use flat() or isometric().`);
}

/** Some cells, and `margin` more on every side. */
export function around({ column, row, columns, rows }: CellRect, margin: number): CellRect {
  return { column: column - margin, row: row - margin, columns: columns + 2 * margin, rows: rows + 2 * margin };
}

/** Whether some cells are at least `margin` cells inside others. */
export function liesWithin({ column, row, columns, rows }: CellRect, outer: CellRect, margin: number): boolean {
  const isAcross = column - margin >= outer.column && column + columns + margin <= outer.column + outer.columns;
  return isAcross && row - margin >= outer.row && row + rows + margin <= outer.row + outer.rows;
}

/** Whether fewer than `margin` cells lie between two rectangles of cells, both across and down. */
export function liesNear({ column, row, columns, rows }: CellRect, other: CellRect, margin: number): boolean {
  const isAcross = other.column < column + columns + margin && column - margin < other.column + other.columns;
  return isAcross && other.row < row + rows + margin && row - margin < other.row + other.rows;
}
