import { TileprismError } from './error.js';

function refuse(name: string, expected: string, value: unknown): never {
  const found = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new TileprismError('invalid-argument', `${name} must be ${expected}, not ${found}.`);
}

/** Returns `value`, or refuses it by `name` unless it is a finite number. */
export function finite(name: string, value: number): number {
  return Number.isFinite(value) ? value : refuse(name, 'a finite number', value);
}

/** Returns `value`, or refuses it by `name` unless it is finite and above zero. */
export function positive(name: string, value: number): number {
  return Number.isFinite(value) && value > 0 ? value : refuse(name, 'a number above 0', value);
}

/** Returns `value`, or refuses it by `name` unless it is finite and zero or more. */
export function notNegative(name: string, value: number): number {
  return Number.isFinite(value) && value >= 0 ? value : refuse(name, 'a number of 0 or more', value);
}

/** Returns `value`, or refuses it by `name` unless it is a whole number within the range, ends included. */
export function whole(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(name, `a whole number from ${least} to ${most}`, value);
}
