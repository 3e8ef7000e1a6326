import type { Axis } from '../collision/axis.js';
import type { CollisionMap } from '../collision/collision-map.js';
import { MOST_LAPS } from '../collision/swath.js';
import { containsCell } from '../map/cell-rect.js';
import type { Cell } from '../map/grid.js';
import type { Point } from '../maths/rect.js';

/** In pixels. A ray spares this much at each end, so that it can start or end on a surface without hitting it. */
export const CLEARANCE = 1e-4;

export interface Spot extends Point {
  readonly z: number;
}

/** Where a line goes into the ground. */
export interface GroundHit {
  /** The share of the line that comes before. */
  readonly share: number;
  /** Absent off the map. */
  readonly cell: Cell | undefined;
  /** Of no length, unless it goes in by a side. */
  readonly normal: Point;
  readonly isTop: boolean;
}

/** Follows a line from square to square, for no more than the share `most` of its length. */
export function meetGround(collisionMap: CollisionMap, start: Spot, end: Spot, most: number): GroundHit | undefined {
  if (Math.min(start.z, end.z) >= collisionMap.elevation.highest) return undefined;
  const { relief } = collisionMap;
  const { x, y } = relief;
  const dz = end.z - start.z;
  const laps = Math.max(aim(collisionMap, x, start.x, end.x), aim(collisionMap, y, start.y, end.y));
  const spared = Math.min(CLEARANCE / Math.sqrt(x.delta * x.delta + y.delta * y.delta + dz * dz), 0.5);
  const last = Math.min(most, 1 - spared, MOST_LAPS / laps);
  const isUnder = (height: number, share: number): boolean => start.z + dz * share < height - CLEARANCE;
  const hit = (share: number, column: number, row: number, side?: Axis, isTop = false): GroundHit => {
    const inLap = relief.cellOf(column, row);
    const cell = { column: collisionMap.wrapColumn(inLap.column), row: collisionMap.wrapRow(inLap.row) };
    const normal = { x: side === x ? -x.sign : 0, y: side === y ? -y.sign : 0 };
    return {
      share,
      cell: containsCell(collisionMap.map.bounds, cell.column, cell.row) ? cell : undefined,
      normal,
      isTop,
    };
  };

  while (x.nextTime <= spared) x.enterNextLine();
  while (y.nextTime <= spared) y.enterNextLine();
  let side: Axis | undefined;
  for (let share = spared; share <= last;) {
    const [column, row] = [lineOf(x), lineOf(y)];
    const height = relief.heightOf(column, row);
    const next = Math.min(x.nextTime, y.nextTime);
    if (isUnder(height, share)) return hit(side ? share : 0, column, row, side);
    if (isUnder(height, Math.min(next, last))) {
      return hit(Math.max((height - start.z) / dz, side ? share : 0), column, row, undefined, true);
    }
    side = x.nextTime === next ? x : y;
    if (x.nextTime === y.nextTime && next <= last) {
      // A line may touch one hill's corner, but not slip between two.
      const gap = Math.min(relief.heightOf(x.nextLine, row), relief.heightOf(column, y.nextLine));
      if (isUnder(gap, next)) return hit(next, x.nextLine, row, x);
      y.enterNextLine();
    }
    side.enterNextLine();
    share = next;
  }
  return undefined;
}

/** Returns how many laps of a wrapping map the line is long. */
function aim(collisionMap: CollisionMap, axis: Axis, from: number, to: number): number {
  axis.start = from;
  axis.size = 0;
  axis.delta = to - from;
  if (collisionMap.wraps) collisionMap.wrapStart(axis);
  collisionMap.relief.locate(axis);
  return collisionMap.wraps ? Math.abs(axis.delta) / collisionMap.lengthOf(axis) : 0;
}

function lineOf(axis: Axis): number {
  return axis.sign === 0 ? axis.firstLine : axis.nextLine - axis.sign;
}
