import type { Colour } from '../../map/properties.js';
import { type Place, quote } from '../input/place.js';

/* Single values in the form that Tiled reads. One that has no such form is refused by name. */

export const MAX_INT = 0x7fffffff;

export function cannotHold(what: string, cure: string, place: Place): Error {
  return place.error('unsupported', `TMJ cannot hold ${what}. ${cure}`);
}

export function wrongValue(name: string, value: unknown, expected: string, place: Place): Error {
  return cannotHold(`${quote(value)} as the ${name}`, `Make it ${expected}.`, place);
}

export function real(name: string, value: number, place: Place): number {
  if (Number.isFinite(value)) return value;
  throw wrongValue(name, value, 'a finite number', place);
}

export function isInt(value: unknown): boolean {
  return typeof value === 'number' && (value | 0) === value;
}

export function int(name: string, value: number, place: Place): number {
  if (isInt(value)) return value;
  throw wrongValue(name, value, 'a whole number of 32 bits', place);
}

export function fraction(name: string, value: number, place: Place): number {
  if (Number.isFinite(value) && value >= 0 && value <= 1) return value;
  throw wrongValue(name, value, 'a number from 0 to 1', place);
}

/** `#RRGGBB`, or `#AARRGGBB` if it is not opaque. */
export function colourText(name: string, { rgb, alpha }: Colour, place: Place): string {
  if ((rgb & 0xffffff) !== rgb) throw wrongValue(name, rgb, 'a colour from 0x000000 to 0xffffff', place);
  const opacity = Math.round(fraction(`alpha of the ${name}`, alpha, place) * 0xff);
  return `#${opacity === 0xff ? '' : hex(opacity, 2)}${hex(rgb, 6)}`;
}

/** Rounds away what a change of unit leaves in the last digits, so that 30 degrees is not 29.999999999999996. */
export function withoutNoise(value: number): number {
  return Number(value.toPrecision(15));
}

/** Leaves out a field that has its default value, as Tiled does. */
export function unless<Value>(usual: Value, value: Value): Value | undefined {
  return value === usual ? undefined : value;
}

export function unlessEmpty<Item>(list: readonly Item[]): readonly Item[] | undefined {
  return list.length > 0 ? list : undefined;
}

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}
