import { INDEX_MASK, PAGE_LENGTH, PAGE_SHIFT } from './node-grid.js';

/** A set of nodes, at one bit each. */
export class NodeSet {
  readonly #pages: (Int32Array | undefined)[] = [];

  has(node: number): boolean {
    const words = this.#pages[node >> PAGE_SHIFT];
    return words !== undefined && (words[(node & INDEX_MASK) >> 5]! & (1 << (node & 31))) !== 0;
  }

  /** Returns whether it is the first of its page. */
  add(node: number): boolean {
    const known = this.#pages[node >> PAGE_SHIFT];
    const words = known ?? (this.#pages[node >> PAGE_SHIFT] = new Int32Array(PAGE_LENGTH / 32));
    words[(node & INDEX_MASK) >> 5]! |= 1 << (node & 31);
    return !known;
  }
}
