import { describe, expect, it } from 'vitest';
import { at } from '../../../../tests/support/brute-paths.js';
import { LAYOUTS, dice, mazeOf, openCells, randomRows, spawnIn } from '../../../../tests/support/mazes.js';
import { put, storeysOf } from '../../../../tests/support/storeys.js';
import { type SceneOptions, blank, mapObject, placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { type FlowFollowerOptions, TileMap, World, findPath, flowField, flowFollower, walker } from '../index.js';

const BODY = { width: 12, height: 12 };
const LEGEND = { '#': { solid: true }, D: { form: 'door' } } as const;

/** An actor of 12 × 12 in the top-left cell. */
function setUp(rows: string[], options?: Partial<FlowFollowerOptions>, scene?: SceneOptions) {
  const world = worldOf(rows, { legend: LEGEND, ...scene });
  const follower = flowFollower({ speed: 120, ...options });
  const add = (column: number, row: number) => spawnIn(world, { column, row }, { ...BODY, behaviour: follower });
  const actor = add(0, 0);
  return { world, follower, actor, add, state: () => [follower.statusOf(actor), ...placeOf(actor.middle)] };
}

describe('a flow field', () => {
  it('gives the next point, its direction and the distance left', () => {
    const field = flowField(worldOf(['.#.#.', '...#.']), at(2, 0), BODY);
    const read = (column: number) =>
      (['nextFrom', 'directionAt', 'distanceAt'] as const).map((ask) => field[ask](at(column, 0)));
    expect(read(0)).toEqual([at(0, 1), { x: 0, y: 1 }, 64]);
    expect(read(2)).toEqual([at(2, 0), { x: 0, y: 0 }, 0]);
    expect(read(4)).toEqual([undefined, { x: 0, y: 0 }, Infinity]);
  });

  it('steers a walker', () => {
    const { world, actor } = setUp(['.#.', '...']);
    const field = flowField(world, at(2, 0), BODY);
    actor.behaviour = walker({ speed: 60 });
    run(world, 70, () => (actor.intent = field.directionAt(actor)));
    expect(Math.hypot(actor.middle.x - 40, actor.middle.y - 8)).toBeLessThan(1);
  });

  it('follows an actor, new costs and a new map', () => {
    const { world, actor } = setUp(blank(4, 1));
    let toll = 1;
    const field = flowField(world, actor, { cost: () => toll });
    const distances = [() => {}, () => (actor.x += 16), () => ((toll = 2), field.refresh())].map((change) => {
      change();
      return field.distanceAt(at(3, 0));
    });
    world.map = TileMap.fromRows(['..#.'], { tileSize: 16 });
    expect([...distances, field.distanceAt(at(3, 0))]).toEqual([48, 32, 64, Infinity]);
  });

  it('is whole again after its cost has thrown', () => {
    let toll = 0;
    const field = flowField(worldOf(blank(9, 1)), at(0, 0), { cost: (column) => (column === 4 ? toll : 1) });
    expect(() => field.distanceAt(at(8, 0))).toThrow('The cost of cell 4, 0');
    toll = 1;
    expect(field.distanceAt(at(8, 0))).toBe(128);
  });

  it('searches no further than it is asked, even by one who is shut in on an endless map', () => {
    let asked = 0;
    const field = flowField(worldOf(['###', '#.#', '###'], { edges: 'open' }), at(9, 1), { cost: () => (asked++, 1) });
    expect([field.distanceAt(at(4, 1)), field.distanceAt(at(1, 1)), asked < 1000]).toEqual([80, Infinity, true]);
  });

  it.each([
    ['goal.x must be', () => flowField(worldOf(['.']), {} as never)],
    ['world must be', () => flowField({} as never, at(0, 0))],
    ['place.y must be', () => flowField(worldOf(['.']), at(0, 0)).nextFrom({ x: 0, y: Number.NaN })],
    ['width must be', () => flowFollower({ speed: 1, width: -1 })],
    ['speed must be', () => flowFollower({ speed: 0 })],
  ])('refuses with "%s"', (message, act) => {
    expect(act).toThrow(message);
  });
});

describe('a flow follower', () => {
  it.each([50, 100_000])('at %d pixels a second takes just the time that the way needs', (speed) => {
    const { world, follower, actor, state } = setUp(['.#.', '.#.', '...'], { speed });
    follower.goTo(actor, at(2, 0));
    run(world, Math.ceil((6 * 16 * 60) / speed));
    expect(state()).toEqual(['arrived', 40, 8]);
  });

  it('waits for a door to open, or with throughDoors opens it', () => {
    const [waits, opens] = [false, true].map((throughDoors) => {
      const scene = setUp(['.D.'], { throughDoors });
      scene.follower.goTo(scene.actor, at(2, 0));
      run(scene.world, 60);
      return scene;
    });
    expect([waits!.state()[0], opens!.state()[0]]).toEqual(['noWay', 'arrived']);
    waits!.world.doorAt(1, 0)!.open(0);
    run(waits!.world, 40);
    expect(waits!.state()).toEqual(['arrived', 40, 8]);
  });

  it('chases until it touches, again when they part, and no more once the quarry is gone', () => {
    const { world, follower, actor, add, state } = setUp(blank(8, 1));
    const quarry = add(3, 0);
    follower.chase(actor, quarry);
    const after = (change: () => void) => (change(), run(world, 40), state());
    expect([after(() => {}), after(() => (quarry.x += 48)), after(() => world.remove(quarry))]).toEqual([
      ['arrived', 44, 8],
      ['arrived', 92, 8],
      ['idle', 92, 8],
    ]);
  });

  it.each([
    ['out of a wall', ['##...', '##...', '.....'], []],
    [
      'through a doorway off the grid',
      blank(5, 3),
      [mapObject({ x: 36, width: 8, height: 7 }), mapObject({ id: 2, x: 36, y: 21, width: 8, height: 27 })],
    ],
  ])('finds its way %s', (_, rows, objects) => {
    const { world, follower, actor, state } = setUp(rows, {}, { objects });
    follower.goTo(actor, at(4, 2));
    run(world, 90);
    expect(state()).toEqual(['arrived', 72, 40]);
  });

  it('gets round an actor that stands in the way', () => {
    const { world, follower, actor, add, state } = setUp(blank(5, 3));
    add(2, 0);
    follower.goTo(actor, at(4, 0));
    run(world, 600);
    expect(state()).toEqual(['arrived', 72, 8]);
  });

  it('goes under a bridge, up the stairs and over it', () => {
    const world = storeysOf([['####.###', '#688=888', '#4##.###', '#2...###']]);
    const follower = flowFollower({ speed: 120 });
    const actor = put(world, 4, 0, { behaviour: follower });
    follower.goTo(actor, at(7, 1));
    run(world, 130);
    expect([follower.statusOf(actor), actor.middle, actor.z]).toEqual(['arrived', at(7, 1), 32]);
  });

  it.each(LAYOUTS)('arrives wherever there is a path on random %s maps', (_, layout) => {
    for (let seed = 0; seed < 8; seed++) {
      const random = dice(seed);
      const rows = randomRows(random, 8, 0.25);
      const world = mazeOf(rows, layout, { edges: seed % 4 < 2 ? 'solid' : 'wrap', seed });
      const options = { diagonals: seed % 2 === 0 };
      const follower = flowFollower({ speed: 600, ...options });
      const body = { width: 1 + 7 * random(), height: 1 + 7 * random() };
      const actor = world.spawn({ ...world.findFreePlace(body), ...body, behaviour: follower });
      const { column, row } = openCells(rows).at(-seed)!;
      const goal = world.map.grid.cellToWorld(column, row);
      const path = findPath(world, actor, goal, options);
      follower.goTo(actor, goal);
      run(world, 4 * (path?.length ?? 0) + 2);
      expect(follower.statusOf(actor), `seed ${seed}`).toBe(path ? 'arrived' : 'noWay');
    }
  });
});

describe('a crowd of solid actors', () => {
  const ROOMS = ['.....#....', '..........', '.....#....', '.....#....', '.....#....'];

  /** Fills all but the back of the western room. */
  function crowdOf(size: number) {
    const world = worldOf(ROOMS);
    const follower = flowFollower({ speed: 120 });
    const quarry = world.spawn({ x: 150, y: 70, width: 8, height: 8 });
    for (let y = 0; y + size <= 80; y += size) {
      for (let x = 80 - size; x >= 16; x -= size) {
        follower.chase(world.spawn({ x, y, width: size, height: size, behaviour: follower }), quarry);
      }
    }
    return { world, quarry };
  }

  it.each([11, 13, 16])(
    'of %d pixels all gets through a doorway of one cell, at a third of the best pace or more',
    (size) => {
      const { world, quarry } = crowdOf(size);
      run(world, (3 * (world.actors.length * size + 64)) / 2, () => {
        for (const actor of world.actors) if (actor !== quarry && actor.x > 120) world.remove(actor);
      });
      expect(world.actors).toHaveLength(1);
    },
  );

  it('goes on alike from a snapshot, in a new world with a new behaviour', () => {
    const { world, quarry } = crowdOf(13);
    quarry.vy = -20;
    run(world, 70);
    const copy = new World(worldOf(ROOMS).map);
    const behaviour = flowFollower({ speed: 120 });
    copy.restore(JSON.parse(JSON.stringify(world.snapshot())), {
      revive: (actor) => (actor.behaviour = actor.width === 13 ? behaviour : undefined),
    });
    for (const each of [world, copy]) run(each, 100);
    expect(copy.snapshot()).toEqual(world.snapshot());
  });
});
