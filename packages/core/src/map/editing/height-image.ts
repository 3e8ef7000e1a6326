import { oneOf, record, refuse, whole } from '../../checks/arguments.js';
import { TileprismError } from '../../checks/error.js';
import { optionCheck } from '../../checks/option-check.js';
import { CELL_LIMIT } from '../cell-chunks.js';
import type { CellRect } from '../cell-rect.js';
import { checkElevation } from '../elevation.js';
import { checkRect } from '../heights.js';
import { type TileMap, checkMap } from '../tile-map.js';

/**
 * Decoded pixels, row by row from the top. A canvas's `ImageData` is one. A canvas has 8 bits, so for all the steps of
 * a 16-bit PNG, decode it with a PNG library.
 */
export interface HeightImage {
  /** 8 or 16 bits a channel. Its length tells whether a pixel is grey, grey and alpha, RGB or RGBA. */
  readonly data: Uint8Array | Uint8ClampedArray | Uint16Array;
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
}

/** The options of {@link importElevation}. */
export interface HeightImageOptions {
  /** The height of black, in world pixels. 0 by default. */
  readonly black?: number;
  /** The height of white. 255 by default. */
  readonly white?: number;
  /**
   * What becomes of an image that does not have a pixel for each cell. `smooth` blends pixels, and `nearest` keeps
   * cliffs sharp. By default it is refused.
   */
  readonly resample?: 'refuse' | 'smooth' | 'nearest';
  /** The cells that the image covers. `map.bounds` by default. */
  readonly cells?: CellRect;
}

const checkOptions = /* @__PURE__ */ optionCheck<HeightImageOptions>({
  black: true,
  white: true,
  resample: true,
  cells: true,
});

/** The pixels along one axis that count for a cell: from `first` on, one for each weight. */
interface Taps {
  readonly first: number;
  readonly weights: readonly number[];
}

const WHITES = new Map([
  ['[object Uint8Array]', 0xff],
  ['[object Uint8ClampedArray]', 0xff],
  ['[object Uint16Array]', 0xffff],
]);

/**
 * Sets the heights of a map from the brightness of an image. Alpha is ignored.
 *
 * @example
 * const pixels = context.getImageData(0, 0, picture.width, picture.height);
 * importElevation(map, pixels, { white: 200, resample: 'smooth' });
 */
export function importElevation(map: TileMap, image: HeightImage, options: HeightImageOptions = {}): void {
  const { black = 0, white = 255, resample = 'refuse' } = checkOptions('The options', options);
  const { bounds } = checkMap(map);
  const cells = checkRect(options.cells ?? bounds);
  const range = checkElevation('white', white) - checkElevation('black', black);
  const brightnessAt = readerOf(image);
  const { width, height } = image;
  const fits = width === cells.columns && height === cells.rows;
  if (oneOf('resample', resample, ['refuse', 'smooth', 'nearest']) === 'refuse' && !fits) {
    const problem = `The image is ${width} × ${height} pixels, but is to cover ${cells.columns} × ${cells.rows} cells.`;
    throw new TileprismError('invalid-argument', `${problem} Resize it, or set resample to 'smooth' or 'nearest'.`);
  }
  if (cells.columns * cells.rows === 0) refuse('cells', 'given for a map that has none yet, and not empty', cells);

  const across = tapsAlong(width, cells.columns, resample === 'nearest');
  const down = tapsAlong(height, cells.rows, resample === 'nearest');
  map.elevation.fill((column, row) => {
    const xs = across[column - cells.column]!;
    const ys = down[row - cells.row]!;
    let brightness = 0;
    for (let y = 0; y < ys.weights.length; y++) {
      const start = (ys.first + y) * width + xs.first;
      for (let x = 0; x < xs.weights.length; x++) {
        brightness += brightnessAt(start + x) * xs.weights[x]! * ys.weights[y]!;
      }
    }
    return black + Math.min(brightness, 1) * range;
  }, cells);
}

/** Checks an image, and gives the brightness of each of its pixels, from 0 to 1. */
function readerOf(image: HeightImage): (pixel: number) => number {
  const { data, width, height } = record('The image', image);
  // A worker's or a frame's arrays are not instances of this realm's classes.
  const white =
    WHITES.get(Object.prototype.toString.call(data)) ??
    refuse("The image's data", 'a Uint8Array, a Uint8ClampedArray or a Uint16Array', data);
  const pixels = whole("The image's width", width, 1, CELL_LIMIT) * whole("The image's height", height, 1, CELL_LIMIT);
  const channels = data.length / pixels;
  if (channels === 1 || channels === 2) return (pixel) => data[pixel * channels]! / white;
  if (channels !== 3 && channels !== 4) {
    refuse("The length of the image's data", `1, 2, 3 or 4 times its ${width} × ${height} pixels`, data.length);
  }
  // The weights of BT.601, as whole numbers so that a grey keeps its value exactly.
  return (pixel) => {
    const red = pixel * channels;
    return (299 * data[red]! + 587 * data[red + 1]! + 114 * data[red + 2]!) / (1000 * white);
  };
}

/** Each cell averages the pixels under it, over at least one pixel's width, which interpolates when enlarging. */
function tapsAlong(pixels: number, cells: number, isNearest: boolean): Taps[] {
  const half = Math.max(pixels / cells, 1) / 2;
  return Array.from({ length: cells }, (_, cell) => {
    const middle = ((cell + 0.5) * pixels) / cells;
    if (isNearest) return { first: Math.floor(middle), weights: [1] };
    const from = Math.max(middle - half, 0);
    const to = Math.min(middle + half, pixels);
    const first = Math.floor(from);
    const weights: number[] = [];
    for (let at = first; at < to; at++) weights.push((Math.min(at + 1, to) - Math.max(at, from)) / (to - from));
    return { first, weights };
  });
}
