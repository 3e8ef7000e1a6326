import { collisionsOfName } from '../../guess/words.js';
import { COMPASS_POINTS, type CompassPoint, sidesNamed } from '../../map/compass.js';
import { ELEVATION_LIMIT, isElevation } from '../../map/elevation.js';
import type { Properties, PropertyValue } from '../../map/properties.js';
import { FLAGS, checkTraits, isBase, withoutUnstated } from '../../map/stated-traits.js';
import { COLLISION_TRAITS, FORMS, POP_UP_KINDS, type StatedTraits, type Traits } from '../../map/traits.js';
import { type Place, quote } from '../input/place.js';
import { toBoolean, toNumber } from '../input/scalars.js';
import type { Warnings } from '../input/warnings.js';
import { choiceNamed, plainSpelling } from './spelling.js';
import { LIGHT_MEMBER, readLight } from './stated-light.js';

/** A tile, layer or object whose traits are being decided. */
export interface TraitsSubject {
  /** A group counts as a layer. */
  readonly kind: 'tile' | 'layer' | 'object';
  /** For a tile, its id in the map. */
  readonly id: number;
  /** For a tile, the name of its tileset. */
  readonly name: string;
  /** Its class in the editor, or empty. */
  readonly class: string;
  /** Its custom properties. */
  readonly properties: Properties;
  /** What the file states, and what a layer's name suggests. */
  readonly traits: StatedTraits;
}

/**
 * Returns traits that win over those in the file, or nothing to leave them. `side` is an id in the map.
 *
 * It runs once for each subject. For a tile that is when the tile is first used, which may be after loading.
 *
 * @example
 * const traits: TraitsCallback = (subject) => {
 *   if (subject.kind === 'layer' && subject.name === 'Roofs') return { form: 'ceiling' };
 *   if (subject.class === 'Water' || subject.properties.blocked) return { solid: true, form: 'floor' };
 * };
 */
export type TraitsCallback = (subject: TraitsSubject) => StatedTraits | undefined | void;

/** Turns the number in a `side` property into an id in the map, or `undefined` if it names no tile. */
export type SideResolver = (side: number) => number | undefined;

/**
 * The custom properties that can state each trait, the one that wins first. Any other case or separator will do, but
 * loses to these spellings.
 */
export const PROPERTY_NAMES: Readonly<Record<keyof Traits, readonly string[]>> = {
  solid: ['solid', 'collides'],
  oneWay: ['oneWay', 'oneway', 'one_way'],
  noEntry: ['noEntry', 'no_entry'],
  noExit: ['noExit', 'no_exit'],
  collisionLayer: ['collisionLayer', 'collision_layer'],
  ladder: ['ladder'],
  sensor: ['sensor'],
  overhead: ['overhead'],
  sorted: ['sorted'],
  mark: ['mark'],
  form: ['form'],
  height: ['height'],
  base: ['base'],
  ramp: ['ramp'],
  ledge: ['ledge'],
  side: ['side'],
  light: ['light'],
  elevation: ['elevation'],
  popUp: ['popUp', 'pop_up'],
};
/** Every member of a class in Tiled has a value, so these stand for none. */
const BLANKS: Partial<Record<keyof Traits, number | string>> = {
  height: 0,
  side: -1,
  popUp: '',
};
const SIDES = 'a list of sides, such as "north, west"';
const TRAIT_PROPERTIES = /* @__PURE__ */ Object.values(PROPERTY_NAMES).flat().map(plainSpelling);

export function canStateTrait(propertyName: string): boolean {
  return TRAIT_PROPERTIES.includes(plainSpelling(propertyName)) || LIGHT_MEMBER.test(propertyName);
}

/** Tiled stores the flags of an enum as one text with commas, which is empty for none, and LDtk has lists. */
function toSides(value: PropertyValue): CompassPoint[] | undefined {
  const names: unknown[] = Array.isArray(value) ? value : [value];
  return names.every((name) => typeof name === 'string') ? sidesNamed(names.join()) : undefined;
}

/** Finds traits in custom properties, and lets the game have the last word. */
export class TraitReader {
  readonly #warnings: Warnings;
  readonly #callback?: TraitsCallback;

  constructor(warnings: Warnings, callback?: TraitsCallback) {
    this.#warnings = warnings;
    this.#callback = callback;
  }

  /**
   * A map made for another engine may use the same names for other things, so a value that does not fit only warns.
   * @param lamp What `lampOf` gives for an object.
   */
  stated(properties: Properties, place: Place, resolveSide: SideResolver, lamp?: Properties): StatedTraits {
    const read = this.#readerOf(properties, place);
    return withoutUnstated({
      ...Object.fromEntries(FLAGS.map((trait) => [trait, read(trait, 'true or false', toBoolean)])),
      noEntry: read('noEntry', SIDES, toSides),
      noExit: read('noExit', SIDES, toSides),
      collisionLayer: read('collisionLayer', 'a whole number of 32 bits', (value) => {
        // As a yes or a no it marks a map's layer of collisions, which is left to the guesses.
        const layer = toNumber(value) ?? (toBoolean(value) === undefined ? undefined : 0);
        return layer !== undefined && (layer === (layer | 0) || layer === layer >>> 0) ? layer | 0 : undefined;
      }),
      form: read('form', `one of ${FORMS.join(', ')}`, (value) => choiceNamed(value, FORMS)),
      height: read('height', 'a number of pixels above 0', (value) => {
        const height = toNumber(value);
        return height !== undefined && height > 0 ? height : undefined;
      }),
      base: read('base', `a number of pixels from 0 to ${ELEVATION_LIMIT}`, (value) => {
        const base = toNumber(value);
        return isBase(base) ? base : undefined;
      }),
      ramp: read('ramp', `one of ${COMPASS_POINTS.join(', ')}`, (value) => choiceNamed(value, COMPASS_POINTS)),
      ledge: read('ledge', `one of ${COMPASS_POINTS.join(', ')}`, (value) => choiceNamed(value, COMPASS_POINTS)),
      side: read('side', 'the id of a tile', (value) => {
        const side = toNumber(value);
        return side !== undefined && Number.isInteger(side) ? resolveSide(side) : undefined;
      }),
      light: readLight(properties, (name, value, expected) => this.#warnOfIgnored(name, value, expected, place), lamp),
      elevation: read('elevation', `a number of pixels within ${ELEVATION_LIMIT} of 0`, (value) => {
        const z = toNumber(value);
        return isElevation(z) ? z : undefined;
      }),
      popUp: read('popUp', `one of ${POP_UP_KINDS.join(', ')}`, (value) => choiceNamed(value, POP_UP_KINDS)),
    });
  }

  /** Those of the stated traits that a tile's collision shape can have. */
  statedForCollisions(properties: Properties, place: Place): StatedTraits {
    const read = this.#readerOf(properties, place);
    return withoutUnstated(
      Object.fromEntries(COLLISION_TRAITS.map((trait) => [trait, read(trait, 'true or false', toBoolean)])),
    );
  }

  /** The subject's traits, with the callback's laid over them. */
  decide(subject: TraitsSubject): StatedTraits {
    const suggested = subject.kind === 'layer' && this.#callback && collisionsOfName(subject.name);
    return { ...subject.traits, ...this.chosenFor({ ...subject, traits: { ...suggested, ...subject.traits } }) };
  }

  /** The callback's traits alone. */
  chosenFor(subject: TraitsSubject): StatedTraits {
    const chosen = this.#callback?.(subject);
    return chosen ? checkTraits(chosen, 'from the traits callback') : {};
  }

  #readerOf(properties: Properties, place: Place) {
    const written = Object.keys(properties).filter(canStateTrait);
    const spellingsOf = (usual: readonly string[]): string[] => [
      ...usual,
      ...written.filter((name) => !usual.includes(name) && usual.map(plainSpelling).includes(plainSpelling(name))),
    ];
    return <Value>(
      trait: keyof Traits,
      expected: string,
      convert: (value: PropertyValue) => Value | undefined,
    ): Value | undefined => {
      for (const name of spellingsOf(PROPERTY_NAMES[trait])) {
        const value = properties[name];
        if (value === undefined || value === BLANKS[trait]) continue;
        const converted = convert(value);
        if (converted !== undefined) return converted;
        this.#warnOfIgnored(name, value, expected, place);
      }
      return undefined;
    };
  }

  #warnOfIgnored(name: string, value: PropertyValue, expected: string, place: Place): void {
    const problem = `the property "${name}" is ignored as a trait wherever it is not ${expected}; here it is ${quote(value)}.`;
    this.#warnings.add(`trait ${name}`, place, problem);
  }
}
