import type { AxisDirection } from '../../map/compass.js';
import type { Outline } from '../../map/outline.js';
import type { Point } from '../../maths/rect.js';
import { type Convex, NOISE } from '../polygons/convex.js';
import { cutOutline } from '../polygons/outline.js';
import type { Role } from './piece.js';
import { type ClosedSides, type SolidSpan, createSpan } from './solid-span.js';

/** A line of no thickness along a closed side. */
export interface SideLine extends Convex {
  readonly role: Role;
  readonly span: SolidSpan;
}

/**
 * The lines along an outline's closed sides. Where the same sides are closed both ways they are solid, as a fence is.
 * Otherwise each line stops one way and its ends stop nothing, so that a box can cross a row of ledges at a seam.
 */
export function sideLinesOf({ points, closed }: Outline, { noEntry, noExit, span }: ClosedSides): SideLine[] {
  const isFenced = JSON.stringify(noEntry) === JSON.stringify(noExit);
  const corners = closed && areaOf(points) < 0 ? points.toReversed() : points;
  return corners.slice(0, closed ? undefined : -1).flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length]!;
    // An open path has no inside, so it faces both ways.
    const isOnSide = (side: AxisDirection): boolean => faces(from, to, side) || (!closed && faces(to, from, side));
    const inwards = noEntry.filter(isOnSide).map(({ horizontal, sign }) => ({ horizontal, sign: -sign }));
    const stopped = [...inwards, ...noExit.filter(isOnSide)];
    if (stopped.length === 0) return [];
    return cutOutline({ points: [from, to], closed: false }).flatMap((line): SideLine[] =>
      isFenced
        ? [{ ...line, role: 'solid', span }]
        : stopped.map((stops) => ({ ...line, role: 'side', span: createSpan({ ...span, stops }) })),
    );
  });
}

/** Whether an edge of a clockwise outline faces within 45° of a direction. */
function faces(from: Point, to: Point, { horizontal, sign }: AxisDirection): boolean {
  const [normalX, normalY] = [to.y - from.y, from.x - to.x];
  return (horizontal ? normalX : normalY) * sign > Math.abs(horizontal ? normalY : normalX) - NOISE;
}

/** Twice the area of a polygon, which is above 0 if it runs clockwise. */
function areaOf(points: readonly Point[]): number {
  return points.reduce((sum, { x, y }, index) => {
    const next = points[(index + 1) % points.length]!;
    return sum + (x - next.x) * (y + next.y);
  }, 0);
}
