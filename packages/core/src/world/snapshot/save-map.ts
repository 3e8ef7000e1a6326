import { savedChecksumOf } from '../../map/checksum.js';
import { idOf } from '../../map/flips.js';
import { heightEditsOf } from '../../map/height-edits.js';
import type { MapObject } from '../../map/object-layer.js';
import { type TileMap, editsOf } from '../../map/tile-map.js';
import { saveStyles } from './layer-styles.js';
import type { SavedEdits, SavedMap, SavedObject, SavedTile } from './model/format.js';
import { hasNamedTiles, nameOfTile } from './update/names.js';
import { copyProfile, profileOf } from './update/profile.js';

const objectIndexes = new WeakMap<TileMap, ReadonlyMap<MapObject, number>>();

/** Collects the objects that a snapshot's contacts and touches name. */
export class NamedObjects {
  readonly #map: TileMap;
  readonly #named = new Map<MapObject, number>();

  constructor(map: TileMap) {
    this.#map = map;
  }

  /** An object that an update has removed is named until its touches end, and gets an index beyond the map's. */
  indexOf(object: MapObject): number {
    const map = this.#map;
    let indexes = objectIndexes.get(map);
    if (!indexes) objectIndexes.set(map, (indexes = new Map(map.objects.map((each, index) => [each, index]))));
    const index = this.#named.get(object) ?? indexes.get(object) ?? map.objects.length + this.#named.size;
    this.#named.set(object, index);
    return index;
  }

  save(): SavedObject[] {
    return Array.from(this.#named, ([{ id, iid, name, class: className, x, y, width, height }, index]) => {
      // Adding 0 turns -0, which JSON cannot write, into 0.
      const box = { x: x + 0, y: y + 0, width: width + 0, height: height + 0 };
      return { index, id, ...(iid !== undefined && { iid }), name, class: className, ...box };
    });
  }
}

export function saveMap(map: TileMap, named: NamedObjects): SavedMap {
  const { column, row, columns, rows } = map.bounds;
  const edits = editsOf(map)
    .map((layerEdits, layer) => ({ layer, runs: layerEdits.runs() }))
    .filter(({ runs }) => runs.length > 0);
  const heights = heightEditsOf(map);
  const styles = saveStyles(map);
  const objects = named.save();
  const tiles = map.tilesets.some(hasNamedTiles) ? namedTilesIn(edits, map) : [];
  return {
    checksum: savedChecksumOf(map),
    profile: copyProfile(profileOf(map)),
    bounds: { column: column + 0, row: row + 0, columns, rows },
    edits,
    ...(heights.length > 0 && { heights }),
    ...(styles.length > 0 && { styles }),
    ...(objects.length > 0 && { objects }),
    ...(tiles.length > 0 && { tiles }),
  };
}

function namedTilesIn(edits: readonly SavedEdits[], map: TileMap): SavedTile[] {
  const ids = new Set<number>();
  for (const { cells, stack = [] } of edits.flatMap(({ runs }) => runs)) {
    for (const cell of cells) ids.add(idOf(cell));
    for (const { id } of stack) ids.add(id);
  }
  return [...ids].flatMap((id) => {
    const name = nameOfTile(map.tile(id));
    return name === undefined ? [] : { id, name };
  });
}
