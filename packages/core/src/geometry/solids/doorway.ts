import type { Convex } from '../polygons/convex.js';

/** What all the worlds on a map know of a cell that has been a door. They look here, so the map holds on to none. */
export class Doorway {
  readonly column: number;
  readonly row: number;
  /** Counts the edits that left the cell without a door. One that comes back is a new door. */
  removals = 0;
  /** What the shut door fills. An edit of the cell forgets it. */
  parts: readonly Convex[] | undefined = undefined;

  constructor(column: number, row: number) {
    this.column = column;
    this.row = row;
  }
}
