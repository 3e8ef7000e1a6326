// What a game's own custom properties say, on a layer, a tile or an object.

import type { GuessedTraits } from '../map/guess.js';
import type { Properties, PropertyValue } from '../map/properties.js';
import { WAYS_IN, closedSidesBy } from './closed-sides.js';
import { PLATFORM, TRAITS_OF_BLOCKING, blockingOf, collisionsOfName, depthOf, phraseOf } from './words.js';

/** A guess that is not yet about anything. `reason` completes "because …". */
export interface Inference {
  readonly traits: GuessedTraits;
  readonly reason: string;
}

/** Tileprism's own properties are statements, and need no guess. */
const STATES_A_TRAIT = /^(?:solid|collides|one ?way|ladder|overhead|sorted)$/;
const STATES_A_LAYER = /^collision[\s_-]?layer$/i;
/** A property such as `collideLeft` or `collisionGroup` is a detail of a collision, and not a yes or a no. */
const DETAIL =
  /\b(?:up|down|left|right|top|bottom|north|south|east|west|groups?|masks?|categor\w+|filter|ids?|index|level|x|y|width|height|radius|size|offset|damage|speed|cost|weight|on)\b/;
/** "Collides", from authors who type it for hundreds of tiles. */
const ABBREVIATED = /^(?:c|block)$/;
/** Its value is a word for what the thing is, as a class would be. */
const NAMES_A_KIND = /^(?:(?:tile|body|collision|collider|physics) )?(?:type|class|kind|category|tag|body)$/;
/** Water that takes a boat or a mount to cross. */
const FOR_VESSELS = /^(?:is |can )?(?:surf|sail|boat)(?:able)?$/;
const HEIGHT_IN_PICTURE = /^z(?: ?(?:index|order))?$/;

/** Yes or no, however it is written. A property that is there with no value is a tag, and so a yes. */
function truthOf(value: PropertyValue | undefined): boolean | undefined {
  if (typeof value === 'boolean') return value;
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const text = String(value).trim();
  if (/^(?:|t|true|y|yes|on|all|full|[1-9]\d*)$/i.test(text)) return true;
  return /^(?:f|false|n|no|none|off|0)$/i.test(text) ? false : undefined;
}

function isPlainYesOrNo(value: PropertyValue | undefined): boolean {
  return typeof value !== 'object' && /^(?:true|false|[01])$/i.test(String(value));
}

/**
 * @param isTag Whether a property has one value wherever it is set, so that being there is what it says. Otherwise an
 * empty text or a 0 is the default of a setting that others have filled in.
 */
export function inferFromProperties(
  properties: Properties,
  isTag: (name: string) => boolean = () => true,
): Inference[] {
  const all = Object.entries(properties).map(([name, value]) => {
    return { name, phrase: phraseOf(name), value, isSet: truthOf(value) === true };
  });
  const inferences = all.flatMap(({ name, phrase, value }): Inference | Inference[] => {
    if (STATES_A_TRAIT.test(phrase) && isPlainYesOrNo(value)) return [];
    if (STATES_A_LAYER.test(name) && Number(value) > 1) return [];
    const onWater = FOR_VESSELS.test(phrase) && (truthOf(value) === true || (value === '0' && isTag(name)));
    const traits = { ...(onWater ? { solid: true } : collisionsBy(phrase, value)), ...depthBy(phrase, value) };
    const isUnset = (): boolean => value === '' && !WAYS_IN.test(phrase) && !isTag(name);
    if (Object.keys(traits).length === 0 || isUnset()) return [];
    return { traits, reason: reasonOf([{ name, value }]) };
  });
  const sides = inferences.some(({ traits }) => traits.solid) ? undefined : closedSidesBy(all);
  if (sides) inferences.push({ traits: sides.traits, reason: reasonOf(sides.by) });
  return [...inferences, ...inferCollisionLayer(properties)];
}

function reasonOf(properties: readonly { name: string; value: PropertyValue | undefined }[]): string {
  const listed = properties.map(({ name, value }) => `${name} = ${JSON.stringify(value)}`).join(' and ');
  return `of the ${properties.length > 1 ? 'properties' : 'property'} ${listed}`;
}

/** Beside `solid`, a `layer` means what it does on an actor. Anywhere else it is more often an order of drawing. */
function inferCollisionLayer({ solid, layer }: Properties): Inference[] {
  // 1 is the layer that everything is on until it says otherwise.
  if (solid !== true || typeof layer !== 'number' || layer <= 1 || layer >>> 0 !== layer) return [];
  return [{ traits: { collisionLayer: layer }, reason: reasonOf([{ name: 'layer', value: layer }]) }];
}

function collisionsBy(phrase: string, value: PropertyValue | undefined): GuessedTraits | undefined {
  if (WAYS_IN.test(phrase)) return value === '' ? { solid: true } : undefined;
  if (ABBREVIATED.test(phrase)) return value === '' || value === true ? { solid: true } : undefined;
  if (/\bbody\b/.test(phrase) && value === 'static') return { solid: true };
  const blocking = DETAIL.test(phrase) ? undefined : blockingOf(phrase);
  const truth = truthOf(value);
  if (truth === undefined) {
    const isKind = typeof value === 'string' && (NAMES_A_KIND.test(phrase) || blocking === 'blocks');
    return isKind ? collisionsOfKind(phraseOf(value), blocking === 'blocks') : undefined;
  }
  if (blocking === 'blocks') return { solid: truth };
  if (blocking === 'walkable') return { solid: !truth };
  if (!truth) return undefined;
  if (/^(?:is )?platform$/.test(phrase)) return { oneWay: true };
  return blocking && TRAITS_OF_BLOCKING[blocking];
}

/** @param isOfCollision Whether the word answers "what sort of collision?", where a platform is not a plain solid. */
function collisionsOfKind(kind: string, isOfCollision: boolean): GuessedTraits | undefined {
  if (isOfCollision && (PLATFORM.test(kind) || kind === 'top')) return { oneWay: true };
  return collisionsOfName(kind);
}

function depthBy(phrase: string, value: PropertyValue | undefined): GuessedTraits | undefined {
  if (HEIGHT_IN_PICTURE.test(phrase)) return Number(value) > 0 ? { overhead: true } : undefined;
  // By themselves these are as likely to name a side of the tile, or what it shows.
  if (truthOf(value) !== true || /^(?:top|front)$|\b(?:roof|ceiling)/.test(phrase) || typeof value === 'number')
    return undefined;
  const depth = depthOf(phrase);
  return depth === 'overhead' || depth === 'sorted' ? { [depth]: true } : undefined;
}
