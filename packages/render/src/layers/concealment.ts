import type { Actor, Point } from '@tileprism/core';

/** What a view's fog of war keeps from the player. Being only a type, it adds nothing to a game that has no fog. */
export interface Concealment {
  /** It changes whenever `hides` does for any cell. */
  readonly revision: number;
  /** Whether a point, or an actor's middle, is in sight. */
  sees(target: Point): boolean;
  /** How much of an actor shows, from 0 to 1. It fades as it leaves sight. */
  shareOf(actor: Actor): number;
  /** Whether the scenery that stands on a cell has never been seen, and is left out. */
  hides(column: number, row: number): boolean;
}

/** A view's settings, as far as they conceal anything. */
export interface Concealing {
  readonly shroud?: Concealment | undefined;
}
