import { oneOf, positive, record, whole } from '../arguments.js';
import { MAX_TILE_ID } from './flips.js';
import { FORMS, type StatedTraits } from './traits.js';

/**
 * A copy of traits that a program has given, or a refusal.
 * @param origin Follows a trait's name in the refusal, such as "from the traits callback".
 */
export function checkTraits(traits: StatedTraits, origin: string): StatedTraits {
  const { solid, form, height, side } = record(`The traits ${origin}`, traits);
  if (solid !== undefined) oneOf(`solid ${origin}`, solid, [true, false]);
  if (form !== undefined) oneOf(`form ${origin}`, form, FORMS);
  if (height !== undefined) positive(`height ${origin}`, height);
  if (side !== undefined) whole(`side ${origin}`, side, 0, MAX_TILE_ID);
  return withoutUnstated({ solid, form, height, side });
}

/** Traits are layered by spreading, where a key that holds `undefined` would erase the value beneath it. */
export function withoutUnstated(traits: StatedTraits): StatedTraits {
  return Object.fromEntries(Object.entries(traits).filter(([, value]) => value !== undefined));
}
