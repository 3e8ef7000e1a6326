import type { Convex } from '../polygons/convex.js';
import type { Piece } from './piece.js';

/** What a shut door fills. Opening it takes away the solids of its cell that reach in between `bottom` and `top`. */
export interface DoorShape {
  readonly parts: readonly (Convex | Piece)[];
  /** In world pixels above the ground. */
  readonly bottom: number;
  readonly top: number;
  /** How high those solids reach. */
  readonly solidTop: number;
}

/** What all the worlds on a map know of a cell that has been a door. They look here, so the map holds on to none. */
export class Doorway {
  readonly column: number;
  readonly row: number;
  /** Counts the edits that left the cell without a door. One that comes back is a new door. */
  removals = 0;
  /** One for each door in the cell, which may be on different storeys. An edit of the cell forgets them. */
  shapes: readonly DoorShape[] | undefined = undefined;

  constructor(column: number, row: number) {
    this.column = column;
    this.row = row;
  }
}
