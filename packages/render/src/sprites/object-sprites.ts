import type { MapObject, ObjectLayer, Tile, TileMap, TilePiece } from '@tileprism/core';
import { geometryOf, isFlat, objectPlacement, rotate } from '@tileprism/core/internal';
import { Sprite } from './sprite.js';

/** A layer's visible tile objects in the order of Tiled's exported images, which go by an object's own y even where the map is slanted. */
export function exportedSprites(map: TileMap, layer: ObjectLayer, withMarks: boolean): readonly Sprite[] {
  const objects = layer.drawOrder === 'index' ? layer.objects : layer.objects.toSorted((a, b) => a.y - b.y);
  return objects.flatMap((object) => spritesOfObject(map, layer, object, withMarks));
}

/** World pixels to one pixel of the map's art. An isometric tile is as wide as its cell's diagonal. */
export function artScale(map: TileMap): number {
  return map.grid.orientation === 'isometric' ? (map.grid.cellWidth * Math.SQRT2) / map.tileWidth : 1;
}

/** One for a visible tile object, or one for each of its pieces. Any other object has none. */
export function spritesOfObject(map: TileMap, layer: ObjectLayer, object: MapObject, withMarks = false): Sprite[] {
  if (!object.visible || object.shape.kind !== 'tile') return [];
  const tile = map.tile(object.shape.id);
  if (!tile || (!withMarks && map.traitsOfObject(layer, object).mark)) return [];
  const sprite = createSprite(map, layer, object, tile);
  return object.shape.pieces?.flatMap((piece) => spriteOfPiece(map, sprite, piece)) ?? [sprite];
}

function createSprite(map: TileMap, layer: ObjectLayer, object: MapObject, tile: Tile): Sprite {
  const { grid } = map;
  const isometric = grid.orientation === 'isometric';
  const { x, y, width, height, mirrors } = objectPlacement(map, object)!;

  // The feet are at the middle of the picture's bottom edge, wherever the anchor and the rotation put that. They are
  // whole pixels from its corner, so that rounding their place on screen rounds the picture's as the editor does.
  const feet = { x: Math.round(width / 2), y: Math.round(height) };
  const toFeet = rotate({ x: x + feet.x, y: y + feet.y }, object.rotation, { x: 0, y: 0 });
  const { offset } = layer.effective;
  const reach = isometric ? 0 : Math.floor(Math.min(map.tileHeight, Math.abs(height)) / 2);
  const middle = grid.editorToWorld(
    grid.worldToEditorX(object.x, object.y) + toFeet.x + offset.x,
    grid.worldToEditorY(object.x, object.y) + toFeet.y + offset.y - reach,
  );
  const { overhead, base } = map.traitsOfObject(layer, object);
  const sprite = new Sprite();
  Object.assign(sprite, {
    ...middle,
    reach,
    base,
    id: tile.id,
    flips: mirrors,
    layer,
    object,
    lying: isFlat(geometryOf(map).structureOfObject(layer, object)),
    isOverhead: overhead,
  });
  sprite.opacity = object.opacity;
  Object.assign(sprite.billboard, { x: -feet.x, y: -feet.y, width, height });
  sprite.billboard.rotation = object.rotation;
  sprite.billboard.worldScale = artScale(map);
  return sprite;
}

/** A piece has the feet of the whole picture, so that they all stand and sort as one. */
function spriteOfPiece(map: TileMap, whole: Sprite, { id, x, y }: TilePiece): Sprite | [] {
  const art = map.tile(id)?.art;
  if (!art) return [];
  const { billboard } = whole;
  const place = { x: billboard.x + x, y: billboard.y + y, width: art.width, height: art.height };
  const sprite = new Sprite();
  return Object.assign(sprite, whole, { id, billboard: Object.assign(sprite.billboard, billboard, place) });
}
