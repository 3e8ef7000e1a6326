import { describe, expect, it } from 'vitest';
import { FREE, blank, placeOf, run, walk, worldOf } from '../../../../tests/support/worlds.js';

const gravity = 900;
const size = { width: 10, height: 10 };
const crate = { ...size, pushable: true };

describe('a crate seen from above', () => {
  it.each([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])('is pushed towards %d, %d by the overlap only', (east, south) => {
    const world = worldOf(blank(8, 8));
    const box = world.spawn({ x: 60 + east * 14, y: 60 + south * 14, ...crate });
    const hero = world.spawn({ x: 60, y: 60, ...size });
    world.move(hero, east * 10, south * 10);
    expect([placeOf(hero), placeOf(box)]).toEqual([
      [60 + east * 10, 60 + south * 10],
      [60 + east * 20, 60 + south * 20],
    ]);
    expect([hero.blocked, hero.contacts]).toMatchObject([FREE, [{ actor: box, time: 0.4 }]]);
  });

  it('pushes a row of others until the last meets a wall, at any speed', () => {
    const world = worldOf(['......#.']);
    const boxes = [50, 20, 35].map((x) => world.spawn({ x, y: 0, ...crate }));
    const hero = world.spawn({ x: 0, y: 0, ...size });
    world.move(hero, 1e6, 0);
    expect([hero.x, ...boxes.map(({ x }) => x), hero.blocked.right]).toEqual([56, 86, 66, 76, true]);
  });

  it('is stopped by an actor that is not pushable', () => {
    const world = worldOf(blank(8, 1));
    const [box, post] = [world.spawn({ x: 20, y: 0, ...crate }), world.spawn({ x: 40, y: 0, ...size })];
    expect([world.check(world.spawn({ x: 0, y: 0, ...size }), 50, 0).x, box.x, post.x]).toEqual([20, 20, 40]);
  });

  it('goes no further than its pusher, who is stopped by a wall', () => {
    const world = worldOf(['....', '..#.']);
    const box = world.spawn({ x: 12, y: 2, ...crate });
    world.move(world.spawn({ x: 0, y: 10, ...size }), 50, 0);
    expect(box.x).toBe(32);
  });

  it.each([
    [0, 16],
    [16, 0],
  ])('goes no further than its pusher, who is stopped by the crate beside it', (first, second) => {
    const world = worldOf(['........', '..#.....']);
    const boxes = [first, second].map((y) => world.spawn({ x: 12, y, ...crate }));
    const hero = world.spawn({ x: 0, y: 0, width: 10, height: 26 });
    world.move(hero, 80, 0);
    expect([hero.x, ...boxes.map(({ x }) => x)]).toEqual([12, 22, 22]);
  });

  it('is not walked into when it has shoved away what would have stopped its pusher', () => {
    const world = worldOf(blank(8, 2));
    const box = world.spawn({ x: 12, y: 0, ...crate });
    const keg = world.spawn({ x: 30, y: 5, ...crate });
    const hero = world.spawn({ x: 0, y: 0, ...size, response: (_, other) => (other === keg ? 'stop' : 'slide') });
    world.move(hero, 50, 0);
    expect([hero.x, box.x, keg.x]).toEqual([20, 30, 40]);
  });

  it('is left behind once its pusher has slid past it', () => {
    const world = worldOf(blank(8, 8));
    const box = world.spawn({ x: 10, y: 0, ...crate });
    const hero = world.spawn({ x: 0, y: 5, ...size });
    world.move(hero, 50, 50);
    expect([placeOf(hero), box.x, box.y]).toEqual([[50, 55], expect.closeTo(15, 12), 0]);
  });

  it.each(['stop', 'bounce'] as const)('is not pushed by an actor whose response is %s', (response) => {
    const world = worldOf(blank(8, 1));
    const box = world.spawn({ x: 20, y: 0, ...crate });
    world.move(world.spawn({ x: 0, y: 0, ...size, response }), 15, 0);
    expect(box.x).toBe(20);
  });

  it('is pushed round and round a wrapping map', () => {
    const world = worldOf(blank(4, 1), { edges: 'wrap' });
    const boxes = [10, 20].map((x) => world.spawn({ x, y: 0, ...crate }));
    const hero = world.spawn({ x: 0, y: 0, ...size });
    walk(world, hero, 3, 100);
    expect([hero.x, ...boxes.map(({ x }) => x)]).toEqual([44, 54, 0]);
  });

  it('does not budge in a ring that fills a wrapping map', () => {
    const world = worldOf(blank(2, 1), { edges: 'wrap' });
    const boxes = [0, 8, 16, 24].map((x) => world.spawn({ x, y: 0, ...crate, width: 8 }));
    world.move(boxes[0]!, 3, 0);
    expect(boxes.map(({ x }) => x)).toEqual([0, 8, 16, 24]);
  });

  it('moves in a row of 200, and stands firm in a row of 2,000', () => {
    const ends = [200, 2000].map((count) => {
      const world = worldOf(['.'], { edges: 'open' });
      for (let index = 1; index <= count; index++) world.spawn({ x: index * 10, y: 0, ...crate });
      return world.check(world.spawn({ x: 0, y: 0, ...size }), 2, 0).x;
    });
    expect(ends).toEqual([2, 0]);
  });

  it('moves in a wall of 100 that are laid like bricks', () => {
    const world = worldOf(['.'], { edges: 'open' });
    const bricks = Array.from({ length: 100 }, (_, index) => {
      const course = Math.floor(index / 5);
      return world.spawn({ x: 10 + course * 10, y: (index % 5) * 10 + (course % 2) * 5, ...crate });
    });
    world.move(world.spawn({ x: 0, y: 0, width: 10, height: 50 }), 2, 0);
    expect(new Set(bricks.map(({ x }) => x % 10))).toEqual(new Set([2]));
  });
});

describe('a crate seen from the side', () => {
  it('is pushed along the floor at the pace of the walk, and off a ledge', () => {
    const world = worldOf(['......', '###...', '######'], { gravity });
    const hero = world.spawn({ x: 0, y: 2.3, width: 11.3, height: 13.7 });
    const box = world.spawn({ x: 11.3, y: 6, ...crate });
    walk(world, hero, 1.5, 20, () => expect(hero.blocked).toEqual({ ...FREE, down: true }));
    expect([placeOf(hero), placeOf(box)]).toEqual([
      [30, 2.3],
      [41.3, 6],
    ]);
    walk(world, hero, 1.5, 5);
    walk(world, hero, 0, 30);
    expect([placeOf(box), box.vx]).toEqual([[48.8, 22], 0]);
  });

  it('is pushed up a gentle slope and down the other side', () => {
    const legend = {
      '#': { solid: true },
      a: {
        shape: [
          { x: 0, y: 16 },
          { x: 32, y: 8 },
          { x: 64, y: 16 },
        ],
      },
    };
    const world = worldOf(['..........', '..a.......', '##########'], { gravity, legend });
    const hero = world.spawn({ x: 0, y: 22, ...size });
    const box = world.spawn({ x: 10, y: 22, ...crate });
    walk(world, hero, 1.5, 80, (tick) => {
      expect([hero.x, box.x]).toEqual([expect.closeTo(1.5 * tick + 1.5, 6), expect.closeTo(1.5 * tick + 11.5, 6)]);
      expect([hero.blocked.down, box.blocked.down]).toEqual([true, true]);
    });
  });

  it('is stood on, and is not lifted by a jump from below', () => {
    const world = worldOf(['...', '...', '---', '...', '###'], { gravity });
    const box = world.spawn({ x: 10, y: 22, ...crate });
    const hero = world.spawn({ x: 10, y: 0, ...size });
    const jumper = world.spawn({ x: 10, y: 54, ...size, vy: -400 });
    run(world, 60, () => expect(box.y).toBe(22));
    expect([hero.y, hero.blocked.down, jumper.y]).toEqual([12, true, 54]);
  });
});
