import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { SparseGrid } from './sparse-grid.js';

const PLACES = [-(2 ** 31), -1, 0, 1, 65_536];

it('holds what a map with joined keys holds, on either side of the origin and far from it', () => {
  const place = fc.constantFrom(...PLACES);
  const property = fc.property(fc.array(fc.tuple(place, place, fc.boolean()), { minLength: 40 }), (edits) => {
    const grid = new SparseGrid<number>();
    const reference = new Map<string, number>();
    for (const [value, [x, y, sets]] of edits.entries()) {
      expect(grid.get(x, y)).toBe(reference.get(`${x},${y}`));
      if (sets) {
        grid.set(x, y, value);
        reference.set(`${x},${y}`, value);
      } else {
        grid.delete(x, y);
        reference.delete(`${x},${y}`);
      }
      expect(grid.get(x, y)).toBe(reference.get(`${x},${y}`));
    }
    for (const x of PLACES) for (const y of PLACES) expect(grid.get(x, y)).toBe(reference.get(`${x},${y}`));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
