import type { Flood } from './flood.js';
import type { SearchGraph } from './search-graph.js';

const MOST_KEPT = 64;
/** Floods take turns of so many nodes. */
export const TURN = 32;

/** The closed floods that failed searches have left, so that asking again for a way that is not there costs little. */
export class Enclosures {
  /** The most recently used comes first. */
  #floods: Flood[] = [];

  /** A flood which shows that no entry leads to any exit, if one is known. With no exits, it is one round the entries. */
  between(search: SearchGraph, entries: readonly number[], exits: readonly number[]): Flood | undefined {
    for (const flood of this.#floods) {
      if ((flood.isBackward && exits.length === 0) || !flood.liesBetween(entries, exits)) continue;
      // It is taken out while it spreads, as a `cost` that throws would leave it with a hole.
      this.#floods = this.#floods.filter((other) => other !== flood);
      if (!flood.catchUp(search)) continue;
      this.keep(flood);
      if (flood.liesBetween(entries, exits) && flood.holdsFor(search)) return flood;
    }
    return undefined;
  }

  keep(flood: Flood): Flood {
    this.#floods = [flood, ...this.#floods.filter((other) => other !== flood)].slice(0, MOST_KEPT);
    return flood;
  }

  /** Spreads floods in turn, at least one of which must be finite, and keeps the first to close. */
  keepSmallest(search: SearchGraph, floods: readonly Flood[]): Flood {
    for (;;) {
      const closed = floods.find((flood) => flood.advance(search, TURN));
      if (closed) return this.keep(closed);
    }
  }
}
