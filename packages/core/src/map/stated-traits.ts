import { oneOf, positive, record, whole } from '../arguments.js';
import { MAX_TILE_ID } from './flips.js';
import { COLLISION_TRAITS, FORMS, type StatedTraits } from './traits.js';

/**
 * A copy of traits that a program has given, or a refusal.
 * @param origin Follows a trait's name in the refusal, such as "from the traits callback".
 */
export function checkTraits(traits: StatedTraits, origin: string): StatedTraits {
  const { solid, oneWay, ladder, sensor, form, height, side } = record(`The traits ${origin}`, traits);
  for (const name of COLLISION_TRAITS) {
    if (traits[name] !== undefined) oneOf(`${name} ${origin}`, traits[name], [true, false]);
  }
  if (form !== undefined) oneOf(`form ${origin}`, form, FORMS);
  if (height !== undefined) positive(`height ${origin}`, height);
  if (side !== undefined) whole(`side ${origin}`, side, 0, MAX_TILE_ID);
  return withoutUnstated({ solid, oneWay, ladder, sensor, form, height, side });
}

/** Traits are layered by spreading, where a key that holds `undefined` would erase the value beneath it. */
export function withoutUnstated(traits: StatedTraits): StatedTraits {
  return Object.fromEntries(Object.entries(traits).filter(([, value]) => value !== undefined));
}
