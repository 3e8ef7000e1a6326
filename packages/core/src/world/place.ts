import type { Point, Rect } from '../maths/rect.js';

/** A point of the map, and perhaps a height there. */
export interface Place extends Point {
  /** In world pixels. Without it, the ground is meant. It counts only in a world with `gravityZ`. */
  readonly z?: number;
}

/**
 * A box to ask about. As for an actor, its `z` is that of its feet, and is never below the ground. An {@link Actor}
 * will do for one, and brings its own `z` and `sizeZ`.
 */
export interface QueryBox extends Rect, Place {
  /** How tall it is. One cell by default. */
  readonly sizeZ?: number;
}
