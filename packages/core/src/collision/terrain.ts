import { TileprismError } from '../error.js';
import type { TileMap } from '../map/tile-map.js';
import type { Axis } from './axis.js';

export const EDGES = ['solid', 'open', 'wrap'] as const;

/** What lies beyond the map's bounds: a wall, empty space, or the map's other side. */
export type Edges = (typeof EDGES)[number];

/** `value` moved by whole laps into the range from `least` up to, but without, `least + lap`. */
export function wrapInto(value: number, least: number, lap: number): number {
  if (value >= least && value < least + lap) return value;
  const wrapped = value - Math.floor((value - least) / lap) * lap;
  // A hair below the range rounds up to its far end.
  return wrapped >= least && wrapped < least + lap ? wrapped : least;
}

/** The solid cells of a map, and what its edges do. It reads the map each time, so edits count at once. */
export class Terrain {
  readonly map: TileMap;
  readonly edges: Edges;

  constructor(map: TileMap, edges: Edges) {
    this.map = map;
    this.edges = edges;
  }

  /** An infinite map with nothing drawn has no other side to wrap to. */
  get wraps(): boolean {
    return this.edges === 'wrap' && this.map.bounds.columns > 0 && this.map.bounds.rows > 0;
  }

  /** The map's left or top, in pixels. */
  startOf(axis: Axis): number {
    return (axis.horizontal ? this.map.bounds.column : this.map.bounds.row) * axis.cellSize;
  }

  /** The map's width or height, in pixels. */
  lengthOf(axis: Axis): number {
    return (axis.horizontal ? this.map.bounds.columns : this.map.bounds.rows) * axis.cellSize;
  }

  /** The map's right or bottom, in pixels. */
  endOf(axis: Axis): number {
    const { column, row, columns, rows } = this.map.bounds;
    return (axis.horizontal ? column + columns : row + rows) * axis.cellSize;
  }

  /** Tells the axes which lines are worth reading. */
  bound(x: Axis, y: Axis): void {
    const { column, row, columns, rows } = this.map.bounds;
    const beyond = this.wraps ? Infinity : 0;
    x.leastLine = column - beyond;
    x.mostLine = column + columns - 1 + beyond;
    y.leastLine = row - beyond;
    y.mostLine = row + rows - 1 + beyond;
  }

  isSolid(column: number, row: number): boolean {
    const { bounds } = this.map;
    const { column: left, row: top, columns, rows } = bounds;
    if (column >= left && row >= top && column < left + columns && row < top + rows) {
      return this.#isSolidCell(column, row);
    }
    if (!this.wraps) return this.edges === 'solid';
    return this.#isSolidCell(wrapInto(column, left, columns), wrapInto(row, top, rows));
  }

  /** The cell on `line` of this axis and `lane` of the other. */
  isSolidAlong(axis: Axis, line: number, lane: number): boolean {
    return axis.horizontal ? this.isSolid(line, lane) : this.isSolid(lane, line);
  }

  #isSolidCell(column: number, row: number): boolean {
    const { solid } = this.map.traitsAt(column, row);
    if (!solid || !this.map.grid.stagger) return solid;
    const problem = `Actors cannot collide with the solid cells of a ${this.map.grid.orientation} map.`;
    throw new TileprismError('unsupported', `${problem} Move them from cell to cell, or make the tiles not solid.`);
  }
}
