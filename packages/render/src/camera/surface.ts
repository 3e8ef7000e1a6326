import type { Point, TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';

/** In cells. An eye keeps a box of twice this size clear, and its near plane lies within that box. */
const CLEARANCE = 1 / 8;

/** How far an eye keeps from the ground and from walls, in world pixels. */
export function clearanceOn({ grid }: TileMap): number {
  return CLEARANCE * Math.min(grid.cellWidth, grid.cellHeight);
}

/**
 * How far whatever is built in a cell rises above its ground. A panel or a door counts as filling its cell, open or
 * shut, so that no door can move an eye.
 */
export function builtHeight(map: TileMap, column: number, row: number): number {
  const { panel, blockHeight } = geometryOf(map).structureAt(column, row);
  return panel ? panel.top : blockHeight;
}

/**
 * The height of a sheet laid over the cells' steps. It has no jumps, is at a cell's own height in its middle, and is
 * nowhere below a cell that is within `margin` along both axes.
 */
export function drape(
  { grid }: TileMap,
  { x, y }: Point,
  margin: number,
  heightOf: (column: number, row: number) => number,
): number {
  const column = Math.floor(x / grid.cellWidth);
  const row = Math.floor(y / grid.cellHeight);
  const east = x - (column + 0.5) * grid.cellWidth;
  const south = y - (row + 0.5) * grid.cellHeight;
  const across = Math.min(Math.abs(east) / (grid.cellWidth / 2 - margin), 1);
  const down = Math.min(Math.abs(south) / (grid.cellHeight / 2 - margin), 1);
  const along = (inRow: number): number =>
    ramp(heightOf(column, inRow), heightOf(column + Math.sign(east), inRow), across);
  return ramp(along(row), along(row + Math.sign(south)), down);
}

/** The ground, with its steps turned into ramps. */
export function groundAt(map: TileMap, point: Point): number {
  return drape(map, point, 0, (column, row) => map.elevationAt(column, row));
}

/** Rises a share of the way to a higher neighbour, and ignores a lower one. */
function ramp(own: number, neighbour: number, share: number): number {
  return own + Math.max(neighbour - own, 0) * share;
}
