import { describe, expect, it, vi } from 'vitest';
import { blank, mapObject, polygon, worldOf } from '../../../../tests/support/worlds.js';
import type { QueryOptions, World } from './index.js';
import { Queries } from './queries.js';

const size = { width: 10, height: 10 };
const cell = (column: number, row: number) => ({ cell: { column, row } });

describe('a point', () => {
  it.each([
    [16, 16, true],
    [31.99, 31.99, true],
    [32, 20, false],
    [20, 32, false],
    [15.99, 20, false],
  ])('at %d, %d is in a thing that has its left and top sides, and not the others', (x, y, isIn) => {
    const world = worldOf(['...', '.#.', '...']);
    const actor = world.spawn({ x: 16, y: 16, width: 16, height: 16 });
    expect(world.queryPoint({ x, y })).toEqual(isIn ? [cell(1, 1), { actor }] : []);
  });

  it("is in a tile's shape, and not in the rest of its cell", () => {
    const world = worldOf(['/']);
    expect([world.queryPoint({ x: 9, y: 9 }), world.queryPoint({ x: 7, y: 7 })]).toEqual([[cell(0, 0)], []]);
  });
});

describe('a box', () => {
  it('finds cells row by row, then objects, then actors as they were spawned', () => {
    const rock = mapObject({ width: 40, height: 4 });
    const world = worldOf(['./#', '#./'], { objects: [rock] });
    const actors = [30, 0].map((x) => ({ actor: world.spawn({ x, y: 0, ...size }) }));
    expect(world.queryBox({ x: 0, y: 0, width: 48, height: 32 })).toEqual([
      cell(1, 0),
      cell(2, 0),
      cell(0, 1),
      cell(2, 1),
      { object: rock },
      ...actors,
    ]);
  });

  it('keeps that order across the seam of a wrapping map, and finds each thing once however large it is', () => {
    const world = worldOf(['#..#'], { edges: 'wrap' });
    const actors = [2, 58].map((x) => ({ actor: world.spawn({ x, y: 0, ...size }) }));
    for (const width of [20, 1e12]) {
      expect(world.queryBox({ x: 54, y: 0, width, height: width })).toEqual([cell(0, 0), cell(3, 0), ...actors]);
    }
  });

  it('leaves out what it only touches, and an actor does not find itself', () => {
    const world = worldOf(['#.#']);
    const actor = world.spawn({ x: 16, y: 0, width: 16, height: 8 });
    world.spawn({ x: 16, y: 8, width: 16, height: 8 });
    expect([world.queryBox(actor), world.isFree(actor)]).toEqual([[], true]);
  });

  it.each<[QueryOptions, unknown[]]>([
    [{}, [0, 'bat', 'coin']],
    [{ mask: 0 }, [0]],
    [{ mask: 2, traits: [] }, ['bat']],
    [{ mask: 0, traits: ['oneWay', 'ladder', 'sensor'] }, [1, 2, 3]],
    [{ filter: ({ kind }) => kind === 'coin' }, [0, 'coin']],
  ])('finds what %j asks for', (options, found) => {
    const world = worldOf(['#-H?']);
    world.spawn({ x: 0, y: 0, ...size, layer: 2, kind: 'bat' });
    world.spawn({ x: 0, y: 0, ...size, sensor: true, kind: 'coin' });
    const occupants = world.queryBox({ x: 0, y: 0, width: 64, height: 16 }, options);
    expect(occupants.map((occupant) => occupant.actor?.kind ?? occupant.cell?.column)).toEqual(found);
  });

  it('lets a filter ask questions of its own', () => {
    const world = worldOf(['..#..']);
    const [guard, seen] = [0, 20, 60].map((x) => world.spawn({ x, y: 3, ...size }));
    const filter: QueryOptions['filter'] = (other) => other !== guard && world.lineOfSight(guard!, other);
    expect(world.queryBox({ x: 0, y: 0, width: 80, height: 16 }, { traits: [], filter })).toEqual([{ actor: seen }]);
  });

  it('is free over a sensor, and beyond an edge unless that is solid', () => {
    const world = worldOf(['..']);
    world.spawn({ x: 0, y: 0, ...size, sensor: true });
    const outside = { x: -1, y: 0, ...size };
    expect([
      world.isFree({ x: 0, y: 0, ...size }),
      world.isFree(outside),
      worldOf(['..'], { edges: 'open' }).isFree(outside),
    ]).toEqual([true, false, true]);
  });

  it('is swept to the first thing in its way, or names the one that it starts in', () => {
    const world = worldOf(['..#']);
    expect(world.sweep({ x: 2, y: 0, ...size }, 40, 0)).toEqual({ ...cell(2, 0), normal: { x: -1, y: 0 }, time: 0.5 });
    expect(world.sweep({ x: 2, y: 0, ...size }, 20, 0)).toBeUndefined();
    expect(world.sweep({ x: 30, y: 0, ...size }, -5, 0)).toEqual({ ...cell(2, 0), normal: { x: 0, y: 0 }, time: 0 });
  });
});

describe('a ray', () => {
  const rows = ['.....', '.....', '..#..', '.....', '.....'];

  it.each([
    ['west', 2, 40, 32, 40],
    ['east', 78, 40, 48, 40],
    ['north', 40, 2, 40, 32],
    ['south', 40, 78, 40, 48],
  ])('gives the cell, the %s face, the point and the distance', (face, fromX, fromY, x, y) => {
    const normal = { x: (x - 40) / 8, y: (y - 40) / 8 };
    const hit = worldOf(rows).raycast({ x: fromX, y: fromY }, { x: 80 - fromX, y: 80 - fromY });
    expect(hit).toEqual({ ...cell(2, 2), face, x, y, z: 8, distance: 30, normal });
  });

  it('meets the nearer of an actor and a wall, but not the actor that casts it, nor a sensor', () => {
    const world = worldOf(rows);
    const gunner = world.spawn({ x: 0, y: 35, ...size });
    world.spawn({ x: 12, y: 35, ...size, sensor: true });
    const target = world.spawn({ x: 20, y: 35, ...size });
    expect(world.raycast(gunner, { x: 79, y: 40 })).toMatchObject({ actor: target, distance: 15, face: 'west' });
    target.x = 60;
    expect(world.raycast(gunner, target)).toMatchObject({ ...cell(2, 2), distance: 27 });
  });

  it("meets an object's slant", () => {
    const ramp = polygon('0,64 64,32 64,64');
    const hit = worldOf(blank(4, 4), { objects: [ramp] }).raycast({ x: 20, y: 0 }, { x: 20, y: 60 });
    expect(hit).toMatchObject({ object: ramp, x: 20, y: expect.closeTo(54, 9), face: 'north' });
  });

  it('has no distance or face if it starts inside', () => {
    expect(worldOf(rows).raycast({ x: 40, y: 40 }, { x: 0, y: 0 })).toMatchObject({
      x: 40,
      y: 40,
      distance: 0,
      face: undefined,
    });
  });

  it('may start or end on a surface, and may have no length', () => {
    const world = worldOf(rows);
    const [onWall, away] = [
      { x: 32, y: 40 },
      { x: 0, y: 30 },
    ];
    expect([world.raycast(onWall, away), world.raycast(away, onWall), world.raycast(away, away)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('does not slip between tiles that touch at a corner or along a side', () => {
    const world = worldOf(['.#.#', '#..#']);
    expect(world.raycast({ x: 0, y: 0 }, { x: 32, y: 32 })).toMatchObject({
      x: expect.closeTo(16),
      y: expect.closeTo(16),
    });
    expect(world.raycast({ x: 40, y: 16 }, { x: 64, y: 16 })).toMatchObject({ x: 48 });
  });

  it.each([1e3, 1e9, 1e300])('of %d px ends at a solid edge, and goes on past an open one', (far) => {
    const [from, to] = [
      { x: 8, y: 8 },
      { x: far, y: 8 },
    ];
    expect(worldOf(rows).raycast(from, to)).toMatchObject({ cell: undefined, x: 80, y: 8, distance: 72 });
    expect(worldOf(rows, { edges: 'open' }).raycast(from, to)).toBeUndefined();
  });

  it('goes round a wrapping map, and counts on', () => {
    const world = worldOf(rows, { edges: 'wrap' });
    expect(world.raycast({ x: 60, y: 40 }, { x: 1e6, y: 40 })).toMatchObject({ ...cell(2, 2), x: 112, distance: 52 });
    expect(world.raycast({ x: -20, y: 40 }, { x: 70, y: 40 })).toMatchObject({
      ...cell(2, 2),
      x: expect.closeTo(32, 9),
    });
  });

  it('meets a one-way platform only when asked to, and only from above', () => {
    const world = worldOf(['.', '-', '.']);
    const [above, below, options] = [{ x: 8, y: 2 }, { x: 8, y: 46 }, { traits: ['oneWay'] as const }];
    expect([world.raycast(above, below), world.raycast(below, above, options)]).toEqual([undefined, undefined]);
    expect(world.raycast(above, below, options)).toMatchObject({ y: 16 });
  });
});

describe('a line of sight', () => {
  it('is broken by a wall, and opened by an edit', () => {
    const world = worldOf(['..#..']);
    const [guard, thief] = [world.spawn({ x: 0, y: 3, ...size }), world.spawn({ x: 60, y: 3, ...size })];
    expect(world.lineOfSight(guard, thief)).toBe(false);
    world.map.layer('tiles').set(2, 0, 0);
    expect(world.lineOfSight(guard, thief)).toBe(true);
  });

  it('is broken by another actor only if the mask says so', () => {
    const world = worldOf(['.....']);
    const [guard, crate, thief] = [0, 30, 60].map((x) => world.spawn({ x, y: 3, ...size }));
    const sights = [
      world.lineOfSight(guard!, thief!),
      world.lineOfSight(guard!, thief!, { mask: 1 }),
      world.lineOfSight(guard!, crate!, { mask: 1 }),
    ];
    expect(sights).toEqual([true, false, true]);
  });
});

describe('a free place', () => {
  const rows = ['#####', '#..##', '###.#', '#####'];

  it('is the place that is wanted, if that is free, or else the nearest', () => {
    const world = worldOf(rows);
    expect(world.findFreePlace({ ...size, near: { x: 17.3, y: 18.1 } })).toEqual({ x: 17.3, y: 18.1 });
    expect(world.findFreePlace({ ...size, near: { x: 17.3, y: 0 } })).toEqual({ x: 17.3, y: 16 });
    expect(world.findFreePlace({ ...size, near: { x: 999, y: 999 } })).toEqual({ x: 54, y: 38 });
  });

  it('lies flush with a slope', () => {
    const place = worldOf(['../', './#', '/##']).findFreePlace({ ...size, near: { x: 20, y: 20 } });
    expect(place).toEqual({ x: expect.closeTo(14, 9), y: expect.closeTo(14, 9) });
  });

  it('may fit exactly, until the last is taken', () => {
    const world = worldOf(rows);
    const box = { width: 16, height: 16 };
    for (let count = 0; count < 3; count++)
      world.spawn({ ...box, ...world.findFreePlace({ ...box, near: { x: 0, y: 0 } }) });
    expect(world.actors.map(({ x, y }) => [x, y])).toEqual([
      [16, 16],
      [32, 16],
      [48, 32],
    ]);
    expect(() => world.findFreePlace(box)).toThrow(
      expect.objectContaining({ code: 'not-found', message: expect.stringContaining('16 × 16') }),
    );
  });

  it('may fit exactly in a gap of a fractional size', () => {
    for (let left = 0.1; left < 4; left += 0.1) {
      const world = worldOf(['..']);
      world.spawn({ x: 0, y: 0, width: left, height: 16 });
      world.spawn({ x: left + 11.3, y: 0, width: 40, height: 16 });
      expect(world.findFreePlace({ width: 11.3, height: 16 }).x).toBeCloseTo(left, 7);
    }
  });

  it('keeps within a rectangle, and off the traits that are named', () => {
    const world = worldOf(['..??..']);
    const options = { ...size, near: { x: 0, y: 0 }, within: { x: 30, y: 0, width: 60, height: 16 } };
    expect([
      world.findFreePlace(options).x,
      world.findFreePlace({ ...options, traits: ['solid', 'sensor'] }).x,
    ]).toEqual([30, 64]);
  });

  it('is clear of an actor that hangs over the seam of a wrapping map', () => {
    const world = worldOf(['....'], { edges: 'wrap' });
    world.spawn({ x: 60, y: 0, width: 10, height: 16 });
    expect(world.findFreePlace({ ...size, near: { x: 0, y: 0 } })).toEqual({ x: 6, y: 0 });
  });

  it('is drawn from the seed if none is wanted', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => worldOf(blank(9, 9), { seed }).findFreePlace(size));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it.each(['#', '/', 'actors'])('is refused on a map full of %s after a few tries for each cell', (filling) => {
    const world = worldOf(blank(40, 40).map((row) => row.replaceAll('.', filling.length === 1 ? filling : '.')));
    const actors = filling === 'actors' ? 1600 : 0;
    for (let index = 0; index < actors; index++) {
      world.spawn({ x: (index % 40) * 16, y: Math.floor(index / 40) * 16, ...size });
    }
    const tries = vi.spyOn(Queries.prototype, 'isBlocked');
    expect(() => world.findFreePlace(size)).toThrow(/no free place for a box of 10 × 10\. Make room/);
    expect(tries.mock.calls.length).toBeLessThan(1600 * 6);
    tries.mockRestore();
  });

  it('is refused for a box larger than the map', () => {
    expect(() => worldOf(['..']).findFreePlace({ width: 33, height: 1 })).toThrow(/no free place/);
  });
});

it.each<[string, (world: World) => unknown]>([
  ['point.x', (world) => world.queryPoint({ x: NaN, y: 0 })],
  ['box.width', (world) => world.queryBox({ x: 0, y: 0, width: -1, height: 1 })],
  ['box.y', (world) => world.isFree({ x: 0, y: Infinity, ...size })],
  ['dx', (world) => world.sweep({ x: 0, y: 0, ...size }, NaN, 0)],
  ['to.y', (world) => world.raycast({ x: 0, y: 0 }, { x: 0, y: Infinity })],
  ['Each of traits', (world) => world.queryPoint({ x: 0, y: 0 }, { traits: ['wall' as never] })],
  ['traits', (world) => world.queryPoint({ x: 0, y: 0 }, { traits: {} as never })],
  ['mask', (world) => world.queryPoint({ x: 0, y: 0 }, { mask: 0.5 })],
  ['height', (world) => world.findFreePlace({ width: 1, height: 0 })],
  ['near.x', (world) => world.findFreePlace({ ...size, near: { x: NaN, y: 0 } })],
])('a query refuses a bad %s by name', (name, ask) => {
  expect(() => ask(worldOf(['..']))).toThrow(
    expect.objectContaining({ code: 'invalid-argument', message: expect.stringMatching(`^${name} must`) }),
  );
});
