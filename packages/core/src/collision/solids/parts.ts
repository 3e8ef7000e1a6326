import type { Point } from '../../maths/rect.js';
import { Flip } from '../../map/flips.js';
import type { MapObject } from '../../map/object-layer.js';
import { type Outline, mapOutline, rotate } from '../../map/outline.js';
import { hasBody } from '../../map/shape-traits.js';
import type { TilePlacement } from '../../map/tile-placement.js';
import type { Tile } from '../../map/tileset.js';
import { COLLISION_TRAITS, type Traits } from '../../map/traits.js';
import type { Convex } from './convex.js';
import { cutOutline } from './outline.js';
import type { Role } from './piece.js';
import { outlinesOfTile, pictureSizeOf } from './tile-outlines.js';
import type { Drawn } from './weld.js';

/** A piece that has no owner yet. */
export type Part = Convex & { readonly role: Role };

/** The parts of an outline, once for each trait that it has. */
export function partsOf(outline: Outline, traits: Traits): Part[] {
  const roles = COLLISION_TRAITS.filter((role) => traits[role]);
  const convexes = roles.length > 0 ? cutOutline(outline) : [];
  return roles.flatMap((role) => convexes.map((convex) => ({ ...convex, role })));
}

export function hasShapes(tile: Tile | undefined): tile is Tile {
  return tile?.shapes.some((shape) => hasBody(shape, tile.tileset)) ?? false;
}

/** What a tile's shapes are in one use of it. */
export interface TileUse {
  readonly placement: TilePlacement;
  /** From the pixels of the placement to those of the parts. */
  readonly toWorld: (point: Point) => Point;
  /** What one of the shapes is on this layer or object. */
  readonly traitsOf: (shape: MapObject) => Traits;
}

/** A shape that is not yet cut into parts. */
export interface Shape extends Drawn {
  readonly traits: Traits;
}

export function shapesOfTile(tile: Tile, { placement, toWorld, traitsOf }: TileUse): Shape[] {
  const { width, height } = pictureSizeOf(tile);
  return outlinesOfTile(tile).map(({ shape, outline, isCurve }) => ({
    outline: mapOutline(outline, (point) => toWorld(place(point, width, height, placement))),
    isCurve,
    traits: traitsOf(shape),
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
