import { describe, expect, it } from 'vitest';
import {
  FREE,
  blank,
  mapObject,
  placeOf,
  points,
  polygon,
  run,
  walk,
  worldOf,
} from '../../../../tests/support/worlds.js';

const gravity = 900;
const size = { width: 16, height: 16 };

describe('a doorway exactly one body wide', () => {
  // prettier-ignore
  const rows = [
    '.......',
    '.......',
    '###.###',
    '.......',
    '.......',
  ];
  const turned = Array.from(rows[0]!, (_, column) => rows.map((row) => row[column]).join(''));
  const walls = [mapObject({ y: 32, width: 48, height: 16 }), mapObject({ x: 64, y: 32, width: 48, height: 16 })];

  /** How many of 20 walks at 45° along the wall end up beyond it. */
  function entries(
    layout: 'rows' | 'turned' | 'objects',
    along: number,
    through: number,
    cornerCorrection: number,
  ): number {
    const approaches = Array.from({ length: 20 }, (_, approach) => {
      const world =
        layout === 'objects' ? worldOf(blank(7, 5), { objects: walls }) : worldOf(layout === 'rows' ? rows : turned);
      const [side, depth] = [48 - along * (20 + approach * 0.37), 32 - through * 24];
      const [across, down] = layout === 'turned' ? (['y', 'x'] as const) : (['x', 'y'] as const);
      const actor = world.spawn({ x: 0, y: 0, [across]: side, [down]: depth, ...size, cornerCorrection });
      Object.assign(actor, { [`v${across}`]: along * 63.6, [`v${down}`]: through * 63.6 });
      const { vx, vy } = actor;
      run(world, 90, () => Object.assign(actor, { vx, vy }));
      return (actor[down] - 32) * through >= 16;
    });
    return approaches.filter(Boolean).length;
  }

  describe.each(['rows', 'turned', 'objects'] as const)('made of %s', (layout) => {
    it.each([
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ])('takes 20 of 20 walks towards %d, %d, and none without help', (along, through) => {
      expect([entries(layout, along, through, 4), entries(layout, along, through, 0)]).toEqual([20, 0]);
    });
  });

  it('is entered within one long move', () => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 0, y: 16, ...size, cornerCorrection: 1 });
    expect(world.check(actor, 60, 30)).toMatchObject({ x: 48 });
  });

  it('does not take a box that is any wider', () => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 47, y: 10, width: 16.01, height: 16, cornerCorrection: 8 });
    expect(world.check(actor, 0, 20)).toMatchObject({ x: 47, y: 16, blocked: { ...FREE, down: true } });
  });

  it('is found across the seam of a wrapping map', () => {
    const world = worldOf(['....', '.###', '....'], { edges: 'wrap' });
    const actor = world.spawn({ x: 62, y: 0, ...size, cornerCorrection: 4 });
    expect(placeOf(world.check(actor, 0, 20))).toEqual([0, 18]);
  });
});

describe('a corner seen from above', () => {
  const rows = ['.....', '..#..', '.....'];

  it.each([
    [3, [57, 0]],
    [4, [56, 0]],
    [4.1, [16, 4.1]],
    [29, [57, 32]],
  ])('is rounded from %d px down if it is clipped by 4 px at most', (y, end) => {
    const world = worldOf(rows);
    expect(placeOf(world.check(world.spawn({ x: 0, y, ...size, cornerCorrection: 4 }), 60, 0))).toEqual(end);
  });

  it('is rounded at the speed of the walk', () => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 15, y: 3, ...size, cornerCorrection: 4 });
    const places: unknown[] = [];
    walk(world, actor, 1, 6, () => places.push(placeOf(actor)));
    expect(places).toEqual([
      [16, 3],
      [16, 2],
      [16, 1],
      [16, 0],
      [17, 0],
      [18, 0],
    ]);
  });

  it('is not rounded against the way that the box is going', () => {
    const world = worldOf(rows);
    expect(world.check(world.spawn({ x: 16, y: 2, ...size, cornerCorrection: 4 }), 2, 1)).toMatchObject({
      x: 16,
      y: 3,
    });
  });

  it('that leads only to a slant is met like any other', () => {
    const world = worldOf(['...', '..#'], { objects: [polygon('27,-5 37,5 37,-5')] });
    const end = world.check(world.spawn({ x: 16, y: 0, ...size, cornerCorrection: 4 }), 1, 2);
    expect([placeOf(end), end.blocked.right]).toEqual([[16, 2], true]);
  });

  it('is not rounded into an actor, nor is an actor rounded', () => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 16, y: 3, ...size, cornerCorrection: 4 });
    world.spawn({ x: 20, y: 0, width: 2, height: 2 });
    expect(placeOf(world.check(actor, 10, 0))).toEqual([16, 3]);
    world.spawn({ x: 8, y: 17, width: 2, height: 2 });
    expect(placeOf(world.check(actor, -10, 0))).toEqual([10, 3]);
  });
});

describe('a corner seen from the side', () => {
  it('does not cost a jump any height', () => {
    const world = worldOf(['...', '#..', '...'], { gravity });
    const actor = world.spawn({ x: 13, y: 32, ...size, cornerCorrection: 4, vy: -195 });
    world.step();
    expect([placeOf(actor), actor.vy, actor.blocked]).toEqual([[16, 29], -180, FREE]);
  });

  it('is stepped up on at a steady pace if it is low enough', () => {
    const objects = [
      mapObject({ x: 32, y: 29, width: 64, height: 3 }),
      mapObject({ x: 64, y: 24, width: 16, height: 5 }),
    ];
    const world = worldOf(['......', '......', '######'], { gravity, objects });
    const actor = world.spawn({ x: 0, y: 16, ...size, cornerCorrection: 4 });
    walk(world, actor, 1.5, 30, () => expect(actor.blocked).toEqual({ ...FREE, down: true }));
    expect(placeOf(actor)).toEqual([45, 13]);
    walk(world, actor, 1.5, 30);
    expect(placeOf(actor)).toEqual([48, 13]);
  });

  it.each([1, -1])('is stepped up on where it is the lip of a ramp, going %d', (way) => {
    const ramp = polygon(points('32,32 32,30 64,14 64,32').map(({ x, y }) => ({ x: 48 + (x - 48) * way, y })));
    const world = worldOf(['......', '......', '######'], { gravity, objects: [ramp], edges: 'open' });
    const actor = world.spawn({ x: 40 - 40 * way, y: 16, ...size, cornerCorrection: 4 });
    walk(world, actor, 1.5 * way, 24, () => expect(actor.blocked).toEqual({ ...FREE, down: true }));
    expect(placeOf(actor)).toEqual([40 - 4 * way, 4]);
  });

  it('is not stepped up on where it is the lip of a slope too steep to stand on', () => {
    const world = worldOf(blank(6, 6), { gravity, objects: [polygon('32,40 32,30 42,10 42,40')] });
    const actor = world.spawn({ x: 16, y: 15, ...size, cornerCorrection: 4, maxSlope: 1 });
    walk(world, actor, 1, 4);
    expect(placeOf(actor)).toEqual([16, 17.5]);
  });

  it('does not tip a box off the ledge that it only just stands on', () => {
    const world = worldOf(['...', '#..', '...'], { gravity });
    const actor = world.spawn({ x: 15, y: 0, ...size, cornerCorrection: 4 });
    run(world, 30);
    expect(placeOf(actor)).toEqual([15, 0]);
  });
});
