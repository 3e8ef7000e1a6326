import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { atan2, cos, exact, sin } from './trigonometry.js';

const upTo = (most: number) => fc.integer().map((share) => (share / 2 ** 31) * most);

it.each([1e-9, 7, 1e6])('gives the sine and cosine of angles of up to %d', (most) => {
  const property = fc.property(upTo(most), (angle) => {
    return Math.abs(sin(angle) - Math.sin(angle)) < 1e-15 && Math.abs(cos(angle) - Math.cos(angle)) < 1e-15;
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

it('gives the angle of a point in any quadrant', () => {
  const property = fc.property(upTo(50), upTo(50), (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-15);
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

it('is exact at right angles, with no negative zero', () => {
  for (let quarters = -40; quarters <= 40; quarters++) {
    for (const angle of [(quarters * Math.PI) / 2, ((quarters * 90) / 180) * Math.PI]) {
      expect([sin(angle), cos(angle)]).toEqual([[0, 1, 0, -1][quarters & 3], [1, 0, -1, 0][quarters & 3]]);
    }
  }
  expect(sin(-0)).toBe(0);
});

it.each([
  [0, 0, 0],
  [-0, -0, 0],
  [-0, 3, 0],
  [-0, -3, 1],
  [3, -0, 0.5],
  [-3, 0, -0.5],
  [3, 3, 0.25],
  [-3, -3, -0.75],
  [Infinity, Infinity, 0.25],
  [-1, Infinity, 0],
])('puts y = %d, x = %d at exactly %d half turns', (y, x, halfTurns) => {
  expect(atan2(y, x)).toBe(halfTurns * Math.PI);
});

it('stays on the unit circle at any finite angle, and passes NaN on', () => {
  for (const angle of [5e6, -1e18, Number.MAX_VALUE]) expect(Math.hypot(sin(angle), cos(angle))).toBeCloseTo(1, 14);
  expect([sin(Infinity), cos(Number.NaN), atan2(Number.NaN, 1), atan2(0, Number.NaN)]).toEqual(
    Array(4).fill(Number.NaN),
  );
});

it('offers the three together, frozen', () => {
  expect(exact).toEqual({ sin, cos, atan2 });
  expect(Object.isFrozen(exact)).toBe(true);
});
