import { expect, it } from 'vitest';
import { at, distancesFrom, lengthOf, movesStraight } from '../../../../tests/support/brute-paths.js';
import { HeightRun } from '../../../../tests/support/height-run.js';
import { dice, distance } from '../../../../tests/support/mazes.js';
import { blank, mapObject, run, worldOf } from '../../../../tests/support/worlds.js';
import { type LegendEntry, type Point, World, findPath, flowField, pathFollower } from '../index.js';

const seeds = [0, 1, 2, 3];
const LEGEND: Record<string, LegendEntry> = {
  '#': { solid: true },
  D: { form: 'door' },
  '>': { noEntry: ['east'] },
  f: { noEntry: ['north'], noExit: ['north'] },
  '~': { collisionLayer: 2 },
};
const rounded = (length: number) => Math.round(length * 1e4) / 1e4;

/** Wide enough for searches to jump, with walls that run across it so that edits cut it apart and join it again. */
function changingWorld(random: () => number) {
  const [columns, rows] = [70, 9];
  const below = (count: number) => Math.floor(random() * count);
  const clutter = 0.02 + 0.3 * random() ** 2;
  const tileAt = (column: number, row: number) => {
    if (column % 23 === 22) return row === 4 ? 'D>.'[below(3)] : '#';
    return random() < clutter ? '###>f~'[below(6)] : '.';
  };
  const lines = blank(columns, rows).map((line, row) => Array.from(line, (_, column) => tileAt(column, row)).join(''));
  const world = worldOf(lines, { legend: LEGEND });
  const cell = () => ({ column: below(columns), row: below(rows) });
  const edit = () => {
    const wall = 22 + 23 * below(3);
    const { column, row } = cell();
    world.doorAt(wall, 4)?.toggle(0);
    world.map.layer('tiles').set(22 + 23 * below(3), 3, below(2));
    world.map.layer('tiles').set(column, row, below(6));
  };
  return { world, columns, cell, edit };
}

it.each(seeds)(
  'paths, nearest places and flow fields agree with brute force while the map changes, with seed %i',
  (seed) => {
    const random = dice(seed);
    const { world, columns, cell, edit } = changingWorld(random);
    const diagonals = seed % 2 === 0;
    const body = { width: 10, height: 12 };
    const actor = world.spawn({ x: 0, y: 0, ...body, solid: false, mask: seed % 4 < 2 ? 1 : 3, cornerCorrection: 0 });
    const options = { ...body, diagonals, mapMask: actor.mask };
    const goals = Array.from({ length: 6 }, cell);
    const fields = goals.map(({ column, row }) => flowField(world, at(column, row), options));
    const outcomes = new Set<boolean>();
    for (let round = 0; round < 8; round++, edit()) {
      const start = cell();
      const from = at(start.column, start.row);
      if (!movesStraight(world, actor, from, from)) continue;
      const distances = distancesFrom(world, actor, start, diagonals);
      const reached = distances.flatMap((length, index) =>
        length < Infinity ? at(index % columns, Math.floor(index / columns)) : [],
      );
      for (const [index, { column, row }] of goals.entries()) {
        const [to, expected] = [at(column, row), rounded(distances[row * columns + column]!)];
        const end = findPath(world, from, to, { ...options, nearest: true })!.at(-1) ?? from;
        expect(
          [lengthOf(from, findPath(world, from, to, options)), fields[index]!.distanceAt(from)].map(rounded),
        ).toEqual([expected, expected]);
        expect(distance(end, to)).toBeLessThan(Math.min(...reached.map((place) => distance(place, to))) + 1e-4);
        outcomes.add(expected < Infinity);
      }
    }
    expect(outcomes.size, 'some goals have a way and some have none').toBe(2);
  },
);

it.each(seeds)('a path is found among objects off the grid just where a box can get through, with seed %i', (seed) => {
  const random = dice(seed);
  const below = (count: number) => Math.floor(random() * count);
  const SIDE = 96;
  const objects = Array.from({ length: 10 }, (_, id) => {
    const [long, short] = [8 + below(40), 1 + below(12)];
    const size = id % 2 === 0 ? { width: long, height: short } : { width: short, height: long };
    return mapObject({ id: id + 1, x: below(SIDE) - 8, y: below(SIDE) - 8, ...size });
  });
  const world = worldOf(blank(6, 6), { objects });
  const size = 2 * (2 + below(4));
  const actor = world.spawn({ x: 0, y: 0, width: size, height: size, cornerCorrection: 0 });
  const fits = ({ x, y }: Point) =>
    world.isFree({ x: x - size / 2, y: y - size / 2, width: size, height: size }, { mask: 0 });
  const free = Array.from({ length: SIDE * SIDE }, (_, index) => ({
    x: index % SIDE,
    y: Math.floor(index / SIDE),
  })).filter(fits);
  const from = free[below(free.length)]!;
  // All sides lie on whole pixels, so a flood from pixel to pixel finds every way.
  const left = new Set(free.map(({ x, y }) => x + y * SIDE));
  const queue = [from.x + from.y * SIDE];
  for (const index of queue)
    queue.push(...[index, index - 1, index + 1, index - SIDE, index + SIDE].filter((next) => left.delete(next)));
  for (let turn = 0; turn < 20; turn++) {
    const to = free[below(free.length)]!;
    const path = findPath(world, from, to, { width: size, height: size, smooth: turn % 2 === 0 });
    expect(path !== undefined).toBe(!left.has(to.x + to.y * SIDE));
    expect(path?.filter((point, index) => !movesStraight(world, actor, path[index - 1] ?? from, point)) ?? []).toEqual(
      [],
    );
  }
});

it.each(seeds)('a smoothed path is no longer, and is walked on time, with seed %i', (seed) => {
  const random = dice(seed);
  const { world, cell } = changingWorld(random);
  if (seed % 2 === 1) world.map.elevation.fill(() => (random() < 0.1 ? -12 : 4 * Math.floor(random() * 2)));
  const follower = pathFollower({ speed: 300, smooth: true, cornerCorrection: 0 });
  let saved = 0;
  for (let turn = 0; turn < 12; turn++) {
    const size = { width: [1, 9, 16][turn % 3]!, height: [1, 12, 16][turn % 3]! };
    const actor = world.spawn({ ...size, ...world.findFreePlace(size), behaviour: follower });
    const [from, goal] = [actor.middle, at(Math.floor(actor.x / 16 / 23) * 23 + (cell().column % 22), cell().row)];
    const [plain, smooth] = [false, true].map((isSmooth) =>
      lengthOf(from, findPath(world, actor, goal, { smooth: isSmooth })),
    );
    const hasWay = plain! < Infinity;
    follower.goTo(actor, goal);
    run(world, hasWay ? Math.ceil(smooth! / 5) + 1 : 1);
    expect([follower.statusOf(actor), smooth! <= plain! + 1e-9]).toEqual([hasWay ? 'arrived' : 'noWay', true]);
    if (hasWay) saved += plain! - smooth!;
    world.remove(actor);
  }
  expect(saved).toBeGreaterThan(0);
});

it.each([0, 1])('what was asked before an edit changes no path among storeys, with seed %i', (seed) => {
  const { world } = new HeightRun(seed);
  const random = dice(seed);
  const place = () => ({ x: 144 * random(), y: 144 * random(), z: 40 * random() });
  const options = { width: 10, height: 10, nearest: seed % 2 === 0 };
  for (let turn = 0; turn < 4; turn++) {
    const [from, to] = [place(), place()];
    const fresh = new World(world.map, { gravityZ: world.gravityZ });
    expect(findPath(world, from, to, options)).toEqual(findPath(fresh, from, to, options));
    world.map.tileLayers[0]!.set(Math.floor(9 * random()), Math.floor(9 * random()), Math.floor(4 * random()));
    world.map.setElevation(Math.floor(9 * random()), Math.floor(9 * random()), 12 * random());
  }
});
