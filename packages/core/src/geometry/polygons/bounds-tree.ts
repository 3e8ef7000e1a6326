import { type Bounds, boundsMeet, boundsOf } from './convex.js';

const MOST_IN_A_LEAF = 8;

/** A bounding volume hierarchy of things that never move. Its size depends on their number, and not on their area. */
export class BoundsTree<Item extends Bounds> {
  readonly #bounds: Bounds;
  readonly #items: readonly Item[] = [];
  readonly #halves: readonly BoundsTree<Item>[] = [];
  readonly #meets: (item: Item, area: Bounds) => boolean;

  /** @param meets Whether an item overlaps or touches an area. */
  constructor(items: readonly Item[], meets: (item: Item, area: Bounds) => boolean) {
    const { left, top, right, bottom } = (this.#bounds = boundsOf(items));
    this.#meets = meets;
    if (items.length <= MOST_IN_A_LEAF) {
      this.#items = items;
      return;
    }
    const [start, end] = right - left > bottom - top ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
    const ordered = items.toSorted((a, b) => a[start] + a[end] - (b[start] + b[end]));
    const half = ordered.length >> 1;
    this.#halves = [new BoundsTree(ordered.slice(0, half), meets), new BoundsTree(ordered.slice(half), meets)];
  }

  /** Adds the items that overlap or touch an area to `found`. */
  collect(area: Bounds, found: Item[]): void {
    if (!boundsMeet(this.#bounds, area)) return;
    for (const item of this.#items) if (this.#meets(item, area)) found.push(item);
    for (const half of this.#halves) half.collect(area, found);
  }
}
