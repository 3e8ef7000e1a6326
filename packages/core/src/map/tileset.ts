import type { ImageRef, ImageRegion, Point } from '../image.js';
import type { MapObject } from './object-layer.js';
import type { Properties } from './properties.js';
import type { StatedTraits } from './traits.js';

/** The point of a tile object's picture that its position names, as fractions of its size from the top-left. */
export type Anchor = Point;

export interface Tileset {
  readonly name: string;
  /** The id that the tileset's first tile has in this map. */
  readonly firstId: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Added to where each tile is drawn, in pixels, y down. */
  readonly offset: Point;
  /** Undefined leaves it to the map: bottom-left, or bottom-centre on an isometric one. */
  readonly objectAnchor?: Anchor;
  /** Every picture that its tiles are cut from. */
  readonly images: readonly ImageRef[];
  readonly properties: Properties;
  /** The tile with this id in the map, if the tileset has it. */
  tile(id: number): Tile | undefined;
}

export interface TileFrame {
  /** The id, in the map, of the tile shown. */
  readonly id: number;
  /** In seconds. */
  readonly duration: number;
}

export interface Tile {
  /** As `layer.get` returns it. */
  readonly id: number;
  readonly tileset: Tileset;
  readonly class: string;
  /** Absent on a map made without art. */
  readonly art?: ImageRegion;
  /** Empty for a still tile. */
  readonly animation: readonly TileFrame[];
  /** Collision shapes, from the top-left of the tile's picture. */
  readonly shapes: readonly MapObject[];
  readonly properties: Properties;
  readonly traits: StatedTraits;
}
