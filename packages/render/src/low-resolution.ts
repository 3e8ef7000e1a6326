import type { ViewSize } from './optics/lens.js';

/** Forgives the rounding in a size that is meant to be a whole number of pixels. */
const SLACK = 1e-6;

/** The resolution nearest to `wanted` at which each pixel drawn is a whole number of device pixels wide. */
export function fitResolution(wanted: number | undefined, device: number): number {
  return wanted === undefined ? device : device / Math.max(Math.round(device / wanted), 1);
}

/** A size grown to whole pixels, so that those along the right and bottom edges are cut off and not squeezed. */
export function inWholePixels({ width, height, resolution }: ViewSize): ViewSize {
  const grow = (length: number): number => Math.max(Math.ceil(length * resolution - SLACK), 0) / resolution;
  return { width: grow(width), height: grow(height), resolution };
}
