import { SparseGrid } from './sparse-grid.js';

interface Entry<Value> {
  readonly kind: number;
  readonly x: number;
  readonly y: number;
  readonly value: Value;
  lastFrame: number;
}

/**
 * Keeps what has been built for the chunks of a map, and frees the least recently used once it is over its capacity.
 * A chunk is named by its place in a grid, and by a number for its kind, such as its layer or its level of detail.
 */
export class ChunkCache<Value extends object> {
  capacity: number;
  readonly #free: (value: Value) => void;
  readonly #grids = new Map<number, SparseGrid<Entry<Value>>>();
  readonly #entries = new Map<object, Entry<Value>>();
  #frame = 0;
  #grewAt = 0;

  constructor(capacity: number, free: (value: Value) => void = () => {}) {
    this.capacity = capacity;
    this.#free = free;
  }

  /** Counts what it finds as used in this frame. */
  find(kind: number, x: number, y: number): Value | undefined {
    const entry = this.#grids.get(kind)?.get(x, y);
    if (entry) entry.lastFrame = this.#frame;
    return entry?.value;
  }

  add(kind: number, x: number, y: number, value: Value): Value {
    const grid = this.#grids.get(kind) ?? new SparseGrid<Entry<Value>>();
    this.#grids.set(kind, grid);
    this.#entries.set(value, grid.set(x, y, { kind, x, y, value, lastFrame: this.#frame }));
    this.#grewAt = this.#frame;
    return value;
  }

  /** Counts a value as used in this frame, if it is one of this cache's. */
  keep(value: object): void {
    const entry = this.#entries.get(value);
    if (entry) entry.lastFrame = this.#frame;
  }

  has(value: object): boolean {
    return this.#entries.has(value);
  }

  forEach(visit: (value: Value) => void): void {
    for (const { value } of this.#entries.values()) visit(value);
  }

  /** Frees each value for which `isStale` is true. */
  drop(isStale: (value: Value) => boolean = () => true): void {
    for (const entry of this.#entries.values()) if (isStale(entry.value)) this.#remove(entry);
  }

  /** Frees all kinds of one chunk. */
  dropAt(x: number, y: number): void {
    for (const grid of this.#grids.values()) {
      const entry = grid.get(x, y);
      if (entry) this.#remove(entry);
    }
  }

  /** @param views How many views share the cache. What any of them used last time is kept, however much. */
  nextFrame(views: number): void {
    if (this.#entries.size > this.capacity && this.#frame - this.#grewAt <= views) this.#evict(views);
    this.#frame++;
  }

  /** It frees an eighth more than it must, so that a camera on the move does not sort the cache in every frame. */
  #evict(views: number): void {
    const idle = [...this.#entries.values()].filter(({ lastFrame }) => lastFrame <= this.#frame - views);
    const excess = this.#entries.size - this.capacity + (this.capacity >> 3);
    for (const entry of idle.toSorted((a, b) => a.lastFrame - b.lastFrame).slice(0, excess)) this.#remove(entry);
  }

  #remove({ kind, x, y, value }: Entry<Value>): void {
    const grid = this.#grids.get(kind)!;
    grid.delete(x, y);
    if (grid.isEmpty) this.#grids.delete(kind);
    this.#entries.delete(value);
    this.#free(value);
  }
}
