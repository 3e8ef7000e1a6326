import { MAX_INT } from './values.js';

/** Gives each layer, or each object, an id that no other has. One that is fit for Tiled stays with its first holder. */
export class Ids {
  readonly #unclaimed: Set<number>;
  #next: number;

  /** @param next The file's own next id. Those below it may have been a deleted holder's, and are not given out again. */
  constructor(holders: readonly { readonly id: number }[], next = 1) {
    this.#next = Math.max(next, 1);
    this.#unclaimed = new Set(
      holders.map(({ id }) => id).filter((id) => Number.isInteger(id) && id > 0 && id < MAX_INT),
    );
    for (const id of this.#unclaimed) this.#next = Math.max(this.#next, id + 1);
  }

  /** Above every id that has been given out or still may be claimed. */
  get next(): number {
    return this.#next;
  }

  claim(id: number): number {
    return this.#unclaimed.delete(id) ? id : this.#next++;
  }
}
