import { Flip, type Rect } from '@tileprism/core';

/** A picture in memory, row by row. Each number is the bytes red, green, blue and alpha, premultiplied. */
export interface Pixels {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** One number for each pixel, from the top-left. */
  readonly data: Uint32Array;
}

export function createPixels(width: number, height: number): Pixels {
  return { width, height, data: new Uint32Array(width * height) };
}

/** A `0xRRGGBB` colour in the form that pixels and vertices hold, darkened by `shade`. */
export function packColour(rgb: number, alpha = 1, shade = 1): number {
  const scale = alpha * shade;
  const red = Math.round(((rgb >> 16) & 255) * scale);
  const green = Math.round(((rgb >> 8) & 255) * scale);
  const blue = Math.round((rgb & 255) * scale);
  return red | (green << 8) | (blue << 16) | (Math.round(alpha * 255) << 24);
}

/** Transparent outside the picture. */
export function pixelAt({ width, height, data }: Pixels, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? data[Math.floor(y) * width + Math.floor(x)]! : 0;
}

export function alphaOf(pixel: number): number {
  return pixel >>> 24;
}

/** `upper` laid over `lower`. */
export function over(upper: number, lower: number): number {
  const showing = (255 - alphaOf(upper)) / 255;
  if (showing === 0 || lower === 0) return upper;
  return (upper + fade(lower, showing)) >>> 0;
}

export function fade(pixel: number, opacity: number): number {
  if (opacity >= 1) return pixel;
  let faded = 0;
  for (let shift = 0; shift < 32; shift += 8) faded |= Math.round(((pixel >>> shift) & 255) * opacity) << shift;
  return faded >>> 0;
}

/** A copy of part of a picture, flipped as Tiled flips tiles, and stretched if `size` is not its own. */
export function cut(source: Pixels, part: Rect, flips = 0, size: Pick<Rect, 'width' | 'height'> = part): Pixels {
  const swapped = (flips & Flip.diagonal) !== 0;
  // A sheet's width over its columns need not be a whole number.
  const width = Math.max(1, Math.round(size.width));
  const height = Math.max(1, Math.round(size.height));
  const result = swapped ? createPixels(height, width) : createPixels(width, height);
  if (
    flips === 0 &&
    width === part.width &&
    height === part.height &&
    Number.isInteger(part.x) &&
    Number.isInteger(part.y)
  ) {
    copyRows(source, result, part.x, part.y);
    return result;
  }
  for (let y = 0; y < result.height; y++) {
    const v = (flips & Flip.vertical ? result.height - y - 0.5 : y + 0.5) / result.height;
    for (let x = 0; x < result.width; x++) {
      const u = (flips & Flip.horizontal ? result.width - x - 0.5 : x + 0.5) / result.width;
      const sourceX = part.x + (swapped ? v : u) * part.width;
      result.data[y * result.width + x] = pixelAt(source, sourceX, part.y + (swapped ? u : v) * part.height);
    }
  }
  return result;
}

/** Fills `target` with what `source` has from x, y on. It may reach past the source's edges. */
function copyRows(source: Pixels, { width, height, data }: Pixels, left: number, top: number): void {
  const pixels = source.data;
  const end = Math.min(width, source.width - left);
  for (let y = Math.max(-top, 0); y < Math.min(height, source.height - top); y++) {
    const from = (top + y) * source.width + left;
    for (let x = Math.max(-left, 0); x < end; x++) data[y * width + x] = pixels[from + x]!;
  }
}

/** Copies `source` to x, y, and repeats its edge pixels out to the borders of `area`. */
export function pasteExtruded(target: Pixels, source: Pixels, x: number, y: number, area: Rect): void {
  const { width, height, data: pixels } = source;
  const { data } = target;
  const right = area.x + area.width - x;
  for (let row = area.y; row < area.y + area.height; row++) {
    const from = Math.min(Math.max(row - y, 0), height - 1) * width;
    const to = row * target.width + x;
    for (let column = area.x - x; column < 0; column++) data[to + column] = pixels[from]!;
    for (let column = 0; column < width; column++) data[to + column] = pixels[from + column]!;
    for (let column = width; column < right; column++) data[to + column] = pixels[from + width - 1]!;
  }
}

/** A pixel times a packed colour. */
export function tinted(pixel: number, colour: number): number {
  if (colour === -1) return pixel;
  let product = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    product |= Math.round((((pixel >>> shift) & 255) * ((colour >>> shift) & 255)) / 255) << shift;
  }
  return product >>> 0;
}

/** Whether a pixel is dark and translucent, as painted shadows are. */
export function isShadow(pixel: number): boolean {
  const alpha = alphaOf(pixel);
  return alpha < 225 && Math.max(pixel & 255, (pixel >>> 8) & 255, (pixel >>> 16) & 255) <= 0.35 * alpha;
}

export function shadowIn({ width, height, data }: Pixels): Pixels {
  return { width, height, data: data.map((pixel) => (isShadow(pixel) ? pixel : 0)) };
}
