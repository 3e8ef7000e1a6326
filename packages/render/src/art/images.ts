import type { ImageRef, Read, SpriteSheet, TileMap } from '@tileprism/core';
import { refuse } from '../arguments.js';
import { download, readImage } from './read-image.js';
import type { Pixels } from './pixels.js';

const byOwner = new WeakMap<TileMap | SpriteSheet, Images>();
/** A sheet belongs to no map, so pictures decoded ahead for one are offered to every `Images`. */
const sheetPictures = new WeakMap<ImageRef, Pixels>();

/** Decoded pictures, each read once. */
export class Images {
  /** Two `read` functions may give different files for one URL. */
  readonly #loads = new WeakMap<Read, Map<string, Promise<Pixels>>>();
  readonly #ready = new WeakMap<ImageRef, Pixels>();
  readonly #requested = new WeakSet<ImageRef>();
  /** Those of the maps that this one has taken the place of. They keep no picture of a map that is gone. */
  readonly #inherited = new Set<WeakMap<ImageRef, Pixels>>();

  /** Takes on the pictures of another, so that actors' sheets outlast a change of map. */
  inherit(earlier: Images): void {
    for (const pictures of [earlier.#ready, ...earlier.#inherited]) this.#inherited.add(pictures);
  }

  has(image: ImageRef): boolean {
    return this.#find(image) !== undefined;
  }

  /** Resolves once `get` has the picture. A load that failed is tried afresh. */
  async load(image: ImageRef, read: Read = download): Promise<void> {
    if (this.#find(image)) return;
    const loads = this.#loads.get(read) ?? new Map<string, Promise<Pixels>>();
    const key = `${image.colourKey}:${image.url}`;
    const load = loads.get(key) ?? readImage(image, read);
    this.#loads.set(read, loads.set(key, load));
    try {
      this.#ready.set(image, await load);
    } catch (error) {
      loads.delete(key);
      throw error;
    }
  }

  /** The picture, or `undefined` while it is on its way. One that nobody has loaded is read now, once. */
  get(image: ImageRef, read?: Read): Pixels | undefined {
    const pixels = this.#find(image);
    if (!pixels && !this.#requested.has(image)) {
      this.#requested.add(image);
      this.load(image, read).catch(reportError);
    }
    return pixels;
  }

  #find(image: ImageRef): Pixels | undefined {
    const own = this.#ready.get(image);
    if (own) return own;
    let pixels = sheetPictures.get(image);
    for (const pictures of this.#inherited) pixels ??= pictures.get(image);
    // A view keeps drawing a sheet that has been forgotten since.
    if (pixels) this.#ready.set(image, pixels);
    return pixels;
  }
}

/** The pictures that all views of a map share. They last as long as the map, or until `forgetImages`. */
export function imagesOf(owner: TileMap | SpriteSheet): Images {
  let images = byOwner.get(owner);
  if (!images) byOwner.set(owner, (images = new Images()));
  return images;
}

/**
 * Reads and decodes the pictures of a map's tilesets and image layers, for all the views that will show it. Await it
 * before assigning `world.map`, or those are blank until the pictures have arrived.
 *
 * @throws {TileprismError} If an image is missing, damaged or too large.
 */
export async function loadMapImages(map: TileMap): Promise<void> {
  if (!map?.tilesets) refuse('map', 'a TileMap', map);
  await Promise.all(imagesIn(map).map((image) => imagesOf(map).load(image, map.read)));
}

export function hasMapImages(map: TileMap): boolean {
  return imagesIn(map).every((image) => imagesOf(map).has(image));
}

function imagesIn(map: TileMap): ImageRef[] {
  const backdrops = map.layers.flatMap((layer) => (layer.kind === 'image' && layer.image ? [layer.image] : []));
  return [...map.tilesets.flatMap((tileset) => tileset.images), ...backdrops];
}

/** Resolves once every `Images` has the pictures of a sheet. */
export async function loadSheetImages(sheet: SpriteSheet): Promise<void> {
  const images = imagesOf(sheet);
  const all = [...new Set(sheet.frames.map((frame) => frame.image))];
  await Promise.all(all.map((image) => images.load(image, sheet.read)));
  for (const image of all) sheetPictures.set(image, images.get(image)!);
}

/** Lets go of decoded pictures. Views that are open keep theirs, and later ones read them again. */
export function forgetImages(owner: TileMap | SpriteSheet): void {
  byOwner.delete(owner);
  if ('frames' in owner) for (const { image } of owner.frames) sheetPictures.delete(image);
}
