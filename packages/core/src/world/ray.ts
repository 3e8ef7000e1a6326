import type { Point } from '../image.js';
import type { Occupant } from './contact.js';
import { type Queries, type QueryOptions, placeOf } from './queries.js';

/** In pixels. A ray spares this much at each end, so that it can start or end on a surface without hitting it. */
const CLEARANCE = 1e-4;

/** The first thing on a ray. */
export interface RayHit extends Occupant {
  /** Where the ray meets it. On a wrapping map this is counted on from the start, and not wrapped. */
  readonly x: number;
  readonly y: number;
  /** From the start, in pixels. 0 for a ray that starts inside the thing. */
  readonly distance: number;
  /** Of length 1, pointing out of the thing, or of length 0 for a ray that starts inside it. */
  readonly normal: Point;
  /** The side of the thing that is met: the nearest to `normal`, if that has a length. */
  readonly face: 'north' | 'east' | 'south' | 'west' | undefined;
}

export function castRay(queries: Queries, from: Point, to: Point, options: QueryOptions): RayHit | undefined {
  const start = placeOf('from', from);
  const end = placeOf('to', to);
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const length = Math.sqrt(dx * dx + dy * dy);
  const spared = length > 2 * CLEARANCE ? CLEARANCE / length : 0.5;
  queries.about({ x: start.x + dx * spared, y: start.y + dy * spared, width: 0, height: 0 }, options);
  queries.search.asker = from;
  queries.search.stepHeight = Infinity;
  const contact = queries.sweep(dx * (1 - 2 * spared), dy * (1 - 2 * spared));
  if (!contact) return undefined;

  const { actor, cell, object, normal } = contact;
  const share = shareToSurface(queries, dx, dy);
  const point = { x: start.x + dx * share, y: start.y + dy * share };
  const { axis, face } = queries.probe.obstacle;
  const name = axis?.horizontal ? 'x' : 'y';
  // A level or upright side is known to the last bit, unless the ray began in another lap of a wrapping map.
  if (axis && Math.abs(face - point[name]) < CLEARANCE) point[name] = face;
  const distance = Math.sqrt((point.x - start.x) * (point.x - start.x) + (point.y - start.y) * (point.y - start.y));
  return { actor, cell, object, ...point, distance, normal, face: faceOf(normal) };
}

/** The probe is a tiny box that starts a little way along. This is the same meeting for the true line. */
function shareToSurface({ probe }: Queries, dx: number, dy: number): number {
  const { normalX, normalY, share } = probe.obstacle;
  const closing = dx * normalX + dy * normalY;
  if (closing === 0) return 0;
  const { x, y } = probe;
  const cornerX = x.delta * share + (normalX < 0 ? x.size : 0);
  const cornerY = y.delta * share + (normalY < 0 ? y.size : 0);
  return Math.max(CLEARANCE / Math.sqrt(dx * dx + dy * dy) + (cornerX * normalX + cornerY * normalY) / closing, 0);
}

function faceOf({ x, y }: Point): RayHit['face'] {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'east' : 'west';
  return y === 0 ? undefined : y > 0 ? 'south' : 'north';
}
