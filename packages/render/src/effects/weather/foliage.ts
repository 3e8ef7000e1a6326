import type { TileMap } from '@tileprism/core';
import { phraseOf } from '@tileprism/core/internal';
import type { Pixels } from '../../art/pixels.js';
import type { TileArt } from '../../art/tile-art.js';
import { isBody, isLeafGreen, valueOf } from '../../pop-up/evidence/colours.js';
import type { Sprite } from '../../sprites/sprite.js';

const PLANT = /\b(?:trees?|bush|bushes|shrubs?|plants?|flowers?|reeds?|ferns?|palms?|pines?|wheat|foliage)\b/;
const RIGID = /\b(?:signs?|signposts?|statues?|barrels?|crates?|chests?|rocks?|stones?|stumps?|logs?|posts?|lamps?)\b/;
/** The share of a picture, from its top, that is looked at. Lower down are trunks, pots and the grass around a foot. */
const CROWN = 0.6;
/** The share of that which is green in a plant. Outlines and deep shade, which are no brighter than `DARK`, do not count. */
const [LEAFY, DARK] = [0.5, 40];
/** A picture that fills this share of its left or right edge is built, or else goes on in the next tile. */
const STRAIGHT_SIDE = 0.6;

const known = /* @__PURE__ */ new WeakMap<Pixels, boolean>();
const tiles = /* @__PURE__ */ new WeakMap<TileArt, Map<number, boolean>>();

/** Whether a sprite is a tree or a plant that stands by itself. The name or class of a tile or an object overrules its art. */
export function isFoliage(sprite: Sprite, art: TileArt): boolean {
  if (sprite.actor || !sprite.isPicture) return false;
  const { cutOut, object, id, lying, door, billboard } = sprite;
  const hasPieces = object?.shape.kind === 'tile' && object.shape.pieces !== undefined;
  if (lying || door || hasPieces || billboard.rotation !== 0) return false;
  const words = phraseOf(namesOf(sprite, art.map).join(' '));
  if (RIGID.test(words)) return false;
  if (PLANT.test(words)) return true;
  if (cutOut) {
    const { still } = cutOut.picture;
    return known.get(still) ?? known.set(still, looksLeafy(still)).get(still)!;
  }
  const byId = tiles.get(art) ?? tiles.set(art, new Map()).get(art)!;
  return byId.get(id) ?? byId.set(id, looksLeafy(art.pixels(id, 0))).get(id)!;
}

/** A cut-out goes by the tiles at its foot. */
function namesOf({ cutOut, object, id }: Sprite, map: TileMap): (string | undefined)[] {
  if (!cutOut?.address) return [map.tile(id)?.class, object?.class, object?.name];
  const { column, row } = cutOut.address;
  return cutOut.picture.layers.map((layer) => (layer.kind === 'tiles' ? map.tile(layer.get(column, row))?.class : ''));
}

function looksLeafy({ width, height, data }: Pixels): boolean {
  const rows = Array.from({ length: height }, (_, row) => data.subarray(row * width, (row + 1) * width));
  const drawn = rows.filter((row) => row.some(isBody));
  const sides = [0, width - 1].map((column) => drawn.filter((row) => isBody(row[column]!)).length);
  if (Math.max(...sides) >= STRAIGHT_SIDE * drawn.length) return false;
  const crown = drawn
    .slice(0, Math.ceil(CROWN * drawn.length))
    .flatMap((row) => Array.from(row).filter((pixel) => isBody(pixel) && valueOf(pixel) > DARK));
  return crown.filter(isLeafGreen).length > LEAFY * crown.length;
}
