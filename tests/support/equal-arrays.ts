// `toEqual` walks a typed array as it would any iterable and then lists its keys, which is slow for a picture.
import { expect } from 'vitest';

const isTypedArray = (value: unknown): value is Uint8Array => ArrayBuffer.isView(value) && !(value instanceof DataView);

/** Passes typed arrays of one kind that hold the same numbers. Vitest judges, and explains, all else. */
export function areSameNumbers(a: unknown, b: unknown): true | undefined {
  if (!isTypedArray(a) || !isTypedArray(b) || a.constructor !== b.constructor) return undefined;
  return (a.length === b.length && a.every((value, at) => Object.is(value, b[at]))) || undefined;
}

expect.addEqualityTesters([areSameNumbers]);
