import type { Rect } from '../maths/rect.js';
import type { Properties } from './properties.js';

/** A level of an LDtk project, or a map of a Tiled world. Its rectangle is its place in its world, in pixels. */
export interface Level extends Rect {
  /** LDtk's identifier, or the map's file name without its folder and extension. */
  readonly name: string;
  /** Unique in the project: LDtk's `iid`, or the map's path from the world file. */
  readonly id: string;
  /** The name of its world. */
  readonly world: string;
  /** Its floor, where levels lie over one another. Higher ones are above. */
  readonly depth: number;
  /** LDtk's level fields, or the properties of the Tiled world, which all its levels share. */
  readonly properties: Properties;
}
