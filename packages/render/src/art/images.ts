import { type ImageRef, type Read, TileprismError } from '@tileprism/core';
import { type Pixels, packColour } from './pixels.js';

/** Decoded pictures, each read once. */
export class Images {
  readonly #loads = new Map<string, Promise<Pixels>>();
  readonly #ready = new WeakMap<ImageRef, Pixels>();
  readonly #requested = new WeakSet<ImageRef>();

  /** Resolves once `get` has the picture. A load that failed is tried afresh. */
  async load(image: ImageRef, read: Read = download): Promise<void> {
    const key = `${image.colourKey}:${image.url}`;
    const load = this.#loads.get(key) ?? decode(image, read);
    this.#loads.set(key, load);
    try {
      this.#ready.set(image, await load);
    } catch (error) {
      this.#loads.delete(key);
      throw error;
    }
  }

  /** The picture, or `undefined` while it is on its way. One that nobody has loaded is fetched now, once. */
  get(image: ImageRef): Pixels | undefined {
    const pixels = this.#ready.get(image);
    if (!pixels && !this.#requested.has(image)) {
      this.#requested.add(image);
      this.load(image).catch(reportError);
    }
    return pixels;
  }
}

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}

async function decode({ url, colourKey }: ImageRef, read: Read): Promise<Pixels> {
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    // A `data:` URL holds its own bytes, and is no file that a caller's `read` could know.
    bytes = new Uint8Array(await (/^data:/i.test(url) ? download : read)(url));
  } catch (cause) {
    const message = `${url}: the image could not be read (${String(cause)}). Check that it is there and is served.`;
    throw new TileprismError('unreadable-file', message, { cause });
  }
  // Editors ignore gamma and colour profiles, and a colour key must meet the exact values.
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' }).catch(
    (cause: unknown) => {
      const message = `${url}: not an image that the browser can decode. Check that the file is there, and is a PNG.`;
      throw new TileprismError('invalid-file', message, { cause });
    },
  );

  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const channels = context.getImageData(0, 0, width, height).data;
  const data = new Uint32Array(channels.buffer);
  for (let pixel = 0, at = 0; pixel < data.length; pixel++, at += 4) {
    const rgb = (channels[at]! << 16) | (channels[at + 1]! << 8) | channels[at + 2]!;
    const alpha = rgb === colourKey ? 0 : channels[at + 3]!;
    if (alpha < 255) data[pixel] = packColour(rgb, alpha / 255);
  }
  return { width, height, data };
}
