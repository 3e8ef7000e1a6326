import { describe, expect, it } from 'vitest';
import { FREE, blank, placeOf, polygon, run, walk, worldOf } from '../../../../tests/support/worlds.js';
import type { World } from '../world/index.js';

const gravity = 900;
const GROUNDED = { ...FREE, down: true };
const size = { width: 10, height: 10 };
const platform = { width: 40, height: 8, kinematic: true };

function squashesIn(world: World): unknown[] {
  const squashes: unknown[] = [];
  world.on('squash', (actor, { actor: by }) => squashes.push([actor.id, by?.id]));
  return squashes;
}

describe.each([false, true])('a moving platform whose oneWay is %s', (oneWay) => {
  describe.each(['open', 'wrap'] as const)('with %s edges', (edges) => {
    it.each([
      [70, 0],
      [-70, 0],
      [0, -70],
      [0, 70],
      [50, -90],
      [-50, 90],
      [1500, 1300],
      [-1500, -1300],
    ])('carries a pile of riders at %d, %d px a second, all grounded', (vx, vy) => {
      const world = worldOf(blank(8, 8), { gravity, edges });
      const top = world.spawn({ x: 14.5, y: 50 - 13.7 - 10, ...size });
      const pair = [10, 21.3].map((x) => world.spawn({ x, y: 50 - 13.7, width: 11.3, height: 13.7 }));
      const lift = world.spawn({ x: 0, y: 50, ...platform, oneWay, vx, vy });
      const squashes = squashesIn(world);
      const apart = (a: number, b: number) => (((a - b) % 128) + 128) % 128;
      run(world, 240, () => {
        const seats = [top, ...pair].map(({ x, y }) => placeOf({ x: apart(x, lift.x), y: apart(lift.y, y) }));
        expect(seats).toEqual([
          [14.5, 23.7],
          [10, 13.7],
          [21.3, 13.7],
        ]);
        expect([top, ...pair].map(({ blocked }) => blocked)).toEqual([GROUNDED, GROUNDED, GROUNDED]);
      });
      expect([apart(lift.x + 1, vx * 4), apart(lift.y, vy * 4), squashes]).toEqual([
        expect.closeTo(1, 6),
        expect.closeTo(50, 6),
        [],
      ]);
    });
  });

  it.each([-60, 60])('is walked on and jumped from while it moves down at %d px a second', (vy) => {
    const world = worldOf(['.'], { gravity, edges: 'open' });
    const lift = world.spawn({ x: 0, y: 50, ...platform, oneWay, vx: 30, vy });
    const hero = world.spawn({ x: 0, y: 40, ...size });
    walk(world, hero, 1, 20, () => expect([hero.y, hero.blocked]).toEqual([expect.closeTo(lift.y - 10, 9), GROUNDED]));
    expect(hero.x).toBeCloseTo(30, 9);
    hero.vy = -300;
    walk(world, hero, 0, 5, () => expect(hero.blocked).toEqual(FREE));
  });
});

describe('a moving platform', () => {
  it('goes through walls, which scrape its rider off without a squash', () => {
    const world = worldOf(['...#....', '...#....', '...#....'], { gravity });
    const lift = world.spawn({ x: 0, y: 20, ...platform, vx: 120 });
    const rider = world.spawn({ x: 20, y: 10, ...size });
    const squashes = squashesIn(world);
    run(world, 40, () => expect(rider.embedded).toBe(false));
    expect([lift.x, placeOf(rider), squashes]).toEqual([80, [38, 38], []]);
  });

  it('sets its rider down on the floor that it sinks through', () => {
    const world = worldOf(['...', '...', '###'], { gravity, edges: 'open' });
    world.spawn({ x: 0, y: 20, ...platform, vy: 300 });
    const rider = world.spawn({ x: 20, y: 10, ...size });
    run(world, 20);
    expect([rider.y, rider.blocked]).toEqual([22, GROUNDED]);
  });

  it('carries on world.move too, and on world.check not at all', () => {
    const world = worldOf(blank(8, 8), { gravity });
    const lift = world.spawn({ x: 0, y: 50, ...platform });
    const rider = world.spawn({ x: 20, y: 40, ...size });
    expect([placeOf(world.check(lift, 30, -20)), placeOf(rider)]).toEqual([
      [30, 30],
      [20, 40],
    ]);
    world.move(lift, 30, -20);
    world.move(lift, 30, 0);
    expect(placeOf(rider)).toEqual([80, 20]);
  });

  it('keeps a rider that it rises and moves away from at once', () => {
    const world = worldOf(blank(8, 8), { gravity });
    const lift = world.spawn({ x: 0, y: 50, ...platform });
    const rider = world.spawn({ x: -9, y: 40, ...size });
    world.move(lift, 5, -5);
    expect(placeOf(rider)).toEqual([-4, 35]);
  });

  it.each([0, -40, 40])('carries a rider once who stands on its neighbour too, at a vy of %d', (vy) => {
    const world = worldOf(['.'], { gravity, edges: 'open' });
    for (const x of [0, 40]) world.spawn({ x, y: 50, ...platform, vx: 60, vy });
    const rider = world.spawn({ x: 35, y: 40, ...size });
    run(world, 60);
    expect(placeOf(rider)).toEqual([95, 40 + vy]);
  });

  it('lifts a crowd of 300', () => {
    const world = worldOf(['.'], { gravity, edges: 'open' });
    const lift = world.spawn({ x: 0, y: 50, ...platform, width: 3000, vy: -60 });
    for (let index = 0; index < 300; index++) world.spawn({ x: index * 10, y: 40, ...size });
    run(world, 3);
    expect(lift.y).toBe(47);
  });

  it.each([-60, 0, 60, 300])('that is one-way is dropped through at a vy of %d', (vy) => {
    const world = worldOf(['.'], { gravity, edges: 'open' });
    const lift = world.spawn({ x: 0, y: 50, ...platform, oneWay: true, vy });
    const rider = world.spawn({ x: 20, y: 40, ...size });
    run(world, 5);
    expect(rider.dropThrough()).toBe(true);
    run(world, 60);
    expect(rider.y).toBeGreaterThan(lift.y + 8);
  });

  it('carries nothing that has no gravity, and passes through others of its kind', () => {
    const world = worldOf(blank(8, 8));
    const lift = world.spawn({ x: 0, y: 50, ...platform, vx: 600 });
    const others = [world.spawn({ x: 20, y: 40, ...size }), world.spawn({ x: 45, y: 50, ...platform })];
    world.step();
    expect([lift.x, ...others.map(({ x }) => x)]).toEqual([10, 20, 45]);
  });
});

describe('a moving solid', () => {
  const piston = { x: 0, y: 0, width: 16, height: 32, kinematic: true };

  it('pushes any actor by the overlap only', () => {
    const world = worldOf(blank(8, 2));
    const actor = world.spawn({ x: 20, y: 4, ...size, response: 'stop' });
    world.move(world.spawn(piston), 10, 0);
    expect(placeOf(actor)).toEqual([26, 4]);
  });

  it('reports a squash in each tick that there is no room, and waits with its speed', () => {
    const world = worldOf(['...#', '...#']);
    const ram = world.spawn({ ...piston, vx: 240 });
    const actor = world.spawn({ x: 20, y: 4, ...size });
    const squashes = squashesIn(world);
    run(world, 5);
    expect(squashes).toEqual([]);
    run(world, 2);
    expect(squashes).toEqual([
      [actor.id, ram.id],
      [actor.id, ram.id],
    ]);
    expect([ram.x, ram.vx, ram.blocked.right, actor.x, actor.embedded]).toEqual([22, 240, true, 38, false]);
    actor.on('squash', () => world.remove(actor));
    run(world, 2);
    expect(ram.x).toBe(26);
  });

  it('squashes every actor of a pile once, and not the one beside it, who stays on board', () => {
    const world = worldOf(['#..', '...', '...', '...'], { gravity });
    const lift = world.spawn({ x: 0, y: 36, ...platform, vy: -60 });
    const beside = world.spawn({ x: 25, y: 26, ...size });
    const pile = [
      world.spawn({ x: 0, y: 26, width: 5, height: 10 }),
      world.spawn({ x: 5, y: 26, width: 5, height: 10 }),
      world.spawn({ x: 0, y: 16, ...size }),
    ];
    const squashes = squashesIn(world);
    world.step();
    expect(squashes).toHaveLength(3);
    expect(squashes).toEqual(expect.arrayContaining(pile.map(({ id }) => [id, lift.id])));
    expect([lift.y, beside.y, beside.blocked.down]).toEqual([36, 26, true]);
  });

  it('squashes against another, and across the seam of a wrapping map', () => {
    const world = worldOf(blank(4, 2), { edges: 'wrap' });
    const ram = world.spawn({ ...piston, x: 30 });
    world.spawn({ ...piston, x: 12 });
    const actor = world.spawn({ x: 50, y: 4, ...size });
    const squashes = squashesIn(world);
    world.move(ram, 20, 0);
    expect([actor.x, squashes]).toEqual([2, []]);
    world.move(ram, 1, 0);
    expect([ram.x, squashes]).toEqual([50, [[actor.id, ram.id]]]);
  });

  it('slides an actor along a slant, where there is room, without slowing or squashing', () => {
    const world = worldOf(blank(8, 8), { objects: [polygon('0,128 128,64 128,128')] });
    const ram = world.spawn({ ...piston, height: 128, vx: 60 });
    const actor = world.spawn({ x: 16, y: 105, ...size });
    const squashes = squashesIn(world);
    run(world, 40);
    expect([ram.x, placeOf(actor), squashes]).toEqual([40, [56, 85], []]);
  });

  it('is not held up by an actor that was put inside it', () => {
    const world = worldOf(blank(8, 2));
    const ram = world.spawn({ ...piston, vx: 60 });
    const actor = world.spawn({ x: 13, y: 8, ...size });
    run(world, 20);
    expect([ram.x, actor.x]).toEqual([20, 36]);
  });
});
