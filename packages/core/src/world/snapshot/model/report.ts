import type { Cell } from '../../../map/grid.js';
import type { MapObject } from '../../../map/object-layer.js';
import type { Point } from '../../../maths/rect.js';
import type { Actor } from '../../actor.js';

/** What a restore had to do to fit a snapshot to the map as it is now. On an unchanged map the lists are empty. */
export interface RestoreReport {
  /** Whether the map's tiles, heights, objects, layers or tilesets differ from those that the snapshot was taken on. */
  readonly mapChanged: boolean;
  /**
   * How far the update moved the map's whole content, in world pixels, as a resize at the left or the top does. Actors,
   * edits and the built-in behaviours have moved with it. Add it to any place that you keep in `data` or `memory`.
   */
  readonly shift: Point;
  /** The actors that were in a new wall or off the map, and are now in a free place nearby. */
  readonly moved: readonly MovedActor[];
  readonly lost: readonly Loss[];
  /**
   * The objects that the update has added. The snapshot has no actors for them, so spawn any that they stand for. It is
   * empty for an old file whose objects have no ids.
   */
  readonly newObjects: readonly MapObject[];
}

export interface MovedActor {
  readonly actor: Actor;
  /** Where the top-left of its box would have been. */
  readonly from: Point;
}

/** Something in a snapshot for which the updated map has no place. */
export interface Loss {
  /**
   * Edited tiles, edited heights, open doors, the style of a layer, an object that the game had added or changed or that
   * an actor was touching, or a free place for an actor. Later versions may add more.
   */
  readonly kind: 'tiles' | 'heights' | 'doors' | 'style' | 'object' | 'place';
  /** What and why, as a sentence. */
  readonly message: string;
  /** The name that the layer had, for `tiles` and `style`. */
  readonly layer?: string;
  /** Where they would have been, for `tiles`, `heights` and `doors`. */
  readonly cells?: readonly Cell[];
  /** For `place`: the actor, which stays where it was saved. */
  readonly actor?: Actor;
}

/** "1 door", "2 doors". */
export function counted(cells: readonly Cell[], noun: string): string {
  return `${cells.length} ${noun}${cells.length === 1 ? '' : 's'}`;
}

export function lossOfDoors(doors: readonly Cell[]): Loss {
  const cells = doors.map(({ column, row }) => ({ column, row }));
  return { kind: 'doors', cells, message: `Lost ${counted(cells, 'open door')}: the map has no door there now.` };
}
