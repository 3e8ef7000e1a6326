import type { TileMap } from '@tileprism/core';
import { type TilePart, cellPictureSize, drawCell } from '../../art/cell-picture.js';
import { type Pixels, alphaOf, cut, isShadow } from '../../art/pixels.js';
import { keyOfPart } from '../../layers/tile-parts.js';
import { blueOf, greenOf, isBody, isWaterBlue, redOf } from '../../pop-up/evidence/colours.js';
import { maskOf, regionsOf } from '../regions.js';
import type { WaterPalette } from './water-palette.js';

/** Which pixels of a cell show water. Equal masks are one object. */
export interface WetMask {
  readonly id: number;
  /** 1 for each that does, row by row. */
  readonly wet: Uint8Array;
}

/** What a tile does to each pixel of the cell that it is laid on. */
const [LEAVES, DRIES, WETS] = [0, 1, 2];
/** In pixels. A larger cell's mask is coarser than its art. */
export const LARGEST_MASK = 64;
/** As shares of a cell: the least water that a bank shows, and the largest highlight that is no island. */
const [LEAST_WATER, LARGEST_SPECK] = [1 / 100, 1 / 24];

export function maskSizeOf(map: TileMap): { width: number; height: number } {
  const { width, height } = cellPictureSize(map);
  return { width: Math.min(width, LARGEST_MASK), height: Math.min(height, LARGEST_MASK) };
}

/** Finds the water in each distinct stack of tiles, once. */
export class WetMasks {
  readonly dry: WetMask;
  readonly open: WetMask;
  readonly #palette: WaterPalette;
  readonly #size: { width: number; height: number };
  readonly #showsWater = new Map<number, boolean>();
  readonly #coats = new Map<number | string, Uint8Array>();
  readonly #byStack = new Map<string, WetMask>();
  readonly #byPixels = new Map<string, WetMask>();

  constructor(palette: WaterPalette) {
    this.#palette = palette;
    this.#size = maskSizeOf(palette.evidence.arts.art.map);
    const area = this.#size.width * this.#size.height;
    this.dry = this.#intern(new Uint8Array(area));
    this.open = this.#intern(new Uint8Array(area).fill(1));
  }

  get stackCount(): number {
    return this.#byStack.size;
  }

  /** Whether a tile has any of the water's colours, and so is worth a closer look. */
  mayShowWater(id: number): boolean {
    let shows = this.#showsWater.get(id);
    if (shows !== undefined) return shows;
    const palette = this.#palette;
    const { data } = palette.evidence.arts.art.pixels(id, 0);
    shows = data.some((pixel, at) => pixel !== data[at - 1] && isBody(pixel) && palette.hasColour(pixel));
    this.#showsWater.set(id, shows);
    return shows;
  }

  /** @param parts Those that lie on a cell, from the bottom up. */
  of(parts: readonly TilePart[]): WetMask {
    const first = parts.findIndex(({ id }) => this.mayShowWater(id));
    if (first < 0) return this.dry;
    const stack = parts.slice(first);
    const key = stack.map(keyOfPart).join(' ');
    const known = this.#byStack.get(key);
    if (known) return known;
    const wet = this.dry.wet.slice();
    for (const part of stack) {
      const coat = this.#coatOf(part);
      for (let at = 0; at < wet.length; at++) if (coat[at] !== LEAVES) wet[at] = coat[at] === WETS ? 1 : 0;
    }
    return this.#byStack.set(key, this.#intern(wet)).get(key)!;
  }

  #coatOf(part: TilePart): Uint8Array {
    const known = this.#coats.get(keyOfPart(part));
    if (known) return known;
    const drawn = drawCell(this.#palette.evidence.arts.art, [part]);
    const picture = cut(drawn, { x: 0, y: 0, width: drawn.width, height: drawn.height }, 0, this.#size);
    const coat = maskOf(picture.data, covers);
    if (this.mayShowWater(part.id)) markWater(picture, this.#palette, coat);
    this.#coats.set(keyOfPart(part), coat);
    return coat;
  }

  #intern(wet: Uint8Array): WetMask {
    const key = new TextDecoder().decode(wet);
    if (!this.#byPixels.has(key)) this.#byPixels.set(key, { id: this.#byPixels.size, wet });
    return this.#byPixels.get(key)!;
  }
}

/** Water shows through a painted shadow, and through a ripple or a reflection that is laid over it. */
function covers(pixel: number): boolean {
  return alphaOf(pixel) > 160 && !isShadow(pixel);
}

/** Water has the palette's colours, and any blue that adjoins those. It reaches the edge of its tile, as a flower does not. */
function markWater({ width, height, data }: Pixels, palette: WaterPalette, coat: Uint8Array): void {
  const isSeed = maskOf(data, (pixel) => isBody(pixel) && palette.hasColour(pixel));
  const isBlue = maskOf(data, (pixel, at) => isSeed[at] === 1 || (isBody(pixel) && isWaterBlue(pixel)));
  for (const region of regionsOf(isBlue, width)) {
    const { x, y, pixels } = region;
    const reachesEdge = x === 0 || y === 0 || x + region.width === width || y + region.height === height;
    const seeds = pixels.filter((at) => isSeed[at]).length;
    if (reachesEdge && seeds >= LEAST_WATER * data.length) for (const at of pixels) coat[at] = WETS;
  }
  const dry = maskOf(coat, (value) => value === DRIES);
  if (!coat.includes(WETS)) return;
  for (const { pixels } of regionsOf(dry, width)) {
    if (pixels.length > LARGEST_SPECK * data.length || !pixels.every((at) => isSparkle(data[at]!))) continue;
    for (const at of pixels) coat[at] = WETS;
  }
}

function isSparkle(pixel: number): boolean {
  return blueOf(pixel) >= redOf(pixel) && blueOf(pixel) >= 0.9 * greenOf(pixel) && blueOf(pixel) > 110;
}
