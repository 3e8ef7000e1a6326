import { expect, test } from 'vitest';
import { areSameNumbers } from './equal-arrays.js';

test('typed arrays that hold the same numbers are equal', () => {
  expect(areSameNumbers(Float32Array.of(1, NaN), Float32Array.of(1, NaN))).toBe(true);
});

test.each([
  ['their last number', Uint8Array.of(1, 2), Uint8Array.of(1, 3)],
  ['length', Uint8Array.of(1), Uint8Array.of(1, 0)],
  ['kind', Uint8Array.of(1), Int8Array.of(1)],
  ['the sign of a zero', Float32Array.of(0), Float32Array.of(-0)],
])('typed arrays that differ in %s are not', (_, a, b) => {
  expect(a).not.toEqual(b);
});
