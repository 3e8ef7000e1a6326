import { interpret } from '../../guess/interpret.js';
import type { Layer } from '../../map/layer-group.js';
import type { PropertyEntry } from '../../map/properties.js';
import { FLAGS } from '../../map/stated-traits.js';
import type { TileMap } from '../../map/tile-map.js';
import type { StatedTraits } from '../../map/traits.js';
import { CORRECTIONS_PROPERTY } from '../map-reading/stored-corrections.js';
import type { Saving } from './saving.js';

/**
 * Guesses are not saved, as the loader makes them again. Corrections are. A map that a program built has had nothing
 * guessed, and is saved with guessing off if a loader would guess anything of it.
 */
export function withCorrections(
  entries: readonly PropertyEntry[],
  { map, writeTraits }: Saving,
): readonly PropertyEntry[] {
  if (!writeTraits) return entries;
  const corrections =
    map.interpretation?.corrections ?? (interpret(map, {}).guesses().length > 0 ? { auto: false } : {});
  return Object.keys(corrections).length > 0
    ? [...entries, [CORRECTIONS_PROPERTY, JSON.stringify(corrections)]]
    : entries;
}

/**
 * Edits can change what a loader would guess of a layer, as when a tile is put on an empty collision layer. These are
 * the traits that each such layer must state in order to stay as it is.
 */
export function traitsToPin(map: TileMap): Map<Layer, StatedTraits> {
  const loaded = map.interpretation;
  if (!loaded) return new Map();
  const fresh = interpret(map, loaded.corrections);
  return new Map(
    map.layers.map((layer) => {
      const [was, wouldBe]: StatedTraits[] = [loaded.guessed({ layer }), fresh.guessed({ layer })];
      const changed = FLAGS.filter((name) => Boolean(was![name]) !== Boolean(wouldBe![name]));
      const actual = map.traitsOfLayer(layer);
      return [layer, Object.fromEntries(changed.map((name) => [name, actual[name]]))];
    }),
  );
}
