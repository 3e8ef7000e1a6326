import type { CellRect } from './cell-rect.js';
import type { Layer } from './layer-group.js';
import type { MapObject, ObjectLayer } from './object-layer.js';
import type { TileLayer } from './tile-layer.js';
import type { Traits } from './traits.js';

/** Hears of each change to a map as it is made, before the listeners of `onEdit`, which may move actors or throw. */
export interface MapObserver {
  tileEdited(layer: TileLayer, column: number, row: number): void;
  areaEdited(layer: TileLayer, cells: CellRect): void;
  heightsEdited(cells: CellRect): void;
  /** `map.bounds` has changed. */
  resized(): void;
  /** Where an object is, to be given back as `from` once it has changed. */
  placeOf(layer: ObjectLayer, object: MapObject): ObjectPlace;
  placesOf(layers: readonly Layer[]): Map<MapObject, ObjectPlace>;
  /** An object has left a place, come to one, or both. */
  objectEdited(object: MapObject, from: ObjectPlace | undefined, to: ObjectLayer | undefined): void;
  /** `map.tree` has changed. */
  layersEdited(change: LayerChange, objectsLeft: ReadonlyMap<MapObject, ObjectPlace>): void;
  /** @param isStale Whether it gives a tile to an id that was in use without one. */
  tilesetAdded(isStale: boolean): void;
}

export interface ObjectPlace {
  readonly layer: ObjectLayer;
  /** They hold the object's shape or picture, and its collision shapes. */
  readonly cells: CellRect;
  readonly traits: Traits;
}

/** A layer that has changed groups is among both those that left and those that came. */
export interface LayerChange {
  readonly left: readonly Layer[];
  readonly came: readonly Layer[];
  /** Those that stayed, and are now over or under other layers than before. */
  readonly moved: readonly Layer[];
}

/** Is told before each edit. */
export interface Recorder {
  /** A cell of a layer, or without one, the heights in that cell's chunk. */
  cell(layer: TileLayer | undefined, column: number, row: number): void;
  object(object: MapObject, layer: ObjectLayer | undefined): void;
  layers(): void;
  /** The map's original content is about to change, which is no edit. */
  original(): void;
}
