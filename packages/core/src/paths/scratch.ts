import type { QueryOptions } from '../world/queries.js';

/*
 * Points and boxes that are written again and again, so that a tick need not make any. They are classes because V8
 * gives all literals with the same keys one layout: once any `{ x, y }` in the program holds something other than a
 * number, each fraction written to any of them is allocated.
 */

export class Place {
  x = 0;
  y = 0;
}

/** The options of queries that are made for one actor after another. */
export class Obstacles implements QueryOptions {
  stepHeight = 0;
  throughDoors = false;
  readonly mask: number;
  readonly filter: QueryOptions['filter'];

  /** @param filter Chooses the actors that count. Without it none does. */
  constructor(filter?: QueryOptions['filter']) {
    this.mask = filter ? -1 : 0;
    this.filter = filter;
  }
}

export class Box {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
}
