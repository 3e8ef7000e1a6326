import { TileprismError } from '../checks/error.js';
import { offsetOfWalls } from '../geometry/layer-offset.js';
import type { Cell, Grid } from '../map/grid.js';
import type { TileMap } from '../map/tile-map.js';
import type { Point } from '../maths/rect.js';
import type { ScratchPoint } from './scratch.js';

/** In cells. A body that is wider than its cells by a rounding error still fits them. */
const ROUNDING = 1e-9;
/** Limits the work of `around`, which grows with the square of the body's size. */
const MOST_CELLS_PER_SIDE = 256;

/** A position for a body's centre, and the cell that it belongs to. */
export interface Waypoint extends Cell, Point {}

/**
 * The positions at which a body of one size stands on a grid: the centres of the smallest blocks of cells that hold it.
 * The centre of an even-sized block lies on a line between cells, so a body two cells wide fits a corridor two cells
 * wide.
 */
export class Waypoints {
  /** The size of the block, in cells. */
  readonly columns: number;
  readonly rows: number;
  /** From the middle of the block to its sides, in pixels. */
  readonly reach: Point;
  /** How far the offset of their layers has moved the walls. */
  readonly shift: Point;
  /** From the middle of a cell to its waypoint. */
  readonly offset: Point;
  readonly #grid: Grid;

  constructor(map: TileMap, width: number, height: number) {
    const { grid } = map;
    // Corridors lie between the walls, wherever the offset of their layers has put them.
    const shift = offsetOfWalls(map);
    const cell = grid.cellsToWorld({ column: 0, row: 0, columns: 1, rows: 1 });
    const across = width / cell.width;
    const down = height / cell.height;
    const diamonds = grid.orientation === 'staggered';
    this.#grid = grid;
    this.shift = shift;
    this.columns = cellsFor(diamonds ? across + down : across);
    this.rows = diamonds ? this.columns : cellsFor(down);
    this.reach = { x: (this.columns * cell.width) / 2, y: (this.rows * cell.height) / 2 };
    // Only rectangles and diamonds form blocks whose centre is a corner, so hexagons get no half-cell offset.
    this.offset = {
      x: shift.x + (this.columns % 2 === 0 && !grid.stagger ? cell.width / 2 : 0),
      y: shift.y + (this.rows % 2 === 0 && grid.orientation !== 'hexagonal' ? cell.height / 2 : 0),
    };
  }

  of({ column, row }: Cell): Waypoint {
    const { x, y } = this.#grid.cellToWorld(column, row);
    return { column, row, x: x + this.offset.x, y: y + this.offset.y };
  }

  /** Sets `out` to a cell's waypoint. Unless cells interlock, it allocates nothing. */
  locate<Out extends ScratchPoint>(column: number, row: number, out: Out): Out {
    const grid = this.#grid;
    const middle = grid.stagger && grid.cellToWorld(column, row);
    out.x = (middle ? middle.x : (column + 0.5) * grid.cellWidth) + this.offset.x;
    out.y = (middle ? middle.y : (row + 0.5) * grid.cellHeight) + this.offset.y;
    return out;
  }

  /** The cell of the waypoint that is nearest to a point. */
  cellAt(x: number, y: number): Cell {
    return this.#grid.worldToCell(x - this.offset.x, y - this.offset.y);
  }

  /** The waypoints whose blocks contain the point, and their neighbours, nearest first. */
  around(point: Point): Waypoint[] {
    if (Math.max(this.columns, this.rows) > MOST_CELLS_PER_SIDE) {
      const problem = `A body of ${this.columns} × ${this.rows} cells is too large to go from cell to cell.`;
      throw new TileprismError('invalid-argument', `${problem} Keep its sides within ${MOST_CELLS_PER_SIDE} cells.`);
    }
    const { cellWidth, cellHeight } = this.#grid;
    const across = this.reach.x + cellWidth;
    const down = this.reach.y + cellHeight;
    const [x, y] = [point.x - this.offset.x - across, point.y - this.offset.y - down];
    const { column, row, columns, rows } = this.#grid.worldToCells({ x, y, width: 2 * across, height: 2 * down });
    const waypoints = Array.from({ length: columns * rows }, (_, index) =>
      this.of({ column: column + (index % columns), row: row + Math.floor(index / columns) }),
    );
    return waypoints.toSorted((a, b) => squaredDistance(a, point) - squaredDistance(b, point));
  }
}

export function squaredDistance(from: Point, to: Point): number {
  return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
}

function cellsFor(size: number): number {
  return Math.max(1, Math.ceil(size - ROUNDING));
}
