import type { ImageRef, Read } from '@tileprism/core';
import { HTML_PAGE_CURE, NETWORK_REFUSAL, imageSizeOf, isAseprite, isHtmlPage } from '@tileprism/core/internal';
import { createContext, pixelsOf } from './canvas.js';
import { ImagePlace, isDataUrl } from './image-place.js';
import type { Pixels } from './pixels.js';

export async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}

/** Reads and decodes a picture, with its colour key applied. */
export async function readImage(image: ImageRef, read: Read): Promise<Pixels> {
  const place = new ImagePlace(image);
  if (image.needsRead && read === download) throw place.error('unreadable-file', `the image ${NETWORK_REFUSAL}`);
  // A `data:` URL holds its own bytes, and is no file that a caller's `read` could know.
  const bytes = await bytesOf(image.url, isDataUrl(image.url) ? download : read, place);
  const context = isAseprite(bytes)
    ? await (await import('./aseprite/draw.js')).drawAseprite(bytes, place)
    : await drawByBrowser(bytes, place);
  return pixelsOf(context, image.colourKey);
}

async function bytesOf(url: string, read: Read, place: ImagePlace): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const result = await read(url);
    if (typeof result === 'object' && result !== null) return new Uint8Array(result);
    throw new Error(`read() must return a Uint8Array or an ArrayBuffer, not ${typeof result}`);
  } catch (cause) {
    const problem = `the image could not be read (${String(cause)}).`;
    throw place.error('unreadable-file', `${problem} Check that it is there and is served.`, cause);
  }
}

async function drawByBrowser(
  bytes: Uint8Array<ArrayBuffer>,
  place: ImagePlace,
): Promise<OffscreenCanvasRenderingContext2D> {
  const stated = imageSizeOf(bytes);
  if (stated) place.checkSize(stated);
  // Editors ignore gamma and colour profiles, and a colour key must meet the exact values.
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' }).catch(
    (cause: unknown) => {
      throw place.error('invalid-file', whyUndecodable(bytes), cause);
    },
  );
  try {
    place.checkSize(bitmap);
    const context = createContext(bitmap.width, bitmap.height);
    context.drawImage(bitmap, 0, 0);
    return context;
  } finally {
    bitmap.close();
  }
}

function whyUndecodable(bytes: Uint8Array): string {
  if (bytes.length === 0) return 'the file is empty. Save the image again.';
  return isHtmlPage(bytes)
    ? `this is an HTML page, not an image. ${HTML_PAGE_CURE}`
    : 'not an image that the browser can decode. Check that the file is whole, or save it again as PNG.';
}
