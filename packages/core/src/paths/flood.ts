import { type CellRect, NO_CELLS, enclose } from '../map/cell-rect.js';
import { NodeSet } from './node-set.js';
import type { SearchGraph } from './search-graph.js';

/** A flood that an edit has opened may take in so many nodes for each one changed. If it is then still open, it leaks. */
const MOST_GROWTH = 64;

/**
 * A flood fill of the nodes that some seeds lead to, or with `isBackward` of those that lead to the seeds. Once it is
 * closed, it proves that no way leads out of it, or into it.
 */
export class Flood {
  readonly isBackward: boolean;
  /** Holds every cell that it has reached. */
  bounds: CellRect = NO_CELLS;
  readonly #reached = new NodeSet();
  /** It spreads ring by ring, so that it stays near its seeds. */
  #ring: number[] = [];
  #nextRing: number[] = [];
  /** The links at its rim that only a cost or an avoided actor had shut: start, end and direction, for each. */
  readonly #refused: number[] = [];
  #revision: number;

  constructor(search: SearchGraph, seeds: readonly number[], isBackward: boolean) {
    this.isBackward = isBackward;
    this.#revision = search.graph.changes.revision;
    for (const seed of seeds) this.#add(search, seed);
  }

  get isClosed(): boolean {
    return this.#ring.length + this.#nextRing.length === 0;
  }

  has(node: number): boolean {
    return this.#reached.has(node);
  }

  /** Whether it holds all of its own ends of a way, and none of the other ends. */
  liesBetween(entries: readonly number[], exits: readonly number[]): boolean {
    const [own, other] = this.isBackward ? [exits, entries] : [entries, exits];
    return own.every((node) => this.has(node)) && !other.some((node) => this.has(node));
  }

  /** Spreads from so many more nodes, and says whether it is closed. */
  advance(search: SearchGraph, count: number): boolean {
    const { isBackward } = this;
    for (let left = count; left > 0 && !this.isClosed; left--) {
      if (this.#ring.length === 0) [this.#ring, this.#nextRing] = [this.#nextRing, this.#ring];
      const node = this.#ring.pop()!;
      const links = isBackward ? search.linksTo(node) : search.linksFrom(node);
      for (let index = 0; index < links.count; index++) {
        const next = links.nodes[index]!;
        if (this.has(next)) continue;
        const from = isBackward ? next : node;
        const to = isBackward ? node : next;
        if (search.permits(from, to, links.directions[index]!)) this.#add(search, next);
        else this.#refused.push(from, to, links.directions[index]!);
      }
    }
    return this.isClosed;
  }

  /**
   * Spreads again from where the graph has changed, and says whether it is closed still. It never shrinks, so a wall
   * that is built inside it leaves it larger than need be, and no less of a proof.
   */
  catchUp(search: SearchGraph): boolean {
    const { changes, nodes } = search.graph;
    const changed = changes.since(this.#revision);
    this.#revision = changes.revision;
    if (!changed?.length) return changed !== undefined;
    this.#ring = [...new Set(changed.flatMap((cell) => nodes.allAround(cell)))].filter((node) => this.has(node));
    return this.advance(search, this.#ring.length + MOST_GROWTH * changed.length);
  }

  /** Whether the links that costs and actors had shut are shut for this search too. */
  holdsFor(search: SearchGraph): boolean {
    const { places } = search.graph;
    const refused = this.#refused;
    for (let index = 0; index < refused.length; index += 3) {
      const [from, to] = [refused[index]!, refused[index + 1]!];
      if (this.has(from) && this.has(to)) continue;
      if (!places.exists(from) || !places.exists(to) || search.permits(from, to, refused[index + 2]!)) return false;
    }
    return true;
  }

  #add({ graph }: SearchGraph, node: number): void {
    if (this.#reached.add(node)) this.bounds = enclose(this.bounds, graph.nodes.pageOf(node));
    this.#nextRing.push(node);
  }
}
