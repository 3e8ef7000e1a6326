import { describe, expect, it } from 'vitest';
import {
  LAYOUTS,
  dice,
  distance,
  mazeOf,
  middleOf,
  openCells,
  randomRows,
  spawnIn,
} from '../../../../tests/support/mazes.js';
import { type SceneOptions, blank, placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { type PathFollowerOptions, findPath, pathFollower, sliceSheet } from '../index.js';

const at = (column: number, row: number) => ({ x: column * 16 + 8, y: row * 16 + 8 });

/** An actor of 12 × 12 in the top-left cell. */
function setUp(rows: string[], options?: Partial<PathFollowerOptions>, scene?: SceneOptions) {
  const world = worldOf(rows, scene);
  const follower = pathFollower({ speed: 90, ...options });
  const add = (column: number, row: number) =>
    spawnIn(world, { column, row }, { width: 12, height: 12, behaviour: follower });
  const actor = add(0, 0);
  const state = (who = actor) => [follower.statusOf(who), ...placeOf(middleOf(who))];
  return { world, follower, actor, add, state, tiles: world.map.layer('tiles') };
}

describe('going to a point', () => {
  it.each([50, 90, 1000, 100_000])('at %d pixels a second takes just the time that the way needs', (speed) => {
    const { world, follower, actor, state } = setUp(['.#.', '.#.', '...'], { speed });
    follower.goTo(actor, at(2, 0));
    run(world, Math.ceil((6 * 16 * 60) / speed) - 1);
    expect(follower.statusOf(actor)).toBe('moving');
    run(world, 5, () => expect(state()).toEqual(['arrived', 40, 8]));
  });

  it('covers the same ground in each tick, even when it is sent afresh in each', () => {
    const { world, follower, actor } = setUp(blank(6, 6));
    follower.goTo(actor, at(5, 5));
    run(world, 60, (tick) => {
      expect(distance(at(0, 0), middleOf(actor))).toBeCloseTo(1.5 * (tick + 1), 9);
      follower.goTo(actor, at(5, 5));
    });
  });

  it('faces and plays its walk, and idles once it is stopped', () => {
    const { world, follower, actor, state } = setUp(blank(1, 4));
    const clips = { idle: { frames: [0] }, walk: { frames: [1] } };
    actor.sprite = sliceSheet({ image: 'hero.png', frameWidth: 8, frameHeight: 8, columns: 2, clips });
    follower.goTo(actor, at(0, 3));
    run(world, 20);
    expect([actor.heading, actor.sprite]).toMatchObject([Math.PI / 2, { clip: 'walk', startedAt: 0 }]);
    follower.stop(actor);
    run(world, 5);
    expect([...state(), actor.sprite?.clip]).toEqual(['idle', 8, 38, 'idle']);
  });

  it('crosses the seam of a wrapping map', () => {
    const { world, follower, actor, state } = setUp(['.#....'], {}, { edges: 'wrap' });
    follower.goTo(actor, at(3, 0));
    run(world, 32);
    expect(state()).toEqual(['arrived', 56, 8]);
  });

  it('walks a smoothed path that goes more than halfway round a wrapping map', () => {
    const { world, follower, actor, state } = setUp(['.......#'], { smooth: true }, { edges: 'wrap' });
    follower.goTo(actor, at(6, 0));
    run(world, 64);
    expect(state()).toEqual(['arrived', 104, 8]);
  });

  it('has no way while a door is shut, and goes on when it opens', () => {
    const { world, follower, actor, state, tiles } = setUp(['.#.']);
    follower.goTo(actor, at(2, 0));
    run(world, 70, () => expect(state()).toEqual(['noWay', 8, 8]));
    tiles.set(1, 0, 0);
    run(world, 30 + 22);
    expect(state()).toEqual(['arrived', 40, 8]);
  });

  it('turns back for another way long before it reaches a new wall', () => {
    const { world, follower, actor, state, tiles } = setUp(['..........', '.########.', '..........']);
    follower.goTo(actor, at(9, 0));
    run(world, 5);
    tiles.set(8, 0, 1);
    run(world, 30, () => expect(middleOf(actor).x).toBeLessThan(32));
    run(world, 150);
    expect(state()).toEqual(['arrived', 152, 8]);
  });

  it('starts afresh from where the game puts it', () => {
    const { world, follower, actor, state } = setUp(blank(9, 1));
    follower.goTo(actor, at(8, 0));
    run(world, 2);
    actor.x = 114;
    run(world, 11);
    expect(state()).toEqual(['arrived', 136, 8]);
  });

  it('goes round an actor that stands in the way', () => {
    const { world, follower, actor, add, state } = setUp(blank(5, 2));
    add(2, 0);
    follower.goTo(actor, at(4, 0));
    run(world, 120);
    expect(state()).toEqual(['arrived', 72, 8]);
  });

  it('has no way past an actor in a corridor until that one leaves', () => {
    const { world, follower, actor, add, state } = setUp(blank(5, 1));
    const other = add(2, 0);
    follower.goTo(actor, at(4, 0));
    run(world, 45);
    run(world, 100, () => expect(state()).toEqual(['noWay', 28, 8]));
    world.remove(other);
    run(world, 70);
    expect(state()).toEqual(['arrived', 72, 8]);
  });

  it.each([1, 2, 3, 4, 5, 6])('passes another that comes head on, with seed %d', (seed) => {
    const { world, follower, actor, add, state } = setUp(blank(8, 2), {}, { seed });
    const other = add(7, 0);
    follower.goTo(actor, at(7, 0));
    follower.goTo(other, at(0, 0));
    run(world, 300);
    expect([state(), state(other)]).toEqual([
      ['arrived', 120, 8],
      ['arrived', 8, 8],
    ]);
  });
});

describe('with nearest, a follower', () => {
  it('arrives beside a blocked goal', () => {
    const { world, follower, actor, state } = setUp(['...#'], { nearest: true });
    follower.goTo(actor, at(3, 0));
    run(world, 30);
    expect(state()).toEqual(['arrived', 40, 8]);
  });

  it('waits at the wall for a quarry that is shut in, and goes on when the wall goes', () => {
    const { world, follower, actor, add, state, tiles } = setUp(['...#..'], { nearest: true });
    follower.chase(actor, add(5, 0));
    run(world, 30);
    run(world, 70, () => expect(state()).toEqual(['noWay', 40, 8]));
    tiles.set(3, 0, 0);
    run(world, 70);
    expect(follower.statusOf(actor)).toBe('arrived');
  });

  it('does not take an actor in a corridor for the end of its way', () => {
    const { world, follower, actor, add, state } = setUp(blank(5, 1), { nearest: true });
    const other = add(2, 0);
    follower.goTo(actor, at(4, 0));
    run(world, 100, () => expect(follower.statusOf(actor)).not.toBe('arrived'));
    world.remove(other);
    run(world, 70);
    expect(state()).toEqual(['arrived', 72, 8]);
  });
});

it('a follower crosses the tiles that its mask leaves out', () => {
  const { world, follower, actor, state } = setUp(['.~.'], {}, { legend: { '~': { collisionLayer: 2 } } });
  follower.goTo(actor, at(2, 0));
  world.step();
  expect(state()).toEqual(['noWay', 8, 8]);
  actor.mask = 1;
  run(world, 60);
  expect(state()).toEqual(['arrived', 40, 8]);
});

describe('a patrol', () => {
  it('goes round and round without losing a pixel at its points', () => {
    const { world, follower, actor, state } = setUp(['...', '.#.', '...']);
    follower.patrol(actor, [at(2, 0), at(2, 2), at(0, 2), at(0, 0)]);
    // 3 laps of 128 pixels, and 45 more.
    run(world, 286);
    expect(state()).toEqual(['moving', 40, 21]);
  });

  it('whose points are all one place ends its tick', () => {
    const { world, follower, actor, state } = setUp(['..']);
    follower.patrol(actor, [at(1, 0), at(1, 0)]);
    run(world, 20);
    expect(state()).toEqual(['moving', 24, 8]);
  });
});

describe('a chase', () => {
  it.each([true, false])('ends in touch with a target whose solid is %s, and resumes when it leaves', (solid) => {
    const { world, follower, actor, add, state } = setUp(['......', '.####.', '......']);
    const target = Object.assign(add(3, 0), { solid });
    follower.chase(actor, target);
    run(world, 60);
    expect(state()).toEqual(['arrived', 44, 8]);
    target.y += 32;
    run(world, 120);
    expect([follower.statusOf(actor), distance(actor, target)]).toEqual(['arrived', expect.closeTo(11.5, -0.1)]);
  });

  it('catches a slower target on the run, at full speed all the way', () => {
    const { world, follower, actor, add } = setUp(blank(30, 1));
    const target = add(3, 0);
    target.behaviour = undefined;
    Object.assign(target, { vx: 60, solid: false });
    follower.chase(actor, target);
    // The gap of 36 pixels closes by half a pixel a tick.
    run(world, 72, (tick) => expect(actor.x).toBeCloseTo(2 + 1.5 * (tick + 1), 9));
    world.step();
    expect(follower.statusOf(actor)).toBe('arrived');
  });

  it('that is ordered again in each tick still gets round an actor in the way', () => {
    const { world, follower, actor, add } = setUp(blank(6, 2));
    const [, target] = [add(2, 0), add(5, 0)];
    run(world, 150, () => follower.chase(actor, target));
    expect(follower.statusOf(actor)).toBe('arrived');
  });

  it('is over when the target is removed', () => {
    const { world, follower, actor, add, state } = setUp(blank(5, 1));
    const target = add(4, 0);
    follower.chase(actor, target);
    run(world, 2);
    world.remove(target);
    run(world, 9);
    expect(state()).toEqual(['idle', 11, 8]);
  });
});

describe.each(LAYOUTS)('on random %s maps', (_, layout) => {
  it.each(['solid', 'wrap'] as const)(
    'with %s edges, random bodies arrive on time wherever there is a path',
    (edges) => {
      let arrivals = 0;
      for (let seed = 0; seed < 60; seed++) {
        const random = dice(seed);
        const isBig = seed % 3 === 0;
        const rows = randomRows(random, 12, isBig ? 0.06 : 0.25);
        const world = mazeOf(rows, layout, { edges });
        const { grid } = world.map;
        const size = () => 1 + random() * (isBig ? 30 : 7);
        const options = { speed: 40 + 400 * random(), diagonals: seed % 2 === 0 };
        const follower = pathFollower(options);
        const body = { width: size(), height: size() };
        const actor = world.spawn({ ...world.findFreePlace(body), ...body, behaviour: follower });
        const open = openCells(rows);
        const { column, row } = open[Math.floor(random() * open.length)]!;
        const { x, y } = grid.cellToWorld(column, row);
        const goal = { x: x + 6 * random() - 3, y: y + 6 * random() - 3 };
        const from = middleOf(actor);
        const path = findPath(world, actor, goal, options);
        const length = path?.reduce((sum, point, index) => sum + distance(path[index - 1] ?? from, point), 0) ?? 0;
        follower.goTo(actor, goal);
        run(world, Math.ceil((length * 60) / options.speed) + 1);
        expect(follower.statusOf(actor), `seed ${seed}`).toBe(path ? 'arrived' : 'noWay');
        if (!path) continue;
        const end = path.at(-1) ?? from;
        const off = (gap: number, period: number) => Math.abs(gap - Math.round(gap / period) * period);
        expect(
          off(middleOf(actor).x - end.x, 12 * grid.cellWidth) + off(middleOf(actor).y - end.y, 12 * grid.cellHeight),
        ).toBeLessThan(1e-5);
        arrivals++;
      }
      expect(arrivals).toBeGreaterThan(30);
    },
  );
});

describe('refusals', () => {
  it.each([{ speed: 0 }, { retryTime: -1 }, { limit: 0 }, { cost: 1 }, { diagonals: 4 }, { cornerCorrection: -1 }])(
    'name the option in %o',
    (options) => {
      expect(() => pathFollower({ speed: 1, ...options } as never)).toThrow(`${Object.keys(options)[0]} must be`);
    },
  );

  it('name what is wrong with an order', () => {
    const { follower, actor } = setUp(['.']);
    expect(() => follower.goTo(actor, { x: 0, y: Number.NaN })).toThrow('point.y must be');
    expect(() => follower.goTo(at(0, 0) as never, at(0, 0))).toThrow('actor must be an actor');
    expect(() => follower.chase(actor, at(0, 0) as never)).toThrow('quarry must be an actor');
    expect(() => follower.chase(actor, actor)).toThrow('cannot chase itself');
    expect(() => follower.patrol(actor, [at(0, 0)])).toThrow('2 or more points');
    expect(() => follower.patrol(actor, [at(0, 0), {} as never])).toThrow('points[1].x must be');
    actor.behaviour = undefined;
    expect(() => follower.goTo(actor, at(0, 0))).toThrow('has no behaviour');
  });
});
