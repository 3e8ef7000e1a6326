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
import { Flip, TileMap } from '../map/index.js';
import { World } from '../world/index.js';

const size = { width: 10, height: 10 };

describe('an object', () => {
  it('that is a rectangle stops a box flush, and a row of them does not snag it', () => {
    const objects = Array.from({ length: 20 }, (_, index) =>
      mapObject({ x: index * 7.1, y: 20.3, width: 7.1, height: 5 }),
    );
    const world = worldOf(blank(9, 2), { objects });
    const actor = world.spawn({ x: 0, y: 0, width: 11.3, height: 13.7 });
    for (let stride = 0; stride < 100; stride++) world.move(actor, 1.1, 1e6);
    expect([placeOf(actor), actor.blocked]).toEqual([[110, 6.6], { ...FREE, down: true }]);
  });

  it('that is concave lets a box into its hollow', () => {
    const world = worldOf(blank(4, 4), { objects: [polygon('0,20 10,20 10,50 20,50 20,20 30,20 30,60 0,60')] });
    expect([10, 11].map((x) => world.check(world.spawn({ x, y: 0, ...size, solid: false }), 0, 99).y)).toEqual([
      40, 10,
    ]);
  });

  it('that is a line holds the fastest and smallest shot, from both sides', () => {
    const objects = [mapObject({ shape: { kind: 'polyline', points: points('30,0 34,64') } })];
    const world = worldOf(blank(4, 4), { objects });
    const shot = { y: 32, width: 0.001, height: 0.001, response: 'stop', solid: false } as const;
    const ends = [
      world.check(world.spawn({ x: 0, ...shot }), 1e9, 0),
      world.check(world.spawn({ x: 60, ...shot }), -1e9, 0),
    ];
    expect(ends.map(({ x }) => x)).toEqual([expect.closeTo(31.999, 3), expect.closeTo(32, 3)]);
  });

  it('that is a circle is met from every side within 2% of its radius', () => {
    const objects = [mapObject({ x: 14, y: 14, width: 100, height: 100, shape: { kind: 'ellipse' } })];
    const world = worldOf(blank(8, 8), { objects });
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.05) {
      const { distance } = world.raycast(
        { x: 64 + 60 * Math.cos(angle), y: 64 + 60 * Math.sin(angle) },
        { x: 64, y: 64 },
      )!;
      expect(Math.abs(60 - distance - 50.5)).toBeLessThan(0.5 + 1e-6);
    }
  });

  it('that sticks out of a wrapping map comes in at the other side', () => {
    const world = worldOf(blank(4, 1), { edges: 'wrap', objects: [mapObject({ x: 60, width: 10, height: 16 })] });
    expect(world.check(world.spawn({ x: 30, y: 0, ...size }), -50, 0).x).toBe(6);
  });

  it('lets a box that is 3 px inside it out by the near side, and no deeper', () => {
    const world = worldOf(blank(8, 8), { gravity: 900, objects: [polygon('0,128 128,64 128,128')] });
    const actor = world.spawn({ x: 54, y: 89, ...size });
    run(world, 60);
    expect([actor.embedded, placeOf(actor), actor.vy, actor.blocked.down]).toEqual([true, [54, 89], 0, true]);
    world.move(actor, 0, -3);
    expect([actor.embedded, actor.y]).toEqual([false, 86]);
  });
});

describe("a tile's shape", () => {
  it('blocks where it has been flipped to, as soon as it is set', () => {
    const world = worldOf(['...'], { legend: { '[': { shape: points('0,0 4,0 4,16 0,16') } } });
    const actor = world.spawn({ x: 0, y: 0, ...size });
    const ends = [
      [1, 0],
      [1, Flip.horizontal],
      [1, Flip.diagonal | Flip.vertical],
      [0, 0],
    ].map(([id, flips]) => {
      world.map.layer('tiles').set(1, 0, id!, flips);
      return world.check(actor, 30, 0).x;
    });
    expect(ends).toEqual([6, 18, 30, 30]);
  });

  it.each([1, 49, 98, 103, 107])('is walked over the same way with tiles of %d px', (tile) => {
    const legend = { '#': { solid: true }, '/': { shape: points(`0,${tile} ${tile},0 ${tile},${tile}`) } };
    const map = TileMap.fromRows(['.....', '.../#', '../##', './###', '#####'], { tileSize: tile, legend });
    const world = new World(map, { gravity: 50 * tile });
    const actor = world.spawn({ x: 0, y: 3.3 * tile, width: 0.6 * tile, height: 0.7 * tile });
    const ends = [0.1, -0.1].map((pace) => {
      walk(world, actor, pace * tile, 40, () => expect(actor.blocked.down).toBe(true));
      return placeOf({ x: actor.x / tile, y: actor.y / tile });
    });
    expect(ends).toEqual([
      [4, 0.3],
      [0, 3.3],
    ]);
  });

  it('can be one-way and a sensor at once', () => {
    const world = worldOf(['.', '*', '.'], { legend: { '*': { solid: true, oneWay: true, sensor: true } } });
    const actor = world.spawn({ x: 0, y: 38, ...size });
    const entered: unknown[] = [];
    actor.on('enter', ({ cell }) => entered.push(cell));
    world.move(actor, 0, -38);
    world.move(actor, 0, 38);
    expect([actor.y, entered]).toEqual([6, [{ column: 0, row: 1 }]]);
  });
});
