import { finite } from '../checks/arguments.js';
import type { CollisionMap } from '../collision/collision-map.js';
import type { Point } from '../maths/rect.js';
import { Actor } from './actor.js';
import type { Occupant } from './contact.js';
import { CLEARANCE, type Spot, meetGround } from './ground-ray.js';
import { type Queries, type QueryOptions, placeOf } from './queries.js';

/** An end of a ray. An actor stands for its middle, half a cell above its feet. */
export interface RayEnd extends Point {
  /** In world pixels. Half a cell above the ground by default. */
  readonly z?: number;
}

/** The first thing on a ray. */
export interface RayHit extends Occupant {
  /** Where the ray meets it. On a wrapping map this is counted on from the start, and not wrapped. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** From the start, in pixels, as seen from above. 0 for a ray that starts inside the thing. */
  readonly distance: number;
  /** Of length 1, pointing out of the thing, or of length 0 for a ray that starts inside it or meets a top. */
  readonly normal: Point;
  /** The side of the thing that is met: the nearest to `normal`, if that has a length, or the ground's top. */
  readonly face: 'north' | 'east' | 'south' | 'west' | 'top' | undefined;
}

export function castRay(
  queries: Queries,
  collisionMap: CollisionMap,
  from: RayEnd,
  to: RayEnd,
  options: QueryOptions,
): RayHit | undefined {
  const start = spotOf(queries, collisionMap, 'from', from);
  const end = spotOf(queries, collisionMap, 'to', to);
  const solid = meetSolid(queries, from, start, end, options);
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const length = Math.sqrt(dx * dx + dy * dy);
  if (!queries.search.roles.includes('solid') || solid?.distance === 0) return solid;
  const ground = meetGround(collisionMap, start, end, solid ? (solid.distance - CLEARANCE) / length : 1);
  if (!ground) return solid;
  const { share, cell, normal, isTop } = ground;
  const point = { x: start.x + dx * share, y: start.y + dy * share, z: start.z + (end.z - start.z) * share };
  if (isTop) point.z = cell ? collisionMap.map.elevationAt(cell.column, cell.row) : 0;
  const face = isTop ? 'top' : faceOf(normal);
  return { actor: undefined, cell, object: undefined, ...point, distance: length * share, normal, face };
}

function spotOf(queries: Queries, collisionMap: CollisionMap, name: string, end: RayEnd): Spot {
  const { x, y } = placeOf(name, end);
  const eye = collisionMap.cellHeight / 2;
  if (end instanceof Actor) return { x, y, z: end.z + eye };
  if (end.z !== undefined) return { x, y, z: finite(`${name}.z`, end.z) };
  if (collisionMap.elevation.isLevel) return { x, y, z: eye };
  return { x, y, z: collisionMap.relief.groundUnder(queries.about({ x, y, width: 0, height: 0 }, {}).probe) + eye };
}

/** Solids and actors have no top or bottom, as to a move. */
function meetSolid(queries: Queries, from: RayEnd, start: Spot, end: Spot, options: QueryOptions): RayHit | undefined {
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
  return {
    actor,
    cell,
    object,
    ...point,
    z: start.z + (end.z - start.z) * share,
    distance,
    normal,
    face: faceOf(normal),
  };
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
