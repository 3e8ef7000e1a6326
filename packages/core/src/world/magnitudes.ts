import { finite, notNegative, positive, record, refuse } from '../checks/arguments.js';
import type { Point } from '../maths/rect.js';

/** The largest length, speed or angle that a world takes. No run can add enough of these together to overflow. */
export const LARGEST = 1e30;
/** In pixels. A flatter box could not tell a floor under it from one over it. */
const LEAST_SIZE_Z = 0.001;

/** Returns `value`, or refuses it by `name` unless it is a number no further from 0 than `most`. */
export function bounded(name: string, value: number, most = LARGEST): number {
  if (typeof value === 'number' && Math.abs(value) <= most) return value;
  return refuse(name, `from -${most} to ${most}`, finite(name, value));
}

/** Returns `value`, or refuses it by `name` unless it is from 0 to `most`. */
export function amount(name: string, value: number, most = LARGEST): number {
  return notNegative(name, value) <= most ? value : refuse(name, `at most ${most}`, value);
}

/** Returns `value`, or refuses it by `name` unless it is above 0 and no more than `most`. */
export function positiveAmount(name: string, value: number, most = LARGEST): number {
  return amount(name, positive(name, value), most);
}

/** Returns `value`, or refuses it as a `stepHeight` unless it is an amount or `Infinity`. */
export function checkStepHeight(value: number): number {
  // Adding 0 turns -0 into 0.
  return value === Infinity ? value : amount('stepHeight', value) + 0;
}

export function checkSizeZ(sizeZ: number): number {
  const fits = typeof sizeZ === 'number' && sizeZ >= LEAST_SIZE_Z && sizeZ <= LARGEST;
  return fits ? sizeZ : refuse('sizeZ', `a number from ${LEAST_SIZE_Z} to ${LARGEST}`, sizeZ);
}

/** Refuses a direction that is not an object with a bounded `x` and `y`. */
export function checkDirection(name: string, direction: Point): void {
  bounded(`${name}.x`, record(name, direction).x);
  bounded(`${name}.y`, direction.y);
}
