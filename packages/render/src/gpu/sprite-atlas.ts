import { type Frame, type Rect, type SpriteSheet, TileprismError } from '@tileprism/core';
import { cutFrame } from '../art/frame-picture.js';
import type { Images } from '../art/images.js';
import type { Pixels } from '../art/pixels.js';
import { shadowPicture } from '../art/shadow.js';
import type { TileArt } from '../art/tile-art.js';
import { Animations } from './animations.js';
import { PixelTexture } from './pixel-texture.js';

/** A picture's place in the atlas, in texels. */
export interface Region extends Rect {
  readonly page: PixelTexture;
}

const PAGE_SIZE = 1024;
/** Down to this level of the mipmap, no picture mixes with its neighbours. */
export const SPRITE_LEVELS = 3;
/** Each picture has whole texels of that level to itself, and at least half of one around it, filled with its edge. */
const GRAIN = 2 ** SPRITE_LEVELS;
const BORDER = GRAIN / 2;

/** Whole pictures: sprite frames, and tiles that are not drawn as ground. Each is packed when first used. */
export class SpriteAtlas {
  readonly animations: Animations;
  readonly #art: TileArt;
  readonly #images: Images;
  readonly #maxSize: number;
  readonly #pages: PixelTexture[] = [];
  readonly #tiles = new Map<number, Region>();
  readonly #byIdentity = new WeakMap<Frame, Region>();
  readonly #byContent = new Map<string, Region>();
  #shadow: Region | undefined;
  #shelf: { page: PixelTexture; x: number; y: number; height: number } | undefined;

  constructor(art: TileArt, images: Images, maxSize: number) {
    this.animations = new Animations(art);
    this.#art = art;
    this.#images = images;
    this.#maxSize = maxSize;
  }

  /** A tile, already flipped. */
  tile(id: number, flips: number): Region {
    return this.#tiles.get(id * 16 + flips) ?? this.#addTile(id, flips);
  }

  /** A sheet's frame, upright. `undefined` until the sheet's images have loaded. */
  frame(frame: Frame, sheet: SpriteSheet): Region | undefined {
    return this.#byIdentity.get(frame) ?? this.#addFrame(frame, sheet);
  }

  shadow(): Region {
    return (this.#shadow ??= this.#pack(shadowPicture()));
  }

  destroy(): void {
    for (const page of this.#pages) page.destroy();
  }

  #addTile(id: number, flips: number): Region {
    const region = this.#pack(this.#art.pixels(id, flips));
    this.animations.watch(id, () => paint(region, this.#art.pixels(id, flips)));
    this.#tiles.set(id * 16 + flips, region);
    return region;
  }

  #addFrame(frame: Frame, sheet: SpriteSheet): Region | undefined {
    const image = this.#images.ofFrame(frame, sheet);
    if (!image) return undefined;
    // A game may slice the same sheet again for every actor that it spawns.
    const { x, y, width, height, rotated, layers } = frame;
    const content = JSON.stringify([x, y, width, height, rotated, layers, frame.image.colourKey, frame.image.url]);
    const region = this.#byContent.get(content) ?? this.#pack(cutFrame(image, frame));
    this.#byContent.set(content, region);
    this.#byIdentity.set(frame, region);
    return region;
  }

  #pack(picture: Pixels): Region {
    const most = this.#maxSize - 2 * BORDER;
    if (picture.width > most || picture.height > most) {
      const problem = `A tile or frame of ${picture.width} × ${picture.height} pixels is over this GPU's ${most} × ${most}.`;
      throw new TileprismError('limit-exceeded', `${problem} Cut it into smaller pictures.`);
    }
    const { page, x, y } = this.#findRoom(roomFor(picture.width), roomFor(picture.height));
    const region = { page, x: x + BORDER, y: y + BORDER, width: picture.width, height: picture.height };
    paint(region, picture);
    return region;
  }

  /** Pictures arrive one at a time and never move, so they fill shelves from left to right. */
  #findRoom(width: number, height: number): { page: PixelTexture; x: number; y: number } {
    if (width > PAGE_SIZE / 2 || height > PAGE_SIZE / 2) return { page: this.#addPage(width, height), x: 0, y: 0 };
    let shelf = this.#shelf;
    if (shelf && shelf.x + width > PAGE_SIZE) shelf = { page: shelf.page, x: 0, y: shelf.y + shelf.height, height: 0 };
    if (!shelf || shelf.y + height > PAGE_SIZE)
      shelf = { page: this.#addPage(PAGE_SIZE, PAGE_SIZE), x: 0, y: 0, height: 0 };
    this.#shelf = { ...shelf, x: shelf.x + width, height: Math.max(shelf.height, height) };
    return shelf;
  }

  #addPage(width: number, height: number): PixelTexture {
    const page = new PixelTexture(width, height);
    this.#pages.push(page);
    return page;
  }
}

function paint(region: Region, picture: Pixels): void {
  const room = {
    x: region.x - BORDER,
    y: region.y - BORDER,
    width: roomFor(region.width),
    height: roomFor(region.height),
  };
  region.page.paste(picture, region.x, region.y, room);
}

function roomFor(length: number): number {
  return Math.ceil(length / GRAIN) * GRAIN + 2 * BORDER;
}
