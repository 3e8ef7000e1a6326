import type { QueryOptions } from '../world/queries.js';

/*
 * Reusable points and boxes, so that a tick allocates none. They are classes because V8 gives all object literals with
 * the same keys one hidden class: once any `{ x, y }` in the program holds a non-number, every non-integer written to
 * any of them is allocated on the heap.
 */

export class ScratchPoint {
  x = 0;
  y = 0;
}

/** Reusable query options that say what blocks an actor. */
export class ObstacleQuery implements QueryOptions {
  stepHeight = 0;
  throughDoors = false;
  mapMask = -1;
  readonly mask: number;
  readonly filter: QueryOptions['filter'];

  /** @param filter Chooses the actors that count. Without it none does. */
  constructor(filter?: QueryOptions['filter']) {
    this.mask = filter ? -1 : 0;
    this.filter = filter;
  }
}

export class ScratchBox {
  x = 0;
  y = 0;
  /** On the ground, unless it is set. */
  z = -Infinity;
  width = 0;
  height = 0;
  sizeZ = 0;
}
