import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { TileLayer, TileMap } from '../map/index.js';
import type { Rect } from '../maths/rect.js';
import { type Edges, World } from '../world/index.js';

const CELLS = 8;
const SEED = 20_240_607;

interface Scene {
  readonly solid: readonly boolean[];
  readonly tile: number;
  /** The map's first column and row. */
  readonly origin: number;
  readonly edges: Edges;
}

function worldOf({ solid, tile, origin, edges }: Scene): World {
  const { tilesets } = TileMap.fromRows(['#'], { tileSize: tile });
  const patch = { column: origin, row: origin, columns: CELLS, rows: CELLS, cells: Uint32Array.from(solid, Number) };
  const layers = [new TileLayer({ patches: [patch] })];
  const size = { columns: 0, rows: 0, tileWidth: tile, tileHeight: tile };
  return new World(new TileMap({ ...size, infinite: true, tilesets, layers }), { edges });
}

/** Everything that can block, as one plain list: cells, other actors, and the edges or the map's repeats. */
function obstaclesOf({ solid, tile, origin, edges }: Scene, actors: readonly Rect[]): Rect[] {
  const square = (column: number, row: number, cells: number): Rect => {
    return { x: (origin + column) * tile, y: (origin + row) * tile, width: cells * tile, height: cells * tile };
  };
  const cells = solid.flatMap((is, index) => (is ? [square(index % CELLS, Math.floor(index / CELLS), 1)] : []));
  const things = [...cells, ...actors.map(({ x, y, width, height }) => ({ x, y, width, height }))];
  if (edges === 'open') return things;
  const copies = [-2, -1, 0, 1, 2].flatMap((across, _, all) =>
    all.map((down) => [across * CELLS, down * CELLS] as const),
  );
  if (edges === 'solid') return [...things, ...copies.filter(([a, b]) => a || b).map(([a, b]) => square(a, b, CELLS))];
  return copies.flatMap(([a, b]) => things.map((rect) => ({ ...rect, x: rect.x + a * tile, y: rect.y + b * tile })));
}

function depthOf(a: Rect, b: Rect): number {
  return Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y);
}

/** When a span that moves by `delta` begins and ends overlapping another. */
function overlapTimes(start: number, size: number, delta: number, low: number, length: number): [number, number] {
  const [near, far] = [low - start - size, low + length - start];
  if (delta === 0) return near < 0 && far > 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return delta > 0 ? [near / delta, far / delta] : [far / delta, near / delta];
}

/** The reference: tries every obstacle. `undefined` when it meets a corner exactly, where either slide is right. */
function slideByBruteForce(box: Rect, dx: number, dy: number, obstacles: Rect[]): Rect | undefined {
  const hits = obstacles.flatMap((other) => {
    const [enterX, leaveX] = overlapTimes(box.x, box.width, dx, other.x, other.width);
    const [enterY, leaveY] = overlapTimes(box.y, box.height, dy, other.y, other.height);
    const time = Math.max(enterX, enterY);
    return time >= 0 && time < Math.min(1, leaveX, leaveY) ? [{ time, enterX, enterY, other }] : [];
  });
  const [hit] = hits.toSorted(
    (a, b) => a.time - b.time || Number(a.enterX === a.enterY) - Number(b.enterX === b.enterY),
  );
  if (!hit) return { ...box, x: box.x + dx, y: box.y + dy };
  if (hit.enterX === hit.enterY) return undefined;
  const { time, other } = hit;
  if (hit.enterX > hit.enterY) {
    const x = dx > 0 ? other.x - box.width : other.x + other.width;
    return slideByBruteForce({ ...box, x, y: box.y + dy * time }, 0, dy * (1 - time), obstacles);
  }
  const y = dy > 0 ? other.y - box.height : other.y + other.height;
  return slideByBruteForce({ ...box, x: box.x + dx * time, y }, dx * (1 - time), 0, obstacles);
}

const scenes = fc.record({
  solid: fc.array(
    fc.nat(5).map((roll) => roll === 5),
    { minLength: CELLS * CELLS, maxLength: CELLS * CELLS },
  ),
  tile: fc.constantFrom(16, 1, 24, 49, 107),
  origin: fc.constantFrom(0, -3, 41_667, -41_667),
  edges: fc.constantFrom<Edges>('solid', 'open', 'wrap'),
});

/** Lengths in tiles that are whole numbers of `1 / parts`. */
function lengths(parts: number, least: number, most: number): fc.Arbitrary<number> {
  const range = { min: Math.floor(least * parts) + 1, max: most * parts };
  return fc.noBias(fc.integer(range)).map((count) => count / parts);
}

function boxes(parts: number): fc.Arbitrary<Rect[]> {
  const [place, side] = [lengths(parts, 0, CELLS - 1), lengths(parts, 0, 2)];
  return fc.array(fc.record({ x: place, y: place, width: side, height: side }), { minLength: 6, maxLength: 10 });
}

function moves(parts: number): fc.Arbitrary<[number, number][]> {
  const delta = fc.oneof(lengths(parts, -CELLS, CELLS), lengths(parts, -1, 1), fc.constant(0));
  return fc.array(fc.tuple(delta, delta), { minLength: 20, maxLength: 40 });
}

/** A world with an actor for each box that has room. */
function populate(scene: Scene, wanted: readonly Rect[]): World {
  const world = worldOf(scene);
  const { tile, origin } = scene;
  for (const { x, y, width, height } of wanted) {
    const box = { x: (origin + x) * tile, y: (origin + y) * tile, width: width * tile, height: height * tile };
    if (obstaclesOf(scene, world.actors).every((other) => depthOf(box, other) <= 0)) world.spawn(box);
  }
  fc.pre(world.actors.length > 0);
  return world;
}

// Powers of two keep the reference exact. Quarters meet faces and corners exactly; the finer steps seldom do.
it.each([4, 4096])('ends each move where brute force does, with lengths in 1/%d of a tile', (parts) => {
  let [compared, blocked] = [0, 0];
  const property = fc.property(scenes, boxes(parts), moves(parts), (scene, wanted, deltas) => {
    const world = populate(scene, wanted);
    const period = CELLS * scene.tile;
    const apart = (a: number, b: number) => (scene.edges === 'wrap' ? (a - b) % period : a - b);
    for (const [turn, [across, down]] of deltas.entries()) {
      const actor = world.actors[turn % world.actors.length]!;
      const [dx, dy] = [across * scene.tile, down * scene.tile];
      const others = world.actors.filter((other) => other !== actor);
      const { x, y, width, height } = actor;
      const expected = slideByBruteForce({ x, y, width, height }, dx, dy, obstaclesOf(scene, others));
      world.move(actor, dx, dy);
      if (!expected) continue;
      const error = (a: number, b: number) => Math.min(Math.abs(apart(a, b)), Math.abs(Math.abs(apart(a, b)) - period));
      expect(error(actor.x, expected.x) + error(actor.y, expected.y)).toBeLessThan(1e-6);
      expect(actor.blocked.left || actor.blocked.right).toBe(Math.abs(expected.x - x - dx) > 1e-6);
      expect(actor.blocked.up || actor.blocked.down).toBe(Math.abs(expected.y - y - dy) > 1e-6);
      compared++;
      if (Object.values(actor.blocked).includes(true)) blocked++;
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
  expect(blocked).toBeGreaterThan(compared / 4);
  expect(blocked).toBeLessThan(compared);
});

it.each([10, 997])('never leaves an actor in a wall or another actor, with lengths in 1/%d of a tile', (parts) => {
  const property = fc.property(scenes, boxes(parts), moves(parts), (scene, wanted, deltas) => {
    const world = populate(scene, wanted);
    for (const [turn, [across, down]] of deltas.entries()) {
      const actor = world.actors[turn % world.actors.length]!;
      const others = world.actors.filter((other) => other !== actor);
      world.move(actor, across * scene.tile, down * scene.tile);
      expect(Math.max(...obstaclesOf(scene, others).map((other) => depthOf(actor, other)))).toBeLessThan(1e-8);
      expect(actor.embedded).toBe(false);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

it('keeps any box inside a ring of tiles that touch only at their corners, at any speed', () => {
  // prettier-ignore
  const rows = [
    '...#...',
    '..#.#..',
    '.#...#.',
    '#.....#',
    '.#...#.',
    '..#.#..',
    '...#...',
  ];
  const side = fc.double({ min: 1e-9, max: 16, noNaN: true });
  const delta = fc.oneof(fc.double({ min: -1e12, max: 1e12, noNaN: true }), lengths(2, -64, 64));
  const move = fc.oneof(
    fc.tuple(delta, delta),
    fc.tuple(delta, fc.constantFrom(-1, 1)).map(([dx, sign]) => [dx, dx * sign] as const),
  );
  const property = fc.property(side, side, fc.array(move, { minLength: 30 }), (width, height, deltas) => {
    const world = new World(TileMap.fromRows(rows, { tileSize: 16 }), { edges: 'open' });
    const actor = world.spawn({ x: 48, y: 48, width, height });
    for (const [dx, dy] of deltas) {
      world.move(actor, dx, dy);
      const [column, row] = [Math.floor((actor.x + width / 2) / 16), Math.floor((actor.y + height / 2) / 16)];
      expect(Math.abs(column - 3) + Math.abs(row - 3)).toBeLessThan(3);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});
