// Which way panels and doors run. That depends on the cells around them.

import type { Geometry } from './geometry.js';

/** Bits for the sides of its cell that a panel reaches from the middle. */
export const ARMS = { west: 1, east: 2, north: 4, south: 8 } as const;
const EAST_WEST = ARMS.west | ARMS.east;
const NORTH_SOUTH = ARMS.north | ARMS.south;

/** The `ARMS` of a cell's panel or shut door, or 0 if it has neither. */
export function armsAt(geometry: Geometry, column: number, row: number): number {
  const { panel } = geometry.structureAt(column, row);
  if (!panel) return 0;
  if (!panel.isDoor) return armsOfPanel(geometry, column, row);
  return doorRunsSouth(geometry, column, row) ? NORTH_SOUTH : EAST_WEST;
}

/** A panel joins the panels and doors beside it, and a block only if that continues its line. */
export function armsOfPanel(geometry: Geometry, column: number, row: number): number {
  const arms = armsAlong(geometry, column, row, 1, 0) | (armsAlong(geometry, column, row, 0, 1) << 2);
  if (!(arms & NORTH_SOUTH)) return EAST_WEST;
  return arms & EAST_WEST ? arms : NORTH_SOUTH;
}

/** A door hangs between its jambs: from west to east, unless more of them are to its north and south. */
export function doorRunsSouth(geometry: Geometry, column: number, row: number): boolean {
  return wallsAlong(geometry, column, row, 0, 1) > wallsAlong(geometry, column, row, 1, 0);
}

/** 1 for an arm back along an axis, and 2 for one forwards. */
function armsAlong(geometry: Geometry, column: number, row: number, dx: number, dy: number): number {
  if (wallsAlong(geometry, column, row, dx, dy) === 2) return 3;
  const back = geometry.structureAt(column - dx, row - dy).panel ? 1 : 0;
  return back | (geometry.structureAt(column + dx, row + dy).panel ? 2 : 0);
}

/** How many of a cell's two neighbours along an axis hold a block, a panel or a door. */
function wallsAlong(geometry: Geometry, column: number, row: number, dx: number, dy: number): number {
  return Number(isWall(geometry, column - dx, row - dy)) + Number(isWall(geometry, column + dx, row + dy));
}

function isWall(geometry: Geometry, column: number, row: number): boolean {
  const { spans, panel } = geometry.structureAt(column, row);
  return spans.length > 0 || panel !== undefined;
}
