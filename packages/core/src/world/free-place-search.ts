import { TileprismError } from '../checks/error.js';
import { HAS_HEIGHT } from '../checks/optional-parts.js';
import type { CollisionMap } from '../collision/collision-map.js';
import type { Probe } from '../collision/probe.js';
import type { Bounds, Slant } from '../geometry/polygons/convex.js';
import { createPiece } from '../geometry/solids/piece.js';
import { MinHeap } from '../maths/min-heap.js';
import type { Point } from '../maths/rect.js';
import type { Place, QueryBox } from './place.js';
import type { Queries, QueryOptions } from './queries.js';
import { type Region, cutOut, nearestIn, quarters } from './regions.js';

/** The search gives up after this many taken places. */
const MOST_TRIES = 250_000;

/** In cells: how far a place on a floor is preferred to a nearer one in the air. */
const FLOOR_REACH = 8;

/**
 * Best-first search over convex regions of possible positions. It tries the nearest point of the nearest region. If
 * that is blocked, it cuts from the region every position that the same obstacle blocks, and queues the parts that
 * remain. So it finds even a gap that fits exactly.
 *
 * After more actors have been spawned it can run again from where it stopped, with the very result of a new search:
 * at each place it takes the map's obstacle or else the oldest actor, which a newcomer cannot change.
 */
export class FreePlaceSearch {
  /** Cleared when the result has depended on what the box would stand on, which a newcomer can change. */
  canResume = true;
  readonly #wanted: QueryBox;
  readonly #candidates = new MinHeap<{ region: Region; place: Point }>();
  #candidate: { region: Region; place: Point } | undefined;
  #tries = 0;

  /** `allowed` is the range of positions for the box's top-left, inclusive. */
  constructor(wanted: QueryBox, allowed: Bounds) {
    this.#wanted = wanted;
    this.#moveOn(quarters(allowed, wanted));
  }

  run(queries: Queries, options: QueryOptions): Place {
    const { probe } = queries;
    const { collisionMap } = probe;
    const wanted = this.#wanted;
    const { z, width, height, sizeZ } = wanted;
    const box = `a box of ${width} × ${height}`;
    let inAir: Place | undefined;
    for (; this.#tries < MOST_TRIES; this.#tries++) {
      const candidate = this.#candidate;
      if (HAS_HEIGHT && inAir && (!candidate || isOutOfReach(candidate.place, wanted, collisionMap))) return inAir;
      if (!candidate) {
        throw new TileprismError('not-found', `There is no free place for ${box}. Make room, or a smaller box.`);
      }
      const { x, y } = candidate.place;
      const isBlocked = queries.about({ x, y, z, width, height, sizeZ }, options).isBlocked();
      const isAtHeight = HAS_HEIGHT && z !== undefined && probe.band.feet === z;
      if (isBlocked) {
        if (probe.obstacle.body && (isAtHeight || !isOnCliff(queries, collisionMap))) takeOldestActor(queries);
      } else if (isAtHeight) {
        if (!isOverDrop(queries, collisionMap)) return { x, y, z };
        inAir ??= { x, y, z };
        this.canResume = false;
      } else if (!isOnCliff(queries, collisionMap)) {
        return { x, y };
      }
      this.#moveOn(cutOut(candidate.region, placesRuledOut(probe, collisionMap, candidate.place)));
    }
    const problem = `There is no free place for ${box} among the ${MOST_TRIES} nearest to ${wanted.x}, ${wanted.y}.`;
    throw new TileprismError('not-found', `${problem} Give a near or within that is closer to open ground.`);
  }

  /** Queues some regions, and takes the nearest of all. */
  #moveOn(regions: readonly Region[]): void {
    const { x, y } = this.#wanted;
    for (const region of regions) {
      const place = nearestIn(region, this.#wanted);
      this.#candidates.push({ region, place }, (place.x - x) * (place.x - x) + (place.y - y) * (place.y - y));
    }
    this.#candidate = this.#candidates.pop();
  }
}

/** Makes the oldest actor that the box overlaps the probe's obstacle. Only on a wrapping map is another found first. */
function takeOldestActor(queries: Queries): void {
  const { probe, filter } = queries;
  if (!probe.collisionMap.wraps) return;
  let oldest = Infinity;
  queries.run(() => {
    probe.overlaps(filter, ({ body }) => {
      oldest = Math.min(oldest, body!.id);
      return false;
    });
    probe.overlaps(filter, ({ body }) => body!.id === oldest);
  });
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
