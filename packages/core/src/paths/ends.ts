import type { Point } from '../maths/rect.js';
import type { Escape } from './escape.js';
import type { Ground } from './ground.js';
import type { Stop } from './stops.js';

/** In pixels: places this close are the same. */
export const HAIR = 1e-6;

/** The point itself if the body fits there, or else the nearest stop that fits, in sight and with it in its block. */
export function standingPlace(ground: Ground, point: Point): Point | undefined {
  if (ground.fits(point)) return point;
  const { reach } = ground.stops;
  const holds = ({ x, y }: Stop): boolean => Math.abs(x - point.x) <= reach.x && Math.abs(y - point.y) <= reach.y;
  const stop = ground.stops.around(point).find((near) => holds(near) && ground.fits(near) && ground.sees(near, point));
  return stop && { x: stop.x, y: stop.y };
}

/** The ways from a point to where a path can begin. From inside a wall there may be several, or none. */
export function departures(ground: Ground, point: Point, limit: number): Escape[] {
  const place = standingPlace(ground, point);
  const direct = place && (place === point || ground.isClear(point, place)) ? [{ places: [place], length: 0 }] : [];
  if (place === point) return direct;
  // The direct way may lead into a pit, so the others are needed too.
  const escapes = [...direct, ...ground.escapesFrom(point, limit)];
  const allowed = escapes.filter(({ places }) => ground.costOf(ground.nearestStop(places.at(-1)!)) < Infinity);
  return allowed.length > 0 ? allowed : escapes;
}

/** The standing place for a goal. One at the foot of a cliff does not mean the top, though the body would rest on that there. */
export function landingPlace(ground: Ground, point: Point): Point | undefined {
  const place = standingPlace(ground, point);
  if (!place || ground.isLevel) return place;
  const { reach } = ground.stops;
  const isFoot = (stop: Stop): boolean => ground.fits(stop) && ground.isTooSteep(stop, place);
  const holds = ({ x, y }: Stop): boolean => Math.abs(x - place.x) < reach.x && Math.abs(y - place.y) < reach.y;
  // The nearest stop of a body that is wider than a cell may hang over the cliff too.
  const others = ground.world.map.grid.stagger ? [] : ground.stops.around(place).filter(holds);
  const stop = [ground.nearestStop(place), ...others].find(isFoot);
  return stop ? { x: stop.x, y: stop.y } : place;
}

/**
 * The stops at which a path from or to a place may join the grid. They are the nearest one and those that the place
 * lies towards, so that a body between two stops need not go back to the one behind it.
 */
export function entrances(ground: Ground, place: Point, isLinked: (stop: Stop) => boolean): Stop[] {
  const nearest = ground.nearestStop(place);
  const ahead = ground.steps
    .filter(({ x, y, length }) => (place.x - nearest.x) * x + (place.y - nearest.y) * y > HAIR * length)
    .map(({ x, y }) => ground.nearestStop({ x: nearest.x + x, y: nearest.y + y }));
  const usable = (stop: Stop): boolean => ground.fits(stop) && isLinked(stop);
  return (usable(nearest) ? [nearest, ...ahead] : ground.stops.around(place)).filter(usable);
}
