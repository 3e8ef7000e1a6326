import { flag, refuse, whole } from '../../checks/arguments.js';
import { MAX_TILE_ID } from '../../map/flips.js';
import type { TileMap } from '../../map/tile-map.js';
import { count, eachOf, list, text, within } from './checks.js';
import type { MapProfile, SavedLayer, SavedTileset } from './model/format.js';
import { readRect } from './read-map.js';
import { MOST_LANDMARKS } from './update/landmarks.js';
import { profileOf } from './update/profile.js';

/** A checked copy of a profile. Rollback restores in every frame, so one of the same revision as `map` is not read through. */
export function readProfile(saved: MapProfile, map: TileMap): MapProfile {
  const revision = count('revision', saved.revision);
  const origin = {
    file: text('file', saved.file),
    location: count('location', saved.location),
    level: text('level', saved.level),
  };
  const present = profileOf(map);
  if (revision === present.revision) return { ...present, ...origin };
  return {
    revision,
    ...origin,
    grid: text('grid', saved.grid),
    infinite: flag('infinite', saved.infinite),
    bounds: within('bounds', saved.bounds, readRect),
    features: count('features', saved.features),
    innerFeatures: count('innerFeatures', saved.innerFeatures),
    landmarks: readLandmarks(saved.landmarks),
    lastObjectId: count('lastObjectId', saved.lastObjectId, -1),
    iids: text('iids', saved.iids),
    layers: eachOf('layers', saved.layers, readLayer),
    tilesets: eachOf('tilesets', saved.tilesets, readTileset),
  };
}

function readLandmarks(numbers: number[]): number[] {
  const { length } = list('landmarks', numbers);
  if (length % 3 !== 0 || length > 3 * MOST_LANDMARKS) {
    refuse('landmarks', `3 numbers for each of up to ${MOST_LANDMARKS} landmarks`, length);
  }
  return Array.from(numbers, (value, index) => whole(`landmarks[${index}]`, value, -(2 ** 31), 2 ** 31));
}

function readLayer(saved: SavedLayer): SavedLayer {
  return {
    kind: text('kind', saved.kind),
    id: text('id', saved.id),
    name: text('name', saved.name),
    class: text('class', saved.class),
    content: count('content', saved.content),
  };
}

function readTileset(saved: SavedTileset): SavedTileset {
  return {
    name: text('name', saved.name),
    file: text('file', saved.file),
    image: text('image', saved.image),
    firstId: whole('firstId', saved.firstId, 0, MAX_TILE_ID),
    columns: count('columns', saved.columns),
    used: Array.from(list('used', saved.used), (id, index) => count(`used[${index}]`, id)),
  };
}
