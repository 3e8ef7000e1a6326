import type { Level } from '../../map/level.js';
import type { TileMap } from '../../map/tile-map.js';
import type { TileMapOptions } from '../../map/tile-map-options.js';
import type { Files } from '../files/files.js';
import type { ParsedFile } from '../input/parse-file.js';
import type { Warnings } from '../input/warnings.js';
import type { LevelChoice } from './levels.js';
import type { TraitReader } from './trait-reader.js';

/** What one call of `loadMap` lends to the reader of a format. */
export interface Loading {
  readonly files: Files;
  readonly traits: TraitReader;
  readonly warnings: Warnings;
  /** Which level of a project or world to read. */
  readonly level?: LevelChoice;
  /** Where the Tiled project is whose classes the map uses. */
  readonly project?: string;
  /** Reports the fraction done, below 1. */
  readonly progress: (fraction: number) => void;
}

/** All that a map format has to provide. */
export type MapReader = (file: ParsedFile, loading: Loading) => Promise<TileMapOptions>;

/** What a format whose files hold several levels provides besides. */
export type LevelLister = (file: ParsedFile, files: Files) => Promise<Level[]>;

/** What it takes to find a map's cells in the editor's picture of its world. */
export type Outline = Pick<TileMap, 'grid' | 'columns' | 'rows' | 'tileWidth' | 'tileHeight'>;

/** The levels of a file that has been read once for all of them. */
export interface OpenLevels {
  readonly levels: readonly Level[];
  /** The index of the level that has the player, if that shows without reading the levels. */
  readonly levelOfPlayer?: number;
  readonly readLevel: (index: number, loading: Loading) => Promise<TileMapOptions>;
  /** Only a format that can have several levels which are not orthogonal has this. */
  readonly readOutline?: (index: number) => Promise<Outline>;
}
