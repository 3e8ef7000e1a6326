interface Entry<Value> {
  readonly value: Value;
  lastFrame: number;
}

/** Holds what recent frames drew with, and destroys the longest unused once there is more than its capacity. */
export class FrameCache<Value extends { destroy(): void }> {
  readonly #capacity: number;
  readonly #entries = new Map<string, Entry<Value>>();
  readonly #byValue = new WeakMap<object, Entry<Value>>();
  #frame = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: string, create: () => Value): Value {
    let entry = this.#entries.get(key);
    if (!entry) {
      entry = { value: create(), lastFrame: 0 };
      this.#entries.set(key, entry);
      this.#byValue.set(entry.value, entry);
    }
    entry.lastFrame = this.#frame;
    return entry.value;
  }

  /** Counts a value as drawn with in this frame, if it is one of this cache's. */
  keep(value: object): void {
    const entry = this.#byValue.get(value);
    if (entry) entry.lastFrame = this.#frame;
  }

  forEach(visit: (value: Value) => void): void {
    for (const { value } of this.#entries.values()) visit(value);
  }

  /** Destroys each value for which `isStale` is true. */
  drop(isStale: (value: Value) => boolean = () => true): void {
    for (const [key, { value }] of this.#entries) {
      if (!isStale(value)) continue;
      value.destroy();
      this.#entries.delete(key);
    }
  }

  /** @param views How many views share the cache. What any of them drew with last time is kept, however much. */
  nextFrame(views: number): void {
    const excess = this.#entries.size - this.#capacity;
    if (excess > 0) {
      const idle = [...this.#entries.values()].filter(({ lastFrame }) => lastFrame <= this.#frame - views);
      const oldest = idle.toSorted((a, b) => a.lastFrame - b.lastFrame).slice(0, excess);
      const stale = new Set(oldest.map(({ value }) => value));
      this.drop((value) => stale.has(value));
    }
    this.#frame++;
  }
}
