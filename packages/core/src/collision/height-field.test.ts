import { describe, expect, it } from 'vitest';
import { Dice } from '../../../../tests/support/random-scene.js';
import { FREE, blank, hillsOf, run, walk, worldOf } from '../../../../tests/support/worlds.js';
import { type Stagger, TileMap, World, findPath, pathFollower } from '../index.js';

const box = { x: 2, y: 2, width: 12, height: 12 };

describe('an actor on uneven ground', () => {
  it('stands on the highest ground under its box, and not on what it only touches', () => {
    const world = hillsOf(['135']);
    const heights = [2, 4, 5, 16, 21].map((x) => world.spawn({ ...box, x }).z);
    expect(heights).toEqual([4, 4, 12, 12, 20]);
  });

  it('keeps the clearance that it was given, and is never under the ground', () => {
    const world = hillsOf(['132']);
    const actor = world.spawn({ ...box, z: 10 });
    world.move(actor, 16, 0);
    expect([actor.z, actor.elevation]).toEqual([18, 12]);
    actor.x = 34;
    expect(actor.z).toBe(14);
    actor.z = 0;
    expect(actor.z).toBe(8);
  });

  it('has the height of its last place as previousZ for one tick, and none to blend after a jump', () => {
    const world = hillsOf(['02']);
    const actor = world.spawn({ ...box, x: 3.5, z: 1, vx: 60 });
    world.step();
    expect([actor.previousZ, actor.z]).toEqual([1, 9]);
    world.step();
    expect([actor.previousZ, actor.z]).toEqual([9, 9]);
    actor.x = 0;
    expect([actor.previousZ, actor.z]).toEqual([1, 1]);
  });

  it('climbs half a cell, and stops flush at more with the contact of a wall', () => {
    const world = hillsOf(['025']);
    const actor = world.spawn(box);
    const heard: unknown[] = [];
    actor.on('contact', ({ cell, normal }) => heard.push([cell, normal]));
    actor.on('separate', () => heard.push('separate'));
    walk(world, actor, 1.5, 30);
    run(world, 3);
    expect([actor.x, actor.z, actor.embedded]).toEqual([20, 8, false]);
    expect(heard).toEqual([
      [
        { column: 2, row: 0 },
        { x: -1, y: 0 },
      ],
    ]);
    world.move(actor, 1, 0);
    expect(actor.blocked).toEqual({ ...FREE, right: true });
  });

  it.each([
    [0, 4],
    [8, 20],
    [12, 36],
    [Infinity, 52],
  ])('with a stepHeight of %s gets to %s in a move of any length', (stepHeight, x) => {
    for (const dx of [60, 1e9]) {
      const world = hillsOf(['025^']);
      const actor = world.spawn({ ...box, stepHeight });
      world.move(actor, dx, 0);
      expect(actor.x).toBe(x);
    }
  });

  it('climbs stairs of just its limit, though their heights are rounded', () => {
    const world = worldOf(blank(200, 1));
    world.map.elevation.fill((column) => 1000 + column * 0.1);
    const actor = world.spawn({ ...box, stepHeight: 0.1 });
    world.move(actor, 1e4, 0);
    expect(actor.x).toBe(200 * 16 - 12);
  });

  it('jumps down any cliff, and cannot go back', () => {
    const world = hillsOf(['^..']);
    const actor = world.spawn(box);
    world.move(actor, 30, 0);
    world.move(actor, -30, 0);
    expect([actor.x, actor.z]).toEqual([16, 0]);
  });

  it('crosses a gap that is narrower than itself, and falls into one that is not', () => {
    const ends = [17, 16].map((width) => {
      const world = hillsOf(['^^.^^']);
      const actor = world.spawn({ ...box, width });
      world.move(actor, 50, 0);
      return [actor.x, actor.z];
    });
    expect(ends).toEqual([
      [52, 100],
      [32, 0],
    ]);
  });

  it('is lifted by ground that is raised under a corner of it, and walks off', () => {
    const world = worldOf(blank(3, 3));
    const actor = world.spawn({ ...box, x: 5, y: 5 });
    world.map.setElevation(1, 1, 500);
    expect([actor.z, actor.embedded]).toEqual([500, false]);
    world.move(actor, 30, 30);
    expect([actor.x, actor.y, actor.z]).toEqual([35, 35, 0]);
  });

  it('is not helped up a step by its clearance', () => {
    const world = hillsOf(['05']);
    expect(world.check(world.spawn({ ...box, z: 50 }), 9, 0).x).toBe(4);
  });

  it('pushes a crate only as far as the crate can climb', () => {
    const world = hillsOf(['0013']);
    const hero = world.spawn(box);
    const crate = world.spawn({ ...box, x: 16, pushable: true, stepHeight: 4 });
    world.move(hero, 99, 0);
    expect([hero.x, crate.x, crate.z]).toEqual([24, 36, 4]);
  });

  it('goes over cliffs if it passes through walls or is kinematic', () => {
    for (const options of [{ wallResponse: 'pass' }, { kinematic: true }] as const) {
      const world = hillsOf(['.^']);
      const actor = world.spawn({ ...box, ...options });
      world.move(actor, 16, 0);
      expect(actor.z).toBe(100);
    }
  });

  it('takes the land beyond open edges for a plain at 0', () => {
    const world = hillsOf(['.^'], { edges: 'open' });
    world.map.setElevation(0, 0, -50);
    const [inPit, outside] = [world.spawn(box), world.spawn({ ...box, x: 1e6 })];
    world.move(inPit, -1e6, 0);
    world.move(outside, -1e7, 0);
    expect([inPit.x, inPit.z, outside.x, outside.z]).toEqual([0, -50, 32, 0]);
  });

  it('stands on the ground across the seam of a wrapping map', () => {
    expect(hillsOf(['5..'], { edges: 'wrap' }).spawn({ ...box, x: 40 }).z).toBe(20);
  });

  it.each([-1, NaN, '8', -Infinity] as number[])('refuses a stepHeight of %s', (stepHeight) => {
    const world = worldOf(['.']);
    expect(() => world.spawn({ ...box, stepHeight })).toThrow('stepHeight must be');
    expect(() => world.sweep(box, 1, 0, { stepHeight })).toThrow('stepHeight must be');
  });
});

describe('a sweep', () => {
  it('climbs as far as its option says, or else its actor, or else half a cell', () => {
    const world = hillsOf(['025^']);
    const actor = world.spawn({ ...box, stepHeight: 12, solid: false });
    const met = [
      world.sweep(box, 48, 0),
      world.sweep(actor, 48, 0),
      world.sweep(actor, 48, 0, { stepHeight: 0 }),
      world.sweep(actor, 48, 0, { traits: [] }),
    ];
    expect(met.map((contact) => contact?.cell?.column)).toEqual([2, 3, 1, undefined]);
  });
});

describe('a free place', () => {
  it('does not hang over a cliff, but may over a stair', () => {
    const world = hillsOf(['02^']);
    const near = (x: number, options = {}) => world.findFreePlace({ ...box, near: { x, y: 2 }, ...options }).x;
    expect([near(10), near(23), near(29), near(23, { stepHeight: Infinity })]).toEqual([10, 20, 32, 23]);
  });
});

const LAYOUTS = (['x', 'y'] as const).flatMap((axis) =>
  [0, 12].map((sideLength): Stagger => ({ axis, index: 'odd', sideLength })),
);

describe.each(LAYOUTS)('where cells interlock along $axis, with sides of $sideLength', (stagger) => {
  function crater(): World {
    const orientation = stagger.sideLength > 0 ? 'hexagonal' : 'staggered';
    const map = new TileMap({ columns: 8, rows: 8, tileWidth: 32, tileHeight: 24, orientation, stagger });
    map.elevation.fill(100);
    map.elevation.fill((column) => column / 4, { column: 2, row: 2, columns: 4, rows: 4 });
    return new World(map, { edges: 'open' });
  }

  it('an actor stays in a crater at any speed, and names the cells of its rim', () => {
    const world = crater();
    const dice = new Dice(3);
    const actor = world.spawn({ ...world.map.grid.cellToWorld(3, 4), width: 5.3, height: 4.7, cornerCorrection: 2 });
    const rim: number[] = [];
    for (let turn = 0; turn < 300; turn++) {
      const most = dice.pick([4, 40, 4000]);
      world.move(actor, dice.length(-most, most), dice.pick([0, dice.length(-most, most)]));
      expect(actor.z).toBeGreaterThanOrEqual(0.5);
      expect(actor.z).toBeLessThanOrEqual(1.25);
      for (const { cell } of actor.contacts) rim.push(world.map.elevationAt(cell!.column, cell!.row));
    }
    expect(rim.length).toBeGreaterThan(100);
    expect(new Set(rim)).toEqual(new Set([100]));
  });

  it('a follower goes round a raised cell, and finds no way up it', () => {
    const world = crater();
    const { grid } = world.map;
    world.map.elevation.fill(0);
    world.map.setElevation(3, 3, 30);
    const [middle, next] = [grid.cellToWorld(3, 3), grid.neighbours(3, 3)[0]!];
    const from = grid.cellToWorld(next.column, next.row);
    const follower = pathFollower({ speed: 120 });
    const actor = world.spawn({ x: from.x - 3, y: from.y - 3, width: 6, height: 6, behaviour: follower });
    expect(findPath(world, actor, middle)).toBeUndefined();
    follower.goTo(actor, { x: 2 * middle.x - from.x, y: 2 * middle.y - from.y });
    run(world, 60, () => expect([actor.z, actor.contacts]).toEqual([0, []]));
    expect(follower.statusOf(actor)).toBe('arrived');
  });

  it('corner correction leads an actor along a slanting cliff', () => {
    const world = crater();
    world.map.elevation.fill(0);
    world.map.setElevation(3, 3, 30);
    const { x, y } = world.map.grid.cellToWorld(3, 3);
    const actor = world.spawn({ x: x - 40, y: y + 7, width: 6, height: 6, cornerCorrection: 3 });
    walk(world, actor, 1, 80, () => expect(actor.z).toBe(0));
    expect(actor.x).toBeGreaterThan(x + 20);
  });

  it('a raised cell hides what is behind it', () => {
    const world = crater();
    const { grid } = world.map;
    const [middle, next] = [grid.cellToWorld(3, 3), grid.neighbours(3, 3)[0]!];
    const from = grid.cellToWorld(next.column, next.row);
    const to = { x: 2 * middle.x - from.x, y: 2 * middle.y - from.y };
    expect(world.lineOfSight(from, to)).toBe(true);
    world.map.setElevation(3, 3, 30);
    expect(world.raycast(from, to)?.cell).toEqual({ column: 3, row: 3 });
  });
});
