import { World, streamMap, walker } from '@tileprism/core';
import {
  CELL,
  type LevelPlan,
  WORLD,
  levelFile,
  objectLayer,
  tileLayer,
  tileset,
  worldFile,
} from '../../support/tiled-world.js';
import { liveMegabytes } from '../cliffs/cliff.js';

const SIDE = 32;
const CROSSINGS = 1000;
/** In pixels a second. */
const SPEED = 480;

export interface Walk {
  /** Processor time, loading included. */
  readonly microsecondsPerTick: number;
  readonly megabytes: number;
  /** The ticks in which the hero had to wait for a level. */
  readonly waits: number;
}

/** Walls, hills and doors round an open road, a second layer, and solid objects. */
function levelAt(index: number): LevelPlan {
  const rowsOf = (pattern: string): string[] =>
    Array.from({ length: SIDE }, (_, row) =>
      Array.from({ length: SIDE }, (__, column) =>
        row >> 1 === 8 ? '.' : pattern[(column * 7 + row * 3 + index) % pattern.length],
      ).join(''),
    );
  const rocks = Array.from({ length: 20 }, (_, id) => ({
    id: id + 1,
    x: id * 24,
    y: 200,
    width: 16,
    height: 16,
    gid: 2,
  }));
  const layers = [tileLayer('Decor', rowsOf('....,')), objectLayer('Rocks', rocks)];
  return { x: index * SIDE * CELL, rows: rowsOf(',,,,#,,,^,,,D'), layers };
}

/** Crosses 1,000 borders: once along a road of that many levels, or to and fro along a shorter one. */
export async function walkAcross({ levels }: { levels: number }): Promise<Walk> {
  const plans = () => Object.fromEntries(Array.from({ length: levels }, (_, index) => [index, levelAt(index)]));
  const fileAt = (path: string): unknown => {
    if (path === WORLD) return worldFile(plans());
    return path.endsWith('.tmj') ? levelFile(levelAt(Number(/\d+/.exec(path)))) : tileset();
  };
  // Making a level's file is no work of the library's, so it is not counted.
  let unpaid = 0;
  const read = (path: string): Uint8Array => {
    const start = processorTime();
    const bytes = new TextEncoder().encode(JSON.stringify(fileAt(path)));
    unpaid += processorTime() - start;
    return bytes;
  };
  const world = new World(await streamMap(WORLD, { read }));
  const hero = world.spawn({ x: 8, y: 16.5 * CELL, width: 12, height: 12, behaviour: walker({ speed: SPEED }) });
  hero.intent = { x: 1, y: 0 };
  const ticks = (CROSSINGS * SIDE * CELL * 60) / SPEED;
  let waits = 0;
  const start = processorTime() - unpaid;
  for (let tick = 0; tick < ticks; tick++) {
    const { x } = hero;
    world.step();
    if (hero.blocked.left || hero.blocked.right) hero.intent = { x: -hero.intent.x, y: 0 };
    else if (hero.x === x) waits++;
    await new Promise(setImmediate);
  }
  const microsecondsPerTick = (processorTime() - unpaid - start) / ticks;
  const megabytes = liveMegabytes();
  world.step();
  return { microsecondsPerTick, megabytes, waits };
}

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}
