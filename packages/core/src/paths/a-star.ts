import { type CellRect, enclose } from '../map/cell-rect.js';
import { MinHeap } from '../maths/min-heap.js';
import type { Place } from '../world/place.js';
import { TURN } from './enclosures.js';
import type { Escape } from './escape.js';
import { Flood } from './flood.js';
import { ACROSS, DOWN } from './jumps.js';
import { HAS_OTHER_LINKS } from './links.js';
import type { NodeTable } from './node-table.js';
import type { PathCache } from './path-cache.js';
import { ScratchPoint } from './scratch.js';
import type { SearchGraph } from './search-graph.js';
import { entriesFrom } from './terminals.js';

/** Scales the heuristic to break ties towards the goal, so that A* crosses open ground without exploring all of it. */
const TIE_BREAK = 1 + 1e-10;
/** The cost of a pixel inside a wall, so that a body that starts in one does not use it as a short cut. */
const EMBEDDED_COST = 8;
/**
 * Jumps read many cells that a short way never comes near. So a search for a goal within `NEAR` cells goes step by
 * step, until it has explored `MOST_STEPS` nodes.
 */
const NEAR = 80;
const MOST_STEPS = 256;
/** For so many nodes that a search explores, a flood spreads one turn from its goal, to find out if that is shut in. */
const NODES_PER_TURN = 8 * TURN;
/** In cells: how far along a diagonal a search looks at once. */
const DIAGONAL_SLACK = 16;
/** Stands for the goal in the frontier. */
const GOAL = -1;
/** The direction of a record that was not reached by a jump. */
const STEPPED = -1;

/** A way out of whatever the body starts in, and the nodes to which it can go from there. */
export interface Start extends Escape {
  readonly entries: readonly number[];
}

export function startAfter(search: SearchGraph, escape: Escape): Start {
  return { ...escape, entries: entriesFrom(search, escape.places.at(-1)!) };
}

/** One A* search of a navigation graph, from several starts to one goal. It jumps wherever that is possible. */
export class AStar {
  /** After a search that found no way: the flood that shows there is none, unless it gave up at its limit. */
  enclosure: Flood | undefined;
  readonly #search: SearchGraph;
  readonly #cache: PathCache;
  readonly #table: NodeTable;
  readonly #frontier = new MinHeap<number>();
  readonly #point = new ScratchPoint();
  readonly #starts: readonly Start[];
  readonly #goal: Place;
  readonly #exits: readonly number[];
  readonly #exitCells: CellRect;
  #goalTotal = Infinity;
  #lastRecord = 0;

  /** @param exits The nodes from which the body can go straight to the goal. */
  constructor(search: SearchGraph, cache: PathCache, starts: readonly Start[], goal: Place, exits: readonly number[]) {
    this.#search = search;
    this.#cache = cache;
    this.#table = cache.takeTable();
    this.#starts = starts;
    this.#goal = goal;
    this.#exits = exits;
    this.#exitCells = exits.reduce(
      (cells, node) => enclose(cells, { ...search.graph.nodes.cellOf(node), columns: 1, rows: 1 }),
      { column: 0, row: 0, columns: 0, rows: 0 },
    );
  }

  /** The points from start to goal. On a wrapping map, consecutive points may lie on opposite sides of the seam. */
  run(limit: number): Place[] | undefined {
    const search = this.#search;
    const { enclosures } = this.#cache;
    const entries = this.#starts.flatMap((start) => start.entries);
    this.enclosure = enclosures.between(search, entries, this.#exits);
    if (this.enclosure) return this.#finish(undefined);
    const backward = new Flood(search, this.#exits, true);
    const outcome = this.#explore(limit, () => backward.advance(search, TURN) && backward.liesBetween(entries, []));
    if (outcome === 'found') return this.#finish(this.#trace());
    if (outcome === 'noWay')
      this.enclosure = enclosures.keepSmallest(search, [backward, new Flood(search, entries, false)]);
    return this.#finish(undefined);
  }

  /** The points to whichever node that it explores is nearest to the goal, for a search that may give up at its limit. */
  runToNearest(limit: number, remoteness: (place: Place) => number): Place[] | undefined {
    const { places } = this.#search.graph;
    const table = this.#table;
    if (this.#explore(limit, () => false, false) === 'found') return this.#finish(this.#trace());
    let least = Infinity;
    for (let record = 0; record < table.count; record++) {
      const distance = table.explored[record] ? remoteness(places.placeOf(table.nodes[record]!)) : Infinity;
      if (distance < least) [least, this.#lastRecord] = [distance, record];
    }
    return this.#finish(least < Infinity ? this.#trace().slice(0, -1) : undefined);
  }

  #finish(places: Place[] | undefined): Place[] | undefined {
    this.#cache.returnTable(this.#table);
    return places;
  }

  #explore(limit: number, isShutIn: () => boolean, mayJump = true): 'found' | 'noWay' | 'gaveUp' {
    const table = this.#table;
    const frontier = this.#frontier;
    const jumpsAfter = mayJump ? this.#stepsBeforeJumping() : Infinity;
    this.#starts.forEach((start, index) => this.#enter(start, index));
    let explored = 0;
    for (let record = frontier.pop(); record !== undefined; record = frontier.pop()) {
      if (record === GOAL) return 'found';
      if (table.explored[record]) continue;
      if (explored++ === limit) return 'gaveUp';
      if (explored % NODES_PER_TURN === 0 && isShutIn()) break;
      table.explored[record] = 1;
      if (this.#exits.includes(table.nodes[record]!)) this.#leave(record);
      if (explored > jumpsAfter) this.#jumpFrom(record);
      else this.#stepFrom(record);
    }
    return 'noWay';
  }

  #stepsBeforeJumping(): number {
    const { nav, isUnfiltered } = this.#search;
    if (!isUnfiltered || !this.#cache.jumps) return Infinity;
    const { cellWidth, cellHeight } = nav.world.map.grid;
    const isFar = ({ places }: Start): boolean =>
      nav.distance(places.at(-1)!, this.#goal) > NEAR * Math.max(cellWidth, cellHeight);
    return this.#starts.some(isFar) ? 0 : MOST_STEPS;
  }

  /** A record that comes from start `index` has `~index` for its previous one. */
  #enter({ places, length, entries }: Start, index: number): void {
    const search = this.#search;
    const { nav, graph } = search;
    const start = places.at(-1)!;
    const own = search.cellAt(start);
    for (const node of entries) {
      // The body is in its own cell already, and may leave it whatever that costs.
      const cost = graph.nodes.onLayer(node, 0) === own ? 1 : search.costOf(node);
      const total = length * EMBEDDED_COST + nav.distance(start, graph.places.placeOf(node)) * cost;
      this.#relax(~index, node, total);
    }
  }

  #leave(record: number): void {
    const { nav, graph } = this.#search;
    const node = this.#table.nodes[record]!;
    const distance = nav.distance(graph.places.placeOf(node), this.#goal) + graph.places.tollFrom(node);
    const total = this.#table.totals[record]! + distance * nav.costOf(nav.nearestWaypoint(this.#goal));
    if (!(total < this.#goalTotal)) return;
    this.#goalTotal = total;
    this.#lastRecord = record;
    this.#frontier.push(GOAL, total);
  }

  #stepFrom(record: number): void {
    const search = this.#search;
    const node = this.#table.nodes[record]!;
    const total = this.#table.totals[record]!;
    const links = search.linksFrom(node);
    for (let index = 0; index < links.count; index++) {
      const next = links.nodes[index]!;
      if (!search.permits(node, next, links.directions[index]!)) continue;
      this.#relax(record, next, total + links.lengths[index]! * search.costOf(next));
    }
  }

  /** @param slack The steps that a diagonal may still take before its next turning point must wait in the frontier. */
  #jumpFrom(record: number, slack = DIAGONAL_SLACK): void {
    const { graph, stepLengths } = this.#search;
    const { nodes, links } = graph;
    const jumps = this.#cache.jumps!;
    const node = this.#table.nodes[record]!;
    if (nodes.pageOf(node).layer > 0 || links.maskOf(node) & HAS_OTHER_LINKS) return this.#stepFrom(record);
    const total = this.#table.totals[record]!;
    const arrival = this.#table.directions[record]!;
    const onward = arrival === STEPPED ? links.maskOf(node) : jumps.onwardFrom(node, arrival);
    const column = nodes.columnOf(node);
    const row = nodes.rowOf(node);
    for (let direction = 0; direction < 8; direction++) {
      const steps = onward & (1 << direction) ? jumps.stepsFrom(node, column, row, direction, this.#exitCells) : 0;
      if (steps === 0) continue;
      const next = nodes.moved(node, steps * ACROSS[direction]!, steps * DOWN[direction]!);
      const reached = this.#improve(record, next, total + steps * stepLengths[direction]!, direction);
      if (reached < 0) continue;
      // Nearly all the points on a short diagonal would be explored anyway, and doing so at once spares the frontier.
      const isOnDiagonal = direction % 2 === 1 && steps <= slack && !this.#exits.includes(next);
      if (isOnDiagonal) this.#jumpFrom(reached, slack - steps);
      else this.#enqueue(reached);
    }
  }

  #relax(from: number, node: number, total: number): void {
    const record = this.#improve(from, node, total, STEPPED);
    if (record >= 0) this.#enqueue(record);
  }

  /** Notes a way to a node and gives its record, or -1 if one as cheap is known. */
  #improve(from: number, node: number, total: number, direction: number): number {
    const table = this.#table;
    const record = table.recordOf(node);
    if (table.explored[record] || !(total < table.totals[record]!)) return -1;
    table.totals[record] = total;
    table.previous[record] = from;
    table.directions[record] = direction;
    return record;
  }

  #enqueue(record: number): void {
    const { nav, graph } = this.#search;
    const point = graph.places.locate(this.#table.nodes[record]!, this.#point);
    this.#frontier.push(record, this.#table.totals[record]! + nav.distance(point, this.#goal) * TIE_BREAK);
  }

  #trace(): Place[] {
    const { nodes, places } = this.#search.graph;
    const table = this.#table;
    const backwards = [this.#goal];
    let record = this.#lastRecord;
    for (; record >= 0; record = table.previous[record]!) {
      const direction = table.directions[record]!;
      const node = table.nodes[record]!;
      backwards.push(places.placeOf(node));
      if (direction === STEPPED) continue;
      const [start, back] = [table.nodes[table.previous[record]!], nodes.opposite(direction)];
      for (let cell = nodes.neighbour(node, back); cell !== start; cell = nodes.neighbour(cell, back)) {
        backwards.push(places.placeOf(cell));
      }
    }
    return this.#starts[~record]!.places.concat(backwards.toReversed());
  }
}
