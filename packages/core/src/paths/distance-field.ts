import { MinHeap } from '../maths/min-heap.js';
import { type Enclosures, TURN } from './enclosures.js';
import { Flood } from './flood.js';
import type { NodeTable } from './node-table.js';
import { defaultLimit } from './path-options.js';
import type { SearchGraph } from './search-graph.js';

/** For so many nodes that the search explores, a flood spreads one turn from the node in question, which may be shut in. */
const NODES_PER_TURN = 8 * TURN;
/** What a goal's record has for a previous one. */
const AT_GOAL = -1;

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
  readonly #limit: number;
  #revision: number;

  /** @param table It is emptied. */
  constructor(search: SearchGraph, enclosures: Enclosures, goals: readonly number[], table: NodeTable) {
    this.search = search;
    this.goals = goals;
    this.#enclosures = enclosures;
    this.#table = table;
    this.#limit = defaultLimit(search.nav.world.map);
    this.#revision = search.graph.changes.revision;
    table.count = 0;
    for (const goal of goals) this.#relax(goal, 0, AT_GOAL);
  }

  /**
   * Mends the ways that changes to the graph have cut or shortened, which gives the very totals of a new search. False
   * if the changes are not known.
   */
  catchUp(): boolean {
    const { changes, nodes } = this.search.graph;
    if (this.#revision === changes.revision) return true;
    const changed = changes.since(this.#revision);
    this.#revision = changes.revision;
    if (!changed) return false;
    const table = this.#table;
    const near = [...new Set(changed.flatMap((cell) => nodes.allAround(cell)))];
    const cut = near.map((node) => table.find(node)).filter((record) => record >= 0 && this.#isCut(record));
    for (const record of cut) table.totals[record] = Infinity;
    // The list grows by the nodes whose ways lead through those in it.
    for (const record of cut) {
      for (const node of nodes.allAround(nodes.onLayer(table.nodes[record]!, 0))) {
        const child = table.find(node);
        if (child < 0 || table.previous[child] !== record || table.totals[child] === Infinity) continue;
        table.totals[child] = Infinity;
        cut.push(child);
      }
    }
    for (const node of [...near, ...cut.map((record) => table.nodes[record]!)]) {
      this.#forEachWayOn(node, (total, next) => this.#relax(node, total, next));
    }
    return true;
  }

  /** `Infinity` if there is no way. */
  totalOf(node: number): number {
    const { search, goals } = this;
    if (!this.#isSettled(node) && this.#enclosures.between(search, [node], goals)) return Infinity;
    let flood: Flood | undefined;
    for (let count = 1; !this.#isSettled(node); count++) {
      if (!this.#exploreNext()) return Infinity;
      if (count % NODES_PER_TURN !== 0) continue;
      flood ??= new Flood(search, [node], false);
      if (!flood.advance(search, TURN) || !flood.liesBetween([node], goals)) continue;
      this.#enclosures.keep(flood);
      return Infinity;
    }
    return this.#bestKnown(node);
  }

  /** The same, but `Infinity` also for a way that costs more than `most`. It never searches further than that. */
  totalWithin(node: number, most: number): number {
    while (this.#frontier.leastPriority <= most && this.#exploreNext());
    const total = this.#bestKnown(node);
    return total <= most ? total : Infinity;
  }

  #bestKnown(node: number): number {
    const record = this.#table.find(node);
    return record < 0 ? Infinity : this.#table.totals[record]!;
  }

  #isSettled(node: number): boolean {
    return this.#bestKnown(node) <= this.#frontier.leastPriority;
  }

  /** Whether a record's way no longer begins as it did. */
  #isCut(record: number): boolean {
    const { nodes, totals, previous } = this.#table;
    let holds = totals[record] === Infinity || previous[record] === AT_GOAL;
    this.#forEachWayOn(
      nodes[record]!,
      (total, next) => (holds ||= next === previous[record] && total === totals[record]),
    );
    return !holds;
  }

  /** Visits each link from a node to one that has a record, with the total of the way by it. */
  #forEachWayOn(node: number, visit: (total: number, next: number) => void): void {
    const { search } = this;
    const links = search.linksFrom(node);
    for (let index = 0; index < links.count; index++) {
      const to = links.nodes[index]!;
      const next = this.#table.find(to);
      if (next < 0 || !search.permits(node, to, links.directions[index]!)) continue;
      visit(this.#table.totals[next]! + links.lengths[index]! * search.costOf(to), next);
    }
  }

  #exploreNext(): boolean {
    const { search } = this;
    const table = this.#table;
    const total = this.#frontier.leastPriority;
    if (total === Infinity || table.count > this.#limit) return false;
    const record = this.#frontier.pop()!;
    if (table.totals[record] !== total) return true;
    const node = table.nodes[record]!;
    const cost = search.costOf(node);
    const links = search.linksTo(node);
    for (let index = 0; index < links.count; index++) {
      const from = links.nodes[index]!;
      if (!search.permits(from, node, links.directions[index]!)) continue;
      this.#relax(from, total + links.lengths[index]! * cost, record);
    }
    return true;
  }

  #relax(node: number, total: number, next: number): void {
    const table = this.#table;
    const record = table.recordOf(node);
    if (!(total < table.totals[record]!)) return;
    table.totals[record] = total;
    table.previous[record] = next;
    this.#frontier.push(record, total);
  }
}
