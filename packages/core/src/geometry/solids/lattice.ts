import { CELL_LIMIT } from '../../map/cell-chunks.js';
import type { CellRect } from '../../map/cell-rect.js';
import type { Grid } from '../../map/grid.js';
import type { Bounds } from '../polygons/convex.js';

/** The share of a square by which a piece may miss it and still count as touching, whichever way the rounding went. */
const SLACK = 1e-6;

/** The squares that a rectangle of the world overlaps or touches. */
export function squaresMeeting({ cellWidth, cellHeight }: Grid, { left, top, right, bottom }: Bounds): CellRect {
  const column = lineAt(left / cellWidth - SLACK);
  const row = lineAt(top / cellHeight - SLACK);
  const columns = lineAt(right / cellWidth + SLACK) + 1 - column;
  return { column, row, columns, rows: lineAt(bottom / cellHeight + SLACK) + 1 - row };
}

/** What a piece must meet to be filed in these squares. It has less slack, so that `squaresMeeting` covers them all. */
export function areaOfSquares({ cellWidth, cellHeight }: Grid, { column, row, columns, rows }: CellRect): Bounds {
  return {
    left: (column - SLACK / 2) * cellWidth,
    top: (row - SLACK / 2) * cellHeight,
    right: (column + columns + SLACK / 2) * cellWidth,
    bottom: (row + rows + SLACK / 2) * cellHeight,
  };
}

/** A small integer, which engines keep unboxed. */
function lineAt(position: number): number {
  return Math.min(Math.max(Math.floor(position), -CELL_LIMIT), CELL_LIMIT - 1) | 0;
}
