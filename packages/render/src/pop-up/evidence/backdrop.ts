// Many tilesets have grass or floor painted in around a tree or a barrel. It must not stand up with them.

import type { Pixels } from '../../art/pixels.js';
import { difference, valueOf } from './colours.js';
import type { PatchArt } from './patch-art.js';

/** Colours this near are one, as a tile saved twice may differ a little. */
const TOLERANCE = 4;
/** The brightest channel of an outline. Floors have such colours too, but they are never taken for floor. */
const OUTLINE_VALUE = 56;

/** A ground tile that may have been painted in behind others. */
export class Backdrop {
  readonly #pixels: Uint32Array;
  readonly #colours: readonly number[];
  readonly #isVoid: boolean;
  readonly #known = new Map<number, boolean>();

  constructor(picture: Pixels, isVoid: boolean) {
    this.#pixels = picture.data;
    this.#isVoid = isVoid;
    this.#colours = mainColoursOf(picture).filter((colour) => isVoid || valueOf(colour) > OUTLINE_VALUE);
  }

  /** Whether a picture is a copy of it at all these indexes, specks and all. A plain colour could be chance. */
  isCopiedIn(data: Uint32Array, indexes: readonly number[]): boolean {
    return indexes.every((at) => data[at] === this.#pixels[at]) && indexes.some((at) => data[at] !== data[indexes[0]!]);
  }

  /** Whether a pixel at this index of a cell could be its own. */
  has(pixel: number, at: number): boolean {
    if (this.#pixels[at] === pixel) return true;
    if (this.#isVoid) return this.#colours.includes(pixel);
    let isOwn = this.#known.get(pixel);
    if (isOwn === undefined)
      this.#known.set(pixel, (isOwn = this.#colours.some((each) => difference(each, pixel) <= TOLERANCE)));
    return isOwn;
  }
}

/** Whether a tile with a few clear pixels is largely a copy of the one under it, as the rim of a ledge or a bed may be. */
export function repeatsGround({ coverage, body: { data } }: PatchArt, { body: under }: PatchArt): boolean {
  // A more ragged tile keeps its grass, which may be the top of a cliff.
  if (coverage < 0.88) return false;
  let copied = 0;
  for (let at = 0; at < data.length; at++) if (data[at] === under.data[at]) copied++;
  return 4 * copied > data.length;
}

/** Floods backdrops in from a cell's edges, and gives 1 for each pixel reached. Thin lines, such as mortar, do not count. */
export function findBackdrop({ width, height, data }: Pixels, backdrops: readonly Backdrop[]): Uint8Array | undefined {
  const erased = new Uint8Array(data.length);
  const found: number[] = [];
  const reach = (at: number): void => {
    if (!data[at] || erased[at]) return;
    let index = 0;
    while (index < backdrops.length && !backdrops[index]!.has(data[at], at)) index++;
    if (index === backdrops.length) return;
    erased[at] = 1;
    found.push(at);
  };
  for (let step = 0; step < width + height; step++) {
    const at = step < width ? step : (step - width) * width;
    reach(at);
    reach(data.length - 1 - at);
  }
  let inner = 0;
  for (const at of found) {
    if (at % width > 0) reach(at - 1);
    if (at % width < width - 1) reach(at + 1);
    reach(at - width);
    reach(at + width);
    if (erased[at + 1] && erased[at + width]) inner++;
  }
  if (found.length < 0.04 * data.length) return undefined;
  if (inner < 0.45 * found.length && !backdrops.some((backdrop) => backdrop.isCopiedIn(data, found))) return undefined;
  // Specks of the ground's rarer colours are left as islands.
  for (let at = 0; at < data.length; at++) {
    if (erased[at - 1] !== 0 && erased[at + 1] !== 0 && erased[at - width] !== 0 && erased[at + width] !== 0)
      erased[at] = 1;
  }
  return erased;
}

/** The colours that each fill at least a fiftieth of a picture. */
export function mainColoursOf({ data }: Pixels): number[] {
  const counts = new Map<number, number>();
  for (const pixel of data) if (pixel !== 0) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return [...counts.keys()].filter((pixel) => 50 * counts.get(pixel)! >= data.length);
}
