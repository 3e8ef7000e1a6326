// What snapshots store of a streamed map. As in `snapshot/model/format.ts`, no field changes its name or its meaning.
// Nothing here depends on which levels are in, or on the order in which they came.

import type { CellRect } from '../../map/cell-rect.js';
import type { GuessedTraits } from '../../map/guess.js';
import type { HeightRun } from '../../map/height-edits.js';
import type { LayerStyle } from '../../map/layer.js';
import type { StackedTile } from '../../map/stack.js';
import type { Rect } from '../../maths/rect.js';
import type { AddedLayer, SavedFields } from '../../world/snapshot/model/changes.js';
import type { SavedStyles } from '../layer-styles.js';
import type { TileName } from '../world-tiles.js';

/** A layer of some level, or the id of one that the game has added. */
export type LayerName = LevelLayerName | number;

export interface LevelLayerName {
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
  /** Absent until the level has been in. */
  visit?: Visit;
  /** The iids of the objects that the game has removed. */
  removed: string[];
}

/** The level as the game last saw it. */
export interface Visit {
  checksum: string;
  /** A hash of each object's iid, with commas between them. Absent until a listener has heard of the level. */
  objects?: string;
}

export interface SavedLevel extends LevelState {
  id: string;
  /** Its place in the world's file. */
  area: Rect;
  /** Absent unless its cells had turned out to reach beyond that. */
  cells?: CellRect;
}

/** A layer that the game has added, and where it stands. */
export interface StandingLayer {
  settings: AddedLayer;
  group?: LayerName;
  /** The layer just below it. Absent if it is the lowest of its group. */
  above?: LayerName;
  style?: Partial<LayerStyle>;
}

/** An object that the game has added, or has changed and so taken from its level. */
export interface AddedObject {
  layer: LayerName;
  /** Its tile ids count from 1 through `tiles`. */
  fields: SavedFields;
  tiles: (TileName | number)[];
  /** Both only for one from a level. */
  iid?: string;
  guessed?: GuessedTraits;
  /** Only for one that keeps its place in the order of the levels' objects. The others lie above those. */
  rank?: number;
}

export interface SavedAdditions {
  nextLayerId: number;
  nextObjectId: number;
  /** Each after its group and the layer below it. */
  layers: StandingLayer[];
  /** All the cells of those layers. */
  edits: SavedCells[];
  objects: AddedObject[];
}

export interface SavedWorld {
  /** Those of its levels. */
  world: string;
  depth: number;
  /** The size of its cells, in words. */
  grid: string;
  /** Those that have been in, or have edits or actors. */
  levels: SavedLevel[];
  /** Edits to cells of no level. */
  between: SavedGround;
  added: SavedAdditions;
  styles: SavedStyles;
  /** The id of the actor round which levels were loading. */
  hero?: number;
}

export function joinGround(first: SavedGround, second: SavedGround): SavedGround {
  return { edits: [...first.edits, ...second.edits], heights: [...first.heights, ...second.heights] };
}

export function emptyState(): LevelState {
  return { edits: [], heights: [], removed: [] };
}
