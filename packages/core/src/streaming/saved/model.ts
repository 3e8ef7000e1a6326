// What snapshots store of a streamed map. As in `snapshot/model/format.ts`, no field changes its name or its meaning.
// Nothing here depends on which levels are in, or on the order in which they came.

import type { GuessedTraits } from '../../map/guess.js';
import type { HeightRun } from '../../map/height-edits.js';
import type { StackedTile } from '../../map/stack.js';
import type { TileName } from '../world-tiles.js';

export interface LayerName {
  /** See `MergedLayer`. */
  family: string;
  name: string;
  /** The id of a level that has the layer. */
  level: string;
  /** LDtk's own id and the layer's class, which outlast a change of its name. */
  uid?: string;
}

export interface SavedTileUse {
  /** A number is an id that no tileset covers. */
  tile: TileName | number;
  guessed: GuessedTraits;
}

/** Edited cells of one layer. Their tile ids count from 1 through `tiles`. */
export interface SavedCells {
  layer: LayerName;
  tiles: SavedTileUse[];
  runs: { column: number; row: number; cells: number[] }[];
  stacked: StackedTile[];
}

/** Edits in world coordinates. Of two to one cell, the later counts. */
export interface SavedGround {
  edits: SavedCells[];
  heights: HeightRun[];
}

/** What the game has done to a level. */
export interface LevelState extends SavedGround {
  /** Absent until listeners have heard of the level. */
  visit?: Visit;
  /** The iids of the objects that the game has removed. */
  removed: string[];
}

/** The level as listeners last heard of it. */
export interface Visit {
  checksum: string;
  /** A hash of each object's iid, with commas between them. */
  objects: string;
}

export function emptyState(): LevelState {
  return { edits: [], heights: [], removed: [] };
}
