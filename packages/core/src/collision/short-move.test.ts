import * as fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { run, worldOf } from '../../../../tests/support/worlds.js';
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

it('takes a boat over water, and still stops each actor at the layers in its mask', () => {
  const attempts = vi.spyOn(ShortMove.prototype, 'attempt');
  onTestFinished(() => attempts.mockRestore());
  const layers = [2, 4, 8, 16, 32];
  const legend = Object.fromEntries(layers.map((collisionLayer, index) => [index, { collisionLayer }]));
  const world = worldOf(['.0...1...2...3...4.'], { legend });
  for (const [index, layer] of layers.entries()) {
    const ends = [layer, ~layer].map((mask) => {
      const actor = world.spawn({ x: 64 * index + 2, y: 2, width: 12, height: 12, solid: false, mask });
      world.move(actor, 6, 0);
      return actor.x % 64;
    });
    expect(ends).toEqual([4, 8]);
  }
  expect(attempts.mock.results.slice(0, 2).map(({ value }) => value)).toEqual([false, true]);
});

/** Every event, place and velocity of a crowd among walls and sensors. Lengths are in quarters, so corners meet exactly. */
function eventsOfCrowd(): unknown[] {
  const world = worldOf(['......', '.#.?..', '...##.', '.?....', '..#.?.', '......'], { seed: 5 });
  const quarters = (most: number) => Math.round(world.random() * most * 4) / 4;
  for (let count = 0; count < 16; count++) {
    const size = { width: 4 + quarters(8), height: 4 + quarters(8) };
    const place = world.findFreePlace({ ...size, near: { x: quarters(80), y: quarters(80) } });
    world.spawn({ ...place, ...size, sensor: count % 4 === 0 });
  }
  const log: unknown[] = [];
  for (const type of ['contact', 'separate', 'enter', 'exit'] as const) {
    world.on(type, ({ id }, what) => log.push([world.time, type, id, { ...what, actor: what.actor?.id }]));
  }
  run(world, 200, (tick) => {
    for (const actor of world.actors) {
      log.push([actor.x, actor.y, actor.vx, actor.vy]);
      if ((tick + actor.id) % 5 === 0) actor.go({ x: -(quarters(2) - 1), y: quarters(2) - 1 }, 600);
    }
    world.move(world.actors[tick % 16]!, quarters(20) - 10, quarters(20) - 10);
  });
  return log;
}

it('serves a world with listeners too, which hear just what the general move tells them', () => {
  const attempts = vi.spyOn(ShortMove.prototype, 'attempt');
  onTestFinished(() => attempts.mockRestore());
  const events = eventsOfCrowd();
  expect(attempts.mock.results.filter(({ value }) => value).length).toBeGreaterThan(2000);
  expect(events.length).toBeGreaterThan(200 * 16 + 1000);
  attempts.mockReturnValue(false);
  expect(events).toEqual(eventsOfCrowd());
});
