/** Holds what recent frames drew with, and destroys the longest unused once there is more than its capacity. */
export class FrameCache<Value extends { destroy(): void }> {
  readonly #capacity: number;
  readonly #entries = new Map<string, { value: Value; lastFrame: number }>();
  #frame = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: string, create: () => Value): Value {
    const entry = this.#entries.get(key) ?? { value: create(), lastFrame: 0 };
    entry.lastFrame = this.#frame;
    this.#entries.set(key, entry);
    return entry.value;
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
