import { expect, test } from 'vitest';
import { DRY, OPEN, ShoreAtlas } from './shore-atlas.js';
import type { WetMask } from './wet-masks.js';

const SIDE = 16;
const SIZE = { width: SIDE, height: SIDE };
const water: WetMask = { id: 0, wet: new Uint8Array(SIDE * SIDE).fill(1) };

/** Open water with one dry pixel, whose place counts from the corner of the cell in the middle. */
function aroundRock(x: number, y: number, id = 1): WetMask[] {
  const wet = water.wet.slice();
  wet[((y + SIDE) % SIDE) * SIDE + ((x + SIDE) % SIDE)] = 0;
  const cell = 3 * Math.floor(y / SIDE + 1) + Math.floor(x / SIDE + 1);
  return Array.from({ length: 9 }, (_, at) => (at === cell ? { id, wet } : water));
}

test.each([
  [7, 9],
  [-3, -5],
  [20, -2],
  [-4, 19],
  [18, 22],
])('each texel is within a twelfth of its true distance from a rock at %i, %i', (rockX, rockY) => {
  const atlas = new ShoreAtlas(SIZE);
  const left = SIDE * atlas.entryOf(aroundRock(rockX, rockY));
  const { resource, width } = atlas.texture.source;
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const expected = 255 * Math.min(Math.hypot(x - rockX, y - rockY) / SIDE, 1);
    const texel = (resource as Uint8Array)[y * width + left + x]!;
    expect(Math.abs(texel - expected)).toBeLessThanOrEqual(0.08 * expected + 0.5);
  }
});

test('like cells share an entry, and a full atlas leaves out shores until it is cleared', () => {
  const atlas = new ShoreAtlas(SIZE);
  const first = atlas.entryOf(aroundRock(3, 3));
  for (let id = 2; !atlas.isFull; id++) atlas.entryOf(aroundRock(3, 3, id));
  const entries = () => [aroundRock(4, 4, -1), aroundRock(-4, 4, -1)].map((around) => atlas.entryOf(around));
  expect(atlas.entryOf(aroundRock(3, 3))).toBe(first);
  expect(entries()).toEqual([DRY, OPEN]);
  atlas.clear();
  expect(entries()).toEqual([first, first + 1]);
});
