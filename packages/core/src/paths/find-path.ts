import { notNegative, refuse } from '../checks/arguments.js';
import { defaultStepHeight } from '../collision/height-field.js';
import type { Point } from '../maths/rect.js';
import { Actor } from '../world/actor.js';
import { checkStepHeight } from '../world/magnitudes.js';
import { centreOf } from '../world/queries.js';
import { World } from '../world/world.js';
import { AStar } from './a-star.js';
import { EPSILON, startRoutes, goalPosition, nearestFit } from './endpoints.js';
import { NavGrid } from './nav-grid.js';
import { type PathOptions, checkPathOptions, searchSettings } from './path-options.js';
import { squaredDistance } from './waypoints.js';
import { moveToNearestCopy, wrapCell } from './wrapping.js';

/**
 * The cheapest way for a body, seen from above, or `undefined` if there is none within the search's `limit`.
 *
 * All points are places for the body's middle, and an actor given as an end stands for its middle. The list leaves
 * out `from`, has a point for each cell on the way, and ends at `to`, or near it if the body does not fit just there.
 * A body that starts inside something is first led out of it.
 * The body can move straight from each point to the next, so on a wrapping map they run on past the seam.
 */
export function findPath(world: World, from: Point, to: Point, options: PathOptions = {}): Point[] | undefined {
  if (!(world instanceof World)) refuse('world', 'a World', world);
  const settings = searchSettings(checkPathOptions("A path's options", options));
  const body = from instanceof Actor ? from : { width: 0, height: 0, stepHeight: defaultStepHeight(world.map.grid) };
  const width = notNegative('width', options.width ?? body.width);
  const height = notNegative('height', options.height ?? body.height);
  const stepHeight = checkStepHeight(options.stepHeight ?? body.stepHeight);
  const { avoid, throughDoors } = settings;
  const filter = avoid && ((actor: Actor) => actor !== from && actor !== to && avoid(actor));
  const obstacles = { mask: filter ? -1 : 0, filter, stepHeight, throughDoors };
  const nav = new NavGrid(world, { width, height }, obstacles, settings);

  const origin = centreOf('from', from);
  const goals = goalsFor(nav, to, origin);
  const starts = goals.length > 0 ? startRoutes(nav, origin, settings.limit) : [];
  for (const goal of goals) {
    const near = starts.find(({ places }) => isInDirectReach(nav, places.at(-1)!, goal));
    const places = near ? [...near.places, goal] : new AStar(nav, starts, goal).run(settings.limit);
    if (places) return finishPath(world, origin, places);
  }
  return undefined;
}

/**
 * The positions at which a path may end, in the order to try them. A target actor that is stuck in a wall is approached
 * at any of its sides that sticks out.
 */
function goalsFor(nav: NavGrid, to: Point, origin: Point): Point[] {
  const { world } = nav;
  const target = moveToNearestCopy(world, centreOf('to', to), origin);
  const isActor = to instanceof Actor;
  const goal = isActor && isOverhanging(world, to) ? nearestFit(nav, target) : goalPosition(nav, target);
  if (goal) return [goal];
  if (!isActor || !to.embedded) return [];
  return nav
    .placesBeside(to)
    .filter((place) => nav.fits(place))
    .map(({ x, y }) => moveToNearestCopy(world, { x, y }, origin))
    .toSorted((a, b) => squaredDistance(a, origin) - squaredDistance(b, origin));
}

/** Whether the actor stands on higher ground than is under its middle. */
function isOverhanging(world: World, actor: Actor): boolean {
  const { x, y } = centreOf('to', actor);
  const { column, row } = wrapCell(world, world.map.grid.worldToCell(x, y));
  return actor.elevation > world.map.elevationAt(column, row);
}

/** Whether the goal is less than a cell away in a clear line. Going by a waypoint would then be a detour. */
function isInDirectReach(nav: NavGrid, start: Point, goal: Point): boolean {
  const { cellWidth, cellHeight } = nav.world.map.grid;
  if (Math.abs(goal.x - start.x) >= cellWidth - EPSILON || Math.abs(goal.y - start.y) >= cellHeight - EPSILON)
    return false;
  return nav.isClear(start, goal) && nav.costOf(nav.nearestWaypoint(goal)) < Infinity;
}

/**
 * Makes the final path: drops repeated points and, on a wrapping map, unwraps each point to lie next to the one before.
 */
function finishPath(world: World, origin: Point, places: readonly Point[]): Point[] {
  const path: Point[] = [];
  for (const { x, y } of places) {
    const last = path.at(-1) ?? origin;
    const place = moveToNearestCopy(world, { x, y }, last);
    if (squaredDistance(last, place) > EPSILON * EPSILON) path.push(place);
  }
  return path;
}
