import { type Properties, type PropertyValue, createProperties } from '../../map/properties.js';
import { check } from '../fields.js';
import { checkLimit } from '../limits.js';
import { isFields } from '../parse-file.js';
import { type Place, quote } from '../place.js';
import { toBoolean, toNumber } from '../scalars.js';
import { peek } from './document.js';
import { type Checked, schemas } from './schema.js';

/** Reads a list of typed properties, or an object of plain values, as JSON has for classes and had before 1.2. */
export function readProperties(input: unknown, place: Place, depth = 0): Properties {
  if (input === undefined || input === null) return createProperties();
  if (isFields(input)) {
    return createProperties(Object.entries(input).map(([name, value]) => [name, plainValue(value, place, depth)]));
  }
  if (!Array.isArray(input)) throw wrongValue('a list of properties', input, place);
  return createProperties(
    input.map((entry: unknown) => {
      const propertyPlace = depth === 0 ? place.at('property', peek(entry, 'name')) : place;
      const property = check(schemas.property, entry, propertyPlace);
      return [property.name, typedValue(property, propertyPlace, depth)];
    }),
  );
}

function typedValue({ type, value }: Checked<'listItem'>, place: Place, depth: number): PropertyValue | undefined {
  checkLimit('nesting', depth, place);
  switch (type) {
    case 'int':
    case 'float':
    case 'object': {
      const number = toNumber(value || 0);
      if (number === undefined) throw wrongValue('a number', value, place);
      return number;
    }
    case 'bool': {
      const flag = toBoolean(value || false);
      if (flag === undefined) throw wrongValue('true or false', value, place);
      return flag;
    }
    case 'class':
      return readProperties(value, place, depth + 1);
    default:
      return plainValue(value, place, depth);
  }
}

function plainValue(value: unknown, place: Place, depth: number): PropertyValue | undefined {
  checkLimit('nesting', depth, place);
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  if (isFields(value)) return readProperties(value, place, depth + 1);
  if (!Array.isArray(value)) return undefined;
  return value.map((item: unknown) => listItem(item, place, depth + 1)).filter((item) => item !== undefined);
}

/** Tiled wraps each item of a list with its type. */
function listItem(item: unknown, place: Place, depth: number): PropertyValue | undefined {
  const isWrapped = isFields(item) && 'value' in item;
  return isWrapped ? typedValue(check(schemas.listItem, item, place), place, depth) : plainValue(item, place, depth);
}

function wrongValue(expected: string, value: unknown, place: Place): Error {
  return place.error('invalid-file', `${expected} expected, ${quote(value)} found. Set the value again in Tiled.`);
}
