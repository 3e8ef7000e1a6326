import { TileprismError } from '../../checks/error.js';
import { CHECKSUM_SUFFIX, checksumFrom, checksumOf, checksumPartsOf, savedChecksumOf } from '../../map/checksum.js';
import { type TileMap, editsOf } from '../../map/tile-map.js';
import { eachOf, list, orDamaged, within } from './checks.js';
import type { SavedMap } from './model/format.js';
import { readRect } from './read-map.js';
import type { MapMatch } from './update/identity.js';
import { profileOf } from './update/profile.js';

/** Each doubles the number of checksums to try. */
const MOST_FOOTPRINT_LAYERS = 8;
/** Every pair of them is tried as the ones that were inserted. */
const MOST_SEARCHED_LAYERS = 32;
const ORDER_CURE = "If the layers and tilesets are in the same order as they were, open it with { match: 'any' }.";

/**
 * Version 1 knew its map by a checksum alone, and named layers, tiles and objects by their order. On the map that has
 * this checksum, that map's own profile says what they stand for. On any other it is a guess, which only the game may ask for.
 */
export function fromVersion1(saved: SavedMap, map: TileMap, match: MapMatch): SavedMap {
  const { checksum, bounds, edits, heights } = saved;
  const profile = profileOf(map);
  const upgraded = { checksum, bounds, edits, heights, profile };
  if (checksum === checksumOf(map)) return upgraded;
  const changed = { ...profile, revision: profile.revision + 1 };
  const isOverwritten = checksum.endsWith(CHECKSUM_SUFFIX);

  if (!isOverwritten) {
    const renumber = (layers: number[]): SavedMap['edits'] =>
      orDamaged(() => eachOf('map.edits', edits, ({ layer, runs }) => ({ layer: layers[layer] ?? -1, runs })));
    const [same] = layersWithChecksum(checksum, map, setsOfFootprints(map));
    if (same) return { ...upgraded, edits: renumber(same) };
    // Of two empty layers side by side, either may be the new one.
    const [first, ...others] = layersWithChecksum(checksum, map, possibleInsertions(map)).map(renumber);
    if (first && others.every((other) => other.every(({ layer }, index) => layer === first[index]!.layer))) {
      return { ...upgraded, edits: first, profile: changed };
    }
  }
  if (match === 'any' || (checksum === savedChecksumOf(map) && !dependsOnOrder(saved, map))) {
    const first = orDamaged(() => within('map.bounds', bounds, readRect));
    return { ...upgraded, profile: { ...changed, bounds: first, landmarks: [] } };
  }
  const problem = isOverwritten
    ? 'The map.checksum of this snapshot of version 1 has been overwritten, so its edits could land on the wrong layers. ' +
      'Remove the line that sets map.checksum: it then opens on its own map, even with a layer inserted.'
    : `The snapshot was taken on another map than ${map.url ?? "this world's"}, or the map has changed. ` +
      'A snapshot of version 1 cannot tell which.';
  throw new TileprismError('invalid-argument', `${problem} ${ORDER_CURE}`);
}

/** Whether the snapshot's edits would mean something else if a layer or a tileset had been inserted. */
function dependsOnOrder({ edits }: SavedMap, map: TileMap): boolean {
  return orDamaged(() => list('map.edits', edits)).length > 0 && (editsOf(map).length > 1 || map.tilesets.length > 1);
}

/** For each set of tile layers whose omission gives the checksum, the indexes of the layers that are left. */
function layersWithChecksum(checksum: string, map: TileMap, omissions: readonly number[][]): number[][] {
  const parts = checksumPartsOf(map);
  return omissions
    .map((omitted) => [...parts.layers.keys()].filter((index) => !omitted.includes(index)))
    .filter((kept) => {
      const layers = kept.map((index) => parts.layers[index]!);
      // Heights come from traits, so version 1 may have read none from the same file.
      return [parts.heights, 0].some((heights) => checksumFrom(map, { layers, heights }) === checksum);
    });
}

/** The hidden layers that give LDtk's large tiles their collisions come from traits, so version 1 may have lacked any. */
function setsOfFootprints(map: TileMap): number[][] {
  const tileLayers = editsOf(map).map(({ layer }) => layer);
  const footprints = [...tileLayers.keys()].filter((index) => tileLayers[index]!.class === 'Footprints');
  const optional = footprints.slice(0, MOST_FOOTPRINT_LAYERS);
  return Array.from({ length: 2 ** optional.length }, (_, bits) => optional.filter((__, bit) => (bits >> bit) & 1));
}

/** Each tile layer, and each pair of them. */
function possibleInsertions(map: TileMap): number[][] {
  const tileLayers = editsOf(map);
  const all = tileLayers.length > MOST_SEARCHED_LAYERS ? [] : [...tileLayers.keys()];
  return all.flatMap((first) => all.slice(first).map((second) => [first, second]));
}
