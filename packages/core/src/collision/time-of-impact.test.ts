import { expect, it, vi } from 'vitest';
import { TileMap } from '../map/index.js';
import { World, type WorldOptions } from '../world/index.js';
import { TimeOfImpact } from './time-of-impact.js';

const size = { width: 10, height: 10 };

function openWorld(options: WorldOptions = { edges: 'open' }): World {
  return new World(TileMap.fromRows(['....', '....', '....', '....'], { tileSize: 16 }), options);
}

it('stops flush with another actor at any speed, and leaves it where it is', () => {
  const world = openWorld();
  const runner = world.spawn({ x: 0, y: 0, ...size });
  const post = world.spawn({ x: 5000, y: 4, width: 0.5, height: 0.5 });
  world.move(runner, 1e9, 0);
  expect([runner.x, runner.blocked.right, post.x]).toEqual([4990, true, 5000]);
});

it('slides along a row of actors without snagging between them', () => {
  const world = openWorld();
  for (let index = 0; index < 20; index++) world.spawn({ x: index * 7.1, y: 20.3, width: 7.1, height: 5 });
  const runner = world.spawn({ x: 0, y: 6, width: 11.3, height: 13.7 });
  for (let tick = 0; tick < 100; tick++) world.move(runner, 1.1, 2);
  expect([runner.x, runner.y]).toEqual([expect.closeTo(110, 9), expect.closeTo(6.6, 9)]);
});

it('slides off an actor that stands flush with the corner of a ledge', () => {
  // prettier-ignore
  const world = new World(TileMap.fromRows([
    '..',
    '#.',
  ], { tileSize: 16 }));
  world.spawn({ x: 6, y: 6, ...size });
  expect(world.check(world.spawn({ x: 16, y: 6, ...size }), -5, 5)).toMatchObject({ x: 16, y: 11 });
});

it("keeps the east–west part of a move that meets an actor's corner at 45°, wherever they are", () => {
  for (let place = 0; place < 100; place++) {
    for (const east of [-1, 1]) {
      for (const south of [-1, 1]) {
        const world = openWorld();
        const [x, y] = [100 + place * 7, 100 + place * place];
        world.spawn({ x: x + east * 10, y: y + south * 10, ...size });
        const end = world.check(world.spawn({ x, y, ...size }), east * 4, south * 4);
        expect(end).toMatchObject({ x: x + east * 4, y });
      }
    }
  }
});

it('is stopped by whichever comes first, a wall or an actor', () => {
  const world = new World(TileMap.fromRows(['...#..'], { tileSize: 16 }));
  const runner = world.spawn({ x: 0, y: 0, ...size });
  const other = world.spawn({ x: 70, y: 0, ...size });
  expect(world.check(runner, 90, 0).x).toBe(38);
  other.x = 30;
  expect(world.check(runner, 90, 0).x).toBe(20);
});

it('meets the far end of an actor much larger than itself', () => {
  const world = openWorld();
  const runner = world.spawn({ x: 900, y: 30, width: 2, height: 2 });
  world.spawn({ x: -100, y: 0, width: 1024, height: 20 });
  expect(world.check(runner, 0, -15).y).toBe(20);
});

it('finds an actor where it was put by hand, and not where it was', () => {
  const world = openWorld();
  const runner = world.spawn({ x: 0, y: 0, ...size });
  const other = world.spawn({ x: 12, y: 0, ...size });
  other.x = -3;
  other.y = -14;
  expect(world.check(runner, 5, 0).x).toBe(5);
  expect(world.check(runner, 0, -5).y).toBe(-4);
});

it('is not stopped by a removed actor, even one moved by hand since', () => {
  const world = openWorld();
  const runner = world.spawn({ x: 0, y: 0, ...size });
  const other = world.spawn({ x: 12, y: 0, ...size });
  world.remove(other);
  other.x = 40;
  expect(world.check(runner, 50, 0).x).toBe(50);
});

it('lets a pair pass through each other when either is not solid', () => {
  const world = openWorld();
  const runner = world.spawn({ x: 0, y: 0, ...size });
  const ghost = world.spawn({ x: 20, y: 0, ...size, solid: false });
  expect([world.check(runner, 40, 0).x, world.check(ghost, -40, 0).x]).toEqual([40, -20]);
  ghost.solid = true;
  expect(world.check(runner, 40, 0).x).toBe(10);
});

it('lets overlapping actors part or slide, but not sink further in', () => {
  const world = openWorld();
  const runner = world.spawn({ x: 0, y: 0, ...size });
  world.spawn({ x: 7, y: 1, ...size });
  expect(world.check(runner, -5, 0)).toMatchObject({ x: -5, y: 0 });
  expect(world.check(runner, 50, 4)).toMatchObject({ x: 0, y: 4 });
});

it('lets actors spawned on the same spot leave it in any direction', () => {
  const world = openWorld();
  const runner = world.spawn({ x: 0, y: 0, ...size });
  world.spawn({ x: 0, y: 0, ...size });
  expect(world.check(runner, 3, 4)).toMatchObject({ x: 3, y: 4 });
  expect(world.check(runner, -3, -4)).toMatchObject({ x: -3, y: -4 });
});

it('rests a stack of crates under gravity without pressing any into the floor', () => {
  const world = openWorld({ gravity: 900 });
  const crates = [0, 15, 30, 45].map((y) => world.spawn({ x: 20, y, width: 11.3, height: 13.7 }));
  for (let tick = 0; tick < 300; tick++) world.step();
  expect(crates.map(({ y }) => y)).toEqual([4, 3, 2, 1].map((count) => expect.closeTo(64 - count * 13.7, 9)));
  expect(crates.every((crate) => crate.blocked.down && crate.vy === 0 && !crate.embedded)).toBe(true);
});

it('looks at a few neighbours for each of 10,000 actors, even beside a giant', () => {
  const world = openWorld();
  world.spawn({ x: -9000, y: 0, width: 4000, height: 4000 });
  for (let index = 0; index < 10_000; index++) {
    world.spawn({ x: (index % 100) * 10.5, y: Math.floor(index / 100) * 10.5, ...size, vx: 60, vy: 60 });
  }
  const visit = vi.spyOn(TimeOfImpact.prototype, 'meetsBody');
  world.step();
  const visits = visit.mock.calls.length;
  visit.mockRestore();
  expect(visits).toBeGreaterThan(10_000);
  expect(visits).toBeLessThan(200_000);
});
