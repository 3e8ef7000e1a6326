import type { Bounds, Slant } from '../geometry/polygons/convex.js';
import type { Point } from '../maths/rect.js';

/** In pixels. A corner that misses a side by no more than this is on it, so rounding loses no exact fit. */
const HAIR = 1e-8;

/** The corners of a convex polygon, which holds its own sides. It may be as little as a line or a point. */
export type Region = readonly Point[];

/** A rectangle in four parts that meet as near as can be to `point`, which is so inside none of them. */
export function quarters({ left, top, right, bottom }: Bounds, point: Point): Region[] {
  if (left > right + HAIR || top > bottom + HAIR) return [];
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
    const share = ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down);
    const point = share > 0 && share < 1 ? between(from, to, share) : from;
    const distance = (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y);
    if (distance >= least) continue;
    least = distance;
    nearest = point;
  }
  return nearest;
}

/** What is left of a region without the points that are inside all of `sides`. */
export function cutOut(region: Region, sides: readonly Slant[]): Region[] {
  const parts: Region[] = [];
  let rest = region;
  for (const side of sides) {
    const part = outside(rest, side);
    if (part.length === 0) continue;
    parts.push(part);
    // The rest stops short of the part, or each line between them would be searched twice.
    rest = outside(rest, { normalX: -side.normalX, normalY: -side.normalY, offset: 3 * HAIR - side.offset });
  }
  return parts;
}

function outside(region: Region, { normalX, normalY, offset }: Slant): Region {
  const corners: Point[] = [];
  for (const [index, from] of region.entries()) {
    const to = region[(index + 1) % region.length]!;
    const before = from.x * normalX + from.y * normalY - offset;
    const after = to.x * normalX + to.y * normalY - offset;
    if (before >= -HAIR) corners.push(from);
    if (Math.min(before, after) >= -HAIR || Math.max(before, after) <= 0) continue;
    const { x, y } = between(from, to, before / (before - after));
    // A level or upright side is known to the last bit. Adding 0 turns -0 into 0.
    corners.push({ x: normalY === 0 ? offset * normalX + 0 : x, y: normalX === 0 ? offset * normalY + 0 : y });
  }
  return corners;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
