import * as fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { TileMap } from '../map/index.js';
import { World } from '../world/index.js';
import { ShortMove } from './short-move.js';

const CELLS = 6;

/** Lengths in tiles that are whole numbers of `1 / parts`. */
function lengths(parts: number, least: number, most: number): fc.Arbitrary<number> {
  return fc.noBias(fc.integer({ min: Math.ceil(least * parts), max: most * parts })).map((count) => count / parts);
}

// Quarters meet faces and corners exactly; tenths do so but for rounding; the finest seldom do.
it.each([4, 10, 997])('ends where the general move does, to the last bit, with lengths in 1/%d of a tile', (parts) => {
  const row = fc.string({ unit: fc.noBias(fc.constantFrom('.', '.', '.', '#')), minLength: CELLS, maxLength: CELLS });
  const [place, side, delta] = [lengths(parts, 0, CELLS - 1), lengths(parts, 0.25, 1), lengths(parts, -1, 1)];
  const box = fc.record({ x: place, y: place, width: side, height: side, layer: fc.constantFrom(1, 1, 1, 0) });
  const attempts = vi.spyOn(ShortMove.prototype, 'attempt');
  onTestFinished(() => attempts.mockRestore());
  let hits = 0;

  const property = fc.property(
    fc.array(row, { minLength: CELLS, maxLength: CELLS }),
    fc.constantFrom(1, 16, 49),
    fc.array(box, { minLength: 8 }),
    fc.array(fc.tuple(delta, delta), { minLength: 40 }),
    (rows, tile, boxes, moves) => {
      const world = new World(TileMap.fromRows(rows, { tileSize: tile }));
      for (const { x, y, width, height, layer } of boxes) {
        world.spawn({ x: x * tile, y: y * tile, width: width * tile, height: height * tile, layer });
      }
      for (const [turn, [across, down]] of moves.entries()) {
        const actor = world.actors[turn % world.actors.length]!;
        // `check` never takes the short way.
        const expected = world.check(actor, across * tile, down * tile);
        world.move(actor, across * tile, down * tile);
        expect({ x: actor.x, y: actor.y, blocked: actor.blocked, contacts: actor.contacts }).toEqual(expected);
        if (attempts.mock.results.at(-1)!.value) hits += expected.contacts.length;
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 150 });
  expect(hits).toBeGreaterThan(500);
});
