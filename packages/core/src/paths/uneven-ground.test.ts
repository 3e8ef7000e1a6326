import { expect, it } from 'vitest';
import { hillsOf, run } from '../../../../tests/support/worlds.js';
import { findPath, pathFollower, walker, wanderer } from '../index.js';

const at = (column: number, row = 0) => ({ x: column * 16 + 8, y: row * 16 + 8 });
const size = { width: 12, height: 12 };
const box = { x: 2, y: 2, ...size };

// prettier-ignore
const TERRACE = [
  '06',
  '24',
];

it('goes round by the stairs on the way up, and jumps on the way down', () => {
  const world = hillsOf(TERRACE);
  expect(findPath(world, at(0), at(1), size)).toEqual([at(0, 1), at(1, 1), at(1)]);
  expect(findPath(world, at(1), at(0), size)).toEqual([at(0)]);
});

it("climbs what its option says, or else its actor's limit", () => {
  const world = hillsOf(TERRACE);
  const goat = world.spawn({ ...box, stepHeight: 24 });
  expect(findPath(world, goat, at(1))).toEqual([at(1)]);
  expect(findPath(world, goat, at(1), { stepHeight: 7 })).toBeUndefined();
});

it('leads to the foot of a cliff for a goal there, and to its top for an actor that hangs over it', () => {
  const world = hillsOf(['..^^']);
  const mouse = world.spawn({ x: 28, y: 6, width: 4, height: 4 });
  expect(findPath(world, at(0), mouse, size)).toEqual([at(1)]);
  const daredevil = world.spawn({ ...box, x: 24 });
  expect(findPath(world, at(0), daredevil, size)).toBeUndefined();
  expect(findPath(world, at(3), daredevil, size)?.at(-1)).toEqual({ x: 30, y: 8 });
});

it('has a follower go round ground that is raised in its way, without touching it', () => {
  const world = hillsOf(['......', '......']);
  const follower = pathFollower({ speed: 60 });
  const actor = world.spawn({ ...box, stepHeight: 2, behaviour: follower });
  follower.goTo(actor, at(5));
  world.step();
  world.map.setElevation(3, 0, 3);
  run(world, 120, () => expect(actor.contacts).toEqual([]));
  expect([follower.statusOf(actor), actor.x]).toEqual(['arrived', 82]);
});

it.each([
  [8, 18],
  [12, 34],
])('has a walker that goes cell by cell and climbs %s rest at %s', (stepHeight, x) => {
  const world = hillsOf(['025^']);
  const actor = world.spawn({ ...box, stepHeight, behaviour: walker({ speed: 60, cellByCell: true }) });
  actor.intent = { x: 1, y: 0 };
  run(world, 90, () => expect(actor.x).toBeLessThanOrEqual(x));
  expect([actor.x, actor.blocked.right]).toEqual([x, true]);
});

it('has a wanderer in a pit stand still until the ground is raised', () => {
  const world = hillsOf(['.^']);
  const actor = world.spawn({ ...box, behaviour: wanderer({ speed: 60 }) });
  run(world, 30, () => expect(actor.x).toBe(2));
  world.map.setElevation(0, 0, 95);
  run(world, 10);
  expect([actor.x, actor.z]).toEqual([12, 100]);
});
