import type { Colour, Properties } from './properties.js';

/** One kind of terrain. */
export interface WangColour {
  readonly name: string;
  readonly class: string;
  readonly colour: Colour;
  /** The id in the map of the tile that stands for it in the editor, or 0. */
  readonly tile: number;
  readonly probability: number;
  readonly properties: Properties;
}

/** Which terrains meet in which tiles. `paintTerrain` lays them. */
export interface WangSet {
  readonly name: string;
  readonly class: string;
  readonly kind: 'corner' | 'edge' | 'mixed';
  /** The id in the map of the tile that stands for it in the editor, or 0. */
  readonly tile: number;
  readonly colours: readonly WangColour[];
  /** By id in the map: eight numbers, clockwise from the top edge, each 0 for none or a colour counted from 1. */
  readonly tiles: ReadonlyMap<number, readonly number[]>;
  readonly properties: Properties;
}
