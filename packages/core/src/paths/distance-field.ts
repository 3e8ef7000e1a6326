import { MinHeap } from '../maths/min-heap.js';
import { type Enclosures, TURN } from './enclosures.js';
import { Flood } from './flood.js';
import type { NodeTable } from './node-table.js';
import { defaultLimit } from './path-options.js';
import type { SearchGraph } from './search-graph.js';

/** For so many nodes that the search explores, a flood spreads one turn from the node in question, which may be shut in. */
const NODES_PER_TURN = 8 * TURN;

/**
 * The cost of the cheapest way from each node to any of some goals. It is Dijkstra's search, run backwards from the
 * goals, and only as far as the questions so far have needed. How far that is changes no answer.
 */
export class DistanceField {
  readonly search: SearchGraph;
  readonly goals: readonly number[];
  readonly #enclosures: Enclosures;
  readonly #table: NodeTable;
  readonly #frontier = new MinHeap<number>();
  #left: number;
  #revision: number;

  /** @param table It is emptied. */
  constructor(search: SearchGraph, enclosures: Enclosures, goals: readonly number[], table: NodeTable) {
    this.search = search;
    this.goals = goals;
    this.#enclosures = enclosures;
    this.#table = table;
    this.#left = defaultLimit(search.nav.world.map);
    this.#revision = search.graph.changes.revision;
    table.count = 0;
    for (const goal of goals) this.#relax(goal, 0);
  }

  /** Whether the graph has changed anywhere that the search has come to. */
  isStale(): boolean {
    const { changes, nodes } = this.search.graph;
    if (this.#revision === changes.revision) return false;
    const changed = changes.since(this.#revision);
    this.#revision = changes.revision;
    return changed?.some((cell) => nodes.allAround(cell).some((node) => this.#table.find(node) >= 0)) ?? true;
  }

  /** `Infinity` if there is no way. */
  totalOf(node: number): number {
    if (this.#isExplored(node)) return this.#table.totals[this.#table.find(node)]!;
    const { search, goals } = this;
    if (this.#frontier.leastPriority === Infinity || this.#enclosures.between(search, [node], goals)) return Infinity;
    let flood: Flood | undefined;
    for (let count = 1; !this.#isExplored(node); count++) {
      if (!this.#exploreNext()) return Infinity;
      if (count % NODES_PER_TURN !== 0) continue;
      flood ??= new Flood(search, [node], false);
      if (!flood.advance(search, TURN) || !flood.liesBetween([node], goals)) continue;
      this.#enclosures.keep(flood);
      return Infinity;
    }
    return this.totalOf(node);
  }

  /** The same, but `Infinity` also for a way that costs more than `most`. It never searches further than that. */
  totalWithin(node: number, most: number): number {
    while (!this.#isExplored(node) && this.#frontier.leastPriority <= most && this.#exploreNext());
    const total = this.#isExplored(node) ? this.totalOf(node) : Infinity;
    return total <= most ? total : Infinity;
  }

  #isExplored(node: number): boolean {
    const record = this.#table.find(node);
    return record >= 0 && this.#table.explored[record] === 1;
  }

  #exploreNext(): boolean {
    const { search } = this;
    const table = this.#table;
    const record = this.#left > 0 ? this.#frontier.pop() : undefined;
    if (record === undefined) return false;
    if (table.explored[record]) return true;
    this.#left--;
    table.explored[record] = 1;
    const node = table.nodes[record]!;
    const total = table.totals[record]!;
    const cost = search.costOf(node);
    const links = search.linksTo(node);
    for (let index = 0; index < links.count; index++) {
      const from = links.nodes[index]!;
      if (search.permits(from, node, links.directions[index]!)) this.#relax(from, total + links.lengths[index]! * cost);
    }
    return true;
  }

  #relax(node: number, total: number): void {
    const table = this.#table;
    const record = table.recordOf(node);
    if (!(total < table.totals[record]!)) return;
    table.totals[record] = total;
    this.#frontier.push(record, total);
  }
}
