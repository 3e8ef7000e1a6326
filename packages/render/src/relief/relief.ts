import type { CellRect, ImageLayer, Rect } from '@tileprism/core';
import type { Texture } from 'pixi.js';
import type { Face } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import type { Fog, Painter } from '../painter.js';
import type { Column } from '../scene/columns.js';
import type { Figure } from '../scene/figure.js';
import { GpuRelief } from './gpu-relief.js';
import { ReliefPicker } from './relief-picker.js';

/** What shows where the ground has no tile. */
export interface Underlay {
  readonly colour: number;
  /** Whether more ground meets the map's edges, which must then not fade into the colour. */
  readonly isContinued: boolean;
}

/**
 * The painting that only views with height need. Faces, ceilings and the solid part of sheets hide whatever is behind
 * them and comes later; the rest hides nothing. So the order is sky, plain, ground, those three, and then figures.
 */
export interface Relief {
  /** Fades the whole frame with distance. */
  fog(fog: Fog): void;
  /** A gradient between two heights of the screen as it would be without the roll. */
  sky(lens: PerspectiveLens, top: number, bottom: number, topColour: number, bottomColour: number): void;
  /** A picture that stands on the horizon, so many times round. */
  panorama(lens: PerspectiveLens, picture: Texture | ImageLayer, repeats: number): void;
  /** Fills a rectangle at the lowest ground's height with a colour, and with a tile over that unless `id` is 0. */
  plain(lens: Lens, area: Rect, colour: number, id: number): void;
  /** The ground's layers, at the lowest ground's height. */
  ground(lens: Lens, cells: CellRect, underlay?: Underlay): void;
  /** With less than full opacity it hides nothing, and belongs among the figures. */
  face(lens: Lens, column: Column, face: Face, opacity?: number): void;
  /** The top of a column without height, or a side that rises from one ceiling to another. Both show from behind too. */
  ceiling(lens: Lens, column: Column, face: Face): void;
  /** The opaque texels of a panel or a door, or the others, which belong among the figures. */
  sheet(lens: Lens, figure: Figure, part: 'solid' | 'sheer', opacity?: number): void;
}

export function inRelief(painter: Painter): Relief {
  return painter.stroke<Relief>({ draw: (gpu) => new GpuRelief(gpu), pick: (picker) => new ReliefPicker(picker) });
}
