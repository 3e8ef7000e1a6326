import type { Light, StatedLight } from '../../map/light.js';
import type { Properties, PropertyValue } from '../../map/properties.js';
import { isFields } from '../input/parse-file.js';
import { toBoolean, toColour, toNumber } from '../input/scalars.js';

/** Reports a property that does not fit. `expected` completes "it is not …". */
export type Complain = (name: string, value: PropertyValue, expected: string) => void;

/** A class, tag or value of this name is a lamp. */
export const LAMP_NAME = /^(?:light|lamp)s?$/i;
/** Stands beside `light`, for editors and authors without classes: `lightRadius`, `Light_color`. */
export const LIGHT_MEMBER = /^light[ _.-]?(colou?r|radius|strength|intensity)$/i;
const OWN_MEMBER = /^(colou?r|radius|strength|intensity)$/i;

/** The properties of an object that is a lamp by its class, which describe it as the members of `light` would. */
export function lampOf(className: string, properties: Properties): Properties | undefined {
  return LAMP_NAME.test(className) ? properties : undefined;
}

/**
 * Finds a lamp in the property `light`, and in those that name one of its members.
 * @param lamp The properties of an object that is a lamp by its class.
 */
export function readLight(properties: Properties, complain: Complain, lamp?: Properties): StatedLight | undefined {
  const main = mainLight(properties.light ?? properties.Light ?? properties.LIGHT, complain);
  if (main === false) return false;
  const members = {
    ...(lamp && membersIn(lamp, OWN_MEMBER, '', complain)),
    ...main,
    ...membersIn(properties, LIGHT_MEMBER, '', complain),
  };
  return Object.keys(members).length > 0 ? members : (main ?? lamp) && true;
}

function mainLight(value: PropertyValue | undefined, complain: Complain): Partial<Light> | false | undefined {
  // Tiled writes a colour that is not set as empty text.
  if (value === undefined || value === '') return undefined;
  if (isClass(value)) return membersIn(value, OWN_MEMBER, 'light.', complain);
  const isOn = toBoolean(value);
  if (isOn !== undefined) return isOn && {};
  const colour = toColour(value);
  if (colour) return { colour: colour.rgb };
  complain('light', value, 'true, false, a colour such as #ff8800, or a class with colour, radius and strength');
  return undefined;
}

function membersIn(properties: Properties, pattern: RegExp, prefix: string, complain: Complain): Partial<Light> {
  const light: { colour?: number; radius?: number; strength?: number } = {};
  for (const name in properties) {
    const member = pattern.exec(name)?.[1]?.toLowerCase();
    const value = properties[name];
    if (member === undefined || value === undefined || value === '') continue;
    const number = toNumber(value) ?? Number.NaN;
    if (member === 'radius') {
      if (number > 0) light.radius = number;
      else complain(prefix + name, value, 'a number of pixels above 0');
    } else if (member.startsWith('colo')) {
      const rgb = toColour(value)?.rgb ?? number;
      if ((rgb & 0xffffff) === rgb) light.colour = rgb;
      else complain(prefix + name, value, 'a colour such as #ff8800');
    } else if (number >= 0) light.strength = number;
    else complain(prefix + name, value, 'a number of 0 or more');
  }
  return light;
}

function isClass(value: PropertyValue): value is Properties {
  return isFields(value);
}
