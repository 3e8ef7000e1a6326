import { describe, expect, it, vi } from 'vitest';
import { Solids } from '../geometry/solids/solids.js';
import { TileLayer, TileMap } from '../map/index.js';
import { World, type WorldOptions } from '../world/index.js';

const FREE = { left: false, right: false, up: false, down: false };

function worldOf(rows: string[], tileSize = 16, options?: WorldOptions): World {
  return new World(TileMap.fromRows(rows, { tileSize }), options);
}

/** Draws the rows on an infinite map, with their top-left in the given cell. */
function worldAt(column: number, row: number, rows: string[], tileSize: number): World {
  const { tilesets } = TileMap.fromRows(['#'], { tileSize });
  const cells = Uint32Array.from(rows.join(''), (character) => Number(character === '#'));
  const layers = [new TileLayer({ patches: [{ column, row, columns: rows[0]!.length, rows: rows.length, cells }] })];
  const size = { columns: 0, rows: 0, tileWidth: tileSize, tileHeight: tileSize };
  return new World(new TileMap({ ...size, infinite: true, tilesets, layers }));
}

describe('a fast move', () => {
  // prettier-ignore
  const room = [
    '.......',
    '.#####.',
    '.#...#.',
    '.#...#.',
    '.#...#.',
    '.#####.',
    '.......',
  ];

  describe.each([1, 16, 49, 98, 103, 107])('among tiles of %d px', (tile) => {
    it.each([
      ['left', -1, 0, 2, 3],
      ['right', 1, 0, 4.5, 3],
      ['up', 0, -1, 3, 2],
      ['down', 0, 1, 3, 4.5],
    ])('stops flush with a wall one tile thick going %s', (side, east, south, column, row) => {
      const world = worldOf(room, tile, { edges: 'open' });
      const actor = world.spawn({ x: 3 * tile, y: 3 * tile, width: tile / 2, height: tile / 2 });
      world.move(actor, east * 1e9, south * 1e9);
      expect([actor.x, actor.y]).toEqual([column * tile, row * tile]);
      expect(actor.blocked).toEqual({ ...FREE, [side]: true });
    });

    it('fits a corridor exactly its own width', () => {
      // prettier-ignore
      const world = worldOf([
        '######',
        '......',
        '####.#',
        '####.#',
      ], tile);
      const actor = world.spawn({ x: 0, y: tile, width: tile, height: tile });
      world.move(actor, 4 * tile, 0);
      world.move(actor, 0, 2 * tile);
      expect([actor.x, actor.y, actor.blocked]).toEqual([4 * tile, 3 * tile, FREE]);
    });
  });

  it.each([1e-9, 0.01, 47.9])('stops a box of %d px', (size) => {
    const world = worldOf(room, 16, { edges: 'open' });
    const actor = world.spawn({ x: 32, y: 32, width: size, height: size });
    for (let push = 0; push < 3; push++) world.move(actor, 700, 900);
    expect([actor.x, actor.y]).toEqual([expect.closeTo(80 - size, 11), expect.closeTo(80 - size, 11)]);
  });

  it('is stopped by a single tile that meets the middle of a tall box', () => {
    // prettier-ignore
    const world = worldOf([
      '.....',
      '...#.',
      '.....',
    ]);
    expect(world.check(world.spawn({ x: 0, y: 0, width: 20, height: 48 }), 500, 0).x).toBe(28);
  });

  it('reads as few cells on a huge map as on a small one', () => {
    const [small, huge] = [64, 1 << 20].map((cells) => {
      const map = new TileMap({ columns: cells, rows: cells, tileWidth: 16, tileHeight: 16 });
      const world = new World(map);
      const reads = vi.spyOn(Solids.of(map), 'flagsAt');
      world.move(world.spawn({ x: 100, y: 100, width: 12, height: 12 }), 160, 80);
      return reads.mock.calls.length;
    });
    expect(huge).toBe(small);
    expect(small).toBeGreaterThan(10);
    expect(small).toBeLessThan(80);
  });
});

describe('sliding', () => {
  const hall = ['#'.repeat(40), '.'.repeat(40), '#'.repeat(40)];

  it.each([
    ['at the origin', 0],
    ['1,000,000 px out', 41_667],
    ['at negative coordinates', -50],
    ['1,000,000 px out at negative coordinates', -41_667],
  ])('never snags an 11.3 × 13.7 box on a seam %s', (_, cell) => {
    const world = worldAt(cell, cell, hall, 24);
    const actor = world.spawn({ x: cell * 24 + 1, y: cell * 24 + 30, width: 11.3, height: 13.7 });
    for (const [dx, dy] of [
      [1.7, 20],
      [-1.7, -20],
      [1.7, -20],
      [-1.7, 20],
    ] as const) {
      const from = actor.x;
      for (let tick = 0; tick < 500; tick++) {
        world.move(actor, dx, dy);
        expect(actor.blocked).toEqual({ ...FREE, [dy > 0 ? 'down' : 'up']: true });
        expect(actor.y + actor.height).toBeLessThanOrEqual((cell + 2) * 24);
      }
      expect(actor.x).toBeCloseTo(from + 500 * dx, 5);
    }
  });

  it('moves freely when flush under a ceiling', () => {
    const world = worldOf(hall);
    const actor = world.spawn({ x: 3, y: 16, width: 11.3, height: 13.7 });
    expect(world.check(actor, 300, 0)).toMatchObject({ x: 303, y: 16, blocked: FREE });
  });

  it('keeps the motion along a wall that it meets at an angle', () => {
    const world = worldOf(hall);
    const actor = world.spawn({ x: 0, y: 18, width: 8, height: 8 });
    expect(world.check(actor, 100, 30)).toMatchObject({ x: 100, y: 24, blocked: { ...FREE, down: true } });
  });

  it('follows the straight line, not one axis and then the other', () => {
    // prettier-ignore
    const world = worldOf([
      '..#..',
      '.....',
      '#....',
      '.....',
      '#####',
    ]);
    const actor = world.spawn({ x: 4, y: 4, width: 8, height: 8 });
    expect(world.check(actor, 64, 64)).toMatchObject({ x: 68, y: 56, blocked: { ...FREE, down: true } });
  });

  it('enters an exact corridor despite the sideways dust of a cosine', () => {
    // prettier-ignore
    const world = worldOf([
      '...',
      '...',
      '#.#',
    ]);
    const actor = world.spawn({ x: 16, y: 0, width: 16, height: 16 });
    world.move(actor, 200 * Math.cos(Math.PI / 2), 200);
    expect([actor.x, actor.y]).toEqual([expect.closeTo(16, 9), 32]);
  });

  it('never ends a move inside a wall by a rounding error', () => {
    const world = worldOf(['..#']);
    const actor = world.spawn({ x: 0, y: 0, width: 12, height: 12 });
    for (let tick = 0; tick < 300; tick++) {
      world.move(actor, 0.1, 0);
      expect(actor.x + actor.width).toBeLessThanOrEqual(32);
    }
    expect(actor.x).toBe(20);
  });
});

describe('corners', () => {
  // prettier-ignore
  const pillar = [
    '.....',
    '.....',
    '..#..',
    '.....',
    '.....',
  ];

  it.each([
    [10, -10],
    [-10, 10],
    [10, 0],
    [0, 10],
  ])('lets a box whose corner touches a tile pass by with a move of %d, %d', (dx, dy) => {
    const world = worldOf(pillar);
    const actor = world.spawn({ x: 20, y: 20, width: 12, height: 12 });
    expect(world.check(actor, dx, dy)).toMatchObject({ x: 20 + dx, y: 20 + dy, blocked: FREE });
  });

  it('keeps the faster part of a move that meets a corner head on', () => {
    const world = worldOf(pillar);
    const actor = world.spawn({ x: 20, y: 20, width: 12, height: 12 });
    expect(world.check(actor, 10, 4)).toMatchObject({ x: 30, y: 20 });
    expect(world.check(actor, 4, 10)).toMatchObject({ x: 20, y: 30 });
  });

  it.each([16, 12, 0.001])('holds a box of %d px with tiles that touch only at their corners', (size) => {
    // prettier-ignore
    const world = worldOf([
      '...#',
      '..#.',
      '.#..',
      '#...',
    ]);
    const actor = world.spawn({ x: 0, y: 0, width: size, height: size });
    world.move(actor, 100, 100);
    expect([actor.x + size, actor.y + size]).toEqual([expect.closeTo(32, 9), expect.closeTo(32, 9)]);
    expect(actor.blocked).toEqual({ ...FREE, right: true, down: true });
  });
});

it('follows an edit to the map at once', () => {
  const world = worldOf(['..#..']);
  const actor = world.spawn({ x: 0, y: 0, width: 8, height: 8 });
  expect(world.check(actor, 60, 0).x).toBe(24);
  world.map.layer('tiles').set(2, 0, 0);
  world.map.layer('tiles').set(4, 0, 1);
  expect(world.check(actor, 60, 0).x).toBe(56);
});

it.each([
  ['orthogonal', 32],
  ['isometric', 8],
] as const)('measures the 32 × 8 tiles of an %s map as its world does', (orientation, cellWidth) => {
  // prettier-ignore
  const { tilesets, layers } = TileMap.fromRows([
    '..#',
    '..#',
    '###',
  ], { tileSize: 8 });
  const map = new TileMap({ columns: 3, rows: 3, tileWidth: 32, tileHeight: 8, orientation, tilesets, layers });
  const world = new World(map);
  const actor = world.spawn({ x: 0, y: 0, width: 4, height: 4 });
  expect(world.check(actor, 200, 200)).toMatchObject({ x: 2 * cellWidth - 4, y: 12 });
});
