import type { Form, Light } from '@tileprism/core';
import type { Corners } from '../drawing/noise.js';
import { Picture } from '../drawing/picture.js';

/** The side of a cell, in pixels. */
export const CELL = 16;

/** A tile before it has an id: its art, and the custom properties that tell Tileprism what it is. */
export interface Tile {
  /** More than one makes an animation. */
  readonly frames: readonly Picture[];
  readonly frameMilliseconds?: number;
  readonly class?: string;
  readonly solid?: boolean;
  readonly form?: Form;
  readonly height?: number;
  readonly base?: number;
  readonly ladder?: boolean;
  /** A tile here may be animated. It must be as large as this one. */
  readonly side?: Picture | Tile;
  readonly elevation?: number;
  readonly light?: Light;
  /** The terrain at each corner, for Tiled's terrain brush. */
  readonly corners?: Corners<string>;
}

export function blankCell(): Picture {
  return new Picture(CELL, CELL);
}

/** Trees and landmarks share one tileset, two cells wide and three high. */
export function tallCanvas(): Picture {
  return new Picture(2 * CELL, 3 * CELL);
}

/** What stands out on the skyline shares one tileset, five cells wide and six high. */
export function hugeCanvas(): Picture {
  return new Picture(5 * CELL, 6 * CELL);
}

/** Props share one tileset, a cell wide and two high. */
export function propCanvas(): Picture {
  return new Picture(CELL, 2 * CELL);
}

export function still(picture: Picture): Tile {
  return { frames: [picture] };
}

export function block(top: Picture, side: Picture, height: number): Tile {
  return { frames: [top], solid: true, side, height };
}
