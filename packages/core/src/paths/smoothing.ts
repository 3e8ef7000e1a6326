import type { Point } from '../maths/rect.js';
import type { Place } from '../world/place.js';
import { EPSILON } from './endpoints.js';
import { type NavGrid, isSameFloor } from './nav-grid.js';
import { isHalfwayRound } from './wrapping.js';

/**
 * In pixels: a short cut must be clear this far to either side too. A body that only grazes a corner could be caught on
 * it, or fall off it, by a rounding error.
 */
const MARGIN = 1 / 256;
/** A short cut is tested for costs this many times a cell. */
const SAMPLES_PER_CELL = 4;

/**
 * Leaves out the points of a path that the body can walk past in a straight line, at any angle. The points before the
 * first at which it fits lead out of a wall, and are kept.
 */
export function smoothPath(nav: NavGrid, origin: Place, path: readonly Place[]): Place[] {
  const all = [origin, ...path];
  const first = all.findIndex((place) => nav.fits(place));
  if (first < 0) return [...path];
  // A second pass drops the corners that the first kept only because a point beyond them was hidden.
  const pulled = pull(nav, pull(nav, all.slice(first), true), false);
  return [...all.slice(0, first), ...pulled].slice(1);
}

/** String pulling. It strides ever further and then halves its stride, so a long line takes few sweeps. */
function pull(nav: NavGrid, places: readonly Place[], areSteps: boolean): Place[] {
  if (!areSteps && nav.hasCosts) return [...places];
  const costs = places.map((place) => nav.costOf(nav.nearestWaypoint(place)));
  const canSkip = (from: number, to: number): boolean => {
    if (isHalfwayRound(nav.world, places[from]!, places[to]!)) return false;
    const part = places.slice(from, to + 1);
    if (!part.every((place) => isSameFloor(place, part[0]!))) return false;
    const cheapest = costs.slice(from + 1, to + 1).reduce((least, cost) => Math.min(least, cost));
    return isStraight(part) || (isClearWithMargin(nav, part[0]!, part.at(-1)!) && costsAtMost(nav, part, cheapest));
  };
  const kept = [places[0]!];
  for (let from = 0; from < places.length - 1;) {
    let to = from + 1;
    let stride = 1;
    for (; to + stride < places.length && canSkip(from, to + stride); stride *= 2) to += stride;
    for (stride >>= 1; stride > 0; stride >>= 1)
      if (to + stride < places.length && canSkip(from, to + stride)) to += stride;
    kept.push(places[(from = to)]!);
  }
  return kept;
}

/** Whether each point lies further along one line. */
function isStraight(places: readonly Point[]): boolean {
  const [across, down] = [places[1]!.x - places[0]!.x, places[1]!.y - places[0]!.y];
  return places.slice(1).every(({ x, y }, index) => {
    const [stepX, stepY] = [x - places[index]!.x, y - places[index]!.y];
    return Math.abs(stepX * down - stepY * across) < EPSILON && stepX * across + stepY * down > 0;
  });
}

function isClearWithMargin(nav: NavGrid, from: Place, to: Place): boolean {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.sqrt(across * across + down * down);
  if (length < EPSILON || !nav.leads(from, to)) return false;
  return [MARGIN / length, -MARGIN / length].every((share) => {
    // The ends are left alone, as they may be flush with a wall.
    const inset = Math.min(0.5, 1 / length);
    const beside = (along: number): Place => ({
      x: from.x + across * along - down * share,
      y: from.y + down * along + across * share,
      z: from.z,
    });
    return nav.leads(beside(inset), beside(1 - inset));
  });
}

/** Whether the body touches no costlier cell on the line from the first of some points to the last. */
function costsAtMost(nav: NavGrid, places: readonly Point[], most: number): boolean {
  if (!nav.hasCosts) return true;
  const [from, to] = [places[0]!, places.at(-1)!];
  const { cellWidth, cellHeight } = nav.world.map.grid;
  const cells = Math.max(Math.abs(to.x - from.x) / cellWidth, Math.abs(to.y - from.y) / cellHeight);
  const samples = Math.ceil(SAMPLES_PER_CELL * cells);
  const [across, down] = [(to.x - from.x) / samples, (to.y - from.y) / samples];
  for (let sample = 0; sample < samples; sample++) {
    const middle = { x: from.x + across * (sample + 0.5), y: from.y + down * (sample + 0.5) };
    if (nav.costUnder(middle, Math.abs(across), Math.abs(down)) > most) return false;
  }
  return true;
}
