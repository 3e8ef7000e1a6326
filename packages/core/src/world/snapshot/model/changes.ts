// How a game has changed a map's objects and layers. The rules at the top of `format.ts` hold here too.

import type { ImageLayerOptions } from '../../../map/image-layer.js';
import type { LayerSettings } from '../../../map/layer.js';
import type { MapObject, ObjectLayerOptions } from '../../../map/object-layer.js';
import type { PropertyType } from '../../../map/properties.js';
import type { StatedTraits } from '../../../map/traits.js';
import type { Rect } from '../../../maths/rect.js';

/**
 * Wherever a snapshot has an index of a layer, the added layers follow those of the profile. A tile layer among them
 * has all its cells in `edits`.
 */
export interface SavedChanges {
  /** The ids that the map gives out next. */
  nextLayerId: number;
  nextObjectId: number;
  /** The layers and groups that the game has added and not removed. */
  addedLayers: AddedLayer[];
  /** Every layer and group that is in the map, each group before what it holds. Absent if it is as loaded. */
  arrangement?: PlacedLayer[];
  /** Those that the game has put on a layer are in the order that they have there. */
  objects: ObjectEdit[];
}

export interface PlacedLayer {
  layer: number;
  group?: number;
  /** Whether it is the game that has put it here. Otherwise it goes wherever an update of the map has it. */
  isMoved?: boolean;
}

/** A field that has no note is the layer's property of that name, as it was when the layer was made. */
export interface AddedLayer
  extends
    Omit<LayerSettings, 'properties'>,
    Pick<ObjectLayerOptions, 'drawOrder' | 'colour'>,
    Omit<ImageLayerOptions, keyof LayerSettings> {
  readonly kind: 'tiles' | 'objects' | 'image' | 'group';
  readonly properties: SavedProperty[];
}

/** What an update of the map can know one of its objects by. Each field is the `MapObject`'s of that name, as loaded. */
export interface ObjectName extends Rect {
  /** Into the objects that the map was loaded with. */
  index: number;
  id: number;
  iid?: string;
  name: string;
  class: string;
}

export interface ObjectEdit {
  /** Absent for an object that the game has added. */
  of?: ObjectName;
  /** The layer on whose top the game has put it, or `null` if it has removed it. Absent if it has done neither. */
  layer?: number | null;
  /** What differs from the loaded object, or from a blank one. */
  fields: SavedFields;
}

export interface SavedFields extends Partial<Omit<MapObject, 'iid' | 'properties' | 'traits'>> {
  properties?: SavedProperty[];
  /** `null` stands for one that was taken away. */
  traits?: { [Name in keyof StatedTraits]?: StatedTraits[Name] | null };
}

/** It has a `value`, `members` or `items`, or else it was taken away. An item of a list has no name. */
export interface SavedProperty {
  name?: string;
  type?: PropertyType;
  value?: string | number | boolean;
  members?: SavedProperty[];
  items?: SavedProperty[];
}
