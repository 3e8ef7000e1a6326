import { positive, record } from '../arguments.js';
import type { Obstacle } from '../collision/hit.js';
import type { Terrain } from '../collision/terrain.js';
import { TileprismError } from '../error.js';
import type { Point, Rect } from '../image.js';
import { MinHeap } from '../min-heap.js';
import { type Queries, type QueryOptions, checkBox, checkPoint } from './queries.js';
import type { Random } from './random.js';

/** The search gives up after this many taken places. */
const MOST_TRIES = 250_000;
/** In pixels. */
const HAIR = 1e-8;

export interface FreePlaceOptions extends QueryOptions {
  readonly width: number;
  readonly height: number;
  /** The top-left that is wanted. By default it is drawn from `world.random()`. */
  readonly near?: Point;
  /** The rectangle that must hold the whole box. The map by default. */
  readonly within?: Rect;
}

/** The places that a box's top-left may take, sides included. */
interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/**
 * Tries the nearest place of the nearest region. If that is taken, all the places that the same obstacle rules out are
 * cut from the region, and the parts around them become regions. So a gap that fits exactly is found too.
 */
export function findFreePlace(queries: Queries, terrain: Terrain, random: Random, options: FreePlaceOptions): Point {
  const width = positive('width', record('The options', options).width);
  const height = positive('height', options.height);
  const whole = regionOf(terrain, options);
  const near = checkPoint('near', options.near ?? randomPlace(whole, random));
  const regions = new MinHeap<Region>();
  const consider = (region: Region): void => {
    if (region.left > region.right || region.top > region.bottom) return;
    const { x, y } = nearestIn(region, near);
    regions.push(region, (x - near.x) * (x - near.x) + (y - near.y) * (y - near.y));
  };
  consider(whole);

  const box = `a box of ${width} × ${height}`;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const region = regions.pop();
    if (!region)
      throw new TileprismError('not-found', `There is no free place for ${box}. Make room, or a smaller box.`);
    const place = nearestIn(region, near);
    if (!queries.about({ ...place, width, height }, options).isTaken()) return place;
    const { obstacle, x, y } = queries.probe;
    // The probe is on the map even if the place is in another lap of it.
    const lap = { x: place.x - x.start, y: place.y - y.start };
    const taken = placesRuledOut(obstacle, terrain, { x: x.start, y: y.start, width, height });
    const top = taken.top + lap.y;
    const bottom = taken.bottom + lap.y;
    // The band stops a hair short of the parts above and below, or each line between them would be searched twice.
    const band = { top: Math.max(region.top, top + HAIR), bottom: Math.min(region.bottom, bottom - HAIR) };
    consider({ ...region, bottom: top });
    consider({ ...region, top: bottom });
    consider({ ...region, ...band, right: taken.left + lap.x });
    consider({ ...region, ...band, left: taken.right + lap.x });
  }
  const problem = `There is no free place for ${box} among the ${MOST_TRIES} nearest to ${near.x}, ${near.y}.`;
  throw new TileprismError('not-found', `${problem} Give a near or within that is closer to open ground.`);
}

function regionOf(terrain: Terrain, { width, height, within }: FreePlaceOptions): Region {
  terrain.sync();
  let { left, top, right, bottom } = terrain.bounds;
  if (within) {
    checkBox(within);
    if (terrain.edges !== 'solid') [left, top, right, bottom] = [-Infinity, -Infinity, Infinity, Infinity];
    left = Math.max(left, within.x);
    top = Math.max(top, within.y);
    right = Math.min(right, within.x + within.width);
    bottom = Math.min(bottom, within.y + within.height);
  }
  return { left, top, right: right - width, bottom: bottom - height };
}

function randomPlace({ left, top, right, bottom }: Region, random: Random): Point {
  return { x: left + (right - left) * random.next(), y: top + (bottom - top) * random.next() };
}

function nearestIn({ left, top, right, bottom }: Region, { x, y }: Point): Point {
  return { x: Math.max(left, Math.min(x, right)), y: Math.max(top, Math.min(y, bottom)) };
}

/** The inside of the result is taken, and its sides may be free. */
function placesRuledOut(obstacle: Obstacle, { cellWidth, cellHeight }: Terrain, box: Rect): Region {
  const { body, piece, isWall, column, row, shiftX, shiftY } = obstacle;
  const around = (left: number, top: number, right: number, bottom: number): Region => {
    return { left: left - box.width, top: top - box.height, right, bottom };
  };
  if (isWall) return around(column * cellWidth, row * cellHeight, (column + 1) * cellWidth, (row + 1) * cellHeight);
  if (body)
    return around(body.x + shiftX, body.y + shiftY, body.x + body.width + shiftX, body.y + body.height + shiftY);
  if (piece?.slants.length === 0) {
    return around(piece.left + shiftX, piece.top + shiftY, piece.right + shiftX, piece.bottom + shiftY);
  }
  // Slants rule out no rectangle, so the search passes them in small steps.
  const step = Math.min(cellWidth, cellHeight) / 8;
  return { left: box.x - step, top: box.y - step, right: box.x + step, bottom: box.y + step };
}
