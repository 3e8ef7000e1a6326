import type { Point } from '../maths/rect.js';
import { MinHeap } from '../maths/min-heap.js';
import type { QueryOptions } from '../world/queries.js';
import type { World } from '../world/world.js';
import { HAIR } from './ends.js';
import { Leg } from './leg.js';

/** In cells: the length of a step of the search, and the distance within which two places count as one. */
const STEP = 1 / 2;
const GRAIN = 1 / 4;
/** In cells: how much longer than the shortest way out another may be. */
const DETOUR = 3;
/** How many slants one step may slide along. */
const MOST_SLIDES = 2;
const DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
];

/** A way to where a body is free. */
export interface Escape {
  /** The places of the body's middle at which it turns, and then the free one. */
  readonly places: readonly Point[];
  /** In pixels. */
  readonly length: number;
}

interface Node extends Point {
  readonly length: number;
  readonly isFree: boolean;
  /** The step that led here, which an obstacle may have cut short. */
  readonly step?: Point;
  readonly previous?: Node;
}

/**
 * The ways out for a body that is inside a solid, a shut door or an actor, or beyond a solid edge, with the shortest
 * first. They keep to the rule for actors, who may go no deeper. None is much longer than the shortest, so a
 * body in a wall between two rooms may choose either, but does not travel far along inside the wall to a third.
 * @param limit The most places to explore.
 */
export function findEscapes(
  world: World,
  body: { readonly width: number; readonly height: number },
  from: Point,
  obstacles: QueryOptions,
  limit: number,
): Escape[] {
  const { cellWidth, cellHeight } = world.map.grid;
  const leg = new Leg().sized(body);
  const frontier = new MinHeap<Node>();
  const explored = new Set<string>();
  const escapes: Escape[] = [];
  const steps = DIRECTIONS.map(({ x, y }) => ({ x: x * STEP * cellWidth, y: y * STEP * cellHeight }));
  const keyOf = ({ x, y }: Point): string =>
    `${Math.round((x - from.x) / (GRAIN * cellWidth))} ${Math.round((y - from.y) / (GRAIN * cellHeight))}`;

  function take(node: Node, step: Point, slidesLeft: number): void {
    const end = { x: node.x + step.x, y: node.y + step.y };
    if (slidesLeft === MOST_SLIDES && explored.has(keyOf(end))) return;
    const share = leg.between(node, end).walk(world, obstacles, true);
    const distance = Math.sqrt(step.x * step.x + step.y * step.y) * share;
    const place = { x: node.x + step.x * share, y: node.y + step.y * share };
    const isFree = leg.between(place, place).fitsAtEnd(world, obstacles);
    const next = distance > HAIR ? { ...place, length: node.length + distance, isFree, step, previous: node } : node;
    if (next !== node) frontier.push(next, next.length);
    const { x, y } = leg.normal;
    // A slide along a level or upright side is one of the steps.
    if (isFree || x === 0 || y === 0 || slidesLeft === 0) return;
    const along = step.x * y - step.y * x;
    take(next, { x: along * y, y: -along * x }, slidesLeft - 1);
  }

  let longest = Infinity;
  let node: Node | undefined = { x: from.x, y: from.y, length: 0, isFree: false };
  for (; node && node.length <= longest && explored.size < limit; node = frontier.pop()) {
    if (node.isFree) {
      escapes.push({ places: turnsTo(node), length: node.length });
      longest = escapes[0]!.length + DETOUR * Math.max(cellWidth, cellHeight);
    } else if (!explored.has(keyOf(node))) {
      explored.add(keyOf(node));
      for (const step of steps) take(node, step, MOST_SLIDES);
    }
  }
  return escapes;
}

function turnsTo(end: Node): Point[] {
  const places: Point[] = [];
  let onward: Point | undefined;
  for (let node = end; node.previous; node = node.previous) {
    if (node.step !== onward) places.push({ x: node.x, y: node.y });
    onward = node.step;
  }
  return places.toReversed();
}
