import type { Colour, Properties } from './properties.js';

/** One kind of terrain. */
export interface WangColour {
  /** What {@link paintTerrain} knows it by. */
  readonly name: string;
  readonly class: string;
  /** In which the editor marks it. */
  readonly colour: Colour;
  /** The id in the map of the tile that stands for it in the editor, or 0. */
  readonly tile: number;
  /** How strongly the tiles that have it are favoured in a random choice. */
  readonly probability: number;
  readonly properties: Properties;
}

/** Which terrains meet in which tiles. {@link paintTerrain} lays them, if the set has at most 254 colours. */
export interface WangSet {
  readonly name: string;
  readonly class: string;
  /** Whether its tiles match at their corners, their sides or both. */
  readonly kind: 'corner' | 'edge' | 'mixed';
  /** The id in the map of the tile that stands for it in the editor, or 0. */
  readonly tile: number;
  /** Its terrains. Colour 1 is the first. */
  readonly colours: readonly WangColour[];
  /** By id in the map: eight numbers, clockwise from the top edge, each 0 for none or a colour counted from 1. */
  readonly tiles: ReadonlyMap<number, readonly number[]>;
  readonly properties: Properties;
}
