import { type ImageRef, type ImageRegion, type Rect, TileprismError } from '@tileprism/core';
import type { Images } from '../art/images.js';
import { type Pixels, cut } from '../art/pixels.js';
import type { TileArt } from '../art/tile-art.js';
import { widen } from '../scene/cells.js';
import { Animations } from './animations.js';
import { PixelTexture } from './pixel-texture.js';

/** A picture's place in the atlas, in texels. */
export interface Region extends Rect {
  readonly page: PixelTexture;
}

const PAGE_SIZE = 1024;
/** Around each picture, filled with its own edge. */
const BORDER = 1;

/** Whole pictures: sprite frames, tiles that are not drawn as ground, image layers. Each is packed when first used. */
export class SpriteAtlas {
  readonly animations: Animations;
  readonly #art: TileArt;
  readonly #images: Images;
  readonly #maxSize: number;
  readonly #pages: PixelTexture[] = [];
  readonly #tiles = new Map<number, Region>();
  readonly #byIdentity = new WeakMap<ImageRegion | ImageRef, Region>();
  readonly #byContent = new Map<string, Region>();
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

  /** Part of an image, or all of it. `undefined` until the image has loaded. */
  picture(source: ImageRegion | ImageRef): Region | undefined {
    return this.#byIdentity.get(source) ?? this.#addPicture(source);
  }

  /** Refuses a picture that no texture could hold. */
  checkFits(name: string, { width, height }: Pick<Rect, 'width' | 'height'>): void {
    const most = this.#maxSize - 2 * BORDER;
    if (width <= most && height <= most) return;
    const problem = `${width} × ${height} pixels is more than this GPU can draw at once, ${most} × ${most}.`;
    throw new TileprismError('limit-exceeded', `${name}: ${problem} Cut it into smaller pictures.`);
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

  #addPicture(source: ImageRegion | ImageRef): Region | undefined {
    const ref = 'image' in source ? source.image : source;
    const image = this.#images.get(ref);
    if (!image) return undefined;
    const part = 'image' in source ? source : { x: 0, y: 0, width: image.width, height: image.height };
    // A game may slice the same sheet again for every actor that it spawns.
    const content = [part.x, part.y, part.width, part.height, ref.colourKey, ref.url].join();
    const region = this.#byContent.get(content) ?? this.#pack(cut(image, part));
    this.#byContent.set(content, region);
    this.#byIdentity.set(source, region);
    return region;
  }

  #pack(picture: Pixels): Region {
    const { page, x, y } = this.#findRoom(picture.width + 2 * BORDER, picture.height + 2 * BORDER);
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
  region.page.paste(picture, region.x, region.y, widen(region, BORDER));
}
