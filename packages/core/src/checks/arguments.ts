import type { Point } from '../maths/rect.js';
import { TileprismError } from './error.js';

/** Throws "`name` must be `expected`, not `value`." */
export function refuse(name: string, expected: string, value: unknown): never {
  throw new TileprismError('invalid-argument', `${name} must be ${expected}, not ${describe(value)}.`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

/** Returns `value`, or refuses it by `name` unless it is an object other than a list. */
export function record<Value extends object>(name: string, value: Value): Value {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
    ? value
    : refuse(name, 'an object', value);
}

/** Returns `value`, or refuses it by `name` unless it is one of `choices`. */
export function oneOf<Value>(name: string, value: Value, choices: readonly Value[]): Value {
  return choices.includes(value) ? value : refuse(name, `one of ${choices.join(', ')}`, value);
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

/** Returns `value`, or refuses it by `name` unless it is from 0 to 1. */
export function share(name: string, value: number): number {
  return Number.isFinite(value) && value >= 0 && value <= 1 ? value : refuse(name, 'a number from 0 to 1', value);
}

/** Returns `value` as a signed integer, or refuses it by `name` unless it is 32 bits, signed or not. */
export function bits(name: string, value: number): number {
  return whole(name, value, -(2 ** 31), 2 ** 32 - 1) | 0;
}

/** Returns `value`, or refuses it by `name` unless it is `true` or `false`. */
export function flag(name: string, value: boolean): boolean {
  return typeof value === 'boolean' ? value : refuse(name, 'true or false', value);
}

/** Returns `value`, or refuses it by `name` unless it is a function. */
export function callable<Value>(name: string, value: Value): Value {
  return typeof value === 'function' ? value : refuse(name, 'a function', value);
}

/** Returns a copy of `point`, or refuses it by `name` unless its `x` and `y` are finite. */
export function checkPoint(name: string, point: Point): Point {
  return { x: finite(`${name}.x`, record(name, point).x), y: finite(`${name}.y`, point.y) };
}
