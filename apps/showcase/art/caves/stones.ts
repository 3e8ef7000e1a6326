import { PATTERN_CELLS } from '../../src/caves/pattern.js';
import { hash, wrap } from '../drawing/noise.js';
import { CELL } from '../tiles/tile.js';

export const PERIOD = PATTERN_CELLS * CELL;

/** What a pixel of a heap of stones lies on. */
export interface Stone {
  /** From the middle of the stone, in pixels. */
  readonly right: number;
  readonly down: number;
  /** About how many pixels away the next stone is. */
  readonly gap: number;
  /** From 0 to 1, and the same all over one stone. */
  readonly grain: number;
}

/** Stones packed so many across and down a square of `PERIOD` pixels, which repeats without a seam. */
export function heap(across: number, down: number, seed: number): (x: number, y: number) => Stone {
  const [width, height] = [PERIOD / across, PERIOD / down];
  const stones = Array.from({ length: PERIOD * PERIOD }, (_, pixel): Stone => {
    const [x, y] = [pixel % PERIOD, Math.floor(pixel / PERIOD)];
    const near = Array.from({ length: 25 }, (__, index) => {
      const column = Math.floor(x / width) + (index % 5) - 2;
      const row = Math.floor(y / height) + Math.floor(index / 5) - 2;
      const chance = (key: number): number => hash(wrap(column, across), wrap(row, down), seed, key);
      const right = x - (column + (row & 1) / 2 + chance(0) * 0.6) * width;
      const below = y - (row + 0.15 + chance(1) * 0.7) * height;
      return { right, down: below, distance: Math.sqrt(right * right + below * below * 1.4), grain: chance(2) };
    }).toSorted((a, b) => a.distance - b.distance);
    return { ...near[0]!, gap: near[1]!.distance - near[0]!.distance };
  });
  return (x, y) => stones[wrap(y, PERIOD) * PERIOD + wrap(x, PERIOD)]!;
}
