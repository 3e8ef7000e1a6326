import type { Rect } from '../maths/rect.js';
import type { Properties } from './properties.js';

/**
 * A level of an LDtk project, or a map of a Tiled world. Its rectangle is its place in its world, in pixels.
 *
 * The levels of LDtk's linear layouts are spaced 48 pixels apart, as in the editor. Where a Tiled world states no size,
 * {@link listLevels} gives 0, and a loaded level has the size of its map.
 */
export interface Level extends Rect {
  /** LDtk's identifier, or the map's file name without its folder and extension. */
  readonly name: string;
  /** Unique in the project: LDtk's `iid`, or the map's path from the world file. */
  readonly id: string;
  /** The name of its world. */
  readonly world: string;
  /** Its floor, where levels lie over one another. Higher ones are above. */
  readonly depth: number;
  /**
   * LDtk's level fields, or the properties of the Tiled world, which all its levels share.
   *
   * An LDtk level's fields are its `map.properties` too. There, `Ambient` and `Indoors` also appear in lower case,
   * where views look for them.
   */
  readonly properties: Properties;
}
