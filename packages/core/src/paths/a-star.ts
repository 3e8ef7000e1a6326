import type { Cell } from '../map/grid.js';
import { MinHeap } from '../maths/min-heap.js';
import type { Point } from '../maths/rect.js';
import { entryWaypoints } from './endpoints.js';
import type { Escape } from './escape.js';
import type { NavGrid } from './nav-grid.js';
import { wrapCell } from './wrapping.js';

/** Scales the heuristic to break ties towards the goal, so that A* crosses open ground without exploring all of it. */
const TIE_BREAK = 1 + 1e-10;
/** The cost of a pixel inside a wall, so that a body that starts in one does not use it as a short cut. */
const EMBEDDED_COST = 8;
/** The stride of node keys: more than any map's columns, and small enough that keys stay exact in a double. */
const KEYS_PER_ROW = 2 ** 24 + 1;

interface Node extends Point {
  /** `Infinity` where the body may not stand. */
  readonly cost: number;
  /** The cost of the cheapest known path to this node. */
  total: number;
  previous: Node | undefined;
  explored: boolean;
}

/**
 * One A* search over the waypoints of a navigation grid, from several starts to one goal. The body must fit at each.
 */
export class AStar {
  readonly #nav: NavGrid;
  readonly #starts: readonly Escape[];
  readonly #goal: Node;
  readonly #nodes = new Map<number, Node>();
  readonly #frontier = new MinHeap<Node>();

  constructor(nav: NavGrid, starts: readonly Escape[], to: Point) {
    this.#nav = nav;
    this.#starts = starts;
    this.#goal = nodeAt(to, nav.costOf(nav.nearestWaypoint(to)));
  }

  /** The points from start to goal. On a wrapping map, consecutive points may lie on opposite sides of the seam. */
  run(limit: number): Point[] | undefined {
    const nav = this.#nav;
    const goal = this.#goal;
    const exits = new Set(entryWaypoints(nav, goal, (waypoint) => nav.isClear(waypoint, goal)).map(this.#nodeOf));
    if (exits.size === 0 || goal.cost === Infinity) return undefined;
    for (const start of this.#starts) this.#addStart(start);
    for (let node = this.#frontier.pop(), left = limit; node; node = this.#frontier.pop()) {
      if (node === goal) return trace(goal);
      if (node.explored) continue;
      if (left-- === 0) break;
      node.explored = true;
      if (exits.has(node)) this.#relax(node, goal, goal.cost);
      this.#expand(node);
    }
    return undefined;
  }

  #addStart({ places, length }: Escape): void {
    const nav = this.#nav;
    const route = places.map((place) => nodeAt(place, 1));
    for (const [index, node] of route.entries()) node.previous = route[index - 1];
    const start = route.at(-1)!;
    start.total = length * EMBEDDED_COST;
    const own = this.#nodeOf(nav.nearestWaypoint(start));
    for (const node of entryWaypoints(nav, start, (waypoint) => nav.isClear(start, waypoint)).map(this.#nodeOf)) {
      // The body is in its own cell already, and may leave it whatever that costs.
      this.#relax(start, node, node === own ? 1 : node.cost);
    }
  }

  #expand(node: Node): void {
    const nav = this.#nav;
    const { steps, waypoints } = nav;
    const nexts = steps.map(({ x, y }) => this.#nodeOf(waypoints.cellAt(node.x + x, node.y + y)));
    const open = nexts.map((next, index) => !steps[index]!.diagonal && next.cost < Infinity && nav.isClear(node, next));
    for (let index = 0; index < nexts.length; index++) {
      const next = nexts[index]!;
      if (next.explored || next.cost === Infinity) continue;
      const after = (index + 1) % steps.length;
      const rounds = steps[index]!.diagonal && open[index - 1] && open[after];
      if (open[index] || (rounds && this.#cutsCorner(node, next, nexts[index - 1]!, nexts[after]!))) {
        this.#relax(node, next, next.cost);
      }
    }
  }

  /**
   * Whether a diagonal step is clear. On uneven ground, rounding decides which of the two side cells the body stands on
   * halfway, so it must be able to go on from both.
   */
  #cutsCorner(from: Node, to: Node, oneSide: Node, otherSide: Node): boolean {
    const nav = this.#nav;
    if (!nav.isClear(from, to)) return false;
    return nav.isLevel || !(nav.isTooSteep(oneSide, to) || nav.isTooSteep(otherSide, to));
  }

  #relax(from: Node, to: Node, cost: number): void {
    const total = from.total + this.#nav.distance(from, to) * cost;
    if (!(total < to.total)) return;
    to.total = total;
    to.previous = from;
    this.#frontier.push(to, total + this.#nav.distance(to, this.#goal) * TIE_BREAK);
  }

  readonly #nodeOf = (unwrapped: Cell): Node => {
    const nav = this.#nav;
    const cell = wrapCell(nav.world, unwrapped);
    const key = cell.row * KEYS_PER_ROW + cell.column;
    let node = this.#nodes.get(key);
    if (!node) {
      const waypoint = nav.waypoints.of(cell);
      this.#nodes.set(key, (node = nodeAt(waypoint, nav.fits(waypoint) ? nav.costOf(waypoint) : Infinity)));
    }
    return node;
  };
}

function nodeAt({ x, y }: Point, cost: number): Node {
  return { x, y, cost, total: Infinity, previous: undefined, explored: false };
}

function trace(goal: Node): Point[] {
  const places: Point[] = [];
  for (let node: Node | undefined = goal; node; node = node.previous) places.push(node);
  return places.toReversed();
}
