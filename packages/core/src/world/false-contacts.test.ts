import { describe, expect, it } from 'vitest';
import { blank, hillsOf, mapObject, placeOf, polygon, worldOf } from '../../../../tests/support/worlds.js';
import type { Actor, World } from '../index.js';

const size = { width: 10, height: 10 };

function squashedIn(world: World): Actor[] {
  const squashed: Actor[] = [];
  world.on('squash', (actor) => squashed.push(actor));
  return squashed;
}

describe('a moving solid that one actor stops', () => {
  it.each([
    ['that it never reaches', 34],
    ['that it pushes, and that still has room', 12],
  ])('does not squash another %s', (_, x) => {
    const world = worldOf(['..#.....', '...#....']);
    const squashed = squashedIn(world);
    world.spawn({ x, y: 18, ...size });
    const pinned = world.spawn({ x: 12, y: 2, ...size });
    const ram = world.spawn({ x: 0, y: 0, width: 10, height: 32, kinematic: true });
    world.move(ram, 40, 0);
    expect([ram.x, squashed.map(({ id }) => id)]).toEqual([12, [pinned.id]]);
  });

  it('squashes that one, and not the rider that it lifts on a slanting way', () => {
    const world = worldOf(['....', '..#.']);
    const squashed = squashedIn(world);
    world.spawn({ x: 0, y: 10, ...size });
    const pinned = world.spawn({ x: 22, y: 20, ...size });
    const lift = world.spawn({ x: 0, y: 20, width: 22, height: 4, kinematic: true });
    world.move(lift, 2, -3);
    expect([placeOf(lift), squashed.map(({ id }) => id)]).toEqual([[0, 20], [pinned.id]]);
  });
});

it('a lift squashes an actor that it meets corner to corner, if that one has no room', () => {
  const world = worldOf(['.#', '..', '..']);
  const squashed = squashedIn(world);
  const pinned = world.spawn({ x: 16, y: 16, ...size });
  const lift = world.spawn({ x: 6, y: 26, ...size, kinematic: true, oneWay: true });
  world.move(lift, 6, -1);
  expect([placeOf(lift), squashed.map(({ id }) => id)]).toEqual([[6, 26], [pinned.id]]);
});

it('a lift with an actor inside it is not stopped by a rounding error in its direction', () => {
  const world = worldOf(['....', '####']);
  const squashed = squashedIn(world);
  world.spawn({ x: 0, y: 6, width: 30, height: 10 });
  const lift = world.spawn({ x: 4, y: 4, width: 10, height: 4, kinematic: true });
  world.move(lift, 6, 1e-14);
  expect([placeOf(lift), squashed.length]).toEqual([[10, 4], 0]);
});

it('a lift that clips an actor by a corner, and is past it before it meets a wall, does not squash it', () => {
  const world = worldOf(['..#.', '....', '....']);
  const squashed = squashedIn(world);
  world.spawn({ x: 12, y: 2, ...size });
  const lift = world.spawn({ x: 2, y: 8, ...size, kinematic: true });
  world.move(lift, 20, 20);
  expect([placeOf(lift), squashed.length]).toEqual([[22, 28], 0]);
});

it('a lift is not held up by an actor that a slant has led out of its way', () => {
  const world = worldOf(blank(6, 6), {
    objects: [polygon('20,40 40,20 20,20'), mapObject({ x: 40, width: 20, height: 24 })],
  });
  const squashed = squashedIn(world);
  const [led, rider] = [
    world.spawn({ x: 22, y: 46, width: 4, height: 4 }),
    world.spawn({ x: 4, y: 46, width: 4, height: 4 }),
  ];
  const lift = world.spawn({ x: 0, y: 50, width: 24, height: 4, kinematic: true });
  world.move(lift, 0, -40);
  expect([lift.y, rider.y, placeOf(led)[1], squashed.length]).toEqual([10, 6, 24, 0]);
});

it('a pusher does not meet a crate that its push has shoved onto a part of its way that it never gets to', () => {
  const world = worldOf(['....#.', '......', '......']);
  const hero = world.spawn({ x: 0, y: 16, ...size });
  const near = world.spawn({ x: 10, y: 0, width: 30, height: 36, pushable: true });
  const far = world.spawn({ x: 40, y: 31, width: 4, height: 4, pushable: true });
  world.move(hero, 60, 6);
  expect([hero.x, near.x, far.x]).toEqual([24, 34, 64]);
  expect(hero.contacts.map(({ actor }) => actor?.id)).toEqual([near.id]);
});

it('a pusher meets crates in the order of its way, and not of their spawning', () => {
  const world = worldOf(blank(8, 2));
  world.spawn({ x: 30, y: 0, ...size, pushable: true });
  world.spawn({ x: 20, y: 16, ...size, pushable: true });
  const hero = world.spawn({ x: 0, y: 0, width: 10, height: 30 });
  world.move(hero, 40, 0);
  expect(hero.contacts.map(({ time }) => time)).toEqual([0.25, 0.5]);
});

describe.each([
  ['a wall', () => worldOf(['..', '..', '.#', '..'])],
  ['a cliff', () => hillsOf(['..', '..', '.^', '..'])],
  ['an object', () => worldOf(blank(2, 4), { objects: [mapObject({ x: 16, y: 32, width: 16, height: 16 })] })],
  [
    'an actor',
    () => {
      const world = worldOf(blank(2, 4));
      world.spawn({ x: 16, y: 32, width: 16, height: 16 });
      return world;
    },
  ],
])('a move that is flush with the line of %s ahead, and almost parallel to it', (_, makeWorld) => {
  it.each(['stop', 'slide'] as const)('with the response %s, meets it only once beside it', (response) => {
    const world = makeWorld();
    const shot = world.spawn({ x: 12, y: 0, width: 4, height: 4, response });
    world.move(shot, 1.1e-7, 35);
    expect(shot.contacts.map(({ time }) => time)).toEqual([expect.closeTo(28 / 35, 6)]);
    expect(shot.y).toBeCloseTo(response === 'stop' ? 28 : 35, 5);
  });
});
