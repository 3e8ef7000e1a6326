import { bits, notNegative, oneOf, positive, refuse, whole } from '../checks/arguments.js';
import { type OptionCheck, type OptionNames, optionCheck } from '../checks/option-check.js';
import { COMPASS_POINTS, type CompassPoint } from './compass.js';
import { ELEVATION_LIMIT, checkElevation, isElevation } from './elevation.js';
import { MAX_TILE_ID } from './flips.js';
import type { StatedLight } from './light.js';
import { COLLISION_TRAITS, DRAWING_TRAITS, FORMS, POP_UP_KINDS, type StatedTraits } from './traits.js';

export const TRAIT_NAMES: OptionNames<StatedTraits> = {
  solid: true,
  oneWay: true,
  noEntry: true,
  noExit: true,
  collisionLayer: true,
  ladder: true,
  sensor: true,
  overhead: true,
  sorted: true,
  mark: true,
  form: true,
  height: true,
  base: true,
  ramp: true,
  ledge: true,
  side: true,
  light: true,
  elevation: true,
  popUp: true,
};

export const checkTraitNames: OptionCheck = /* @__PURE__ */ optionCheck<StatedTraits>(TRAIT_NAMES);

/** The traits that are true or false. */
export const FLAGS = [...COLLISION_TRAITS, ...DRAWING_TRAITS] as const;

/**
 * A copy of traits that a program has given, or a refusal.
 * @param origin Follows a trait's name in the refusal, such as "from the traits callback".
 */
export function checkTraits(traits: StatedTraits, origin: string): StatedTraits {
  const { form, height, base, ramp, ledge, side, elevation, popUp } = checkTraitNames(`The traits ${origin}`, traits);
  const flags: Partial<Record<(typeof FLAGS)[number], boolean>> = {};
  for (const name of FLAGS) {
    if (traits[name] !== undefined) flags[name] = oneOf(`${name} ${origin}`, traits[name], [true, false]);
  }
  if (form !== undefined) oneOf(`form ${origin}`, form, FORMS);
  if (height !== undefined) positive(`height ${origin}`, height);
  if (base !== undefined && !isBase(base)) refuse(`base ${origin}`, `a number from 0 to ${ELEVATION_LIMIT}`, base);
  if (ramp !== undefined) oneOf(`ramp ${origin}`, ramp, COMPASS_POINTS);
  if (ledge !== undefined) oneOf(`ledge ${origin}`, ledge, COMPASS_POINTS);
  if (side !== undefined) whole(`side ${origin}`, side, 0, MAX_TILE_ID);
  if (elevation !== undefined) checkElevation(`elevation ${origin}`, elevation);
  if (popUp !== undefined) oneOf(`popUp ${origin}`, popUp, POP_UP_KINDS);
  const light = checkLight(traits.light, origin);
  const collisions = {
    noEntry: checkSides(`noEntry ${origin}`, traits.noEntry),
    noExit: checkSides(`noExit ${origin}`, traits.noExit),
    collisionLayer:
      traits.collisionLayer === undefined ? undefined : bits(`collisionLayer ${origin}`, traits.collisionLayer),
  };
  return withoutUnstated({ ...flags, ...collisions, form, height, base, ramp, ledge, side, light, elevation, popUp });
}

export function isBase(value: unknown): value is number {
  return isElevation(value) && value >= 0;
}

function checkSides(name: string, sides: readonly CompassPoint[] | undefined): CompassPoint[] | undefined {
  if (sides === undefined) return sides;
  if (!Array.isArray(sides)) refuse(name, "a list of sides, such as ['north', 'west']", sides);
  return Array.from(sides, (side: CompassPoint) => oneOf(`Each of ${name}`, side, COMPASS_POINTS));
}

function checkLight(light: StatedLight | undefined, origin: string): StatedLight | undefined {
  if (light === undefined || typeof light === 'boolean') return light;
  if (typeof light !== 'object' || light === null || Array.isArray(light)) {
    refuse(`light ${origin}`, 'true, false or an object with any of colour, radius and strength', light);
  }
  const { colour, radius, strength } = light;
  for (const name of Object.keys(light)) oneOf(`A member of light ${origin}`, name, ['colour', 'radius', 'strength']);
  if (colour !== undefined) whole(`light.colour ${origin}`, colour, 0, 0xffffff);
  if (radius !== undefined) positive(`light.radius ${origin}`, radius);
  if (strength !== undefined) notNegative(`light.strength ${origin}`, strength);
  const members = withoutUnstated({ colour, radius, strength });
  return Object.keys(members).length > 0 ? members : true;
}

/** Traits are layered by spreading, where a key that holds `undefined` would erase the value beneath it. */
export function withoutUnstated<Stated extends object>(traits: Stated): Partial<Stated> {
  const stated: Partial<Stated> = {};
  for (const name in traits) if (traits[name] !== undefined) stated[name] = traits[name];
  return stated;
}
