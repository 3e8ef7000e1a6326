import type { Bounds, Slant } from '../geometry/polygons/convex.js';
import type { Point } from '../maths/rect.js';

/** In pixels. A corner that misses a side by no more than this is on it, so rounding loses no exact fit. */
const EPSILON = 1e-8;

/** A convex polygon, as its corners, including its boundary. It may be degenerate: a line or a point. */
export type Region = readonly Point[];

/**
 * Splits a rectangle in four at its nearest point to `point`. Then `point` is inside no part, as `nearestIn` requires.
 */
export function quarters({ left, top, right, bottom }: Bounds, point: Point): Region[] {
  if (left > right + EPSILON || top > bottom + EPSILON) return [];
  const x = Math.max(left, Math.min(point.x, right));
  const y = Math.max(top, Math.min(point.y, bottom));
  const quarter = (farX: number, farY: number): Region => [
    { x, y },
    { x: farX, y },
    { x: farX, y: farY },
    { x, y: farY },
  ];
  return [quarter(left, top), quarter(right, top), quarter(left, bottom), quarter(right, bottom)];
}

/** The nearest point on a region's sides. */
export function nearestIn(region: Region, { x, y }: Point): Point {
  let nearest = region[0]!;
  let least = Infinity;
  for (const [index, from] of region.entries()) {
    const to = region[(index + 1) % region.length]!;
    const across = to.x - from.x;
    const down = to.y - from.y;
    const fraction = ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down);
    const point = fraction > 0 && fraction < 1 ? between(from, to, fraction) : from;
    const distance = (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y);
    if (distance >= least) continue;
    least = distance;
    nearest = point;
  }
  return nearest;
}

/** Subtracts from a region the convex shape that `sides` bound, and returns the rest as convex parts. */
export function cutOut(region: Region, sides: readonly Slant[]): Region[] {
  const parts: Region[] = [];
  let rest = region;
  for (const side of sides) {
    const part = outside(rest, side);
    if (part.length === 0) continue;
    parts.push(part);
    // Leave a tiny gap between the part and the rest, or their shared edge would be searched twice.
    rest = outside(rest, { normalX: -side.normalX, normalY: -side.normalY, offset: 3 * EPSILON - side.offset });
  }
  return parts;
}

function outside(region: Region, { normalX, normalY, offset }: Slant): Region {
  const corners: Point[] = [];
  for (const [index, from] of region.entries()) {
    const to = region[(index + 1) % region.length]!;
    const before = from.x * normalX + from.y * normalY - offset;
    const after = to.x * normalX + to.y * normalY - offset;
    if (before >= -EPSILON) corners.push(from);
    if (Math.min(before, after) >= -EPSILON || Math.max(before, after) <= 0) continue;
    const { x, y } = between(from, to, before / (before - after));
    // Use the exact position of a horizontal or vertical side. Adding 0 turns -0 into 0.
    corners.push({ x: normalY === 0 ? offset * normalX + 0 : x, y: normalX === 0 ? offset * normalY + 0 : y });
  }
  return corners;
}

function between(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}
