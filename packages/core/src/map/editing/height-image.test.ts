import { expect, it } from 'vitest';
import { type HeightImage, type HeightImageOptions, TileMap, importElevation } from '../../index.js';

function heightsFrom(image: HeightImage, columns: number, rows: number, options?: HeightImageOptions): number[] {
  const map = new TileMap({ columns, rows, tileWidth: 8, tileHeight: 8 });
  importElevation(map, image, options);
  return [...map.elevation.copy(map.bounds)];
}
const grey = (width: number, ...levels: number[]) => ({
  data: Uint8Array.from(levels),
  width,
  height: levels.length / width,
});

it.each([1, 2, 3, 4])('takes a grey level for a pixel of height, with %d channels', (channels) => {
  const levels = Array.from({ length: 256 }, (_, level) => level);
  const pixels = levels.flatMap((level) => (channels < 3 ? [level, 9] : [level, level, level, 9]).slice(0, channels));
  expect(heightsFrom({ data: Uint8ClampedArray.from(pixels), width: 32, height: 8 }, 32, 8)).toEqual(levels);
});

it('spreads 16 bits from black to white', () => {
  const image = { data: Uint16Array.of(0, 1, 65_535), width: 3, height: 1 };
  expect(heightsFrom(image, 3, 1, { black: -100, white: 65_435 })).toEqual([-100, -99, 65_435]);
});

it('takes the brightness of a colour', () => {
  const image = { data: Uint8Array.of(255, 0, 0, 0, 255, 0, 0, 0, 255), width: 3, height: 1 };
  expect(heightsFrom(image, 3, 1, { white: 1000 })).toEqual([299, 587, 114]);
});

it('refuses an image of another size, unless it may resample', () => {
  expect(() => heightsFrom(grey(2, 0, 80), 4, 1)).toThrow('The image is 2 × 1 pixels, but is to cover 4 × 1 cells.');
  expect(heightsFrom(grey(2, 0, 80), 4, 1, { resample: 'nearest' })).toEqual([0, 0, 80, 80]);
  expect(heightsFrom(grey(2, 0, 80), 4, 1, { resample: 'smooth' })).toEqual([0, 20, 60, 80]);
  expect(heightsFrom(grey(1, 0, 80), 1, 4, { resample: 'smooth' })).toEqual([0, 20, 60, 80]);
});

it('averages all the pixels under a cell', () => {
  expect(heightsFrom(grey(4, 0, 0, 0, 80, 0, 0, 0, 0), 1, 1, { resample: 'smooth' })).toEqual([10]);
  expect(heightsFrom(grey(3, 30, 60, 90), 2, 1, { resample: 'smooth' })).toEqual([40, 80]);
});

it('covers the cells that it is given, less those off the map', () => {
  const cells = { column: -1, row: 0, columns: 3, rows: 1 };
  expect(heightsFrom(grey(3, 1, 2, 3), 3, 1, { cells })).toEqual([2, 3, 0]);
});

it.each([
  [{ data: [1], width: 1, height: 1 }, {}, 'must be a Uint8Array'],
  [{ data: Float32Array.of(1), width: 1, height: 1 }, {}, 'must be a Uint8Array'],
  [{ data: new Uint8Array(5), width: 1, height: 1 }, {}, '1, 2, 3 or 4 times'],
  [{ data: new Uint8Array(0), width: 0, height: 1 }, {}, "The image's width"],
  [grey(1, 1), { white: Number.NaN }, 'white must be'],
  [grey(1, 1), { resample: true }, 'resample must be one of refuse, smooth, nearest'],
])('refuses %o with %o', (image, options, message) => {
  expect(() => heightsFrom(image as never, 1, 1, options as never)).toThrow(message);
});
