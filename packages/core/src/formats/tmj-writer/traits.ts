import { type PropertyEntry, createProperties } from '../../map/properties.js';
import { COLLISION_TRAITS, type StatedTraits, type Traits } from '../../map/traits.js';
import { Place, quote } from '../place.js';
import { PROPERTY_NAMES, TraitReader } from '../trait-reader.js';
import { Warnings } from '../warnings.js';
import type { Saving } from './saving.js';
import { cannotHold } from './values.js';

const TRAIT_NAMES = [...COLLISION_TRAITS, 'form', 'height', 'side'] as const satisfies (keyof Traits)[];

/** A tile, a layer or an object. */
export interface TraitHolder {
  readonly traits: StatedTraits;
  /** What a loader makes of its name or its shapes. */
  readonly implied?: StatedTraits;
  /** The id in the map from which its `side` counts. */
  readonly firstId?: number;
}

/** Adds a property for each trait that the others would not give when the file is loaded. */
export function withTraits(
  entries: readonly PropertyEntry[],
  { traits, implied, firstId = 0 }: TraitHolder,
  place: Place,
  saving: Saving,
): readonly PropertyEntry[] {
  if (!saving.writeTraits) return entries;
  const given = (candidates: readonly PropertyEntry[]): StatedTraits => ({
    ...implied,
    ...traitsGivenBy(candidates, firstId, saving),
  });

  let written = entries;
  for (const trait of TRAIT_NAMES) {
    const wanted = traits[trait];
    if (wanted === undefined || wanted === given(written)[trait]) continue;
    const name = PROPERTY_NAMES[trait].find(
      (free) => !entries.some(([taken, value]) => taken === free && value !== undefined),
    );
    const value = trait === 'side' ? Number(wanted) - firstId : wanted;
    if (name !== undefined) written = [...written, [name, value]];
    if (wanted === given(written)[trait]) continue;
    const obstacle =
      name === PROPERTY_NAMES[trait][0] ? 'here' : `beside the property "${trait}", which says otherwise`;
    const cure = 'Change one of them, or save with traits: false and give the traits again when loading.';
    throw cannotHold(`the trait ${trait}: ${quote(wanted)} ${obstacle}`, cure, place);
  }
  return written;
}

/** Whether this property is one of those from which the traits came. */
export function statesTrait(entry: PropertyEntry, traits: StatedTraits, saving: Saving): boolean {
  const given = traitsGivenBy([entry], 0, saving);
  return TRAIT_NAMES.some((trait) => given[trait] !== undefined && given[trait] === traits[trait]);
}

/** Asks the loader's own reader, so that the two cannot disagree. */
function traitsGivenBy(entries: readonly PropertyEntry[], firstId: number, { map }: Saving): StatedTraits {
  return new TraitReader(new Warnings()).stated(createProperties(entries), new Place(''), (side) => {
    const id = firstId + side;
    const tile = map.tile(id);
    const isInReach = firstId === 0 ? id === 0 || tile !== undefined : tile?.tileset.firstId === firstId;
    return isInReach ? id : undefined;
  });
}
