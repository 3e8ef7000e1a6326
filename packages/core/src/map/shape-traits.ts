import type { MapObject } from './object-layer.js';
import { COLLISION_TRAITS, type StatedTraits, resolveTraits } from './traits.js';

/** A map or a tileset. */
export interface TileSize {
  readonly tileWidth: number;
  readonly tileHeight: number;
}

/** Smaller tiles are measured in some other unit than pixels, such as whole tiles. */
const LEAST_TILE_IN_PIXELS = 4;

/** The smallest length that an author draws on purpose: one pixel, or a sixteenth of a tile that is not in pixels. */
export function finestDetail({ tileWidth, tileHeight }: TileSize): number {
  const side = Math.min(tileWidth, tileHeight);
  return side >= LEAST_TILE_IN_PIXELS ? 1 : side / 16;
}

/**
 * Whether anything can run into it. Authors use points to mark where things attach, and text for notes. A shape that
 * is less than a pixel both ways is what a stray click in the editor leaves.
 * @param owner The map of an object, or the tileset of a tile's shape.
 */
export function hasBody({ shape, width, height }: MapObject, owner: TileSize): boolean {
  if (shape.kind === 'point' || shape.kind === 'text') return false;
  if (shape.kind === 'tile') return true;
  const lengths =
    'points' in shape
      ? [spreadOf(shape.points.map(({ x }) => x)), spreadOf(shape.points.map(({ y }) => y))]
      : [Math.abs(width), Math.abs(height)];
  return Math.max(...lengths) >= finestDetail(owner);
}

/** What collision shapes say of their tile: it is solid if any of them is, and whatever else all of them are. */
export function traitsOfShapes(shapes: readonly MapObject[], tileset: TileSize): StatedTraits {
  const bodies = shapes
    .filter((shape) => hasBody(shape, tileset))
    .map(({ traits }) => resolveTraits(0, { solid: true }, traits));
  if (bodies.length === 0) return {};
  const shared = COLLISION_TRAITS.filter((name) => bodies.every((body) => body[name]));
  return { ...Object.fromEntries(shared.map((name) => [name, true])), solid: bodies.some(({ solid }) => solid) };
}

function spreadOf(values: readonly number[]): number {
  return values.reduce((a, b) => Math.max(a, b), -Infinity) - values.reduce((a, b) => Math.min(a, b), Infinity);
}
