import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { MixedRun, stateOf } from '../../../../../tests/support/mixed-run.js';
import type { Snapshot, World } from '../index.js';

const throughJson = (snapshot: Snapshot): Snapshot => JSON.parse(JSON.stringify(snapshot));

function step(world: World, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) world.step();
}

/** The state now, after each of the next two ticks and after many more, with all that happened on the way. */
function future({ world, log }: MixedRun) {
  log.length = 0;
  const states = [0, 1, 1, 90].map((ticks) => (step(world, ticks), stateOf(world)));
  return { states, log: [...log], last: world.snapshot(), random: world.random() };
}

it('goes on identically from any tick, in the same world and in a fresh one, also through JSON', () => {
  const seen = { touches: 0, edits: 0, growth: 0, removed: 0, zeros: 0, events: new Set<string>() };
  const edges = fc.constantFrom('solid', 'open', 'wrap');
  const property = fc.property(fc.nat(), edges, fc.nat(400), (seed, edge, tick) => {
    const run = new MixedRun(seed, edge).populate();
    step(run.world, tick);
    const justHit = run.world.actors.flatMap(({ contacts }) => contacts).find(({ actor }) => actor)?.actor;
    if (justHit && tick % 2 === 0) run.world.remove(justHit);
    const snapshot = run.world.snapshot();
    const copy = throughJson(snapshot);
    const expected = future(run);
    expect(snapshot).toStrictEqual(copy);

    const expectSameFuture = (other: MixedRun, from: Snapshot, options = {}) => {
      other.log.length = 0;
      other.world.restore(from, options);
      expect(other.log).toEqual([]);
      expect(other.world.snapshot()).toStrictEqual(copy);
      expect(future(other)).toEqual(expected);
    };
    expectSameFuture(run, snapshot);
    expectSameFuture(run, copy, { revive: run.equip });
    expectSameFuture(run, snapshot);
    const empty = new MixedRun(seed + 1, edge);
    expectSameFuture(empty, copy, { revive: empty.equip });
    const setUp = new MixedRun(seed, edge).populate();
    expectSameFuture(setUp, structuredClone(snapshot), { revive: setUp.equip });

    seen.touches += snapshot.touches.length;
    seen.edits += snapshot.map.edits.length;
    seen.growth += snapshot.map.bounds.columns - 30;
    seen.removed += snapshot.removedActors.length;
    seen.zeros += snapshot.actors.filter((actor) => actor.negativeZeros).length;
    for (const line of expected.log) seen.events.add(line.split(' ')[2]!);
  });
  fc.assert(property, { seed: 4, numRuns: 15, endOnFailure: true });
  expect(Math.min(seen.touches, seen.edits, seen.growth, seen.removed, seen.zeros)).toBeGreaterThan(0);
  expect(seen.events).toEqual(new Set(['contact', 'separate', 'enter', 'exit', 'squash']));
});

it('runs the same when every tick is rolled back and played again', () => {
  const straight = new MixedRun(7).populate();
  step(straight.world, 300);
  const { world } = new MixedRun(7).populate();
  for (let tick = 0; tick < 300; tick++) {
    const snapshot = world.snapshot();
    step(world, 4);
    world.restore(snapshot);
    world.step();
  }
  expect(stateOf(world)).toEqual(stateOf(straight.world));
});

it.each([10, 60, 144])('gives the ticks of `step` at %i frames a second, with a load between two ticks', (rate) => {
  const stepped = new MixedRun(3).populate();
  step(stepped.world, 300);
  const first = new MixedRun(3).populate();
  const second = new MixedRun(3);
  const savedAt = 2 * rate + 1;
  for (let frame = 0; frame < savedAt; frame++) first.world.advance(1 / rate);
  second.world.restore(throughJson(first.world.snapshot()), { revive: second.equip });
  expect(second.world.interpolation).toBeCloseTo(((savedAt * 60) % rate) / rate, 9);
  for (let frame = savedAt; frame < 5 * rate; frame++) second.world.advance(1 / rate);
  expect(stateOf(second.world)).toEqual(stateOf(stepped.world));
  expect([...first.log, ...second.log]).toEqual(stepped.log);
});
