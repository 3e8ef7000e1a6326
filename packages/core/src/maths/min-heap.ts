/** A queue that gives the item of the least priority first. The same pushes and pops always give the same order. */
export class MinHeap<Item> {
  readonly #items: Item[] = [];
  readonly #priorities: number[] = [];

  /** The priority of the item that `pop` would give, or `Infinity`. */
  get leastPriority(): number {
    return this.#priorities.length > 0 ? this.#priorities[0]! : Infinity;
  }

  push(item: Item, priority: number): void {
    let at = this.#items.length;
    for (let parent = (at - 1) >> 1; at > 0 && this.#priorities[parent]! > priority; parent = (at - 1) >> 1) {
      this.#put(at, this.#items[parent]!, this.#priorities[parent]!);
      at = parent;
    }
    this.#put(at, item, priority);
  }

  pop(): Item | undefined {
    const priorities = this.#priorities;
    const least = this.#items[0];
    const item = this.#items.pop()!;
    const priority = priorities.pop()!;
    if (priorities.length === 0) return least;
    let at = 0;
    for (let child = 1; child < priorities.length; child = 2 * at + 1) {
      if (child + 1 < priorities.length && priorities[child + 1]! < priorities[child]!) child++;
      if (priorities[child]! >= priority) break;
      this.#put(at, this.#items[child]!, priorities[child]!);
      at = child;
    }
    this.#put(at, item, priority);
    return least;
  }

  #put(at: number, item: Item, priority: number): void {
    this.#items[at] = item;
    this.#priorities[at] = priority;
  }
}
