import { createProperties } from '../../map/properties.js';
import { openEndedTilesets } from '../../map/stated-heights.js';
import type { Tileset } from '../../map/tileset.js';
import type { TraitReader } from './trait-reader.js';

/**
 * `Tileset.notableIds` for a sheet whose tiles are made when first asked for. It makes none.
 * @param made The tiles that have been made, which a game may have given properties.
 */
export function* notableIdsOf(
  tileset: Tileset,
  made: ReadonlyMap<number, unknown>,
  reader: TraitReader,
): Generator<number> {
  const { name, firstId, sheet } = tileset;
  yield* made.keys();
  if (!sheet || !openEndedTilesets.has(tileset)) return;
  const [properties, traits] = [createProperties(), {}];
  for (let id = firstId; id < firstId + sheet.count; id++) {
    const chosen = reader.chosenFor({ kind: 'tile', id, name, class: '', properties, traits });
    if (Object.keys(chosen).length > 0) yield id;
  }
}
