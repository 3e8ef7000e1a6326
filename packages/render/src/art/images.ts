import type { Frame, ImageRef, Read, SpriteSheet, TileMap } from '@tileprism/core';
import { refuse } from '../checks/arguments.js';
import { liesWithin } from './frame-picture.js';
import { ImagePlace } from './image-place.js';
import type { Pixels } from './pixels.js';
import { download, readImage } from './read-image.js';
import { Retry } from './retry.js';

const byOwner = new WeakMap<TileMap | SpriteSheet, Images>();
/** Pictures that `loadSheetImages` has decoded. Every `Images` looks here, as a sheet may be used on any map. */
const sheetPictures = new WeakMap<ImageRef, Pixels>();
const imagesBySheet = new WeakMap<SpriteSheet, readonly ImageRef[]>();

/** One image file, which any number of `ImageRef`s may name. */
interface File {
  loading?: Promise<Pixels> | undefined;
  /** A map's pictures last only as long as an `ImageRef` to them, as its layers come and go. */
  pixels?: Pick<WeakRef<Pixels>, 'deref'>;
  readonly retry: Retry;
}

/** A cache of decoded pictures, which reads each file once. */
export class Images {
  /** Counts the pictures that have arrived after `ofTile` had to do without them. */
  lateArrivals = 0;
  readonly #missed = new WeakSet<ImageRef>();
  /** Kept apart for each `read` function, as two of them may give different files for one URL. */
  readonly #files = new WeakMap<Read, Map<string, File>>();
  readonly #ready = new WeakMap<ImageRef, Pixels>();
  /** The sheets whose images have all arrived or failed. */
  readonly #settledSheets = new WeakSet<SpriteSheet>();
  /** The caches of the maps that were shown before. Being weak, they let go of a map's pictures with the map. */
  readonly #inherited = new Set<WeakMap<ImageRef, Pixels>>();

  /** Reuses the pictures of another cache, so that actors' sheets need not be read again after a change of map. */
  inherit(earlier: Images): void {
    for (const pictures of [earlier.#ready, ...earlier.#inherited]) this.#inherited.add(pictures);
  }

  /** The picture, if it has arrived. */
  loaded(image: ImageRef): Pixels | undefined {
    const own = this.#ready.get(image);
    if (own) return own;
    let pixels = sheetPictures.get(image);
    for (const pictures of this.#inherited) pixels ??= pictures.get(image);
    // With a reference of its own, an open view can still draw the picture after `forgetImages`.
    if (pixels) this.#ready.set(image, pixels);
    return pixels;
  }

  /** Resolves once `get` has the picture. A load that failed is tried afresh. */
  async load(image: ImageRef, read: Read = download): Promise<void> {
    if (this.loaded(image)) return;
    const file = this.#fileOf(image, read);
    try {
      const pixels = file.pixels?.deref() ?? (await (file.loading ??= readImage(image, read)));
      file.pixels = { deref: () => pixels };
      this.#ready.set(image, pixels);
      if (this.#missed.delete(image)) this.lateArrivals++;
    } finally {
      file.loading = undefined;
    }
  }

  /** Resolves once `loaded` has some pictures of a map. */
  async loadForMap(images: readonly ImageRef[], read: Read = download): Promise<void> {
    const loadWeakly = async (image: ImageRef): Promise<void> => {
      await this.load(image, read);
      this.#fileOf(image, read).pixels = new WeakRef(this.loaded(image)!);
    };
    await Promise.all(images.map(loadWeakly));
  }

  /** As `loaded`, for a caller that keeps what it draws, even if that is a blank: see `lateArrivals`. */
  ofTile(image: ImageRef): Pixels | undefined {
    const pixels = this.loaded(image);
    if (!pixels) this.#missed.add(image);
    return pixels;
  }

  /** Resolves once `ofFrame` has every picture of a sheet. */
  async loadSheet(sheet: SpriteSheet): Promise<void> {
    await Promise.all(imagesInSheet(sheet).map((image) => this.load(image, sheet.read)));
    this.#settle(sheet);
  }

  /** The picture, or `undefined` until it has loaded. Starts the load if need be, and retries one that failed. */
  get(image: ImageRef, read: Read = download): Pixels | undefined {
    const known = this.loaded(image);
    if (known) return known;
    const file = this.#fileOf(image, read);
    const pixels = file.pixels?.deref();
    if (pixels) this.#ready.set(image, pixels);
    else file.retry.run(() => this.load(image, read));
    return pixels;
  }

  /** As `get`, for the image of a frame. It waits for all the sheet's images, or an animated actor would blink. */
  ofFrame({ image }: Frame, sheet: SpriteSheet): Pixels | undefined {
    if (!this.#settledSheets.has(sheet)) {
      const { read = download } = sheet;
      const missing = imagesInSheet(sheet).filter((other) => !this.get(other, read));
      if (missing.some((other) => !this.#fileOf(other, read).retry.hasFailed)) return undefined;
      try {
        this.#settle(sheet);
      } catch (error) {
        reportError(error);
      }
    }
    return this.get(image, sheet.read);
  }

  /** Marks a sheet as loaded, and throws if a named frame lies outside its image. A sliced grid may overhang it. */
  #settle(sheet: SpriteSheet): void {
    this.#settledSheets.add(sheet);
    for (const frame of sheet.frames) {
      const pixels = this.loaded(frame.image);
      if (frame.name === undefined || !pixels || liesWithin(pixels, frame)) continue;
      const problem = `the frame "${frame.name}" lies outside its ${pixels.width} × ${pixels.height} pixels.`;
      throw new ImagePlace(frame.image).error('invalid-file', `${problem} Export the image and its sheet together.`);
    }
  }

  #fileOf({ url, colourKey }: ImageRef, read: Read): File {
    const files = this.#files.get(read) ?? new Map<string, File>();
    const key = `${colourKey}:${url}`;
    const file = files.get(key) ?? { retry: new Retry() };
    this.#files.set(read, files.set(key, file));
    return file;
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
 * The rest holds for every image of a map or a sheet, however it is loaded.
 *
 * **Formats.** An image is a PNG, JPEG, GIF, BMP, WebP or other bitmap that the browser decodes, or an Aseprite file.
 * Gamma and colour profiles are ignored, as editors ignore them. A colour key clears the opaque pixels of exactly that
 * colour, as in Tiled. A `data:` URL never goes to `read`.
 *
 * **Failures.** A refusal names the image and what asked for it. A view that needs an image which failed asks for it
 * again after a second, and then after ever longer waits of up to 30 seconds. The first failure goes to the page's
 * `error` event.
 *
 * **Size.** An image may have 134,217,728 pixels (16,384 × 8,192), and 32,767 on a side. A larger one of the formats
 * named above is refused from its header, and any other once the browser has decoded it. A large image is read in
 * strips, so iOS's limit on the size of a canvas does not apply. If the browser still cannot decode it, Tileprism
 * decodes a PNG itself, and refuses another format with `limit-exceeded`. A decoded image takes 4 bytes a pixel, and
 * twice that while it loads: 64 and 128 MiB at 4,096 × 4,096. A phone closes a page that takes too much memory, so
 * split art that is much larger.
 *
 * **Fingerprinting protection.** Brave, and Firefox with its protections on, alter what a page reads from a canvas.
 * Tileprism notices this from a test pattern, and downloads a PNG decoder of about 2.5 kB that needs no canvas. So PNG
 * and Aseprite files give every player the right pixels. Other formats depend on the browser:
 *
 * - If it changes a few pixels, as Brave and Firefox's canvas randomisation do, the image is read seven times and each
 *   pixel takes its commonest value. A JPEG without a colour key is read once.
 * - If it changes colours by up to 3 levels, alike in every reading, the image is drawn with that noise. One with a
 *   colour key is refused with `unsupported`.
 * - If it makes the data up, as Firefox's `privacy.resistFingerprinting` does, the image is refused with `unsupported`,
 *   unless the player lets the site read canvas data.
 *
 * **Aseprite files**, `.aseprite` or `.ase`, serve LDtk as tilesets and backgrounds. Their decoder is downloaded when
 * one is first met. It draws the visible layers of the first frame, in RGBA, greyscale or indexed colour, with groups,
 * opacity, z-index, all 19 blend modes and tilemap layers, and leaves out reference layers. It refuses with
 * `unsupported` a tileset that is kept in another file and, where groups are composed separately, a group's opacity or
 * a blend mode on or inside a group. A file may have 1,024 layers, and 134,217,728 pixels in all of them together.
 *
 * @throws {TileprismError} If an image is missing, damaged or too large.
 */
export async function loadMapImages(map: TileMap): Promise<void> {
  if (!map?.tilesets) refuse('map', 'a TileMap', map);
  await imagesOf(map).loadForMap(imagesIn(map), map.read);
}

export function hasMapImages(map: TileMap): boolean {
  return imagesIn(map).every((image) => imagesOf(map).loaded(image));
}

export function imagesIn(map: TileMap): ImageRef[] {
  const backdrops = map.layers.flatMap((layer) => (layer.kind === 'image' && layer.image ? [layer.image] : []));
  return [...map.tilesets.flatMap((tileset) => tileset.images), ...backdrops];
}

/** Resolves once every `Images` has the pictures of a sheet. */
export async function loadSheetImages(sheet: SpriteSheet): Promise<void> {
  const images = imagesOf(sheet);
  await images.loadSheet(sheet);
  for (const image of imagesInSheet(sheet)) sheetPictures.set(image, images.get(image)!);
}

function imagesInSheet(sheet: SpriteSheet): readonly ImageRef[] {
  let images = imagesBySheet.get(sheet);
  if (!images) imagesBySheet.set(sheet, (images = [...new Set(sheet.frames.map((frame) => frame.image))]));
  return images;
}

/** Lets go of decoded pictures. Views that are open keep theirs, and later ones read them again. */
export function forgetImages(owner: TileMap | SpriteSheet): void {
  byOwner.delete(owner);
  if ('frames' in owner) for (const { image } of owner.frames) sheetPictures.delete(image);
}
