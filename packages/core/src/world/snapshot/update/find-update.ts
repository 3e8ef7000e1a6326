import type { MapObject } from '../../../map/object-layer.js';
import { type TileMap, firstObjectsOf } from '../../../map/tile-map.js';
import type { MapProfile } from '../model/format.js';
import { Features } from './features.js';
import { type Alignment, align } from './landmarks.js';
import { pairLayers } from './pairing.js';
import { hashOfIid, profileOf } from './profile.js';
import { TileIds } from './tile-ids.js';

/** How the parts of the map that a snapshot was taken on correspond to those of the present one. */
export interface MapUpdate extends Alignment {
  /** For each of the saved profile's layers, its index in the present profile, unless it is gone. */
  readonly layers: readonly (number | undefined)[];
  readonly tileIds: TileIds;
  readonly newObjects: readonly MapObject[];
}

/** Results are cached: aligning can read every cell, and a client may restore a server's snapshot in every frame. */
const latest = new WeakMap<TileMap, { readonly key: string; readonly update: MapUpdate }>();

/** Returns `undefined` if the map has not changed. It does not check that the two are versions of one map. */
export function findUpdate(saved: MapProfile, map: TileMap): MapUpdate | undefined {
  const present = profileOf(map);
  if (saved.revision === present.revision) return undefined;
  const key = JSON.stringify(saved);
  const known = latest.get(map);
  if (known?.key === key) return known.update;
  const tileIds = new TileIds(saved.tilesets, map);
  const alignment = align(saved, present, map, new Features(map, (id) => tileIds.savedLocalId(id)));
  const update = {
    ...alignment,
    layers: pairLayers(saved.layers, present.layers),
    tileIds,
    newObjects: newObjectsIn(firstObjectsOf(map), saved),
  };
  latest.set(map, { key, update });
  return update;
}

function newObjectsIn(objects: readonly MapObject[], { lastObjectId, iids }: MapProfile): MapObject[] {
  if (lastObjectId >= 0) return objects.filter(({ id }) => id > lastObjectId);
  const known = new Set(iids.split(','));
  return iids === '' ? [] : objects.filter(({ iid }) => iid !== undefined && !known.has(hashOfIid(iid)));
}
