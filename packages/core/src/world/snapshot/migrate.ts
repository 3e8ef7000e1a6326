import { TileprismError } from '../../checks/error.js';
import { checksumFrom, checksumOf, checksumPartsOf } from '../../map/checksum.js';
import type { TileMap } from '../../map/tile-map.js';
import { eachOf, orDamaged, within } from './checks.js';
import type { SavedMap } from './format.js';
import { readRect } from './read-map.js';
import type { MapMatch } from './update/identity.js';
import { profileOf } from './update/profile.js';

/** Each doubles the number of checksums to try. */
const MOST_FOOTPRINT_LAYERS = 8;

/**
 * Version 1 knew its map by a checksum alone, and named layers, tiles and objects by their order. On the map that has
 * this checksum, that map's own profile says what they stand for. On any other it is a guess, which only the game may ask for.
 */
export function fromVersion1(saved: SavedMap, map: TileMap, match: MapMatch): SavedMap {
  const { checksum, bounds, edits, heights } = saved;
  const profile = profileOf(map);
  const upgraded = { checksum, bounds, edits, heights, profile };
  if (checksum === checksumOf(map)) return upgraded;
  const layers = layersWithChecksum(checksum, map);
  if (layers) {
    const renumber = (): SavedMap['edits'] =>
      eachOf('map.edits', edits, ({ layer, runs }) => ({ layer: layers[layer] ?? -1, runs }));
    return { ...upgraded, edits: orDamaged(renumber) };
  }
  if (match === 'any') {
    const first = orDamaged(() => within('map.bounds', bounds, readRect));
    return { ...upgraded, profile: { ...profile, revision: profile.revision + 1, bounds: first, landmarks: [] } };
  }
  const problem = `The snapshot was taken on another map than ${map.url ?? "this world's"}, or the map has changed.`;
  const cure =
    'A snapshot of version 1 cannot tell which. If the layers and tilesets are in the same order as they were,';
  throw new TileprismError('invalid-argument', `${problem} ${cure} open it with { match: 'any' }.`);
}

/**
 * Two things in a checksum come from traits, and so from how a release reads the same file: the hidden layers that give
 * LDtk's large tiles their collisions, and the heights. This finds the indexes of the tile layers that give the checksum
 * when some of those are left out.
 */
function layersWithChecksum(checksum: string, map: TileMap): number[] | undefined {
  const parts = checksumPartsOf(map);
  const all = [...map.tileLayers.keys()];
  const optional = all.filter((index) => map.tileLayers[index]!.class === 'Footprints').slice(0, MOST_FOOTPRINT_LAYERS);
  for (let omitted = 0; omitted < 2 ** optional.length; omitted++) {
    const kept = all.filter((index) => !optional.some((each, bit) => each === index && (omitted >> bit) & 1));
    const layers = kept.map((index) => parts.layers[index]!);
    if ([parts.heights, 0].some((heights) => checksumFrom(map, { layers, heights }) === checksum)) return kept;
  }
  return undefined;
}
