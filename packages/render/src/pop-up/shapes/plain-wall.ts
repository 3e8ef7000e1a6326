// The art never shows a thing's sides or back. They wear the plainest stretch of its front, side by side.

import type { Rect } from '@tileprism/core';
import type { Collage } from '../../art/collage.js';
import { type Pixels, createPixels, cut, pixelAt } from '../../art/pixels.js';
import { COLOUR_BINS, ColourSum, binOf, difference, isBody, valueOf } from '../evidence/colours.js';
import type { Collages } from './collages.js';

/** In cells. The picture is this wide, so that a side needs few faces. */
const WIDTH = 2;

/**
 * @param front The front wall within `source`.
 * @param height How tall the result must be. Above the front's own height the middle of the wall carries on.
 */
export function plainWall(
  collages: Collages,
  source: Collage,
  front: Rect,
  height: number,
  cell: number,
  isFacade = false,
): Collage {
  const stretch = plainestStretch(source.still, front, cell);
  const tall = Math.max(Math.ceil(height), front.height);
  const whole = { x: 0, y: 0, width: stretch.width * Math.ceil((WIDTH * cell) / stretch.width), height: tall };
  const paint = (picture: Pixels): Pixels => {
    const part = cut(picture, stretch);
    const { width } = part;
    const wall = createPixels(whole.width, tall);
    const [low, high] = [Math.floor(0.4 * front.height), Math.ceil(0.75 * front.height)];
    // A low wall has too little of its middle to repeat without stripes.
    const gable = front.height < 1.75 * cell ? usualColourIn(part) : undefined;
    let filler = meanColourIn(picture, stretch);
    for (let z = 0; z < tall; z++) {
      const from = (front.height - 1 - (z < front.height ? z : low + ((z - front.height) % (high - low)))) * width;
      const to = (tall - 1 - z) * wall.width;
      for (let x = 0; x < width; x++) {
        if (isBody(part.data[from + x]!)) filler = part.data[from + x]!;
        wall.data[to + x] = z < front.height ? filler : (gable ?? filler);
      }
      for (let x = width; x < wall.width; x += width) wall.data.copyWithin(to + x, to, to + width);
    }
    return wall;
  };
  const name = `wall ${Object.values(stretch).join()} ${tall} ${isFacade}`;
  return collages.derive(source, name, paint, isFacade ? [whole] : undefined);
}

/** One texel, of the mean colour of part of a picture. */
export function plainColour(collages: Collages, source: Collage, part: Rect): Collage {
  return collages.derive(source, `colour ${Object.values(part).join()}`, (picture) => ({
    width: 1,
    height: 1,
    data: Uint32Array.of(meanColourIn(picture, part)),
  }));
}

export function meanColourIn(picture: Pixels, { x, y, width, height }: Rect): number {
  const sum = new ColourSum();
  const step = Math.ceil(Math.min(width, height) / 12);
  for (let row = y; row < y + height; row += step) {
    for (let column = x; column < x + width; column += step) {
      const pixel = pixelAt(picture, column, row);
      if (isBody(pixel)) sum.add(pixel);
    }
  }
  return sum.mean;
}

/** One of middling brightness. */
function usualColourIn({ data }: Pixels): number | undefined {
  const pixels: number[] = [];
  for (let at = 0; at < data.length; at += Math.floor(data.length / 64) | 1)
    if (isBody(data[at]!)) pixels.push(data[at]!);
  return pixels.toSorted((a, b) => valueOf(a) - valueOf(b))[Math.floor(0.6 * pixels.length)];
}

const counts = /* @__PURE__ */ new Uint16Array(COLOUR_BINS);

/** Adds to each entry of `oddness` how far a row's pixel there is from the commonest colour of that row. */
function addOddness(row: Uint32Array, oddness: Float64Array): void {
  let usual = 0;
  let most = 0;
  for (let x = 0; x < row.length; x++) {
    const pixel = row[x]! | 0;
    if (!isBody(pixel) || ++counts[binOf(pixel)]! <= most) continue;
    most++;
    usual = pixel;
  }
  for (let x = 0; x < row.length; x++) {
    const pixel = row[x]! | 0;
    counts[binOf(pixel)] = 0;
    oddness[x]! += isBody(pixel) ? Math.min(difference(pixel, usual), 60) : 90;
  }
}

/** The cell's width of wall, or part of that if it is much plainer, that has the fewest colours unusual for their height. */
function plainestStretch({ width: stride, data }: Pixels, front: Rect, cell: number): Rect {
  // It becomes a running total, from 0.
  const oddness = new Float64Array(front.width + 1);
  const step = Math.ceil(Math.max(cell / 16, front.height / 24));
  for (let y = Math.max(front.y, 0); y < front.y + front.height; y += step) {
    addOddness(data.subarray(y * stride + front.x, y * stride + front.x + front.width), oddness.subarray(1));
  }
  for (let x = 0; x < front.width; x++) oddness[x + 1]! += oddness[x]!;
  let best = { x: 0, width: front.width, cost: Infinity };
  for (const [share, handicap] of [
    [1, 1],
    [0.5, 1.35],
    [0.25, 2],
  ] as const) {
    const width = Math.min(Math.ceil(share * cell), front.width);
    for (let x = 0; x + width <= front.width; x++) {
      const cost = handicap * ((oddness[x + width]! - oddness[x]!) / width + front.height / step);
      if (cost < best.cost) best = { x, width, cost };
    }
  }
  return { x: front.x + best.x, y: front.y, width: best.width, height: front.height };
}
