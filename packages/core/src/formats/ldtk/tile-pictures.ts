import type { TileLayout } from '../../map/auto-rules.js';
import { Flip } from '../../map/flips.js';
import type { Tile } from '../../map/tileset.js';
import { type Rect, intersects } from '../../maths/rect.js';

/** LDtk's own bits for a tile's flips. */
export const FLIP_X = 1;
export const FLIP_Y = 2;

/** A tile as LDtk lists it. Its position is in pixels, without the layer's offset. */
export interface ListedTile {
  readonly tile: Tile;
  readonly x: number;
  readonly y: number;
  /** `FLIP_X` and `FLIP_Y`. */
  readonly flipBits: number;
  readonly opacity: number;
  /** The least that its `order` may be, if a rule drew it. */
  readonly firstOrder?: number;
}

/** A tile where the editor draws it. Rectangles are in pixels, without the layer's offset. */
export interface PlacedTile extends Pick<ListedTile, 'tile' | 'opacity' | 'firstOrder'> {
  readonly flips: number;
  /** The cell of its own layer in which it stands. That of an auto tile may be off the grid. */
  readonly footprint: Rect;
  readonly picture: Rect;
}

/** `undefined` for a tile that the level's edges hide altogether. */
export function placeTile(listed: ListedTile, layout: TileLayout): PlacedTile | undefined {
  const { tile, x, y, flipBits, opacity, firstOrder } = listed;
  const picture = pictureOf(listed, layout);
  if (!intersects(picture, layout.shown)) return undefined;
  const flips = (flipBits & FLIP_X ? Flip.horizontal : 0) | (flipBits & FLIP_Y ? Flip.vertical : 0);
  const footprint = { x, y, width: layout.gridSize, height: layout.gridSize };
  return { tile, flips, opacity, firstOrder, footprint, picture };
}

/**
 * Follows the editor even where it is odd, because authors place tiles by what they see. It moves a tile by the pivot's
 * share of a cell, and on a Tiles layer it takes the horizontal pivot for both axes in doing so. Only there does it
 * then move the tile back by the pivot's share of its art. A flip mirrors about a point one cell further on.
 */
function pictureOf(
  { tile, x, y, flipBits }: Pick<ListedTile, 'tile' | 'x' | 'y' | 'flipBits'>,
  { gridSize, tileSize, pivot, isByHand }: TileLayout,
): Rect {
  const { width, height } = tile.art!;
  const start = (position: number, length: number, flipped: number, ofCell: number, ofArt: number): number => {
    const origin = position + ofCell * gridSize;
    const back = isByHand ? ofArt * tileSize : 0;
    return flipped ? origin + gridSize + back - length : origin - back;
  };
  return {
    x: start(x, width, flipBits & FLIP_X, pivot.x, pivot.x),
    y: start(y, height, flipBits & FLIP_Y, isByHand ? pivot.x : pivot.y, pivot.y),
    width,
    height,
  };
}
