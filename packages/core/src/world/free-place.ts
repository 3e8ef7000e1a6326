import { HAS_HEIGHT } from '../checks/optional-parts.js';
import type { Place } from './place.js';
import { createPiece } from '../geometry/solids/piece.js';
import { checkPoint, positive } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { optionCheck } from '../checks/option-check.js';
import type { CollisionMap } from '../collision/collision-map.js';
import type { Probe } from '../collision/probe.js';
import type { Bounds, Slant } from '../geometry/polygons/convex.js';
import { MinHeap } from '../maths/min-heap.js';
import type { Point, Rect } from '../maths/rect.js';
import { QUERY_OPTIONS, type Queries, type QueryOptions, checkBox } from './queries.js';
import type { Random } from './random.js';
import { type Region, cutOut, nearestIn, quarters } from './regions.js';

/** The search gives up after this many taken places. */
const MOST_TRIES = 250_000;

/** In cells: how far a place on a floor is preferred to a nearer one in the air. */
const FLOOR_REACH = 8;

export interface FreePlaceOptions extends QueryOptions {
  readonly width: number;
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

/**
 * Best-first search over convex regions of possible positions. It tries the nearest point of the nearest region. If
 * that is blocked, it cuts from the region every position that the same obstacle blocks, and queues the parts that
 * remain. So it finds even a gap that fits exactly.
 */
export function findFreePlace(
  queries: Queries,
  collisionMap: CollisionMap,
  random: Random,
  options: FreePlaceOptions,
): Place {
  const width = positive('width', checkOptions('The options', options).width);
  const height = positive('height', options.height);
  const whole = placesAllowed(collisionMap, options);
  const near = checkPoint('near', options.near ?? randomPlace(whole, random));
  const { sizeZ } = options;
  const z = collisionMap.hasHeight ? options.near?.z : undefined;
  const candidates = new MinHeap<{ region: Region; place: Point }>();
  const consider = (region: Region): void => {
    const place = nearestIn(region, near);
    candidates.push(
      { region, place },
      (place.x - near.x) * (place.x - near.x) + (place.y - near.y) * (place.y - near.y),
    );
  };
  quarters(whole, near).forEach(consider);

  const box = `a box of ${width} × ${height}`;
  let inAir: Place | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const candidate = candidates.pop();
    if (HAS_HEIGHT && inAir && (!candidate || isOutOfReach(candidate.place, near, collisionMap))) return inAir;
    if (!candidate) {
      throw new TileprismError('not-found', `There is no free place for ${box}. Make room, or a smaller box.`);
    }
    const { x, y } = candidate.place;
    const isBlocked = queries.about({ x, y, z, width, height, sizeZ }, options).isBlocked();
    if (HAS_HEIGHT && !isBlocked && z !== undefined && queries.probe.band.feet === z) {
      if (!isOverDrop(queries, collisionMap)) return { x, y, z };
      inAir ??= { x, y, z };
    } else if (!isBlocked && !isOnCliff(queries, collisionMap)) {
      return { x, y };
    }
    cutOut(candidate.region, placesRuledOut(queries.probe, collisionMap, candidate.place)).forEach(consider);
  }
  const problem = `There is no free place for ${box} among the ${MOST_TRIES} nearest to ${near.x}, ${near.y}.`;
  throw new TileprismError('not-found', `${problem} Give a near or within that is closer to open ground.`);
}

function isOutOfReach(place: Point, near: Point, { cellHeight }: CollisionMap): boolean {
  return Math.max(Math.abs(place.x - near.x), Math.abs(place.y - near.y)) > FLOOR_REACH * cellHeight;
}

/** Whether the floor is more than a step below the box. The square under its middle is then the probe's obstacle. */
function isOverDrop({ probe, filter, walker }: Queries, { cellHeight }: CollisionMap): boolean {
  const { x, y, band, obstacle } = probe;
  const { feet } = band;
  walker!.drop(filter);
  if (feet - band.feet <= cellHeight / 2) return false;
  obstacle.setOverlap(undefined, undefined);
  obstacle.isWall = true;
  obstacle.column = Math.floor((x.start + x.size / 2) / x.cellSize);
  obstacle.row = Math.floor((y.start + y.size / 2) / y.cellSize);
  return true;
}

/** Whether the box hangs over a step that is too high. The edge of that is then the probe's obstacle. */
function isOnCliff({ probe, filter }: Queries, collisionMap: CollisionMap): boolean {
  const cliff = filter.roles.includes('solid') ? collisionMap.heightField.cliffUnder(probe, filter) : undefined;
  if (!cliff) return false;
  probe.obstacle.setOverlap(undefined, createPiece(cliff));
  probe.obstacle.shiftX = probe.obstacle.shiftY = 0;
  return true;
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

/**
 * The Minkowski sum of the obstacle and the box: the sides of the region in which the box's top-left would make the two
 * overlap.
 */
function placesRuledOut({ obstacle, x, y }: Probe, { cellWidth, cellHeight }: CollisionMap, place: Point): Slant[] {
  const { body, piece, isWall, column, row } = obstacle;
  const { left, top, right, bottom } =
    piece ??
    (body
      ? { left: body.x, top: body.y, right: body.x + body.width, bottom: body.y + body.height }
      : {
          left: column * cellWidth,
          top: row * cellHeight,
          right: (column + 1) * cellWidth,
          bottom: (row + 1) * cellHeight,
        });
  const sides = [
    { normalX: 0, normalY: -1, offset: -top },
    { normalX: 0, normalY: 1, offset: bottom },
    { normalX: -1, normalY: 0, offset: -left },
    { normalX: 1, normalY: 0, offset: right },
    ...(piece?.slants ?? []),
  ];
  // The probe has been wrapped onto the map, while `place` may lie outside it.
  const shiftX = place.x - x.start + (isWall ? 0 : obstacle.shiftX);
  const shiftY = place.y - y.start + (isWall ? 0 : obstacle.shiftY);
  return sides.map(({ normalX, normalY, offset }) => ({
    normalX,
    normalY,
    offset:
      offset + normalX * (normalX < 0 ? shiftX - x.size : shiftX) + normalY * (normalY < 0 ? shiftY - y.size : shiftY),
  }));
}
