import {
  type Colour,
  type PropertyEntry,
  type PropertyType,
  type PropertyValue,
  createList,
  createProperties,
} from '../../map/properties.js';
import { checkLimit } from '../input/limits.js';
import { isFields } from '../input/parse-file.js';
import type { Place } from '../input/place.js';

/** A property's value with its type, as lists and classes take them. */
export type Typed = readonly [value: PropertyValue, type: PropertyType];

export function typedText(text: string): Typed {
  return [text, { kind: 'string' }];
}

export function typedNumber(number: number): Typed {
  return [number, { kind: Number.isInteger(number) ? 'int' : 'float' }];
}

export function typedColour({ rgb, alpha }: Colour): Typed {
  const argb = Math.round(alpha * 0xff) * 0x1000000 + rgb;
  return [`#${argb.toString(16).padStart(8, '0')}`, { kind: 'color' }];
}

/** A list cannot hold a null, and leaving one out would move the items after it, so it is empty text. */
export function typedList(items: readonly (Typed | undefined)[]): Typed {
  return [createList(items.map((item) => item ?? typedText(''))), { kind: 'list' }];
}

export function typedClass(members: Readonly<Record<string, Typed | undefined>>, custom?: string): Typed {
  return [createProperties(entriesFrom(members)), { kind: 'class', ...(custom && { custom }) }];
}

/** Members without a value are left out. */
export function entriesFrom(members: Readonly<Record<string, Typed | undefined>>): PropertyEntry[] {
  return Object.entries(members).flatMap(([name, typed]): PropertyEntry[] => (typed ? [[name, ...typed]] : []));
}

/** Any JSON value, with the types that it shows by itself. */
export function typedJson(value: unknown, place: Place, depth = 0): Typed | undefined {
  checkLimit('nesting', depth, place);
  if (typeof value === 'string') return typedText(value);
  if (typeof value === 'number') return typedNumber(value);
  if (typeof value === 'boolean') return [value, { kind: 'bool' }];
  const inner = (item: unknown): Typed | undefined => typedJson(item, place, depth + 1);
  if (Array.isArray(value)) return typedList(value.map(inner));
  if (!isFields(value)) return undefined;
  return typedClass(Object.fromEntries(Object.entries(value).map(([name, member]) => [name, inner(member)])));
}
