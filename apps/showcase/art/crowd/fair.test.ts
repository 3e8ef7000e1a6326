import { fileURLToPath } from 'node:url';
import { World, loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { personSheet } from '../../src/island/people.js';
import { countOverlaps } from '../../src/crowd/overlaps.js';
import { Population } from '../../src/crowd/population.js';
import { ASSETS_FOLDER } from '../files.js';

const map = await loadMap(fileURLToPath(new URL('fair.tmj', ASSETS_FOLDER)));
const box = (x: number, y: number) => ({ x, y, width: 10, height: 10 });

test('boxes that overlap are counted once a pair, across buckets too, and those that touch are not', () => {
  expect(countOverlaps([box(0, 0), box(10, 0), box(0, 10)], 64, 64)).toBe(0);
  expect(countOverlaps([box(12, 12), box(18, 18), box(17, 9), box(50, 50)], 64, 64)).toBe(3);
});

test('20,000 wanderers fit the map without overlapping, and nearly all can move', { timeout: 60_000 }, () => {
  const world = new World(map);
  const population = Object.assign(new Population(world, [personSheet(1)]), { wanted: 20_000 });
  population.adjust(() => true);
  const before = world.actors.map(({ x, y }) => ({ x, y }));
  for (let tick = 0; tick < 20; tick++) world.step();

  expect(map.warnings).toEqual([]);
  expect(world.actors).toHaveLength(20_000);
  expect(countOverlaps(world.actors, map.columns * 16, map.rows * 16)).toBe(0);
  const moved = world.actors.filter(({ x, y }, index) => Math.hypot(x - before[index]!.x, y - before[index]!.y) > 1);
  expect(moved.length).toBeGreaterThan(18_000);
});

test('the crowd grows and shrinks only for as long as there is time', () => {
  const world = new World(map);
  const population = new Population(world, [personSheet(1)]);
  const adjust = (wanted: number, turns: number) => {
    Object.assign(population, { wanted }).adjust(() => turns-- > 0);
    return world.actors.length;
  };
  expect([adjust(100, 60), adjust(100, 60), adjust(10, 50), adjust(10, 50)]).toEqual([60, 100, 50, 10]);
});
