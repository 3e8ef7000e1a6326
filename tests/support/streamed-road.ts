/* A streamed world of levels in a row, for tests of what happens as they come and go. */
import {
  type Actor,
  type StreamMapOptions,
  type StreamedMap,
  World,
  type WorldOptions,
  streamMap,
} from '@tileprism/core';
import { CELL, type LevelPlan, WORLD, objectLayer, servingWorld } from './tiled-world.js';

/** Each has a floor, a wall in its column 4, a door in 5 and a hill in 6. */
export const ROAD = ['....#D^.', '........', '........', '########'];
export const LEVEL_WIDTH = 8 * CELL;

const THINGS = objectLayer('Things', [
  { id: 1, name: 'chest', x: 16, y: 0, width: 16, height: 16, gid: 2 },
  {
    id: 2,
    name: 'trap',
    x: 32,
    y: 16,
    width: 32,
    height: 32,
    properties: [{ name: 'sensor', type: 'bool', value: true }],
  },
]);

/** Named `l0`, `l1` and so on. */
export function roadLevels(count = 6): Record<string, LevelPlan> {
  const plan = (index: number): LevelPlan => ({ x: index * LEVEL_WIDTH, rows: ROAD, layers: [THINGS] });
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`l${index}`, plan(index)]));
}

/** A world with a hero in its first level. Only the levels within 32 pixels of him load. */
export async function openRoad(levels = roadLevels(), worldOptions: WorldOptions = {}, options: StreamMapOptions = {}) {
  const served = servingWorld(levels);
  const map = await streamMap(WORLD, { read: served.read, loadRadius: 32, ...options });
  const world = new World(map, worldOptions);
  const hero = world.spawn({ x: 8, y: 36, width: 12, height: 12 });
  return { ...served, map, world, hero, goTo: (index: number) => goTo(world, hero, index) };
}

/** Runs ticks, and lets loads finish between them. */
export async function run(world: World, ticks: number): Promise<void> {
  for (let tick = 0; tick < ticks; tick++) {
    world.step();
    await new Promise(setImmediate);
  }
}

/** Puts an actor in the middle of a level, which is then the only one that is in. */
export async function goTo(world: World, hero: Actor, index: number): Promise<void> {
  hero.x = index * LEVEL_WIDTH + 58;
  await run(world, 2);
}

export function namesIn({ loadedLevels }: StreamedMap): string {
  return loadedLevels.map(({ name }) => name).join(' ');
}
