// The lie of the land, from a seed. Places are in cells, and heights in world pixels.
import { hash, noise } from '../../art/drawing/noise.js';

/** The sea's surface. Its bed is at 0. */
export const WATER = 48;
/** The highest that a peak, a brush or a height image goes. */
export const SUMMIT = 520;
/** How both views show it. Its depths have the map's background colour, so the map's edge does not show. */
export const SEA = { z: WATER, shallow: 0x52d2d2, deep: 0x1f5b9c, clarity: 2 };

/** Any text is a seed. */
export function seedOf(text: string): number {
  return Math.floor(hash(...Array.from(text, (character) => character.codePointAt(0)!)) * 2 ** 24);
}

/** From 0 at `from` to 1 at `to`, level at both ends. */
function rise(value: number, from: number, to: number): number {
  const share = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

/** Slows down at each whole number, which rounds off the creases of the noise there. */
function eased(value: number): number {
  return Math.floor(value) + rise(value - Math.floor(value), 0, 1);
}

/** From about -1 to 1, with bumps about `size` wide. Each octave is turned, which hides the noise's own grid. */
export function swell(x: number, y: number, size: number, seed: number, octaves = 3): number {
  let [across, down, sum] = [x / size, y / size, 0];
  for (let octave = 0; octave < octaves; octave++) {
    [across, down] = [0.8 * across - 0.6 * down + 7.3, 0.6 * across + 0.8 * down + 1.9];
    sum += noise(eased(across * 2 ** octave), eased(down * 2 ** octave), seed + octave) / 2 ** octave;
  }
  return sum * 0.8;
}

/** An island that leaves a margin of sea in a square of `size` cells. */
export function islandHeights(seed: number, size: number): (column: number, row: number) => number {
  return (column, row) => {
    const fromMiddle = Math.hypot(column / size - 0.5, row / size - 0.5) * 2;
    const coast = 0.72 - fromMiddle + 0.42 * swell(column, row, size / 6, seed, 4);
    const inland = coast - rise(fromMiddle, 0.72, 1) * 0.45;
    if (inland < 0) return Math.round(WATER * (1 - Math.min(inland / -0.24, 1) ** 1.3));

    const hills = rise(inland, -0.03, 0.3) * (30 + 30 * swell(column, row, 16, seed + 10));
    const ridges = 1 - Math.min(Math.abs(swell(column, row, 24, seed + 20)) * 1.15, 1);
    // The range lies to the north, behind the lowlands that the camera first looks over.
    const toRange = Math.hypot((column / size - 0.5) * 0.8, (row / size - 0.42) * 1.3) * 2;
    const range = rise(toRange + 0.15 * swell(column, row, 30, seed + 25, 2), 0.62, 0.1) * rise(inland, 0, 0.35);
    const mountains = range * (80 + 330 * ridges ** 2);
    // Terraces read as a landscape; a step at every cell reads as noise.
    return Math.min(WATER + 2 + Math.floor((hills + mountains) / 6) * 6, SUMMIT);
  };
}
