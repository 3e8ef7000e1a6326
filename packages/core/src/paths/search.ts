import type { Point } from '../maths/rect.js';
import type { Cell } from '../map/grid.js';
import { MinHeap } from '../maths/min-heap.js';
import { entrances } from './ends.js';
import type { Escape } from './escape.js';
import type { Ground } from './ground.js';
import { wrapCell } from './laps.js';

/** Of equally good stops this prefers the one nearer the goal, so open ground is crossed and not flooded. */
const EAGERNESS = 1 + 1e-10;
/** A pixel inside a wall costs this many outside, so a body does not take a short cut through the wall that it is in. */
const BURIED_COST = 8;
/** More than the columns of any map, and few enough that a key stays a whole number in a double. */
const KEYS_A_ROW = 2 ** 24 + 1;

interface Node extends Point {
  /** `Infinity` where the body may not stand. */
  readonly cost: number;
  /** Of the cheapest way here that is known. */
  total: number;
  previous: Node | undefined;
  explored: boolean;
}

/** One run of A* over the stops of a ground, from any of some starts to a goal. The body fits at each. */
export class Search {
  readonly #ground: Ground;
  readonly #starts: readonly Escape[];
  readonly #goal: Node;
  readonly #nodes = new Map<number, Node>();
  readonly #frontier = new MinHeap<Node>();

  constructor(ground: Ground, starts: readonly Escape[], to: Point) {
    this.#ground = ground;
    this.#starts = starts;
    this.#goal = nodeAt(to, ground.costOf(ground.nearestStop(to)));
  }

  /** The places from start to goal, each in a lap of its own. */
  run(limit: number): Point[] | undefined {
    const ground = this.#ground;
    const goal = this.#goal;
    const exits = new Set(entrances(ground, goal, (stop) => ground.isClear(stop, goal)).map(this.#nodeOf));
    if (exits.size === 0 || goal.cost === Infinity) return undefined;
    for (const start of this.#starts) this.#enter(start);
    for (let node = this.#frontier.pop(), left = limit; node; node = this.#frontier.pop()) {
      if (node === goal) return trace(goal);
      if (node.explored) continue;
      if (left-- === 0) break;
      node.explored = true;
      if (exits.has(node)) this.#offer(node, goal, goal.cost);
      this.#explore(node);
    }
    return undefined;
  }

  #enter({ places, length }: Escape): void {
    const ground = this.#ground;
    const trail = places.map((place) => nodeAt(place, 1));
    for (const [index, node] of trail.entries()) node.previous = trail[index - 1];
    const start = trail.at(-1)!;
    start.total = length * BURIED_COST;
    const own = this.#nodeOf(ground.nearestStop(start));
    for (const node of entrances(ground, start, (stop) => ground.isClear(start, stop)).map(this.#nodeOf)) {
      // The body is in its own cell already, and may leave it whatever that costs.
      this.#offer(start, node, node === own ? 1 : node.cost);
    }
  }

  #explore(node: Node): void {
    const ground = this.#ground;
    const { steps, stops } = ground;
    const nexts = steps.map(({ x, y }) => this.#nodeOf(stops.cellAt(node.x + x, node.y + y)));
    const open = nexts.map(
      (next, index) => !steps[index]!.diagonal && next.cost < Infinity && ground.isClear(node, next),
    );
    for (let index = 0; index < nexts.length; index++) {
      const next = nexts[index]!;
      if (next.explored || next.cost === Infinity) continue;
      const after = (index + 1) % steps.length;
      const rounds = steps[index]!.diagonal && open[index - 1] && open[after];
      if (open[index] || (rounds && this.#cutsCorner(node, next, nexts[index - 1]!, nexts[after]!))) {
        this.#offer(node, next, next.cost);
      }
    }
  }

  /** Rounding decides which side cell a body steps on first, so on uneven ground the way must lead on from both. */
  #cutsCorner(from: Node, to: Node, oneSide: Node, otherSide: Node): boolean {
    const ground = this.#ground;
    if (!ground.isClear(from, to)) return false;
    return ground.isLevel || !(ground.isTooSteep(oneSide, to) || ground.isTooSteep(otherSide, to));
  }

  #offer(from: Node, to: Node, cost: number): void {
    const total = from.total + this.#ground.distance(from, to) * cost;
    if (!(total < to.total)) return;
    to.total = total;
    to.previous = from;
    this.#frontier.push(to, total + this.#ground.distance(to, this.#goal) * EAGERNESS);
  }

  readonly #nodeOf = (anyLap: Cell): Node => {
    const ground = this.#ground;
    const cell = wrapCell(ground.world, anyLap);
    const key = cell.row * KEYS_A_ROW + cell.column;
    let node = this.#nodes.get(key);
    if (!node) {
      const stop = ground.stops.of(cell);
      this.#nodes.set(key, (node = nodeAt(stop, ground.fits(stop) ? ground.costOf(stop) : Infinity)));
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
