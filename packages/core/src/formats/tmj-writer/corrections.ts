import { interpret } from '../../guess/interpret.js';
import type { PropertyEntry } from '../../map/properties.js';
import { CORRECTIONS_PROPERTY } from '../stored-corrections.js';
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
