// Where a way to a point or an actor may end.

import type { Point } from '../maths/rect.js';
import { Actor } from '../world/actor.js';
import type { Place } from '../world/place.js';
import { centreOf } from '../world/queries.js';
import type { World } from '../world/world.js';
import { goalPosition, nearestFit } from './endpoints.js';
import type { NavGrid } from './nav-grid.js';
import { floorsNear } from './storey-endpoints.js';
import { squaredDistance } from './waypoints.js';
import { moveToNearestCopy, wrapCell } from './wrapping.js';

/**
 * The positions at which a path may end, in the order to try them.
 * @param target The middle of `to`.
 */
export function goalsFor(nav: NavGrid, to: Place, target: Place, origin: Point): Place[] {
  const [goal] = nav.hasHeight ? floorsNear(nav, target) : [levelGoal(nav, to, target)];
  const goals = goal ? [goal] : besideStuck(nav, to, origin, target.z);
  return goals.filter((place) => nav.costOf(nav.nearestWaypoint(place)) < Infinity);
}

function levelGoal(nav: NavGrid, to: Place, target: Point): Point | undefined {
  return to instanceof Actor && isOverhanging(nav.world, to) ? nearestFit(nav, target) : goalPosition(nav, target);
}

/** A target actor that is stuck in a wall is approached at any of its sides that sticks out. */
function besideStuck(nav: NavGrid, to: Place, origin: Point, z?: number): Place[] {
  const { world } = nav;
  if (!(to instanceof Actor) || !to.embedded) return [];
  return nav
    .placesBeside(to)
    .flatMap((place) => (world.gravityZ > 0 ? (nav.standingAt({ ...place, z }) ?? []) : nav.fits(place) ? place : []))
    .map((place) => moveToNearestCopy(world, { ...place }, origin))
    .toSorted((a, b) => squaredDistance(a, origin) - squaredDistance(b, origin));
}

/** Whether the actor stands on higher ground than is under its middle. */
function isOverhanging(world: World, actor: Actor): boolean {
  const { x, y } = centreOf('to', actor);
  const { column, row } = wrapCell(world, world.map.grid.worldToCell(x, y));
  return actor.elevation > world.map.elevationAt(column, row);
}
