import { describe, expect, it } from 'vitest';
import { LAYOUTS, dice, distance, mazeOf, middleOf, spawnIn } from '../../../../tests/support/mazes.js';
import { withDice } from '../../../../tests/support/random-scene.js';
import { LEGEND, blank, placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { type PathFollowerOptions, type World, findPath, pathFollower, walker, wanderer } from '../index.js';

const WALL = 1;
const DOOR = 2;
const SLOPE = 3;
const BODY = { width: 12, height: 12 };
const at = (column: number, row: number) => ({ x: column * 16 + 8, y: row * 16 + 8 });

/** A follower of 12 × 12 with its middle at a cell, which may be a fraction. */
function setUp(rows: string[], column: number, row: number, options?: Partial<PathFollowerOptions>) {
  const world = worldOf(rows, { legend: { '#': LEGEND['#'], D: { form: 'door' } } });
  const follower = pathFollower({ speed: 90, ...options });
  const actor = world.spawn({ x: column * 16 + 2, y: row * 16 + 2, ...BODY, behaviour: follower });
  const state = () => [follower.statusOf(actor), ...placeOf(middleOf(actor))];
  return { world, follower, actor, state, tiles: world.map.layer('tiles') };
}

/** Builds a square of walls. */
function bury(world: World, column: number, row: number, reach: number): void {
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++)
      world.map.layer('tiles').set(column + across, row + down, WALL);
  }
}

describe('a path from inside a wall', () => {
  it.each([
    [0, [at(1, 0), at(0, 0)]],
    [4, [at(3, 0), at(4, 0)]],
  ])('leaves it on the side of the goal, in column %d, if it is in the middle', (column, path) => {
    expect(findPath(worldOf(['..#..']), at(2, 0), at(column, 0), BODY)?.slice(-2)).toEqual(path);
  });

  it('does not cross to the far side, as no actor can', () => {
    const world = worldOf(['..#..']);
    expect(findPath(world, at(1.8, 0), at(0, 0), BODY)?.at(-1)).toEqual(at(0, 0));
    expect(findPath(world, at(1.8, 0), at(4, 0), BODY)).toBeUndefined();
  });

  it('does not travel along inside the wall to a shut room', () => {
    const world = worldOf(['......#.', '########', '......#.']);
    expect(findPath(world, at(0, 1), at(2, 2), BODY)?.at(-1)).toEqual(at(2, 2));
    expect(findPath(world, at(0, 1), at(7, 2), BODY)).toBeUndefined();
  });

  it('does not come out in a cell that costs Infinity, if there is another', () => {
    const cost = (column: number, row: number) => (column === 2 && row === 0 ? Infinity : 1);
    const path = findPath(worldOf(['.#..', '....']), at(1, 0), at(3, 0), { ...BODY, cost })!;
    expect(path.filter(({ x, y }) => x > 32 && x < 48 && y < 16)).toEqual([]);
  });

  it('does not come out in a pit that it could not leave, if there is another way', () => {
    const world = worldOf(['#..', '...', '...']);
    world.map.setElevation(1, 0, -100);
    expect(findPath(world, at(0.6, 0), at(2, 2), BODY)?.at(-1)).toEqual(at(2, 2));
  });

  it('gives up at the limit, and where there is no way out', () => {
    const world = worldOf(['#######.', ...Array.from({ length: 7 }, () => '########')]);
    expect(findPath(world, at(1, 6), at(7, 0), BODY)?.at(-1)).toEqual(at(7, 0));
    expect(findPath(world, at(1, 6), at(7, 0), { ...BODY, limit: 20 })).toBeUndefined();
    expect(findPath(world, at(1, 6), at(7, 0), { width: 20, height: 20 })).toBeUndefined();
  });
});

it('a path for a wide body ends at the foot of a cliff that is raised beside its goal', () => {
  const world = worldOf(blank(6, 2));
  world.map.setElevation(4, 0, 100);
  expect(findPath(world, { x: 16, y: 16 }, { x: 60, y: 16 }, { width: 24, height: 24 })?.at(-1)).toEqual({
    x: 48,
    y: 16,
  });
});

describe('a path follower', () => {
  it.each([0, 1, 3])('walks out of walls that reach %d cells round it, and never jumps', (reach) => {
    const { world, follower, actor, state } = setUp(blank(11, 9), 4.2, 3.9);
    follower.goTo(actor, at(10, 4));
    world.step();
    bury(world, 4, 4, reach);
    run(world, 300, () => expect(distance(actor, { x: actor.previousX, y: actor.previousY })).toBeLessThan(1.5001));
    expect(state()).toEqual(['arrived', 168, 72]);
  });

  it('backs out by the near side of a wall that is built on it, and goes round', () => {
    const { world, follower, actor, state, tiles } = setUp(['.....', '.###.', '.....'], 1.7, 0);
    follower.goTo(actor, at(4, 0));
    world.step();
    tiles.set(2, 0, WALL);
    run(world, 160);
    expect(state()).toEqual(['arrived', 72, 8]);
  });

  it('comes in from beyond a solid edge', () => {
    const { world, follower, actor, state } = setUp(blank(3, 1), -4, 0);
    follower.goTo(actor, at(2, 0));
    run(world, 70);
    expect(state()).toEqual(['arrived', 40, 8]);
  });

  it.each([true, false])('leaves a door that is put on it, when throughDoors is %s', (throughDoors) => {
    const { world, follower, actor, state, tiles } = setUp(blank(5, 2), 0.8, 0, { throughDoors });
    tiles.set(1, 0, DOOR);
    follower.goTo(actor, at(4, 0));
    run(world, 120);
    expect([...state(), world.doorAt(1, 0)!.isOpen]).toEqual(['arrived', 72, 8, throughDoors]);
  });

  it('opens a door that it is in together with walls', () => {
    const { world, follower, actor, state } = setUp(['....', '.#D.', '..#.'], 1.7, 1.4, { throughDoors: true });
    follower.goTo(actor, at(3, 0));
    run(world, 120);
    expect(state()).toEqual(['arrived', 56, 8]);
  });

  it('leaves a solid actor that is put on it', () => {
    const { world, follower, actor, state } = setUp(blank(8, 5), 2, 2);
    world.spawn({ x: 26, y: 20, width: 40, height: 40 });
    follower.goTo(actor, at(7, 2));
    run(world, 200);
    expect(state()).toEqual(['arrived', 120, 40]);
  });

  it.each(['a wall', 'a door', 'a cliff', 'an actor'])('waits while %s is on its goal, and then goes on', (thing) => {
    const { world, follower, actor, state, tiles } = setUp(blank(5, 2), 0, 0);
    follower.goTo(actor, at(4, 0));
    world.step();
    const other = thing === 'an actor' ? spawnIn(world, { column: 4, row: 0 }) : undefined;
    if (thing === 'a cliff') world.map.setElevation(4, 0, 100);
    else if (!other) tiles.set(4, 0, thing === 'a wall' ? WALL : DOOR);
    run(world, 90);
    expect(follower.statusOf(actor)).toBe('noWay');
    world.remove(other);
    world.map.setElevation(4, 0, 0);
    tiles.set(4, 0, 0);
    run(world, 90);
    expect(state()).toEqual(['arrived', 72, 8]);
  });

  it('leaves out a point of its patrol while that is built over', () => {
    const { world, follower, actor, tiles } = setUp(blank(4, 4), 0, 0);
    const visitsIn = (ticks: number) => {
      const corners = new Set<string>();
      run(world, ticks, () =>
        corners.add(`${Math.floor(middleOf(actor).x / 16)},${Math.floor(middleOf(actor).y / 16)}`),
      );
      return ['3,0', '3,3', '0,3'].filter((corner) => corners.has(corner));
    };
    follower.patrol(actor, [at(3, 0), at(3, 3), at(0, 3)]);
    tiles.set(3, 3, WALL);
    expect(visitsIn(150)).toEqual(['3,0', '0,3']);
    tiles.set(3, 3, 0);
    expect(visitsIn(200)).toEqual(['3,0', '3,3', '0,3']);
  });

  it('catches a target that sticks out of a wall, by that side', () => {
    const { world, follower, actor, state } = setUp(['..#..', '.....'], 0, 0);
    const target = world.spawn({ x: 40, y: 2, ...BODY });
    follower.chase(actor, target);
    run(world, 120);
    const gap = Math.max(Math.abs(actor.x - target.x), Math.abs(actor.y - target.y)) - 12;
    expect([state()[0], gap]).toEqual(['arrived', expect.closeTo(0)]);
  });
});

it('a follower among random edits ends at its goal, unless there is then no way', () => {
  let arrivals = 0;
  withDice(30, (roll) => {
    const world = worldOf(blank(10, 10), { legend: { '#': LEGEND['#'], D: { form: 'door' }, '/': LEGEND['/'] } });
    const options = { speed: roll.pick([60, 90, 400]), throughDoors: roll.chance(0.5), diagonals: roll.chance(0.7) };
    const follower = pathFollower(options);
    const size = roll.pick([4, 12, 16, 24]);
    const actor = world.spawn({ x: 2, y: 2, width: size, height: size, behaviour: follower });
    const goal = { x: roll.length(100, 140), y: roll.length(100, 140) };
    follower.goTo(actor, goal);
    for (let edit = 0; edit < 8; edit++) {
      run(world, roll.pick([0, 1, 6, 15]));
      const { x, y } = roll.chance(0.1) ? goal : middleOf(actor);
      const place = { x: x + roll.length(-14, 14), y: y + roll.length(-14, 14) };
      const [column, row] = [place.x, place.y].map((pixels) => Math.min(Math.max(Math.floor(pixels / 16), 0), 9));
      roll.pick([
        () => world.map.layer('tiles').set(column!, row!, roll.pick([WALL, WALL, DOOR, SLOPE])),
        () => world.map.layer('tiles').set(column!, row!, roll.pick([WALL, DOOR, 0])),
        () => world.map.setElevation(column!, row!, roll.pick([-20, 6, 20])),
        () => world.spawn({ x: place.x - 5, y: place.y - 5, width: roll.length(4, 20), height: roll.length(4, 20) }),
      ])();
    }
    for (let tick = 0; tick < 900 && follower.statusOf(actor) !== 'arrived'; tick++) world.step();
    const hasArrived = follower.statusOf(actor) === 'arrived';
    arrivals += Number(hasArrived);
    expect(hasArrived ? undefined : findPath(world, actor, goal, { ...options, avoid: () => true })).toBeUndefined();
  });
  expect(arrivals).toBeGreaterThan(15);
});

describe('a walker that goes cell by cell', () => {
  const stepper = walker({ speed: 90, cellByCell: true });

  it.each([
    [{ x: 1, y: 0 }, at(6, 3)],
    [{ x: 0, y: -1 }, at(3, 0)],
  ])('is steered towards %o out of the middle of many walls', (intent, end) => {
    const world = worldOf(blank(7, 7));
    const actor = spawnIn(world, { column: 3, row: 3 }, { ...BODY, behaviour: stepper });
    world.step();
    bury(world, 3, 3, 2);
    run(world, 10);
    expect(middleOf(actor)).toEqual(at(3, 3));
    actor.intent = intent;
    run(world, 60);
    expect(placeOf(middleOf(actor))).toEqual([end.x, end.y]);
  });
});

describe.each(LAYOUTS)('on a %s map, with walls built at random on and around it', (_, layout) => {
  /** An actor of a random size near the middle of the map, and whether a plain actor there could walk straight out. */
  function buried(seed: number) {
    const random = dice(seed);
    const world = mazeOf(blank(14, 18), layout, { edges: seed % 2 === 0 ? 'solid' : 'wrap', seed });
    const { x, y } = world.map.grid.cellToWorld(7, 9);
    const box = { x: x - 12 * random(), y: y - 10 * random(), width: 2 + 6 * random(), height: 2 + 6 * random() };
    const actor = world.spawn(box);
    const share = [0.4, 0.7, 1][seed % 3]!;
    for (let index = 0; index < 25; index++) {
      if (index === 12 || random() < share)
        world.map.layer('tiles').set(5 + (index % 5), 7 + Math.floor(index / 5), WALL);
    }
    const goal = world.map.grid.cellToWorld(1, 2);
    const exits = [0, 1, 2, 3].flatMap((side) => {
      Object.assign(actor, { x: box.x, y: box.y });
      for (let tick = 0; tick < 120 && actor.embedded; tick++)
        world.move(actor, [1, 0, -1, 0][side]!, [0, 1, 0, -1][side]!);
      return actor.embedded ? [] : [Boolean(findPath(world, actor, goal))];
    });
    Object.assign(actor, { x: box.x, y: box.y });
    return {
      seed,
      world,
      actor,
      goal,
      canLeave: exits.length > 0,
      canArrive: exits.length > 0 && !exits.includes(false),
    };
  }
  const seeds = Array.from({ length: 9 }, (_unused, seed) => seed);

  it('a follower arrives if a plain actor could', () => {
    const cases = seeds.map(buried).filter(({ canArrive }) => canArrive);
    const follower = pathFollower({ speed: 120 });
    const lost = cases.filter(({ world, actor, goal }) => {
      actor.behaviour = follower;
      follower.goTo(actor, goal);
      run(world, 360);
      return follower.statusOf(actor) !== 'arrived';
    });
    expect(lost.map(({ seed }) => seed)).toEqual([]);
    expect(cases.length).toBeGreaterThan(2);
  });

  it.each([
    ['a wanderer', wanderer({ speed: 120 })],
    ['a cell walker', walker({ speed: 120, cellByCell: true })],
  ])('%s gets out if a plain actor could', (_name, behaviour) => {
    const cases = seeds.map(buried).filter(({ canLeave }) => canLeave);
    const stillInside = cases.filter(({ world, actor }) => {
      actor.behaviour = behaviour;
      actor.intent = { x: 1, y: 0 };
      for (let tick = 0; tick < 180 && actor.embedded; tick++) world.step();
      return actor.embedded;
    });
    expect(stillInside.map(({ seed }) => seed)).toEqual([]);
    expect(cases.length).toBeGreaterThan(2);
  });
});
