import { BoundsTree } from './bounds-tree.js';
import type { Bounds } from './convex.js';

interface Grove<Item extends Bounds> {
  readonly tree: BoundsTree<Item>;
  /** Those of the tree's items that have not been deleted. */
  readonly living: Set<Item>;
  readonly planted: number;
}

/**
 * A bounding volume hierarchy of things that come and go, by Bentley and Saxe's logarithmic method: a few fixed trees,
 * each at most half the size of the one before. New items make a tree that swallows the smaller ones, so a change costs
 * logarithmic time on average, and what changes often stays in the small trees.
 */
export class BoundsForest<Item extends Bounds> {
  readonly #meets: (item: Item, area: Bounds) => boolean;
  #groves: Grove<Item>[] = [];
  /** Those that are in no tree yet. */
  #loose = new Set<Item>();

  /** @param meets Whether an item overlaps or touches an area. */
  constructor(meets: (item: Item, area: Bounds) => boolean) {
    this.#meets = meets;
  }

  add(item: Item): void {
    this.#loose.add(item);
  }

  delete(item: Item): void {
    if (this.#loose.delete(item)) return;
    const grove = this.#groves.find(({ living }) => living.delete(item));
    if (!grove || grove.living.size > grove.planted / 2) return;
    this.#groves = this.#groves.filter((other) => other !== grove);
    for (const survivor of grove.living) this.#loose.add(survivor);
  }

  /** The items that overlap or touch an area, in an order that depends on past changes. */
  find(area: Bounds): Item[] {
    if (this.#loose.size > 0) this.#plant();
    const found: Item[] = [];
    for (const { tree } of this.#groves) tree.collect(area, found);
    return found;
  }

  #plant(): void {
    const living = this.#loose;
    this.#loose = new Set();
    while ((this.#groves.at(-1)?.planted ?? Infinity) < 2 * living.size) {
      for (const item of this.#groves.pop()!.living) living.add(item);
    }
    const tree = new BoundsTree([...living], (item, area) => this.#meets(item, area) && living.has(item));
    this.#groves.push({ tree, living, planted: living.size });
  }
}
