import { COMPASS_POINTS } from '../../map/compass.js';
import type { StatedLight } from '../../map/light.js';
import { type Properties, type PropertyEntry, createProperties } from '../../map/properties.js';
import { FLAGS } from '../../map/stated-traits.js';
import { SIDE_TRAITS, type StatedTraits, type Traits } from '../../map/traits.js';
import { Place, quote } from '../input/place.js';
import { Warnings } from '../input/warnings.js';
import { PROPERTY_NAMES, TraitReader } from '../map-reading/trait-reader.js';
import type { Saving } from './saving.js';
import { cannotHold, colourText } from './values.js';

const TRAIT_NAMES = [
  ...FLAGS,
  ...SIDE_TRAITS,
  'collisionLayer',
  'form',
  'height',
  'base',
  'ramp',
  'ledge',
  'side',
  'elevation',
  'popUp',
] as const satisfies (keyof Traits)[];

const CURE = 'Change one of them, or save with traits: false and give the traits again when loading.';

/** A tile, a layer or an object. */
export interface TraitHolder {
  readonly traits: StatedTraits;
  /** What a loader makes of its class or its shapes. */
  readonly implied?: StatedTraits;
  /** The id in the map from which its `side` counts. */
  readonly firstId?: number;
  /** The properties of an object that is a lamp by its class. */
  readonly lamp?: Properties;
}

/** Adds a property for each trait that the others would not give when the file is loaded. */
export function withTraits(
  entries: readonly PropertyEntry[],
  { traits, implied, firstId = 0, lamp }: TraitHolder,
  place: Place,
  saving: Saving,
): readonly PropertyEntry[] {
  if (!saving.writeTraits) return entries;
  const given = (candidates: readonly PropertyEntry[]): StatedTraits => ({
    ...implied,
    ...traitsGivenBy(candidates, firstId, saving, lamp),
  });

  // A default from a class or a template stands in no one's way: a property of the same name overrides it.
  const isFree = (name: string): boolean =>
    !entries.some(([taken, value, , isInherited]) => taken === name && value !== undefined && !isInherited);

  let written = entries;
  for (const trait of TRAIT_NAMES) {
    const wanted = valueOf(traits, trait);
    if (wanted === undefined || wanted === valueOf(given(written), trait)) continue;
    const name = PROPERTY_NAMES[trait].find(isFree);
    const value = trait === 'side' ? Number(wanted) - firstId : wanted;
    if (name !== undefined) written = [...written, [name, value]];
    if (wanted === valueOf(given(written), trait)) continue;
    const obstacle =
      name === PROPERTY_NAMES[trait][0] ? 'here' : `beside the property "${trait}", which says otherwise`;
    throw cannotHold(`the trait ${trait}: ${quote(wanted)} ${obstacle}`, CURE, place);
  }
  if (traits.light === undefined || isSameLight(traits.light, given(written).light)) return written;
  written = [...written, ...lightEntries(traits.light, place).filter(([name]) => isFree(name))];
  if (isSameLight(traits.light, given(written).light)) return written;
  throw cannotHold('the trait light beside the properties that describe another', CURE, place);
}

/** A trait as the value of a property. Tiled's whole numbers are signed. */
function valueOf(traits: StatedTraits, trait: (typeof TRAIT_NAMES)[number]): string | number | boolean | undefined {
  const value = traits[trait];
  if (typeof value === 'object') return COMPASS_POINTS.filter((side) => value.includes(side)).join();
  return trait === 'collisionLayer' && typeof value === 'number' ? value | 0 : value;
}

/** Members are properties of their own, because Tiled may drop those of a class that its project lacks. */
function lightEntries(light: StatedLight, place: Place): PropertyEntry[] {
  if (typeof light === 'boolean') return [['light', light]];
  const { colour: rgb, radius, strength } = light;
  const members: PropertyEntry[] = [
    ['lightColour', rgb === undefined ? rgb : colourText('light colour', { rgb, alpha: 1 }, place), { kind: 'color' }],
    ['lightRadius', radius, { kind: 'float' }],
    ['lightStrength', strength, { kind: 'float' }],
  ];
  const stated = members.filter(([, value]) => value !== undefined);
  return stated.length > 0 ? stated : [['light', true]];
}

function isSameLight(a: StatedLight, b: StatedLight | undefined): boolean {
  if (!a || !b) return a === b;
  const [one, other] = [a === true ? {} : a, b === true ? {} : b];
  return one.colour === other.colour && one.radius === other.radius && one.strength === other.strength;
}

/** Whether this property is one of those from which the traits came. */
export function statesTrait(entry: PropertyEntry, traits: StatedTraits, saving: Saving): boolean {
  const given = traitsGivenBy([entry], 0, saving);
  if (given.light !== undefined && traits.light !== undefined) return isPartOf(given.light, traits.light);
  return TRAIT_NAMES.some((trait) => given[trait] !== undefined && valueOf(given, trait) === valueOf(traits, trait));
}

function isPartOf(part: StatedLight, light: StatedLight): boolean {
  return typeof part === 'object' && typeof light === 'object'
    ? isSameLight({ ...light, ...part }, light)
    : part === light;
}

/** Asks the loader's own reader, so that the two cannot disagree. */
function traitsGivenBy(
  entries: readonly PropertyEntry[],
  firstId: number,
  { map }: Saving,
  lamp?: Properties,
): StatedTraits {
  const resolveSide = (side: number): number | undefined => {
    const id = firstId + side;
    const tile = map.tile(id);
    const isInReach = firstId === 0 ? id === 0 || tile !== undefined : tile?.tileset.firstId === firstId;
    return isInReach ? id : undefined;
  };
  return new TraitReader(new Warnings()).stated(createProperties(entries), new Place(''), resolveSide, lamp);
}
