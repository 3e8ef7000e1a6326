import type { Actor } from '@tileprism/core';
import type { PopUpThing } from '../layers/popped.js';
import type { Face } from '../maths/box.js';
import type { WorldPoint } from '../maths/vectors.js';

/** What is drawn at a point of a view. `x`, `y` and `z` are the point of the world that shows there. */
export interface Picked extends WorldPoint {
  /**
   * The cell that owns what is drawn: a tile's or a block's own, wherever its layer's offset shows it, or the one under
   * the feet of an actor, an upright or a tile object. For the cell under the pointer in a flat view, pass this
   * result's `x` and `y` to `map.grid.worldToCell`.
   */
  readonly column: number;
  /** The row of the same cell as `column`. */
  readonly row: number;
  /**
   * Set on a block, a solid object, a panel, a door, a ceiling and a popped-up volume, and on the ground of a map with elevation where that
   * shows. A slanted wall has the nearest of the four sides. A ramp's slope is a `top`, and the underside of a bridge or a
   * floor is a `bottom`.
   */
  readonly face?: Face | 'bottom' | 'ceiling';
  /** Set on an actor's sprite or box. */
  readonly actor?: Actor;
  /** Set on something that has popped up: what it was taken for, and why. */
  readonly thing?: PopUpThing;
  /** Set on the surface of the water. The cell is the one under that point. */
  readonly water?: true;
}

/** Picking sees through whatever has faded further than this. */
export const LEAST_OPACITY = 0.5;
