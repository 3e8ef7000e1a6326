import type { Arrangement, LayerNode } from '../../../map/layer-tree.js';
import type { MapObject, ObjectLayer } from '../../../map/object-layer.js';
import type { Loss } from './report.js';

/** A snapshot's changes to objects and layers, checked and in the terms of the present map. Nothing has been done yet. */
export interface ChangePlan {
  /** The layers that the game had added. Those that the map does not know are new, and empty. */
  readonly addedLayers: readonly PlannedLayer[];
  readonly arrangement: Arrangement;
  readonly objects: readonly PlannedObject[];
  readonly nextLayerId: number;
  readonly nextObjectId: number;
  /** The object of each of the snapshot's edits, unless an update has left it no place. */
  readonly objectOfEdit: readonly (MapObject | undefined)[];
  readonly lost: readonly Loss[];
}

export interface PlannedLayer {
  readonly node: LayerNode;
  readonly id: number;
}

export interface PlannedObject {
  readonly object: MapObject;
  readonly fields: MapObject;
  /** As in `ObjectEdit`. */
  readonly layer: ObjectLayer | null | undefined;
}
