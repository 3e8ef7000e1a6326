import {
  type Properties,
  type PropertyEntry,
  type PropertyType,
  type PropertyValue,
  entriesOf,
  propertyType,
} from '../../map/properties.js';
import { checkLimit } from '../input/limits.js';
import type { Fields } from '../input/parse-file.js';
import { resolveReference } from '../input/paths.js';
import { Place } from '../input/place.js';
import { referenceTo } from './references.js';
import type { Saving } from './saving.js';
import { isInt, unlessEmpty, wrongValue } from './values.js';

type Kind = PropertyType['kind'];

/** Tiled's list of typed properties. It leaves out those that are inherited, and those without a value. */
export function writeProperties(
  entries: readonly PropertyEntry[],
  place: Place,
  saving: Saving,
): readonly Fields[] | undefined {
  return unlessEmpty(
    entries.flatMap(([name, value, type, isInherited]) =>
      value === undefined || isInherited
        ? []
        : { name, ...typedValue(value, type, place.at('property', name), saving, 0) },
    ),
  );
}

function typedValue(
  value: PropertyValue,
  type: PropertyType | undefined,
  place: Place,
  saving: Saving,
  depth: number,
): Fields {
  const kinds = kindsOf(value, place);
  const fitting = type && kinds.includes(type.kind) ? type : undefined;
  return {
    type: fitting?.kind ?? kinds[0],
    propertytype: fitting?.custom,
    value: plainValue(value, fitting, place, saving, depth),
  };
}

/** The types that can hold a value. The first is the one that it gets if it states none of them. */
function kindsOf(value: PropertyValue, place: Place): Kind[] {
  if (typeof value === 'string') return ['string', 'color', 'file'];
  if (typeof value === 'boolean') return ['bool'];
  if (typeof value === 'number') {
    if (!Number.isInteger(value)) return ['float'];
    return isInt(value) ? ['int', 'float', 'object'] : ['float', 'int'];
  }
  if (isList(value)) return ['list'];
  if (Object.prototype.toString.call(value) === '[object Object]') return ['class'];
  throw wrongValue('value', value, 'text, a number, true or false, a list or a plain object', place);
}

function plainValue(
  value: PropertyValue,
  type: PropertyType | undefined,
  place: Place,
  saving: Saving,
  depth: number,
): unknown {
  checkLimit('nesting', depth, place);
  if (typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : nonFiniteText(value);
  if (typeof value === 'string') return type?.url && value ? filePath(value, type.url, place, saving) : value;
  if (isList(value)) {
    return Array.from(value, (item, index) => typedValue(item, propertyType(value, index), place, saving, depth + 1));
  }
  return members(value, place, saving, depth + 1);
}

/** JSON has no such numbers. Tiled reads this text as them, where the type is `float`. */
function nonFiniteText(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  return value > 0 ? 'inf' : '-inf';
}

/** The types of a class's members are in Tiled's project, and JSON has only their values. */
function members(properties: Properties, place: Place, saving: Saving, depth: number): Fields {
  return Object.fromEntries(
    entriesOf(properties).flatMap(([name, value, type, isInherited]) =>
      value === undefined || isInherited ? [] : [[name, typedValue(value, type, place, saving, depth).value]],
    ),
  );
}

/** A path stays as its author wrote it for as long as it leads to the same file. */
function filePath(written: string, url: string, place: Place, saving: Saving): string {
  const stillLeadsThere = saving.url === undefined || resolveReference(written, new Place(saving.url)) === url;
  return stillLeadsThere ? written : referenceTo(url, saving.url, place);
}

function isList(value: PropertyValue): value is readonly PropertyValue[] {
  return Array.isArray(value);
}
