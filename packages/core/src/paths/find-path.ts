import { notNegative, refuse } from '../checks/arguments.js';
import { usualStepHeight } from '../collision/relief.js';
import type { Point } from '../maths/rect.js';
import { Actor } from '../world/actor.js';
import { checkStepHeight } from '../world/magnitudes.js';
import { placeOf } from '../world/queries.js';
import { World } from '../world/world.js';
import { HAIR, departures, landingPlace, standingPlace } from './ends.js';
import { Ground } from './ground.js';
import { bringNear, wrapCell } from './laps.js';
import { type PathOptions, checkPathOptions, searchSettings } from './path-options.js';
import { Search } from './search.js';
import { squaredDistance } from './stops.js';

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
  const body = from instanceof Actor ? from : { width: 0, height: 0, stepHeight: usualStepHeight(world.map.grid) };
  const width = notNegative('width', options.width ?? body.width);
  const height = notNegative('height', options.height ?? body.height);
  const stepHeight = checkStepHeight(options.stepHeight ?? body.stepHeight);
  const { avoid, throughDoors } = settings;
  const filter = avoid && ((actor: Actor) => actor !== from && actor !== to && avoid(actor));
  const obstacles = { mask: filter ? -1 : 0, filter, stepHeight, throughDoors };
  const ground = new Ground(world, { width, height }, obstacles, settings);

  const origin = placeOf('from', from);
  const goals = goalsFor(ground, to, origin);
  const starts = goals.length > 0 ? departures(ground, origin, settings.limit) : [];
  for (const goal of goals) {
    const near = starts.find(({ places }) => isOneLeg(ground, places.at(-1)!, goal));
    const places = near ? [...near.places, goal] : new Search(ground, starts, goal).run(settings.limit);
    if (places) return joinUp(world, origin, places);
  }
  return undefined;
}

/** Where a path may end, in the order to try. An actor that is in a wall is met by any side that sticks out of it. */
function goalsFor(ground: Ground, to: Point, origin: Point): Point[] {
  const { world } = ground;
  const target = bringNear(world, placeOf('to', to), origin);
  const isActor = to instanceof Actor;
  const goal = isActor && isOverhanging(world, to) ? standingPlace(ground, target) : landingPlace(ground, target);
  if (goal) return [goal];
  if (!isActor || !to.embedded) return [];
  return ground
    .placesBeside(to)
    .filter((place) => ground.fits(place))
    .map(({ x, y }) => bringNear(world, { x, y }, origin))
    .toSorted((a, b) => squaredDistance(a, origin) - squaredDistance(b, origin));
}

/** Whether the actor stands on higher ground than is under its middle. */
function isOverhanging(world: World, actor: Actor): boolean {
  const { x, y } = placeOf('to', actor);
  const { column, row } = wrapCell(world, world.map.grid.worldToCell(x, y));
  return actor.elevation > world.map.elevationAt(column, row);
}

/** Between places less than a cell apart, any stop would be a detour. */
function isOneLeg(ground: Ground, start: Point, goal: Point): boolean {
  const { cellWidth, cellHeight } = ground.world.map.grid;
  if (Math.abs(goal.x - start.x) >= cellWidth - HAIR || Math.abs(goal.y - start.y) >= cellHeight - HAIR) return false;
  return ground.isClear(start, goal) && ground.costOf(ground.nearestStop(goal)) < Infinity;
}

/** Puts each place in the lap of the one before, and leaves out those that repeat it. */
function joinUp(world: World, origin: Point, places: readonly Point[]): Point[] {
  const path: Point[] = [];
  for (const { x, y } of places) {
    const last = path.at(-1) ?? origin;
    const place = bringNear(world, { x, y }, last);
    if (squaredDistance(last, place) > HAIR * HAIR) path.push(place);
  }
  return path;
}
