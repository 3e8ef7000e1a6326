import { Flip } from '../map/flips.js';
import { mapOutline, rotate } from '../map/outline.js';
import { hasBody } from '../map/shape-traits.js';
import type { TileMap } from '../map/tile-map.js';
import type { TilePlacement } from '../map/tile-placement.js';
import type { Tile } from '../map/tileset.js';
import type { Subject } from '../map/trait-sources.js';
import type { Traits } from '../map/traits.js';
import type { Point } from '../maths/rect.js';
import { outlinesOfTile, pictureSizeOf } from './polygons/tile-outlines.js';
import type { Drawn } from './polygons/weld.js';

export function hasShapes(tile: Tile | undefined): tile is Tile {
  return tile?.shapes.some((shape) => hasBody(shape, tile.tileset)) ?? false;
}

/** One use of a tile, on a layer or in an object. */
export interface TileUse {
  readonly subject: Subject & { readonly tile: Tile };
  readonly placement: TilePlacement;
  /** From the pixels of the placement to those of the parts. */
  readonly toWorld: (point: Point) => Point;
}

/** A shape that is not yet cut into parts. */
export interface Shape extends Drawn {
  readonly subject: Subject;
  readonly traits: Traits;
}

export function shapesOfTile(map: TileMap, { subject, placement, toWorld }: TileUse): Shape[] {
  const { width, height } = pictureSizeOf(subject.tile);
  return outlinesOfTile(subject.tile).map(({ shape, outline, isCurve }) => ({
    outline: mapOutline(outline, (point) => toWorld(place(point, width, height, placement))),
    isCurve,
    subject: { ...subject, shape },
    traits: map.traitsOf({ ...subject, shape }),
  }));
}

/** Follows a point of a picture of this size to where it is drawn. */
function place(point: Point, artWidth: number, artHeight: number, placement: TilePlacement): Point {
  const { x, y, width, height, mirrors, turn } = placement;
  const swapped = mirrors & Flip.diagonal;
  const across = swapped ? point.y * (width / artHeight) : point.x * (width / artWidth);
  const down = swapped ? point.x * (height / artWidth) : point.y * (height / artHeight);
  const mirrored = {
    x: x + (mirrors & Flip.horizontal ? width - across : across),
    y: y + (mirrors & Flip.vertical ? height - down : down),
  };
  return rotate(mirrored, turn, { x: x + width / 2, y: y + height / 2 });
}
