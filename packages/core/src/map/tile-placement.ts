import type { Point, Rect } from '../maths/rect.js';
import { Flip } from './flips.js';
import type { MapObject } from './object-layer.js';
import type { TileMap } from './tile-map.js';
import type { Tile } from './tileset.js';

type Size = Pick<Rect, 'width' | 'height'>;

/** Where a tile's picture lies, in the editor's pixels. It is flipped, stretched over the rectangle, and then turned. */
export interface TilePlacement extends Rect {
  /** The `Flip` bits that mirror it. The turns of a hexagonal map are left out. */
  readonly mirrors: number;
  /** Those turns: radians, clockwise about the middle of the rectangle. */
  readonly turn: number;
}

/** Where a tile of a layer lies, from the point that `grid.cellToEditorX` and `cellToEditorY` give for its cell. */
export function tilePlacement(map: TileMap, id: number, flips: number): TilePlacement {
  const tile = map.tile(id);
  const ownSize = tile?.tileset.renderSize === 'grid' ? undefined : tile?.art;
  const mirrors = mirrorsOf(map, flips);
  const { x, y, width, height } = fit(tile, ownSize ?? { width: map.tileWidth, height: map.tileHeight }, mirrors);
  return { x, y, width, height, mirrors, turn: turnOf(map, flips) };
}

/** Where a tile object's picture lies, from the object's position and before its rotation. Other objects have none. */
export function objectPlacement(map: TileMap, object: MapObject): TilePlacement | undefined {
  if (object.shape.kind !== 'tile') return undefined;
  const tile = map.tile(object.shape.id);
  const art = tile?.art ?? { width: map.tileWidth, height: map.tileHeight };
  const box = { width: object.width || art.width, height: object.height || art.height };
  const anchor: Point = tile?.tileset.objectAnchor ?? { x: map.grid.orientation === 'isometric' ? 0.5 : 0, y: 1 };
  const mirrors = mirrorsOf(map, object.shape.flips);
  const { x, y, width, height } = fit(tile, box, mirrors);
  return { x: x - anchor.x * box.width, y: y + (1 - anchor.y) * box.height, width, height, mirrors, turn: 0 };
}

function turnOf({ grid }: TileMap, flips: number): number {
  if (grid.orientation !== 'hexagonal') return 0;
  return (((flips & Flip.turn60 ? 1 : 0) + (flips & Flip.turn120 ? 2 : 0)) * Math.PI) / 3;
}

function mirrorsOf({ grid }: TileMap, flips: number): number {
  return flips & (Flip.horizontal | Flip.vertical | (grid.orientation === 'hexagonal' ? 0 : Flip.diagonal));
}

/** Where a tile's picture lies when it is drawn into a box, from the bottom-left corner of that box. */
function fit(tile: Tile | undefined, box: Size, mirrors: number): Rect {
  const art = tile?.art ?? box;
  const offset = tile?.tileset.offset ?? { x: 0, y: 0 };
  let { width, height } = box;
  if (tile?.tileset.fillMode === 'preserve-aspect-fit') {
    const scale = Math.min(box.width / art.width, box.height / art.height);
    width = art.width * scale;
    height = art.height * scale;
  }
  // The offset is scaled with the picture, but is not flipped with it.
  const shiftX = (offset.x * width) / art.width;
  const shiftY = (offset.y * height) / art.height;
  return mirrors & Flip.diagonal
    ? { x: shiftX + (box.height - height) / 2, y: shiftY - (box.width + width) / 2, width: height, height: width }
    : { x: shiftX + (box.width - width) / 2, y: shiftY - (box.height + height) / 2, width, height };
}
