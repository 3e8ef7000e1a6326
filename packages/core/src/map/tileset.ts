import type { Point } from '../maths/rect.js';
import type { ImageRef, ImageRegion } from './image.js';
import type { MapObject } from './object-layer.js';
import type { Properties } from './properties.js';
import type { StatedTraits } from './traits.js';
import type { WangSet } from './wang-set.js';

/** The one picture that a tileset is cut from. Lengths are in pixels. */
export interface TileSheet {
  readonly image: ImageRef;
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly spacing: number;
  readonly columns: number;
  /** The number of tiles. */
  readonly count: number;
}

export interface Tileset {
  readonly name: string;
  readonly class?: string;
  /** Where its file is, if it has a Tiled file of its own. */
  readonly url?: string;
  /** The id that the tileset's first tile has in this map. */
  readonly firstId: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Added to where each tile is drawn, in pixels, y down. */
  readonly offset: Point;
  /**
   * The point of a tile object's picture that its position names, as fractions of its size from the top-left. Undefined
   * leaves it to the map: bottom-left, or bottom-centre on an isometric one.
   */
  readonly objectAnchor?: Point;
  /** `grid` scales its tiles to the map's cells. By default they are drawn at their own size. */
  readonly renderSize?: 'tile' | 'grid';
  /** How a tile fills a size other than its own. By default it is stretched. */
  readonly fillMode?: 'stretch' | 'preserve-aspect-fit';
  /** Absent from a collection of images. */
  readonly sheet?: TileSheet;
  /** The ids in the map of the tiles that its file describes one by one, as it does all those of a collection. */
  readonly listedIds?: ReadonlySet<number>;
  readonly wangSets?: readonly WangSet[];
  /** @internal The rest of Tiled's settings, as its JSON has them. They are kept for saving, and `grid` lays out `shapes`. */
  readonly editorSettings?: Readonly<Record<string, unknown>>;
  /** Every picture that its tiles are cut from. */
  readonly images: readonly ImageRef[];
  readonly properties: Properties;
  /** The tile with this id in the map, if the tileset has it. */
  tile(id: number): Tile | undefined;
  /** @internal With `listedIds`, every tile that may have more to it than its art. Without this method, any may. */
  notableIds?(): Iterable<number>;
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
  /** How often the editor's random brushes choose it. 1 by default. */
  readonly probability?: number;
  /** Empty for a still tile. */
  readonly animation: readonly TileFrame[];
  /** Collision shapes, from the top-left of the tile's picture. */
  readonly shapes: readonly MapObject[];
  readonly properties: Properties;
  readonly traits: StatedTraits;
  /** @internal Whether `traits.solid` only follows from its shapes or its name, so that a guess may overrule it. */
  readonly isSolidByDefault?: boolean;
}
