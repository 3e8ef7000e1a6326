// What a server tells a client about the changes to their map. It is plain data, and is never stored.

import type { CellRect } from '../map/cell-rect.js';
import type { CellRun } from '../map/layer-edits.js';
import type { LayerStyle } from '../map/layer.js';
import type { AddedLayer, SavedFields } from '../world/snapshot/model/changes.js';

/** An index into the layers or objects that the map was loaded with, or else minus the id of one that the game added. */
export type Key = number;

export interface MapUpdate {
  /** The client is to drop the objects that earlier updates added, as it may have missed their removal. */
  isFirst?: true;
  layout?: Layout;
  cells?: CellUpdate[];
  objects?: ObjectUpdate[];
}

/** The changes that belong to no one place. */
export interface Layout {
  bounds: CellRect;
  /** Every layer and group that is in the map, each group before what it holds. */
  layers: LayerUpdate[];
}

export interface LayerUpdate {
  key: Key;
  group?: Key;
  /** Only for one that the game has added. */
  settings?: AddedLayer;
  /** What differs from its first style. */
  style?: Partial<LayerStyle>;
}

/** A tile id with its flips, or all the tiles of a stacked cell and then that of its top one. */
export type CellContent = number | [stack: NonNullable<CellRun['stack']>, top: number];

/** It ends with the cell's content in each of `map.tileLayers`. */
export type CellUpdate = [column: number, row: number, elevation: number, ...contents: CellContent[]];

export interface ObjectUpdate {
  key: Key;
  /** Absent if it has left the map. */
  state?: { layer: Key; rank: number; fields: SavedFields };
}
