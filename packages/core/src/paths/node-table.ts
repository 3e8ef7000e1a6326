import { INDEX_MASK, PAGE_LENGTH, PAGE_SHIFT } from './node-grid.js';

const FIRST_CAPACITY = 256;

/**
 * A record for each node that a search has reached, in parallel arrays. It is a sparse set, so that emptying it costs
 * nothing: a node's entry in its page counts only if the record that it points to names that node.
 */
export class NodeTable {
  count = 0;
  nodes = new Int32Array(FIRST_CAPACITY);
  /** The cost of the cheapest known way. */
  totals = new Float64Array(FIRST_CAPACITY);
  /** The record from which that way comes. */
  previous = new Int32Array(FIRST_CAPACITY);
  /** The direction of the jump by which it comes. */
  directions = new Int8Array(FIRST_CAPACITY);
  /** 1 once no cheaper way can be found. */
  explored = new Uint8Array(FIRST_CAPACITY);
  readonly #pages: (Int32Array | undefined)[] = [];

  /** A node's record, or -1. */
  find(node: number): number {
    const record = this.#pages[node >> PAGE_SHIFT]?.[node & INDEX_MASK] ?? 0;
    return record < this.count && this.nodes[record] === node ? record : -1;
  }

  /** A node's record, which is made if need be. That may replace the arrays. */
  recordOf(node: number): number {
    const page = (this.#pages[node >> PAGE_SHIFT] ??= new Int32Array(PAGE_LENGTH));
    const known = page[node & INDEX_MASK]!;
    if (known < this.count && this.nodes[known] === node) return known;
    if (this.count === this.nodes.length) this.#grow();
    const record = (page[node & INDEX_MASK] = this.count++);
    this.nodes[record] = node;
    this.totals[record] = Infinity;
    this.explored[record] = 0;
    return record;
  }

  #grow(): void {
    const capacity = 2 * this.count;
    this.nodes = filled(new Int32Array(capacity), this.nodes);
    this.totals = filled(new Float64Array(capacity), this.totals);
    this.previous = filled(new Int32Array(capacity), this.previous);
    this.directions = filled(new Int8Array(capacity), this.directions);
    this.explored = filled(new Uint8Array(capacity), this.explored);
  }
}

function filled<List extends { set(values: ArrayLike<number>): void }>(list: List, values: ArrayLike<number>): List {
  list.set(values);
  return list;
}
