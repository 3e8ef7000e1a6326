import type { TileFrame, TileMap } from '@tileprism/core';
import { tilePlacement } from '@tileprism/core/internal';
import { placeTile } from './tile-placement.js';
import type { Images } from './images.js';
import { type Pixels, alphaOf, createPixels, cut } from './pixels.js';
import { standIn } from './stand-ins.js';
import { turnPicture } from './turn.js';

/** What a map's tiles look like at one moment. */
export class TileArt {
  readonly map: TileMap;
  /** In seconds. It picks the frame of each animated tile. */
  time = 0;
  readonly #images: Images;
  readonly #seeThrough = new Map<number, boolean>();
  readonly #opaque = new Map<number, boolean>();

  constructor(map: TileMap, images: Images) {
    this.map = map;
    this.#images = images;
  }

  /** Call it when tiles may look different than they did. */
  forget(): void {
    this.#seeThrough.clear();
    this.#opaque.clear();
  }

  isAnimated(id: number): boolean {
    return (this.map.tile(id)?.animation.length ?? 0) > 1;
  }

  /** Whether more of the tile's pixels are translucent than opaque. */
  isSeeThrough(id: number): boolean {
    if (!this.#seeThrough.has(id)) {
      const drawn = this.pixels(id, 0).data.filter((pixel) => alphaOf(pixel) > 0);
      this.#seeThrough.set(id, 2 * drawn.filter((pixel) => alphaOf(pixel) === 255).length < drawn.length);
    }
    return this.#seeThrough.get(id)!;
  }

  /** Whether every pixel of the tile's present picture is opaque. */
  isOpaque(id: number): boolean {
    const frame = this.isAnimated(id) ? this.frameOf(id) : id;
    if (!this.#opaque.has(frame)) this.#opaque.set(frame, this.pixels(id, 0).data.every(isOpaque));
    return this.#opaque.get(frame)!;
  }

  /** The id of the tile whose picture this one shows now. */
  frameOf(id: number): number {
    const frames = this.map.tile(id)?.animation;
    return frames?.length ? this.frameIn(frames) : id;
  }

  /** The same for an animation, which must have a frame. */
  frameIn(frames: readonly TileFrame[]): number {
    // As in Tiled, an animation stays for good on a frame that has no duration.
    let period = 0;
    for (let index = 0; index < frames.length; index++) period += frames[index]!.duration || Infinity;
    let remaining = this.time % period;
    for (let index = 0; index < frames.length; index++) {
      remaining -= frames[index]!.duration || Infinity;
      if (remaining < 0) return frames[index]!.id;
    }
    return frames[0]!.id;
  }

  /** The tile's present picture, which fills the rectangle that `placeTile` gives. Id 0 is the stand-in floor. */
  pixels(id: number, flips: number): Pixels {
    const { map } = this;
    const tile = map.tile(id);
    const art = map.tile(this.frameOf(id))?.art;
    const image = art && this.#images.ofTile(art.image);
    if (art && image) {
      const place = tilePlacement(map, id, flips);
      const picture = cut(image, art, place.mirrors, tile?.art ?? art);
      return place.turn === 0 ? picture : turnPicture(picture, place, place.turn, placeTile(map, id, flips));
    }
    if (id === 0 || tile?.tileset.images.length === 0) return standIn(id, map.tileWidth, map.tileHeight);
    return createPixels(Math.ceil(map.tileWidth), Math.ceil(map.tileHeight));
  }
}

function isOpaque(pixel: number): boolean {
  return alphaOf(pixel) === 255;
}
