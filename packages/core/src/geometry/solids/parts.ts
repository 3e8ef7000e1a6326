import { HAS_HEIGHT } from '../../checks/optional-parts.js';
import type { Outline } from '../../map/outline.js';
import { COLLISION_TRAITS, type Traits } from '../../map/traits.js';
import type { AxisDirection } from '../../map/compass.js';
import { type Bounds, boundsOf } from '../polygons/convex.js';
import { cutOutline } from '../polygons/outline.js';
import type { Piece, RampRun } from './piece.js';
import { sideLinesOf } from './side-lines.js';
import type { SolidSpan } from './solid-span.js';

/** A piece that has no owner yet. */
export type Part = Omit<Piece, 'cell' | 'object'>;

/** The parts of an outline, once for each trait that it has, and the lines along its closed sides. */
export function partsOf(outline: Outline, traits: Traits, span: SolidSpan): Part[] {
  const isFloor = span.bottom === span.top && !traits.oneWay;
  const roles = COLLISION_TRAITS.filter((role) => traits[role] || (isFloor && role === 'solid'));
  const convexes = roles.length > 0 ? cutOutline(outline) : [];
  const run = HAS_HEIGHT && span.ramp && convexes.length > 0 ? runOf(boundsOf(convexes), span.ramp) : undefined;
  const lines = span.sides ? sideLinesOf(outline, span.sides).map((line) => ({ ...line, run: undefined })) : [];
  return [...roles.flatMap((role) => convexes.map((convex) => ({ ...convex, role, span, run }))), ...lines];
}

function runOf({ left, top, right, bottom }: Bounds, { horizontal }: AxisDirection): RampRun {
  return horizontal ? { start: left, length: right - left } : { start: top, length: bottom - top };
}
