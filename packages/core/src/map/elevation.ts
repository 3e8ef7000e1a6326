import { refuse } from '../checks/arguments.js';
import type { CellRect } from './cell-rect.js';

/** No ground lies further from 0 than this, in pixels. Up to it, 32 bits tell sixteenths of a pixel apart. */
export const ELEVATION_LIMIT = 1_000_000;

/** Hears of a rectangle that holds every cell whose height has changed. */
export type ElevationListener = (cells: CellRect) => void;

/** A rectangle of heights, row by row. NaN leaves a cell to the `elevation` trait. */
export interface HeightPatch extends CellRect {
  /** In world pixels, one for each cell. */
  readonly heights: Float32Array;
}

/**
 * The height of the ground in every cell of a map, in world pixels, as 32-bit floats.
 *
 * A height is 0 until something sets it, and a level map stores nothing. Blocks, panels and actors stand on the ground.
 * The first heights come from the trait {@link Traits.elevation}.
 *
 * Heights run from -1,000,000 to 1,000,000, and 0.1 comes back as `Math.fround(0.1)`. Any other value, such as `NaN`,
 * is refused and nothing changes. A rectangle may have up to 8192 × 8192 cells. Heights are kept in chunks of 32 × 32
 * cells, at 4 bytes a cell, or one number for a chunk that is flat.
 *
 * @example
 * map.elevation.fill((column, row) => 24 * Math.sin(column / 9) * Math.cos(row / 7));
 */
export interface Elevation {
  /** True for as long as no height has ever been other than 0. */
  readonly isLevel: boolean;
  /** No height is below this. It is 0 or less, and stays where it is when the ground rises again. */
  readonly lowest: number;
  /** No height is above this. It is 0 or more, and stays where it is when the ground sinks again. */
  readonly highest: number;
  /** The heights in a rectangle, row by row. Those off the map are 0. */
  copy(cells: CellRect): Float32Array;
  /**
   * Sets the heights in a rectangle, by default `map.bounds`. What lies off a finite map is left out. A function sees
   * the ground as it was before the call, and if it throws or gives a bad height, nothing changes. An infinite map's
   * `bounds` grow to hold every change.
   */
  fill(z: number | ((column: number, row: number) => number), cells?: CellRect): void;
  /** Calls `listener` once after each call that changes any height, until the returned function is called. */
  onEdit(listener: ElevationListener): () => void;
}

export function isElevation(z: unknown): z is number {
  return typeof z === 'number' && Math.abs(z) <= ELEVATION_LIMIT;
}

/** Returns `z`, or refuses it by `name` unless the ground can lie there. */
export function checkElevation(name: string, z: number): number {
  return isElevation(z) ? z : refuse(name, `a number from -${ELEVATION_LIMIT} to ${ELEVATION_LIMIT}`, z);
}
