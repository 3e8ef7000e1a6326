import { interpret } from '../../guess/interpret.js';
import type { Layer } from '../../map/layer-group.js';
import type { MapObject } from '../../map/object-layer.js';
import type { PropertyEntry } from '../../map/properties.js';
import { FLAGS } from '../../map/stated-traits.js';
import { type TileMap, editorOf } from '../../map/tile-map.js';
import { statementsOn, tileOf } from '../../map/trait-sources.js';
import { type StatedTraits, type Traits, resolveTraits } from '../../map/traits.js';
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
 * Edits can change what a loader would guess, as when a tile is put on an empty collision layer, or an object that is
 * named "wall" is added. These are the traits that each such layer and object must state in order to stay as it is.
 */
export function traitsToPin(map: TileMap): Map<Layer | MapObject, StatedTraits> {
  const pins = new Map<Layer | MapObject, StatedTraits>();
  const loaded = map.interpretation;
  if (!loaded) return pins;
  const fresh = interpret(map, loaded.corrections);
  const { layers, objects } = editorOf(map);
  const isRearranged = layers.now !== layers.first || objects.changed.size + objects.added.size > 0;
  for (const layer of map.layers) {
    const ofLayer = flagsThatDiffer(loaded.guessed({ layer }), fresh.guessed({ layer }), map.traitsOfLayer(layer));
    pins.set(layer, ofLayer);
    if (layer.kind !== 'objects' || !isRearranged) continue;
    for (const object of layer.objects) {
      const subject = { layer, tile: tileOf(map, object), object };
      const [guessed, ...firm] = statementsOn(subject, fresh);
      const wouldBe = resolveTraits(0, subject.tile && { form: 'upright' }, guessed, ofLayer, ...firm);
      const actual = map.traitsOf(subject);
      const ofObject = flagsThatDiffer(actual, wouldBe, actual);
      if (Object.keys(ofObject).length > 0) pins.set(object, ofObject);
    }
  }
  return pins;
}

function flagsThatDiffer(was: StatedTraits, wouldBe: StatedTraits, actual: Traits): StatedTraits {
  const changed = FLAGS.filter((name) => Boolean(was[name]) !== Boolean(wouldBe[name]));
  return Object.fromEntries(changed.map((name) => [name, actual[name]]));
}
