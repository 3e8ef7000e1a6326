// Finds the places off the grid by which a body gets through narrow gaps, such as a doorway between two objects.
//
// A body's middle cannot enter an obstacle that is grown by half the body's size, and a way through a gap can always
// follow the outline of such an obstacle. So the places lie on those outlines, but only where something else stands
// between the outline and the nearest line of waypoints. Elsewhere the waypoints serve.

import type { Convex, Slant } from '../geometry/polygons/convex.js';
import type { Point } from '../maths/rect.js';
import type { Place } from '../world/place.js';
import { EPSILON } from './endpoints.js';
import type { NavGrid } from './nav-grid.js';
import type { Waypoint } from './waypoints.js';

/** In pixels: enough that rounding cannot put a point on the wrong side of a line, and too little to see. */
const HAIR = 1 / 128;
/** Bounds the links of a cell that is full of small shapes, which grow with the square of its places. */
const MOST_PER_CELL = 12;

/** A point on the outline of a grown obstacle. */
interface Candidate extends Point {
  /** Where to test it: the point itself, or at a corner a point just along one side. */
  readonly probe: Point;
  /** The way from the obstacle, and the move that way by which the body would join the waypoints. */
  readonly normal: Point;
  readonly toGrid: Point;
}

/**
 * The places in a waypoint's cell that lie in gaps.
 * @param floorsAt The places at which the body can stand over a point.
 */
export function gapsIn(
  nav: NavGrid,
  waypoint: Waypoint,
  obstacles: readonly Convex[],
  floorsAt: (point: Point) => Place[],
): Place[] {
  const places: Place[] = [];
  for (const candidate of obstacles.flatMap((obstacle) => candidatesOn(nav, grown(obstacle, nav), waypoint))) {
    for (const place of floorsAt(candidate)) {
      if (places.some((other) => isSamePlace(other, place)) || !isInGap(nav, candidate, place.z)) continue;
      if (places.push(place) === MOST_PER_CELL) return places;
    }
  }
  return places;
}

function isInGap(nav: NavGrid, { probe, normal, toGrid }: Candidate, z: number | undefined): boolean {
  const from = { x: probe.x, y: probe.y, z };
  const isStopped = (move: Point, share: number): boolean =>
    !nav.isClear(from, { x: from.x + move.x * share, y: from.y + move.y * share });
  return isStopped(toGrid, 1) && isStopped(normal, -4 * HAIR) && nav.fits(from);
}

/** The sides of the area in which the body's middle would overlap an obstacle. */
function grown({ left, top, right, bottom, slants }: Convex, { traveller }: NavGrid): Slant[] {
  const sides = [
    { normalX: 1, normalY: 0, offset: right },
    { normalX: 0, normalY: 1, offset: bottom },
    { normalX: -1, normalY: 0, offset: -left },
    { normalX: 0, normalY: -1, offset: -top },
    ...slants.map(({ normalX, normalY, offset }) => ({ normalX, normalY, offset: offset + HAIR })),
  ];
  return sides.map(({ normalX, normalY, offset }) => ({
    normalX,
    normalY,
    offset: offset + (Math.abs(normalX) * traveller.width + Math.abs(normalY) * traveller.height) / 2,
  }));
}

/** The points of an outline in a waypoint's cell: its corners, and where it crosses the waypoint's row and column. */
function candidatesOn(nav: NavGrid, sides: readonly Slant[], waypoint: Waypoint): Candidate[] {
  const { cellWidth, cellHeight } = nav.world.map.grid;
  return sides.flatMap((side) => {
    const { normalX, normalY, offset } = side;
    const distance = Math.abs(waypoint.x * normalX + waypoint.y * normalY - offset);
    if (distance > Math.abs(normalX) * cellWidth + Math.abs(normalY) * cellHeight) return [];
    const [first, last] = extentOf(side, sides);
    if (last - first < 2 * HAIR) return [];
    const normal = { x: normalX, y: normalY };
    const pointAt = (along: number): Point => ({
      x: normalX * offset - normalY * along + 0,
      y: normalY * offset + normalX * along + 0,
    });
    const candidate = (point: Point, probe: Point, way: Point): Candidate[] => {
      const { column, row } = nav.waypoints.cellAt(point.x, point.y);
      if (column !== waypoint.column || row !== waypoint.row || isSamePlace(point, waypoint)) return [];
      const toGrid = moveToGrid(nav, waypoint, point, way, normalX !== 0 && normalY !== 0);
      return Math.abs(toGrid.x) + Math.abs(toGrid.y) > EPSILON
        ? [{ x: point.x, y: point.y, probe, normal: way, toGrid }]
        : [];
    };
    const crossings = [(normalX * offset - waypoint.x) / normalY, (waypoint.y - normalY * offset) / normalX]
      .filter((along) => along > first && along < last)
      .map(pointAt);
    const [start, end] = [pointAt(first), pointAt(last)];
    // Two obstacles may also leave a gap from corner to corner, which neither side of the corner faces.
    const diagonal = { x: normalX - normalY, y: normalY + normalX };
    return [
      ...crossings.flatMap((point) => candidate(point, point, normal)),
      ...candidate(start, pointAt(first + HAIR), normal),
      ...candidate(end, pointAt(last - HAIR), normal),
      ...(sides.length === 4 ? candidate(end, end, diagonal) : []),
    ];
  });
}

/** Where one side of a convex outline begins and ends, as distances along it, clockwise. */
function extentOf(side: Slant, sides: readonly Slant[]): [number, number] {
  let [first, last] = [-Infinity, Infinity];
  for (const { normalX, normalY, offset } of sides) {
    const rate = normalY * side.normalX - normalX * side.normalY;
    const room = offset - side.offset * (normalX * side.normalX + normalY * side.normalY);
    if (rate > EPSILON) last = Math.min(last, room / rate);
    else if (rate < -EPSILON) first = Math.max(first, room / rate);
  }
  return [first, last];
}

function moveToGrid({ world }: NavGrid, waypoint: Point, from: Point, way: Point, isSlanted: boolean): Point {
  const { cellWidth, cellHeight, stagger } = world.map.grid;
  if (isSlanted || stagger) {
    // A lane that is this wide holds an unbroken line of waypoints, however it lies.
    const breadth = Math.abs(way.x) * cellWidth + Math.abs(way.y) * cellHeight;
    return { x: way.x * breadth, y: way.y * breadth };
  }
  return {
    x: toNextLine(from.x - waypoint.x, way.x, cellWidth),
    y: toNextLine(from.y - waypoint.y, way.y, cellHeight),
  };
}

function toNextLine(position: number, sign: number, spacing: number): number {
  return sign * (Math.ceil((sign * position - EPSILON) / spacing) * spacing - sign * position);
}

function isSamePlace(a: Place, b: Place): boolean {
  return Math.abs(a.x - b.x) < EPSILON && Math.abs(a.y - b.y) < EPSILON && (b.z === undefined || a.z === b.z);
}
