import type { Cell } from '../../../map/grid.js';
import type { MapObject } from '../../../map/object-layer.js';
import type { Point } from '../../../maths/rect.js';
import type { Actor } from '../../actor.js';

/**
 * What a restore had to do to fit a snapshot to the map as it is now. On an unchanged map the lists are empty.
 *
 * A saved game follows an update of its map in these ways:
 *
 * - Changed tiles, heights and layer styles show, except where the game had made its own change.
 * - Layers that are inserted, reordered or renamed are followed by their ids. Without ids, as in old Tiled files, they
 *   are followed by name, or else by content.
 * - A tile is followed by its tileset and local id when tilesets grow or are reordered, renamed or replaced. In a sheet
 *   that is wider now it is followed by its place in the image, unless the map has kept its ids. In `fromRows` it is
 *   followed by its character.
 * - The edits of a layer, a tile or a door that is gone are lost, and reported.
 * - An object that the game has changed, or that an actor touches, is followed by its id, or in LDtk its `iid`. A touch
 *   that no longer holds ends in the next tick. The listener then gets a removed object's id, name, class and box, but
 *   no properties.
 * - On a resized map the game moves with the content, as a whole or not at all, so rows or columns that are inserted in
 *   the middle are not followed. Edits beyond a new edge are lost, and reported.
 * - An actor in a new wall or beyond a new edge goes to the nearest free place. If that may be on the wrong side of a
 *   wall, it goes to the main room nearby, and under gravity above a floor. One that was already `embedded`, is
 *   `kinematic` or passes through walls stays, and so does a sensor whose middle is free.
 */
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
  /** What has no place on the map any more. */
  readonly lost: readonly Loss[];
  /**
   * The objects that the update has added. The snapshot has no actors for them, so spawn any that they stand for. It is
   * empty for an old file whose objects have no ids.
   */
  readonly newObjects: readonly MapObject[];
}

/** An actor that a restore has moved out of a new wall. */
export interface MovedActor {
  /** It is in its new place. */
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
