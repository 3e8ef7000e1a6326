import { HeightRay } from './height-ray.js';
import { finite } from '../checks/arguments.js';
import type { CollisionMap } from '../collision/collision-map.js';
import type { Point } from '../maths/rect.js';
import { Actor } from './actor.js';
import type { Occupant } from './contact.js';
import { CLEARANCE, type Point3, meetGround } from './ground-ray.js';
import { type Queries, type QueryOptions, centreOf } from './queries.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** An end of a ray. An actor stands for its middle, halfway up it. */
export interface RayEnd extends Point {
  /** In world pixels. Half a cell above the ground by default. */
  readonly z?: number;
}

/** The first thing on a ray. */
export interface RayHit extends Occupant {
  /** Where the ray meets it. On a wrapping map this is counted on from the start, and not wrapped. */
  readonly x: number;
  /** Where the ray meets it, counted as `x` is. */
  readonly y: number;
  /** The height at which the ray meets it. */
  readonly z: number;
  /** From the start, in pixels, as seen from above. 0 for a ray that starts inside the thing. */
  readonly distance: number;
  /** Of length 1, pointing out of the thing, or of length 0 for a ray that starts inside it or meets a top. */
  readonly normal: Point;
  /** The side of the thing that is met: the nearest to `normal`, if that has a length, or else its top or bottom. */
  readonly face: 'north' | 'east' | 'south' | 'west' | 'top' | 'bottom' | undefined;
}

export function castRay(
  queries: Queries,
  collisionMap: CollisionMap,
  from: RayEnd,
  to: RayEnd,
  options: QueryOptions,
): RayHit | undefined {
  const start = resolveEnd(queries, collisionMap, 'from', from);
  const end = resolveEnd(queries, collisionMap, 'to', to);
  const meet =
    (typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) && collisionMap.hasHeight
      ? meetSolidAtHeight
      : meetSolid;
  const solid = meet(queries, from, start, end, options);
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const length = Math.sqrt(dx * dx + dy * dy);
  if (!queries.filter.roles.includes('solid') || (solid?.distance === 0 && !solid.face)) return solid;
  const before = length > 0 ? solid && (solid.distance - CLEARANCE) / length : solid && 0;
  const ground = meetGround(collisionMap, start, end, before ?? 1);
  if (!ground) return solid;
  const { fraction, cell, normal, isTop } = ground;
  const point = { x: start.x + dx * fraction, y: start.y + dy * fraction, z: start.z + (end.z - start.z) * fraction };
  if (isTop) point.z = cell ? collisionMap.map.elevationAt(cell.column, cell.row) : 0;
  const face = isTop ? 'top' : faceOf(normal);
  return { actor: undefined, cell, object: undefined, ...point, distance: length * fraction, normal, face };
}

function resolveEnd(queries: Queries, collisionMap: CollisionMap, name: string, end: RayEnd): Point3 {
  const { x, y } = centreOf(name, end);
  const eye = collisionMap.cellHeight / 2;
  if (end instanceof Actor) return { x, y, z: end.z + end.sizeZ / 2 };
  if (end.z !== undefined) return { x, y, z: finite(`${name}.z`, end.z) };
  if (collisionMap.elevation.isLevel) return { x, y, z: eye };
  return {
    x,
    y,
    z:
      collisionMap.heightField.measureGround(queries.about({ x, y, width: 0, height: 0 }, {}).probe).highestGround +
      eye,
  };
}

/** Casts the ray against solids and actors, in a world with height. */
function meetSolidAtHeight(
  queries: Queries,
  from: RayEnd,
  start: Point3,
  end: Point3,
  options: QueryOptions,
): RayHit | undefined {
  const [dx, dy, dz] = [end.x - start.x, end.y - start.y, end.z - start.z];
  const trimmed = Math.min(CLEARANCE / Math.sqrt(dx * dx + dy * dy + dz * dz), 0.5);
  const kept = 1 - 2 * trimmed;
  const { x, y } = queries.probe;
  queries.about({ x: start.x + dx * trimmed, y: start.y + dy * trimmed, width: 0, height: 0 }, options);
  queries.filter.excluded = from;
  x.delta = dx * kept;
  y.delta = dy * kept;
  queries.probe.aim();
  // A wrapping map may have cut the line short.
  const share = dx !== 0 ? x.delta / dx : dy !== 0 ? y.delta / dy : kept;
  const hit = queries.run(() => new HeightRay(queries, start.z + dz * trimmed, dz * share).cast());
  if (!hit) return undefined;
  const { fraction: found, face, ...met } = hit;
  const fraction = found === 0 && !face ? 0 : trimmed + found * share;
  const point = {
    x: tidy(start.x + dx * fraction),
    y: tidy(start.y + dy * fraction),
    z: tidy(start.z + dz * fraction),
  };
  return {
    ...met,
    ...point,
    distance: tidy(Math.sqrt(dx * dx + dy * dy) * fraction),
    face: face ?? faceOf(met.normal),
  };
}

/** The probe has a size and a skin, so it is off by a fraction of a millionth. Most surfaces lie on a coarser grid. */
function tidy(length: number): number {
  const near = Math.round(length * 64) / 64 + 0;
  return Math.abs(near - length) < 1e-6 ? near : length;
}

/** Casts the ray against solids and actors, where actors follow the ground. All that is on it is infinitely tall. */
function meetSolid(
  queries: Queries,
  from: RayEnd,
  start: Point3,
  end: Point3,
  options: QueryOptions,
): RayHit | undefined {
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const length = Math.sqrt(dx * dx + dy * dy);
  const trimmed = length > 2 * CLEARANCE ? CLEARANCE / length : 0.5;
  queries.about({ x: start.x + dx * trimmed, y: start.y + dy * trimmed, width: 0, height: 0 }, options);
  queries.filter.excluded = from;
  queries.filter.stepHeight = Infinity;
  const contact = queries.sweep(dx * (1 - 2 * trimmed), dy * (1 - 2 * trimmed));
  if (!contact) return undefined;

  const { actor, cell, object, normal } = contact;
  const fraction = fractionToSurface(queries, dx, dy);
  const point = { x: start.x + dx * fraction, y: start.y + dy * fraction };
  const { axis, face } = queries.probe.obstacle;
  const name = axis?.horizontal ? 'x' : 'y';
  // Use the exact position of a horizontal or vertical face, unless it belongs to another wrapped copy of the map.
  if (axis && Math.abs(face - point[name]) < CLEARANCE) point[name] = face;
  const distance = Math.sqrt((point.x - start.x) * (point.x - start.x) + (point.y - start.y) * (point.y - start.y));
  return {
    actor,
    cell,
    object,
    ...point,
    z: start.z + (end.z - start.z) * fraction,
    distance,
    normal,
    face: faceOf(normal),
  };
}

/**
 * The probe is a tiny box that starts `CLEARANCE` along the ray. This converts its hit to a fraction of the true line.
 */
function fractionToSurface({ probe }: Queries, dx: number, dy: number): number {
  const { normalX, normalY, fraction } = probe.obstacle;
  const closing = dx * normalX + dy * normalY;
  if (closing === 0) return 0;
  const { x, y } = probe;
  const cornerX = x.delta * fraction + (normalX < 0 ? x.size : 0);
  const cornerY = y.delta * fraction + (normalY < 0 ? y.size : 0);
  return Math.max(CLEARANCE / Math.sqrt(dx * dx + dy * dy) + (cornerX * normalX + cornerY * normalY) / closing, 0);
}

function faceOf({ x, y }: Point): RayHit['face'] {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'east' : 'west';
  return y === 0 ? undefined : y > 0 ? 'south' : 'north';
}
