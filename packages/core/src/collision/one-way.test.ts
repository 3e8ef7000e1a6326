import { describe, expect, it } from 'vitest';
import { FREE, blank, mapObject, placeOf, points, run, walk, worldOf } from '../../../../tests/support/worlds.js';
import { having, sketch, tiles } from '../../../../tests/support/sketched-map.js';
import { Flip, World } from '../index.js';

const gravity = 900;
const size = { width: 10, height: 12 };

describe('a one-way platform', () => {
  // prettier-ignore
  const rows = [
    '......',
    '......',
    '.---#.',
    '......',
    '######',
  ];

  it.each([20, 1e9])('stops a fall of %d px, and names its cell', (dy) => {
    const world = worldOf(rows);
    expect(world.check(world.spawn({ x: 20, y: 10, ...size }), 0, dy)).toMatchObject({
      y: 20,
      blocked: { ...FREE, down: true },
      contacts: [{ cell: { column: 1, row: 2 }, normal: { x: 0, y: -1 } }],
    });
  });

  it('lets a box in from below and from the side', () => {
    const world = worldOf(rows);
    expect(world.check(world.spawn({ x: 20, y: 52, ...size }), 0, -50)).toMatchObject({ y: 2, blocked: FREE });
    expect(world.check(world.spawn({ x: 0, y: 30, ...size }), 40, 2)).toMatchObject({ x: 40, y: 32, blocked: FREE });
  });

  it.each([
    ['inside it, and falls back', 230, 52],
    ['above it, and lands', 260, 20],
  ])('meets a jump that peaks with the feet %s', (_, speed, y) => {
    const world = worldOf(rows, { gravity });
    const actor = world.spawn({ x: 20, y: 52, ...size, vy: -speed });
    let highest = Infinity;
    run(world, 90, () => (highest = Math.min(highest, actor.y)));
    expect([highest < 32, actor.y]).toEqual([true, y]);
  });

  it('is walked along, onto solid ground and back, without a snag', () => {
    const world = worldOf(rows, { gravity });
    const actor = world.spawn({ x: 10, y: 32 - 13.7, width: 11.3, height: 13.7 });
    for (const pace of [1.3, -1.3])
      walk(world, actor, pace, 50, () => expect(actor.blocked).toEqual({ ...FREE, down: true }));
    expect(placeOf(actor)).toEqual([10, 18.3]);
  });

  it('is dropped through on request, down to the next one', () => {
    const world = worldOf(['..', '--', '--', '##'], { gravity });
    const actor = world.spawn({ x: 10, y: 4, ...size });
    const stops = [1, 2, 3].map(() => {
      const dropped = actor.dropThrough();
      run(world, 30);
      return [dropped, actor.y];
    });
    expect(stops).toEqual([
      [true, 20],
      [true, 36],
      [false, 36],
    ]);
  });

  it('is not dropped through with one foot on solid ground, or from the air', () => {
    const world = worldOf(rows, { gravity });
    const actors = [world.spawn({ x: 56, y: 20, ...size }), world.spawn({ x: 20, y: 10, ...size })];
    expect(actors.map((actor) => [actor.dropThrough(), actor.y])).toEqual([
      [false, 20],
      [false, 10],
    ]);
  });

  it('holds a fall across the seam of a wrapping map', () => {
    const world = worldOf(['-..', '...', '...'], { edges: 'wrap' });
    expect(world.check(world.spawn({ x: 44, y: 20, ...size }), 0, 100)).toMatchObject({ x: 44, y: 36 });
  });

  it('can be a slanting line, which is walked on, dropped through and jumped through', () => {
    const line = mapObject({ shape: { kind: 'polyline', points: points('16,64 80,32') }, traits: { oneWay: true } });
    const world = worldOf([...blank(8, 4), '########'], { gravity, objects: [line] });
    const actor = world.spawn({ x: 0, y: 52, ...size });
    walk(world, actor, 2, 25, () => expect(actor.blocked).toEqual({ ...FREE, down: true }));
    expect(placeOf(actor)).toEqual([50, 30]);
    expect(actor.dropThrough()).toBe(true);
    walk(world, actor, 0, 30);
    expect(actor.y).toBe(52);
    actor.vy = -250;
    run(world, 60);
    expect(placeOf(actor)).toEqual([50, 30]);
  });

  it('can be an actor', () => {
    const world = worldOf(blank(4, 6), { gravity });
    world.spawn({ x: 0, y: 60, width: 30, height: 4, oneWay: true, kinematic: true });
    const actor = world.spawn({ x: 10, y: 84, ...size, vy: -300 });
    run(world, 60);
    expect([actor.y, actor.dropThrough()]).toEqual([48, true]);
    run(world, 60);
    expect(actor.y).toBe(84);
  });
});

describe('a ladder', () => {
  // prettier-ignore
  const rows = [
    '...',
    '#H#',
    '.H.',
    '.H.',
    '###',
  ];

  it('has a top that is walked across like the ground beside it', () => {
    const world = worldOf(rows, { gravity });
    const actor = world.spawn({ x: 0, y: 4, ...size });
    walk(world, actor, 1, 36, () => expect([actor.y, actor.blocked]).toEqual([4, { ...FREE, down: true }]));
  });

  it('has no rung but the top that stops a fall', () => {
    const world = worldOf(rows, { gravity });
    const actor = world.spawn({ x: 19, y: 4, ...size });
    expect(actor.dropThrough()).toBe(true);
    run(world, 60);
    expect(actor.y).toBe(52);
  });

  it('is nothing to a climber, who has no gravity', () => {
    const world = worldOf(rows, { gravity });
    const actor = world.spawn({ x: 19, y: 4, ...size, gravity: 0 });
    expect(world.check(actor, 0, 100).y).toBe(52);
    actor.gravity = gravity;
    expect(world.check(actor, 0, 100).y).toBe(4);
  });

  it('is found by a query for its trait', () => {
    const world = worldOf(rows);
    const box = { x: 10, y: 34, ...size };
    expect([world.isFree(box), world.queryBox(box, { traits: ['ladder'] })]).toEqual([
      true,
      [{ cell: { column: 1, row: 2 } }],
    ]);
  });
});

describe('a flipped one-way tile', () => {
  const WAYS = { north: [0, -99], east: [99, 0], south: [0, 99], west: [-99, 0] } as const;
  async function waysStopped(flips: number, owner: 'tile' | 'layer'): Promise<string[]> {
    const fields = having({ oneWay: true });
    const layers = [tiles('art', blank(3, 3), owner === 'layer' ? fields : {})];
    const world = new World(await sketch(layers, { art: { a: owner === 'tile' ? fields : {} } }));
    world.map.tileLayers[0]!.set(1, 1, 1, flips);
    return Object.entries(WAYS).flatMap(([way, [dx, dy]]) => {
      const actor = world.spawn({ x: 18 - dx / 6, y: 18 - dy / 6, ...size, solid: false });
      return world.check(actor, dx, dy).contacts[0]?.cell ? way : [];
    });
  }

  it.each([
    [Flip.horizontal, 'south'],
    [Flip.vertical, 'north'],
    [Flip.diagonal | Flip.vertical, 'east'],
    [Flip.diagonal | Flip.horizontal, 'west'],
  ])('with the flips %d stops moves to the %s, unless it is its layer that is one-way', async (flips, way) => {
    expect([await waysStopped(flips, 'tile'), await waysStopped(flips, 'layer')]).toEqual([[way], ['south']]);
  });
});
