import type { Layer, Rect } from '@tileprism/core';
import type { Pixels } from './pixels.js';
import type { TileArt } from './tile-art.js';

/** A picture that is put together from parts of a map's tiles. Atlases know it by its identity. */
export interface Collage {
  /** At the start of its animation, and without its layers' tints. */
  readonly still: Pixels;
  /** The tiles in it that are animated. */
  readonly animatedIds: readonly number[];
  /** Those whose tints it takes. */
  readonly layers: readonly Layer[];
  /** The parts of it that are the outer walls of a building, each from its foot up. */
  readonly facades?: readonly Rect[] | undefined;
  /** At the art's time. @param isTinted Whether it takes its layers' present tints. */
  draw(art: TileArt, isTinted: boolean): Pixels;
}
