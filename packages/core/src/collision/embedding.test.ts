import { describe, expect, it } from 'vitest';
import { TileMap } from '../map/index.js';
import { World, type WorldOptions } from '../world/index.js';

const size = { width: 12, height: 12 };

function worldOf(rows: string[], options?: WorldOptions): World {
  return new World(TileMap.fromRows(rows, { tileSize: 16 }), options);
}

describe('an actor 3 px inside a wall', () => {
  // prettier-ignore
  const rows = [
    '#..#..',
    '#..#..',
    '#..#..',
    '####..',
  ];

  it('is reported as embedded until it has walked out by the near side', () => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 39, y: 2, ...size });
    const seen = [1, 2, 3].map(() => {
      world.move(actor, -1, 0);
      return [actor.x, actor.embedded];
    });
    expect(seen).toEqual([
      [38, true],
      [37, true],
      [36, false],
    ]);
  });

  it.each([1, 1000])('goes no deeper with a move of %d px', (dx) => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 39, y: 2, ...size });
    expect(world.check(actor, dx, 0)).toMatchObject({ x: 39, y: 2, blocked: { right: true } });
  });

  it('is not moved while it stands still', () => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 39, y: 2, ...size });
    world.step();
    expect([actor.x, actor.y]).toEqual([39, 2]);
  });

  it('slides along the wall as far as the floor', () => {
    const world = worldOf(rows);
    expect(world.check(world.spawn({ x: 39, y: 2, ...size }), 5, 500)).toMatchObject({ x: 39, y: 36 });
  });

  it('is stopped by the next wall on its way out', () => {
    const world = worldOf(rows);
    expect(world.check(world.spawn({ x: 39, y: 2, ...size }), -500, 0).x).toBe(16);
  });

  it('leaves a corner where it is in the floor too', () => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 39, y: 39, ...size });
    expect(world.check(actor, 9, 9)).toMatchObject({ x: 39, y: 39 });
    expect(world.check(actor, -9, -9)).toMatchObject({ x: 30, y: 30 });
  });

  it('stands in a floor without sinking or gathering speed', () => {
    const world = worldOf(rows, { gravity: 900, edges: 'open' });
    const actor = world.spawn({ x: 20, y: 39, ...size });
    for (let tick = 0; tick < 120; tick++) world.step();
    expect([actor.y, actor.vy, actor.blocked.down]).toEqual([39, 0, true]);
  });

  it('does not follow another actor through the wall that it slides towards', () => {
    const world = worldOf([...rows, '......']);
    const actor = world.spawn({ x: 39, y: 2, ...size });
    world.spawn({ x: 36, y: 66, ...size });
    expect(world.check(actor, 1e-12, 500).y).toBe(36);
  });
});

it('lets an actor out by the near side of a tile that was set on it', () => {
  const world = worldOf(['.....']);
  const actor = world.spawn({ x: 33, y: 2, ...size });
  world.map.layer('tiles').set(2, 0, 1);
  expect(actor.embedded).toBe(true);
  expect(world.check(actor, 20, 0).x).toBe(33);
  expect(world.check(actor, -20, 0).x).toBe(13);
});

describe('an actor deep in a solid mass', () => {
  // prettier-ignore
  const rows = [
    '.........',
    '.#######.',
    '.#######.',
    '.#######.',
    '.#######.',
    '.#######.',
    '.........',
  ];

  it.each([
    [-1, 0, 0, 50],
    [1, 0, 132, 50],
    [0, -1, 50, 0],
    [0, 1, 50, 100],
    [1, 1, 132, 100],
  ])('walks out towards %d, %d', (dx, dy, x, y) => {
    const world = worldOf(rows);
    const actor = world.spawn({ x: 50, y: 50, ...size });
    for (let tick = 0; tick < 100; tick++) world.move(actor, dx, dy);
    expect([actor.x, actor.y, actor.embedded]).toEqual([x, y, false]);
  });

  it('is not pulled through it by gravity', () => {
    const world = worldOf(rows, { gravity: 900, edges: 'open' });
    const actor = world.spawn({ x: 50, y: 50, ...size });
    for (let tick = 0; tick < 120; tick++) world.step();
    expect([actor.y, actor.vy]).toEqual([50, 0]);
  });

  it('stays within solid edges', () => {
    const world = worldOf(['###', '###', '###']);
    expect(world.check(world.spawn({ x: 18, y: 18, ...size }), -1e9, 1e9)).toMatchObject({ x: 0, y: 36 });
  });
});
