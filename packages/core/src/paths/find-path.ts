import { refuse } from '../checks/arguments.js';
import type { Point } from '../maths/rect.js';
import type { Actor } from '../world/actor.js';
import type { Place } from '../world/place.js';
import { placeOf } from '../world/queries.js';
import { World } from '../world/world.js';
import { AStar, type Start, startAfter } from './a-star.js';
import { EPSILON, startRoutes } from './endpoints.js';
import { goalsFor } from './goals.js';
import { NavGrid } from './nav-grid.js';
import { remotenessFrom, wayToNearest } from './nearest.js';
import { PathCache } from './path-cache.js';
import {
  type BodyOptions,
  type PathOptions,
  type SearchSettings,
  bodySettings,
  checkPathOptions,
  defaultLimit,
  searchSettings,
} from './path-options.js';
import { SearchGraph } from './search-graph.js';
import { smoothPath } from './smoothing.js';
import { startsOnFloors } from './storey-endpoints.js';
import { exitsTo } from './terminals.js';
import { travellerOf } from './traveller.js';
import { squaredDistance } from './waypoints.js';
import { moveToNearestCopy } from './wrapping.js';

/** The most positions to try on the way out of a wall, unless `limit` says otherwise. */
const ESCAPE_LIMIT = 65_536;

/**
 * The cheapest way for a body, seen from above, or `undefined` if there is none.
 *
 * All points are places for the body's middle, and an actor given as an end stands for its middle. The list leaves out
 * `from`, has a point for each cell on the way, and ends at `to`, or in the middle of that cell if the body does not
 * fit just there. A goal inside a wall has no path, but an actor there is reached by a side that sticks out. A body
 * that starts inside something is first led out of it, by a way at most three cells longer than the shortest. The body
 * can move straight from each point to the next, so on a wrapping map they run on past the seam.
 *
 * In a world with `gravityZ` each point has the `z` of its floor, and the way leads up stairs and ramps, down drops,
 * and over and under bridges. An end without a `z` is on the lowest floor there. An actor that hovers, in the air with
 * a `gravityZ` of 0, gets a level path at its own height.
 *
 * An actor given as `from` brings its size, `stepHeight` and `mask`. A body of up to 256 cells a side finds any doorway
 * that it fits, also off the grid. On staggered and hexagonal maps such gaps are found beside objects, but not between
 * tiles. Paths respect shapes, objects, one-way tiles, collision layers and cliffs, on every orientation. They do not
 * jump, climb ladders or ride lifts, and on a streamed map they cross only levels that have arrived.
 *
 * A search runs within the call. A world remembers what searches learn, for 16 kinds of body, so the first search of an
 * area is the slowest. Edits count at once. Searches are fastest without `cost`, `avoid`, wrapping or staggered cells.
 *
 * @example
 * const world = new World(TileMap.fromRows(['..#..', '..#..', '.....'], { tileSize: 16 }));
 * const hero = world.spawn({ x: 2, y: 2, width: 12, height: 12 });
 * findPath(world, hero, { x: 24, y: 40 }); // [{ x: 24, y: 24 }, { x: 24, y: 40 }]
 */
export function findPath(world: World, from: Place, to: Place, options: PathOptions = {}): Place[] | undefined {
  if (!(world instanceof World)) refuse('world', 'a World', world);
  const settings = searchSettings(checkPathOptions("A path's options", options));
  return findRoute(world, from, to, settings, bodySettings(options))?.path;
}

export interface Route {
  readonly path: Place[];
  /** Whether it only leads as near to the goal as it can. */
  readonly fallsShort: boolean;
}

/** As `findPath`, for options that have been checked. */
export function findRoute(
  world: World,
  from: Place,
  to: Place,
  settings: SearchSettings,
  body: BodyOptions = {},
): Route | undefined {
  const traveller = travellerOf(world, body, settings, from);
  const { cost, avoid, limit = ESCAPE_LIMIT } = settings;
  const filter = avoid && ((actor: Actor) => actor !== from && actor !== to && avoid(actor));
  const nav = new NavGrid(world, traveller, cost, filter);
  const origin = placeOf('from', from, nav.hasHeight);
  const target = moveToNearestCopy(world, placeOf('to', to, nav.hasHeight), origin);
  if (traveller.hovers) target.z = origin.z;

  const goals = goalsFor(nav, to, target, origin);
  if (goals.length === 0 && !settings.nearest) return undefined;
  const escapes = nav.hasHeight ? startsOnFloors(nav, origin, from, limit) : startRoutes(nav, origin, limit);
  if (escapes.length === 0) return undefined;
  const cache = PathCache.of(world, traveller);
  const search = new SearchGraph(nav, cache.graph);
  const starts = escapes.map((escape) => startAfter(search, escape));
  const whole = findWay(search, cache, starts, goals, settings);
  const places = whole ?? (settings.nearest ? approach(search, cache, starts, target, settings.limit) : undefined);
  if (!places) return undefined;
  const path = finishPath(world, origin, places);
  const start = { ...origin, z: places[0]!.z };
  return { path: settings.smooth ? smoothPath(nav, start, path) : path, fallsShort: !whole };
}

/** The points to the first of some goals that has a way. */
function findWay(
  search: SearchGraph,
  cache: PathCache,
  starts: readonly Start[],
  goals: readonly Place[],
  { limit = defaultLimit(search.nav.world.map) }: SearchSettings,
): Place[] | undefined {
  for (const goal of goals) {
    const near = starts.find(({ places }) => search.nav.isInDirectReach(places.at(-1)!, goal));
    if (near) return [...near.places, goal];
    const exits = exitsTo(search, goal);
    const places = exits.length > 0 && new AStar(search, cache, starts, goal, exits).run(limit);
    if (places) return places;
  }
  return undefined;
}

/** The points to the place that is nearest to a target that has no way. That may be the start. */
function approach(
  search: SearchGraph,
  cache: PathCache,
  starts: readonly Start[],
  target: Place,
  limit: number | undefined,
): readonly Place[] {
  const stay = starts[0]!.places;
  if (limit === undefined)
    return wayToNearest(search, cache, starts, target, defaultLimit(search.nav.world.map)) ?? stay;
  const remoteness = remotenessFrom(search, target, stay.at(-1)!);
  const places = new AStar(search, cache, starts, target, []).runToNearest(limit, remoteness);
  return places && remoteness(places.at(-1)!) < remoteness(stay.at(-1)!) - EPSILON ? places : stay;
}

/**
 * Makes the final path: drops repeated points and, on a wrapping map, unwraps each point to lie next to the one before.
 */
function finishPath(world: World, origin: Point, places: readonly Place[]): Place[] {
  const path: Place[] = [];
  let last = origin;
  for (const { x, y, z } of places) {
    const place = moveToNearestCopy(world, z === undefined ? { x, y } : { x, y, z }, last);
    if (squaredDistance(last, place) > EPSILON * EPSILON) path.push((last = place));
  }
  return path;
}
