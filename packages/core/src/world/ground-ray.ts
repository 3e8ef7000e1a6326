import type { Axis } from '../collision/axis.js';
import type { CollisionMap } from '../collision/collision-map.js';
import { MOST_WRAPS } from '../collision/swept-box.js';
import { containsCell } from '../map/cell-rect.js';
import type { Cell } from '../map/grid.js';
import type { Point } from '../maths/rect.js';

/**
 * In pixels: a ray is shortened by this much at each end, so that it can start or end on a surface without hitting it.
 */
export const CLEARANCE = 1e-4;

export interface Point3 extends Point {
  readonly z: number;
}

/** Where a line goes into the ground. */
export interface GroundHit {
  /** The fraction of the line before the hit. */
  readonly fraction: number;
  /** Absent off the map. */
  readonly cell: Cell | undefined;
  /** The normal of a cliff's side, or 0, 0 for any other hit. */
  readonly normal: Point;
  readonly isTop: boolean;
}

/** Marches a line over the height field, square by square, for no more than the fraction `most` of its length. */
export function meetGround(
  collisionMap: CollisionMap,
  start: Point3,
  end: Point3,
  most: number,
): GroundHit | undefined {
  if (Math.min(start.z, end.z) >= collisionMap.elevation.highest) return undefined;
  const { heightField } = collisionMap;
  const { x, y } = heightField;
  const dz = end.z - start.z;
  const wraps = Math.max(aim(collisionMap, x, start.x, end.x), aim(collisionMap, y, start.y, end.y));
  const trimmed = Math.min(CLEARANCE / Math.sqrt(x.delta * x.delta + y.delta * y.delta + dz * dz), 0.5);
  const last = Math.min(most, 1 - trimmed, MOST_WRAPS / wraps);
  const isUnder = (height: number, fraction: number): boolean => start.z + dz * fraction < height - CLEARANCE;
  const hit = (fraction: number, column: number, row: number, side?: Axis, isTop = false): GroundHit => {
    const unwrapped = heightField.cellOf(column, row);
    const cell = { column: collisionMap.wrapColumn(unwrapped.column), row: collisionMap.wrapRow(unwrapped.row) };
    const normal = { x: side === x ? -x.sign : 0, y: side === y ? -y.sign : 0 };
    return {
      fraction,
      cell: containsCell(collisionMap.map.bounds, cell.column, cell.row) ? cell : undefined,
      normal,
      isTop,
    };
  };

  while (x.nextTime <= trimmed) x.enterNextLine();
  while (y.nextTime <= trimmed) y.enterNextLine();
  let side: Axis | undefined;
  for (let fraction = trimmed; fraction <= last;) {
    const [column, row] = [lineOf(x), lineOf(y)];
    const height = heightField.heightOf(column, row);
    const next = Math.min(x.nextTime, y.nextTime);
    if (isUnder(height, fraction)) return hit(side ? fraction : 0, column, row, side);
    if (isUnder(height, Math.min(next, last))) {
      return hit(Math.max((height - start.z) / dz, side ? fraction : 0), column, row, undefined, true);
    }
    side = x.nextTime === next ? x : y;
    if (x.nextTime === y.nextTime && next <= last) {
      // A line may touch one hill's corner, but not slip between two.
      const gap = Math.min(heightField.heightOf(x.nextLine, row), heightField.heightOf(column, y.nextLine));
      if (isUnder(gap, next)) return hit(next, x.nextLine, row, x);
      y.enterNextLine();
    }
    side.enterNextLine();
    fraction = next;
  }
  return undefined;
}

/** Sets up one axis of the line, and returns how many times it goes round a wrapping map. */
function aim(collisionMap: CollisionMap, axis: Axis, from: number, to: number): number {
  axis.start = from;
  axis.size = 0;
  axis.delta = to - from;
  if (collisionMap.wraps) collisionMap.wrapStart(axis);
  collisionMap.heightField.locate(axis);
  return collisionMap.wraps ? Math.abs(axis.delta) / collisionMap.lengthOf(axis) : 0;
}

function lineOf(axis: Axis): number {
  return axis.sign === 0 ? axis.firstLine : axis.nextLine - axis.sign;
}
