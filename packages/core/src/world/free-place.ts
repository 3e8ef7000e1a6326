import { checkPoint, positive } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import type { CollisionMap } from '../collision/collision-map.js';
import { geometryOf } from '../geometry/geometry.js';
import type { Bounds } from '../geometry/polygons/convex.js';
import type { Point, Rect } from '../maths/rect.js';
import { FreePlaceSearch } from './free-place-search.js';
import type { Place } from './place.js';
import { QUERY_OPTIONS, type Queries, type QueryOptions, checkBox } from './queries.js';
import type { Random } from './random.js';

const MOST_PAUSED = 64;

/** Recent searches by what they were asked, so that spawning a crowd round one point is a single search. */
const pausedSearches = new WeakMap<CollisionMap, Map<string, FreePlaceSearch>>();

/** The options of {@link World.findFreePlace}. */
export interface FreePlaceOptions extends QueryOptions {
  /** The width of the box, in world pixels. */
  readonly width: number;
  /** The height of the box, in world pixels. */
  readonly height: number;
  /** How tall the box is. One cell by default. */
  readonly sizeZ?: number;
  /** The top-left that is wanted. By default it is drawn from `world.random()`. With a `z`, the place is at that height, and on a floor if one is within 8 cells. */
  readonly near?: Place;
  /** The rectangle that must hold the whole box. The map by default. */
  readonly within?: Rect;
}

const checkOptions = /* @__PURE__ */ optionCheck<FreePlaceOptions>({
  ...QUERY_OPTIONS,
  width: true,
  height: true,
  sizeZ: true,
  near: true,
  within: true,
});

export function findFreePlace(
  queries: Queries,
  collisionMap: CollisionMap,
  random: Random,
  options: FreePlaceOptions,
): Place {
  const width = positive('width', checkOptions('The options', options).width);
  const height = positive('height', options.height);
  const allowed = placesAllowed(collisionMap, options);
  const { x, y } = checkPoint('near', options.near ?? randomPlace(allowed, random));
  const wanted = { x, y, z: collisionMap.hasHeight ? options.near?.z : undefined, width, height, sizeZ: options.sizeZ };
  // A filter may give other answers next time.
  if (!options.near || options.filter) return new FreePlaceSearch(wanted, allowed).run(queries, options);

  const paused = pausedSearchesOf(collisionMap);
  const key = JSON.stringify([
    wanted,
    allowed,
    stateOf(collisionMap),
    queries.probe.broadPhase.revision,
    Object.keys(QUERY_OPTIONS).map((name) => String(Reflect.get(options, name))),
  ]);
  const search = paused.get(key) ?? new FreePlaceSearch(wanted, allowed);
  paused.delete(key);
  const place = search.run(queries, options);
  if (search.canResume) paused.set(key, search);
  return place;
}

function pausedSearchesOf(collisionMap: CollisionMap): Map<string, FreePlaceSearch> {
  const paused = pausedSearches.get(collisionMap) ?? new Map<string, FreePlaceSearch>();
  pausedSearches.set(collisionMap, paused);
  if (paused.size > MOST_PAUSED) paused.delete(paused.keys().next().value!);
  return paused;
}

/** Changes whenever the map's solids do. */
function stateOf({ map, doors }: CollisionMap): number[] {
  return [geometryOf(map).changes.revision, ...[...doors].filter(([, door]) => door.isOpen).map(([cell]) => cell)];
}

/** The range of positions for the box's top-left, inclusive. */
function placesAllowed(collisionMap: CollisionMap, { width, height, within }: FreePlaceOptions): Bounds {
  collisionMap.sync();
  let { left, top, right, bottom } = collisionMap.bounds;
  if (within) {
    checkBox(within);
    if (collisionMap.edges !== 'solid') [left, top, right, bottom] = [-Infinity, -Infinity, Infinity, Infinity];
    left = Math.max(left, within.x);
    top = Math.max(top, within.y);
    right = Math.min(right, within.x + within.width);
    bottom = Math.min(bottom, within.y + within.height);
  }
  return { left, top, right: right - width, bottom: bottom - height };
}

function randomPlace({ left, top, right, bottom }: Bounds, random: Random): Point {
  return { x: left + (right - left) * random.next(), y: top + (bottom - top) * random.next() };
}
