import { describe, expect, it } from 'vitest';
import { withDice } from '../../../../tests/support/random-scene.js';
import {
  FREE,
  LEGEND,
  blank,
  mapObject,
  placeOf,
  points,
  polygon,
  run,
  walk,
  worldOf,
} from '../../../../tests/support/worlds.js';
import { Flip } from '../map/index.js';
import type { Point } from '../maths/rect.js';
import type { Actor, ColliderOptions, World } from '../world/index.js';

const gravity = 900;
const GROUNDED = { ...FREE, down: true };
const size = { width: 11.3, height: 13.7 };
type Size = typeof size;

/** The highest ground under a box, where the ground runs from left to right through these corners. */
function groundUnder(ground: readonly Point[], { x, width }: { x: number; width: number }): number {
  const heights = ground.slice(1).flatMap((to, index) => {
    const from = ground[index]!;
    const ends = [Math.max(from.x, x), Math.min(to.x, x + width)];
    return ends[0]! > ends[1]! ? [] : ends.map((at) => from.y + ((at - from.x) * (to.y - from.y)) / (to.x - from.x));
  });
  return Math.min(...heights);
}

/** Walks from the first corner to the last and back, and holds every tick against the line of the ground. */
function expectSteadyWalk(
  world: World,
  ground: readonly Point[],
  pace: number,
  box: Size & ColliderOptions = size,
): void {
  const x = ground[0]!.x + 1;
  const actor = world.spawn({ ...box, x, y: groundUnder(ground, { ...box, x }) - box.height });
  const ticks = Math.floor((ground.at(-1)!.x - x - box.width - 1) / pace);
  world.step();
  for (const stride of [pace, -pace]) {
    const from = actor.x;
    walk(world, actor, stride, ticks, (tick) => {
      const { left, right, up, down } = actor.blocked;
      const lag = actor.x - (from + (tick + 1) * stride);
      const height = groundUnder(ground, actor) - (actor.y + actor.height);
      if (Math.abs(lag) + Math.abs(height) < 1e-5 && down && !left && !right && !up && actor.vy === 0) return;
      expect.fail(JSON.stringify({ x: actor.x, stride, lag, height, ...actor.blocked, vy: actor.vy }));
    });
  }
}

/** The ground as one polygon of an object layer. */
function worldOn(ground: readonly Point[], origin = 0): World {
  const base = Math.max(...ground.map(({ y }) => y)) + 8;
  const object = polygon([...ground, { x: ground.at(-1)!.x, y: base }, { x: ground[0]!.x, y: base }]);
  return worldOf(['.'], { gravity, edges: 'open', objects: [object], origin });
}

function standing(world: World, x: number, options = {}): Actor {
  const actor = world.spawn({ x, y: 0, ...size, ...options });
  run(world, 60);
  return actor;
}

describe.each([0, 62_500, -62_500])('%d cells from the origin', (origin) => {
  const placed = (ground: readonly Point[]) => ground.map(({ x, y }) => ({ x: x + origin * 16, y: y + origin * 16 }));

  describe.each([1 / 8, 1 / 3, 1 / 2, 1, 2, 4, 8])('a gradient of %d', (gradient) => {
    it.each([0.3, 1.5, 2, 7])('is walked at a steady %d px a tick, over plateau, peak and valley', (pace) => {
      const span = 32 / gradient;
      const steps = [
        [0, 32],
        [30, 32],
        [span, 0],
        [30, 0],
        [span, 32],
        [span, 0],
        [span, 32],
        [30, 32],
      ] as const;
      let x = 0;
      const ground = placed(steps.map(([across, y]) => ({ x: (x += across), y })));
      expectSteadyWalk(worldOn(ground, origin), ground, pace);
    });
  });

  describe.each([
    [11.3, 13.7],
    [16, 16],
    [0.4, 0.4],
    [37.1, 5],
  ])('a box of %d × %d', (width, height) => {
    it.each([0.7, 1, 2, 5])('crosses the seams of a hill of tiles at %d px a tick', (pace) => {
      const legend = {
        ...LEGEND,
        a: { shape: points('0,16 16,8 16,16') },
        b: { shape: points('0,8 16,0 16,16 0,16') },
        s: { shape: points('0,0 4,16 0,16') },
      };
      // prettier-ignore
      const rows = [
        '................',
        '......./L.......',
        '....../##L/#s...',
        '...ab########L..',
        '################',
      ];
      const ground = points('0,64 48,64 80,48 96,48 128,16 160,48 176,32 192,32 196,48 208,48 224,64 256,64');
      expectSteadyWalk(worldOf(rows, { gravity, legend, origin, edges: 'open' }), placed(ground), pace, {
        width,
        height,
      });
    });
  });

  it.each([1 / 8, 1, 4, 8])('nothing slips while it stands on a gradient of %d', (gradient) => {
    const world = worldOn(
      placed([
        { x: 0, y: 0 },
        { x: 64, y: 64 * gradient },
      ]),
      origin,
    );
    const actor = world.spawn({ x: origin * 16 + 20.1, y: origin * 16 - 30, ...size });
    run(world, 60);
    const { y } = actor;
    run(world, 300, () => expect(actor.blocked).toEqual(GROUNDED));
    expect([actor.x, actor.y, actor.vx, actor.vy]).toEqual([origin * 16 + 20.1, expect.closeTo(y, 8), 0, 0]);
    expect(y + actor.height).toBeCloseTo(origin * 16 + 20.1 * gradient, 6);
  });
});

/** Corners on half pixels are not taken for the errors of a free hand, so the ground is just where it is drawn. */
const halves = (length: number) => Math.round(2 * length) / 2;

it.each(['one polygon', 'a polygon for each side', 'a one-way line'])(
  'walks any ground of %s at a steady pace',
  (form) => {
    withDice(100, (dice) => {
      const origin = dice.pick([0, 62_500]);
      const ground = [{ x: origin * 16, y: origin * 16 }];
      for (let side = 0; side < 12; side++) {
        const { x, y } = ground.at(-1)!;
        const across = side === 0 ? 30 : halves(dice.length(1, dice.pick([4, 24])));
        const gradient = side === 0 ? 0 : dice.pick([0, 0, 1 / 8, 1 / 2, 1, 2, 4, 7.9]) * dice.pick([-1, 1]);
        ground.push({ x: x + across, y: y + halves(across * gradient) });
      }
      const box = { width: dice.length(1, 20), height: dice.length(1, 20), cornerCorrection: dice.pick([0, 4]) };
      const base = Math.max(...ground.map(({ y }) => y)) + 8;
      const columns = ground
        .slice(1)
        .map((to, side) => polygon([ground[side]!, to, { ...to, y: base }, { ...ground[side]!, y: base }]));
      const line = mapObject({ shape: { kind: 'polyline', points: ground }, traits: { oneWay: true } });
      const objects = form === 'a one-way line' ? [line] : columns;
      const world =
        form === 'one polygon' ? worldOn(ground, origin) : worldOf(['.'], { gravity, edges: 'open', objects, origin });
      expectSteadyWalk(world, ground, dice.length(0.5, 8), box);
    });
  },
);

describe('a slope tile', () => {
  it('falls the other way once it is flipped', () => {
    const world = worldOf(['......', './/...', '######'], { gravity });
    const tiles = world.map.layer('tiles');
    tiles.set(2, 1, tiles.get(2, 1), Flip.horizontal);
    expectSteadyWalk(world, points('0,32 16,32 32,16 48,32 96,32'), 1.5);
  });

  it('is a ceiling once it is turned over, and steers a jump aside', () => {
    const world = worldOf(['./.', '...'], { gravity });
    const tiles = world.map.layer('tiles');
    tiles.set(1, 0, tiles.get(1, 0), Flip.vertical);
    const end = world.check(world.spawn({ x: 16, y: 12, width: 8, height: 8 }), 0, -8);
    expect([placeOf(end), end.blocked.up, end.blocked.down]).toEqual([[14, 6], true, false]);
  });

  it('goes on across the seam of a wrapping map', () => {
    const world = worldOf(['....', 'L../', '####'], { gravity, edges: 'wrap' });
    const ground = points('0,16 16,32 48,32 64,16 80,32');
    const actor = standing(world, 20);
    for (const pace of [1.7, -1.7]) {
      walk(world, actor, pace, 200, () => {
        expect([actor.y + actor.height, actor.blocked]).toEqual([
          expect.closeTo(groundUnder(ground, actor), 6),
          GROUNDED,
        ]);
      });
    }
    expect(actor.x).toBeCloseTo(20, 6);
  });

  it('names its cell, and has a normal of length 1', () => {
    const actor = standing(worldOf(['...', './.', '###'], { gravity }), 12);
    const normal = { x: expect.closeTo(-Math.SQRT1_2, 12), y: expect.closeTo(-Math.SQRT1_2, 12) };
    expect(actor.contacts).toMatchObject([{ cell: { column: 1, row: 1 }, normal }]);
  });
});

describe('a walk on a slope', () => {
  it('is stopped by a wall at its top, and stays grounded', () => {
    const world = worldOf(['...#', '../#', '####'], { gravity });
    const actor = standing(world, 2);
    walk(world, actor, 2, 60);
    expect([placeOf(actor), actor.blocked]).toEqual([[36.7, 2.3], { ...GROUNDED, right: true }]);
  });

  it('is stopped without a tremor where the ceiling comes too low', () => {
    const world = worldOf(['..##', '.../', '####'], { gravity });
    const actor = standing(world, 2);
    walk(world, actor, 2, 30);
    walk(world, actor, 2, 30, () => expect([placeOf(actor), actor.blocked.down]).toEqual([[39, 16], true]));
    walk(world, actor, -2, 1);
    expect(actor.x).toBeCloseTo(37, 6);
  });

  it('can be jumped out of, uphill and down', () => {
    for (const pace of [1, -1]) {
      const world = worldOn(points('0,100 100,50'));
      const actor = standing(world, 40);
      const { y } = actor;
      actor.vy = -195;
      walk(world, actor, pace, 1);
      expect([actor.y, actor.blocked]).toEqual([expect.closeTo(y - 3, 9), FREE]);
    }
  });

  it.each([3, 16])('falls off a ledge %d px high, and is not pulled down', (height) => {
    const objects = [mapObject({ y: 32 - height, width: 16, height })];
    const world = worldOf(['....', '....', '####'], { gravity, objects });
    const actor = standing(world, 15);
    walk(world, actor, 2, 2);
    expect([actor.y + actor.height, actor.blocked]).toEqual([expect.closeTo(32 - height + 0.25, 9), FREE]);
  });

  it('follows the ground in a single long move too', () => {
    const world = worldOf(['........', '......./', '.../####', '########'], { gravity });
    const actor = standing(world, 2);
    world.move(actor, 108, 0);
    expect([placeOf(actor), actor.blocked]).toEqual([[110, 9], GROUNDED]);
    world.move(actor, -108, 0);
    expect([placeOf(actor), actor.blocked]).toEqual([[2, 34.3], GROUNDED]);
  });
});

describe('a slope steeper than maxSlope', () => {
  const ground = points('0,100 40,100 80,20 120,20');

  it('is a wall to one who walks at it', () => {
    const world = worldOn(ground);
    const actor = standing(world, 10, { maxSlope: 1 });
    walk(world, actor, 2, 20);
    walk(world, actor, 2, 20, () => {
      expect([placeOf(actor), actor.blocked]).toEqual([[28.7, 86.3], { ...GROUNDED, right: true }]);
    });
  });

  it.each([0, 2, 6])('cannot be stood on: an actor that presses on it slides down at %d px a tick', (pace) => {
    const world = worldOn(ground);
    const actor = world.spawn({ x: 60 - size.width, y: 60 - size.height, ...size, maxSlope: 1 });
    walk(world, actor, pace, 40, () => expect(actor.blocked.down).toBe(placeOf(actor)[1] === 86.3));
    expect(placeOf(actor)[1]).toBe(86.3);
  });

  it('holds a box between itself and another, from where it can jump', () => {
    const world = worldOn(points('0,0 20,60 40,0'));
    const actor = standing(world, 5, { width: 10, height: 10, y: -20, maxSlope: 1 });
    run(world, 20, () => expect([placeOf(actor), actor.blocked.down, actor.vy]).toEqual([[15, 35], true, 0]));
  });

  it('is walked once maxSlope allows it', () => {
    const world = worldOn(points('0,100 40,100 42,20 120,20'));
    const actor = standing(world, 10, { maxSlope: 40 });
    walk(world, actor, 1, 50, () => expect(actor.blocked).toEqual(GROUNDED));
    expect(placeOf(actor)).toEqual([60, 6.3]);
    walk(world, actor, -1, 50, () => expect(actor.blocked).toEqual(GROUNDED));
  });
});

describe('seen from above', () => {
  it('a slant takes away only the part of a move that leads into it', () => {
    const world = worldOf(blank(8, 8), { objects: [polygon('0,128 128,0 128,128')] });
    expect(placeOf(world.check(world.spawn({ x: 44, y: 54, width: 10, height: 10 }), 30, 0))).toEqual([64, 44]);
  });

  it('a diagonal wall of tiles is slid along without a snag', () => {
    const world = worldOf(['.....', '..../', '.../#', '../##', './###']);
    const actor = world.spawn({ x: 18 - size.width, y: 78 - size.height, ...size });
    for (let stride = 0; stride < 50; stride++) world.move(actor, 2, 0);
    expect(placeOf(actor)).toEqual([56.7, 14.3]);
  });

  it('a narrowing gap stops a box without a tremor', () => {
    const world = worldOf(blank(8, 8), { objects: [polygon('0,0 100,0 100,50'), polygon('0,100 100,50 100,100')] });
    const actor = world.spawn({ x: 0, y: 30, width: 10, height: 10 });
    world.move(actor, 500, 0);
    for (let stride = 0; stride < 10; stride++) world.move(actor, 3, 0);
    expect([placeOf(actor), actor.blocked.right]).toEqual([[80, 45], true]);
  });
});
