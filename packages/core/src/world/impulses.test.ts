import { describe, expect, it } from 'vitest';
import { withDice } from '../../../../tests/support/random-scene.js';
import { FREE, blank, placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { pathFollower, platformer, walker, wanderer } from '../behaviours/index.js';
import type { Behaviour, Snapshot } from './index.js';

const box = { x: 18, y: 18, width: 12, height: 12 };
const steady = { duration: 0.5, fade: false };
const BEHAVIOURS: Record<string, () => Behaviour | undefined> = {
  none: () => undefined,
  walker: () => walker({ speed: 60 }),
  'cell walker': () => walker({ speed: 60, cellByCell: true }),
  platformer: () => platformer(),
  'path follower': () => pathFollower({ speed: 60 }),
  wanderer: () => wanderer({ speed: 0 }),
  'one that sets the velocity in each tick': () => ({ update: (actor) => actor.go({ x: 0, y: 0 }, 0) }),
};

describe.each(Object.entries(BEHAVIOURS))('under the behaviour: %s', (_, behaviourOf) => {
  const corridor = ['############', '#......#...#', '############'];

  it.each([0, 600])('carries an actor as far as speed and time say, with a gravityZ of %d', (gravityZ) => {
    const world = worldOf(corridor, { gravityZ });
    const actor = world.spawn({ ...box, behaviour: behaviourOf() });
    actor.impulse({ x: 96, y: 0 }, steady);
    run(world, 60);
    expect(actor.x).toBeCloseTo(18 + 48);
    expect(actor.hasImpulse()).toBe(false);
  });

  it('stops at a wall at any speed, and reports it', () => {
    const world = worldOf(corridor);
    const actor = world.spawn({ ...box, behaviour: behaviourOf() });
    const told: unknown[] = [];
    actor.on('contact', ({ cell, normal }) => normal.x !== 0 && told.push(cell));
    actor.impulse({ x: 1e9, y: 0 });
    world.step();
    expect([actor.x, actor.blocked.right, told]).toEqual([100, true, [{ column: 7, row: 1 }]]);
    expect(actor.contacts[0]).toMatchObject({ cell: { column: 7, row: 1 }, normal: { x: -1, y: 0 } });
  });
});

it('fades evenly from its full speed', () => {
  const world = worldOf(blank(9, 3));
  const actor = world.spawn(box);
  const places: number[] = [];
  actor.impulse({ x: 240, y: 0 }, { duration: 4 / 60 });
  run(world, 5, () => places.push(placeOf(actor)[0]));
  expect([places, actor.vx]).toEqual([[22, 25, 27, 28, 28], 0]);
});

it('adds to a walk and to other impulses, but replaces one of the same name', () => {
  const world = worldOf(blank(20, 9));
  const actor = world.spawn({ ...box, behaviour: walker({ speed: 60 }) });
  actor.intent = { x: 1, y: 0 };
  actor.impulse({ x: 0, y: 600 }, { name: 'wind', duration: Infinity });
  actor.impulse({ x: 0, y: 60 }, { name: 'wind', duration: Infinity });
  for (let count = 0; count < 2; count++) actor.impulse({ x: 20, y: 0 }, steady);
  run(world, 60);
  expect([placeOf(actor), actor.hasImpulse('wind'), actor.hasImpulse('dash')]).toEqual([[98, 78], true, false]);
  actor.stopImpulse('wind');
  run(world, 10);
  expect(placeOf(actor)).toEqual([108, 78]);
});

it('pauses the behaviour for just as long as it stuns', () => {
  const world = worldOf(blank(20, 3));
  const actor = world.spawn({ ...box, x: 100, vx: 30, behaviour: { update: (self) => world.move(self, 0.5, 0) } });
  world.step();
  actor.impulse({ x: -60, y: 0 }, { ...steady, stun: true });
  run(world, 30);
  expect(placeOf(actor)).toEqual([71, 18]);
  world.step();
  expect(placeOf(actor)).toEqual([71.5, 18]);
});

it.each([
  ['slide', [52, 48]],
  ['stop', [52, 20]],
  ['bounce', [24, 48]],
] as const)('meets a wall with the response %s, if it fades', (wallResponse, place) => {
  const world = worldOf(blank(4, 6));
  const actor = world.spawn({ ...box, x: 50, wallResponse });
  // 4 ticks at 12, 9, 6 and 3 px on each axis.
  actor.impulse({ x: 720, y: 720 }, { duration: 4 / 60 });
  run(world, 4);
  expect(placeOf(actor)).toEqual(place);
});

it('keeps pressing if it does not fade, and pushes crates if it does', () => {
  const world = worldOf(['..#......', '.........']);
  const [blown, thrown] = [world.spawn({ ...box, y: 2 }), world.spawn(box)];
  const crate = world.spawn({ ...box, x: 30, pushable: true });
  blown.impulse({ x: 60, y: 0 }, { duration: Infinity });
  thrown.impulse({ x: 720, y: 0 }, { duration: 4 / 60 });
  run(world, 10);
  world.map.tileLayers[0]!.set(2, 0, 0);
  run(world, 10);
  expect([placeOf(blown)[0], placeOf(crate)[0]]).toEqual([30, 60]);
});

it('moves a platform with its rider', () => {
  const world = worldOf(blank(9, 4), { gravity: 600 });
  const rider = world.spawn(box);
  world.spawn({ x: 16, y: 30, width: 16, height: 4, kinematic: true }).impulse({ x: 60, y: 0 }, steady);
  run(world, 40);
  expect(placeOf(rider)).toEqual([48, 18]);
});

describe('seen from the side', () => {
  it('keeps to a hill, on the ground all the way', () => {
    const world = worldOf(['........', '../#L...', '########']);
    const actor = world.spawn({ ...box, x: 2, y: 20, behaviour: platformer() });
    world.step();
    actor.impulse({ x: 180, y: 0 }, steady);
    run(world, 30, () => expect([actor.blocked.down, actor.contacts.length > 0]).toEqual([true, true]));
    expect(placeOf(actor)).toEqual([92, 20]);
  });

  it('leaves the ground at once, and falls from a ceiling without clinging to it', () => {
    const world = worldOf(['###', '...', '...', '###']);
    const actor = world.spawn({ ...box, y: 36, behaviour: platformer() });
    world.step();
    actor.impulse({ x: 0, y: -6000 }, { duration: 5, stun: true });
    world.step();
    expect(actor.blocked).toEqual({ ...FREE, up: true });
    run(world, 30);
    expect(actor.y).toBe(36);
  });

  it('dashes level through the air if it is weightless', () => {
    const world = worldOf(blank(9, 9));
    const actor = world.spawn({ ...box, vy: 200, behaviour: platformer() });
    actor.impulse({ x: 120, y: 0 }, { ...steady, weightless: true });
    run(world, 30);
    expect(placeOf(actor)).toEqual([78, 18]);
    run(world, 10);
    expect(actor.y).toBeGreaterThan(20);
  });
});

describe('a cell walker', () => {
  const cellWalker = walker({ speed: 60, cellByCell: true });

  it.each([false, true])('ends on the nearest cell, facing as it did, with stun %s', (stun) => {
    const world = worldOf(blank(9, 9));
    const actor = world.spawn({ ...box, heading: 1, behaviour: cellWalker });
    world.step();
    actor.impulse({ x: 74, y: 22 }, { ...steady, stun });
    run(world, 60);
    expect([placeOf(actor), actor.heading]).toEqual([[50, 34], 1]);
  });

  it('ends beside a cell that another stands on', () => {
    const world = worldOf(blank(9, 1));
    const [actor] = [2, 50].map((x) => world.spawn({ x, y: 6, width: 4, height: 4, behaviour: cellWalker }));
    run(world, 10);
    actor!.impulse({ x: 600, y: 0 });
    run(world, 60);
    expect(world.actors.map(({ middle }) => placeOf(middle)[0])).toEqual([40, 56]);
  });

  it.each([0, 600])('ends on a cell of its own in a crowd that is thrown about, with a gravityZ of %d', (gravityZ) => {
    withDice(6, (dice) => {
      const world = worldOf(['......', '.#..#.', '......', '..##..', '......'], { gravityZ });
      const size = dice.pick([12, 16]);
      for (let index = 0; index < 10; index++) {
        const place = { x: 16 * (index % 5) + 8 - size / 2, y: (index < 5 ? 8 : 40) - size / 2 };
        world.spawn({ ...place, width: size, height: size, behaviour: cellWalker });
      }
      run(world, 60, () => {
        const actor = dice.pick(world.actors);
        actor.intent = { x: dice.pick([-1, 0, 1]), y: dice.pick([-1, 0, 1]) };
        actor.impulse({ x: dice.length(-300, 300), y: dice.length(-300, 300) }, { stun: dice.chance(0.5) });
      });
      for (const actor of world.actors) actor.intent = { x: 0, y: 0 };
      run(world, 180);
      const ends = world.actors.map(({ middle }) => placeOf(middle));
      expect(ends.filter(([x, y]) => x % 16 !== 8 || y % 16 !== 8)).toEqual([]);
      expect(new Set(ends.map(String)).size).toBe(10);
    });
  });

  it('can be steered out from where every cell in reach is taken', () => {
    const world = worldOf(blank(9, 1));
    for (let column = 0; column < 6; column++) world.spawn({ x: 16 * column + 6, y: 6, width: 4, height: 4 });
    const actor = world.spawn({ x: 120, y: 0, width: 4, height: 4, behaviour: cellWalker });
    actor.impulse({ x: -200, y: 0 }, steady);
    run(world, 60);
    expect(placeOf(actor)).toEqual([20, 0]);
    actor.intent = { x: 1, y: 0 };
    run(world, 200);
    expect(placeOf(actor.middle)).toEqual([136, 8]);
  });

  it('rides a conveyor that its own behaviour applies, and can walk off it', () => {
    const world = worldOf(['.>>>>...', '........'], { legend: { '>': { sensor: true } } });
    const behaviour: Behaviour = {
      update(actor, _, seconds) {
        cellWalker.update(actor, world, seconds);
        const isOnBelt = world.queryPoint(actor.middle, { mask: 0, traits: ['sensor'] }).length > 0;
        if (isOnBelt) actor.impulse({ x: 30, y: 0 }, { duration: 0 });
      },
    };
    const [rider, leaver] = [34, 18].map((x) => world.spawn({ ...box, x, y: 2, behaviour }));
    run(world, 2);
    leaver!.intent = { x: 0, y: 1 };
    run(world, 120);
    expect([placeOf(rider!), placeOf(leaver!)]).toEqual([
      [82, 2],
      [18, 18],
    ]);
  });
});

it('lets a path follower that is thrown off its way arrive', () => {
  const world = worldOf(['.........', '..#####..', '.........']);
  const follower = pathFollower({ speed: 60 });
  const actor = world.spawn({ ...box, x: 2, y: 2, behaviour: follower });
  follower.goTo(actor, { x: 136, y: 8 });
  run(world, 5);
  actor.impulse({ x: 0, y: 400 }, { stun: true });
  run(world, 400);
  expect(placeOf(actor.middle)).toEqual([136, 8]);
});

describe('in a snapshot', () => {
  const start = () => {
    const world = worldOf(blank(9, 9));
    const actor = world.spawn({ ...box, behaviour: walker({ speed: 60, cellByCell: true }) });
    actor.intent = { x: 1, y: 0 };
    return { world, actor };
  };

  it('goes on exactly, from any tick', () => {
    const { world, actor } = start();
    actor.impulse({ x: -0, y: 190 }, { duration: 0.1, stun: true });
    actor.impulse({ x: 7, y: 3 }, { duration: 0.15, name: 'wind', fade: false });
    const saves: Snapshot[] = [];
    run(world, 20, () => saves.push(JSON.parse(JSON.stringify(world.snapshot()))));
    for (const [tick, save] of saves.entries()) {
      const other = start();
      other.actor.impulse({ x: 99, y: 0 }, { stun: true });
      other.world.restore(save);
      run(other.world, 19 - tick);
      expect(other.world.snapshot()).toEqual(world.snapshot());
    }
  });

  it('is checked', () => {
    const { world, actor } = start();
    actor.impulse({ x: 1, y: 0 }, { duration: Infinity });
    const save: Snapshot = JSON.parse(JSON.stringify(world.snapshot()));
    world.restore(save);
    save.actors[0]!.impulses![0]!.left = -1;
    expect(() => world.restore(save)).toThrow('impulses[0].left must be');
  });
});

it.each([
  [{ x: Number.NaN, y: 0 }, {}, 'velocity.x must be'],
  [{ x: 0, y: 0 }, { duration: -1 }, 'duration must be'],
  [{ x: 0, y: 0 }, { stun: 1 }, 'stun must be'],
  [{ x: 0, y: 0 }, { duraton: 1 }, 'duration'],
])('refuses %j with %j', (velocity, options: object, message) => {
  const actor = worldOf(blank(3, 3)).spawn(box);
  expect(() => actor.impulse(velocity, options)).toThrow(message);
  expect(actor.hasImpulse()).toBe(false);
});
