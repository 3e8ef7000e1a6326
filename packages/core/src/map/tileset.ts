import type { Point } from '../maths/rect.js';
import type { ImageRef, ImageRegion } from './image.js';
import type { MapObject } from './object-layer.js';
import type { Properties } from './properties.js';
import type { StatedTraits } from './traits.js';
import type { WangSet } from './wang-set.js';

/** The one picture that a tileset is cut from. Lengths are in pixels. */
export interface TileSheet {
  readonly image: ImageRef;
  /** Of the whole picture. */
  readonly width: number;
  /** Of the whole picture. */
  readonly height: number;
  /** Between the picture's edge and the first tile. */
  readonly margin: number;
  /** Between one tile and the next. */
  readonly spacing: number;
  /** The number of tiles in a row. */
  readonly columns: number;
  /** The number of tiles. */
  readonly count: number;
}

/**
 * The tiles of one sheet, or a collection of separate images. In an LDtk project, tile ids are the same in every level,
 * but a map lists only the tilesets that its layers use. A tileset that is built into Tiled, such as
 * `:/automap-tiles.tsx`, has no file, so it is empty and gives a warning.
 */
export interface Tileset {
  /** As in the editor. */
  readonly name: string;
  /** Its class in Tiled. */
  readonly class?: string;
  /** Where its file is, if it has a Tiled file of its own. */
  readonly url?: string;
  /** The id that the tileset's first tile has in this map. */
  readonly firstId: number;
  /** The width of its tiles in pixels, which may differ from the map's. */
  readonly tileWidth: number;
  /** The height of its tiles in pixels, which may differ from the map's. */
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
  /** Its terrain sets. The terrains of a Tiled before 1.5 become a corner set named `Terrains`, as they do in Tiled. */
  readonly wangSets?: readonly WangSet[];
  /** @internal The rest of Tiled's settings, as its JSON has them. They are kept for saving, and `grid` lays out `shapes`. */
  readonly editorSettings?: Readonly<Record<string, unknown>>;
  /** Every picture that its tiles are cut from. */
  readonly images: readonly ImageRef[];
  /** Its custom properties. */
  readonly properties: Properties;
  /** The tile with this id in the map, if the tileset has it. */
  tile(id: number): Tile | undefined;
  /** @internal With `listedIds`, every tile that may have more to it than its art. Without this method, any may. */
  notableIds?(): Iterable<number>;
}

/** One step of a tile's animation. */
export interface TileFrame {
  /** The id, in the map, of the tile shown. */
  readonly id: number;
  /** In seconds. */
  readonly duration: number;
}

/**
 * One tile of a tileset. Get it with `map.tile(id)`.
 *
 * @remarks An LDtk tile's `class` is its first enum tag. Its `properties` hold what was found in its custom data, the
 * text itself as `$data`, and its tags as `$tags`.
 *
 * Each IntGrid value is a tile too, whose `class` is the value's identifier, and whose `properties` are `value`,
 * `colour`, `group` and `icon`. On the project's first IntGrid layer, `layer.get` returns the value itself.
 *
 * @example
 * const value = map.tile(map.layer('Zones').get(column, row))?.properties.value ?? 0; // on any IntGrid layer
 */
export interface Tile {
  /** As `layer.get` returns it. */
  readonly id: number;
  /** The tileset that it belongs to. */
  readonly tileset: Tileset;
  /** Its class in the editor, or its character in a legend. */
  readonly class: string;
  /** Absent on a map made without art. */
  readonly art?: ImageRegion;
  /** How often the editor's random brushes choose it. 1 by default. */
  readonly probability?: number;
  /** Empty for a still tile. */
  readonly animation: readonly TileFrame[];
  /**
   * Collision shapes as they were drawn, from the top-left of the tile's picture. They are solid by default, follow the
   * picture's flips, turns, size and tile offset, and count for 128 cells round the tile's own. A slope is a polygon.
   *
   * A shape can state `solid`, `oneWay`, `ladder` or `sensor`. Its traits win over its tile's, and an object's over
   * both, so one tile can have a solid trunk with a sensor round it.
   *
   * @remarks Shapes need no pixel snapping. Collisions weld them, and the shapes of objects too, so that neighbours
   * play as one surface. The debug overlay shows the result.
   *
   * - A corner within 0.45 px of the side of its tile's picture is on that side.
   * - A corner less than 0.25 px from a whole pixel is on that pixel.
   * - Corners within 0.45 px of being in line, in one tileset or in objects near each other, are in line. Sides that
   *   face one way go back to the one that sticks out least.
   * - A shape that still sticks out of its neighbour by up to 0.75 px is a lip, which any actor that moves along the
   *   neighbour goes over. Sweeps and rays meet it as they do any corner.
   * - A shape under 1 px both ways, as a stray click leaves, is nothing. A tile with no other shape is a tile without
   *   shapes.
   *
   * No corner moves by as much as 0.7 px, and corners part of the way along a slope do not move. A thin wall still
   * blocks, and a step of 1 px is a step. Tiles smaller than 4 are taken to be in some other unit than pixels, and
   * these margins are then sixteenths of a tile.
   *
   * A body that fits a corridor exactly has no room to go over a lip. Draw such a corridor on whole pixels, give or
   * take 0.2 px, or else from one tileset with few other freehand shapes.
   */
  readonly shapes: readonly MapObject[];
  /** Its custom properties. */
  readonly properties: Properties;
  /** What is stated of it. {@link TileMap.traitsOfTile} includes its layer, guesses and corrections. */
  readonly traits: StatedTraits;
  /** @internal Whether `traits.solid` only follows from its shapes or its name, so that a guess may overrule it. */
  readonly isSolidByDefault?: boolean;
}
