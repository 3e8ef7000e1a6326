import { HAS_CHANGING_MAPS } from '../../checks/optional-parts.js';
import { savedChecksumOf } from '../../map/checksum.js';
import { idOf } from '../../map/flips.js';
import { heightEditsOf } from '../../map/height-edits.js';
import type { MapObject } from '../../map/object-layer.js';
import { type TileMap, editorOf } from '../../map/tile-map.js';
import { saveStyles } from './layer-styles.js';
import type { ObjectEdit } from './model/changes.js';
import type { SavedEdits, SavedMap, SavedObject, SavedTile } from './model/format.js';
import { firstIndexesOf, liveObjects, saveChanges, savedLayersOf } from './save-changes.js';
import { nameOfObject } from './saved-object.js';
import { hasNamedTiles, nameOfTile } from './update/names.js';
import { copyProfile, profileOf } from './update/profile.js';

/** Collects the objects that a snapshot's contacts and touches name. */
export class NamedObjects {
  readonly #map: TileMap;
  readonly #named = new Map<MapObject, number>();

  constructor(map: TileMap) {
    this.#map = map;
  }

  /** An object that the map was not loaded with gets an index beyond those that it was. */
  indexOf(object: MapObject): number {
    const indexes = firstIndexesOf(this.#map);
    const index = this.#named.get(object) ?? indexes.get(object) ?? indexes.size + this.#named.size;
    this.#named.set(object, index);
    return index;
  }

  save(edits: readonly ObjectEdit[] = []): SavedObject[] {
    if (this.#named.size === 0) return [];
    const { changed } = editorOf(this.#map).objects;
    const added = new Map(edits.map((edit, index) => [edit.of ? undefined : liveObjects.get(edit), index]));
    return Array.from(this.#named, ([object, index]) => ({
      ...nameOfObject(changed.get(object)?.fields ?? object, index),
      ...(added.has(object) && { edit: added.get(object) }),
    }));
  }
}

export function saveMap(map: TileMap, named: NamedObjects): SavedMap {
  const { column, row, columns, rows } = map.bounds;
  const layers = savedLayersOf(map);
  const changes = HAS_CHANGING_MAPS ? saveChanges(map) : undefined;
  const edits = layers
    .filter((layer) => layer.kind === 'tiles')
    .map((layer, index) => ({ layer: index, runs: editorOf(map).editsOf(layer)?.runs() ?? [] }))
    .filter(({ runs }) => runs.length > 0);
  const heights = heightEditsOf(map);
  const styles = saveStyles(layers);
  const objects = named.save(changes?.objects);
  const tiles = map.tilesets.some(hasNamedTiles) ? namedTilesIn(edits, changes?.objects ?? [], map) : [];
  return {
    checksum: savedChecksumOf(map),
    profile: copyProfile(profileOf(map)),
    bounds: { column: column + 0, row: row + 0, columns, rows },
    edits,
    ...(heights.length > 0 && { heights }),
    ...(styles.length > 0 && { styles }),
    ...(objects.length > 0 && { objects }),
    ...(tiles.length > 0 && { tiles }),
    ...(changes && { changes }),
  };
}

function namedTilesIn(edits: readonly SavedEdits[], objects: readonly ObjectEdit[], map: TileMap): SavedTile[] {
  const ids = new Set<number>();
  for (const { cells, stack = [] } of edits.flatMap(({ runs }) => runs)) {
    for (const cell of cells) ids.add(idOf(cell));
    for (const { id } of stack) ids.add(id);
  }
  for (const { fields } of objects) if (fields.shape?.kind === 'tile') ids.add(fields.shape.id);
  return [...ids].flatMap((id) => {
    const name = nameOfTile(map.tile(id));
    return name === undefined ? [] : { id, name };
  });
}
