// The server of the multiplayer benchmark. It answers its parent's questions.
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { WorldRoom, serve } from '@tileprism/colyseus/server';
import { type Actor, type Behaviour, World, loadMap, walker, wanderer } from '@tileprism/core';
import { versionOf } from '@tileprism/core/internal';

export interface Setting {
  readonly wanderers: number;
  /** Of the square in the map's middle in which all begin, in cells. */
  readonly side: number;
}

/** The counts are totals so far. */
export interface Reading {
  readonly seconds: number;
  readonly cpu: number;
  readonly ticks: number;
  readonly bytes: readonly number[];
  readonly inView: number;
  readonly memory: number;
}

const { wanderers, side } = JSON.parse(process.argv[2]!) as Setting;
const map = await loadMap(join(import.meta.dirname, '../../../apps/showcase/assets/fair.tmj'));
const world = new World(map);
const [WALK, WANDER] = [walker({ speed: 90 }), wanderer({ speed: 23, directions: 8, walkTime: 3 })];
const rooms: Fair[] = [];

function spawn(kind: string, behaviour: Behaviour): Actor {
  const corner = ((map.columns - side) / 2) * map.tileWidth;
  const within = { x: corner, y: corner, width: side * map.tileWidth, height: side * map.tileHeight };
  const size = { width: 10, height: 8 };
  const data = { look: world.actors.length % 10, secret: 'x'.repeat(40) };
  return world.spawn({ ...size, ...world.findFreePlace({ ...size, within }), kind, behaviour, data });
}

class Fair extends WorldRoom {
  override publicData = ['look'];
  override reconnectSeconds = 0.5;

  createWorld(): World {
    rooms.push(this);
    for (let count = 0; count < wanderers; count++) spawn('wanderer', WANDER);
    return world;
  }

  createHero(): Actor {
    return spawn('hero', WALK);
  }
}

const ANSWERS = {
  reading(): Reading {
    const [{ clients, heroes }] = rooms as [Fair];
    const { user, system } = process.cpuUsage();
    const isNear = (hero: Actor, { x, y }: Actor): boolean => Math.hypot(x - hero.x, y - hero.y) < 24 * map.tileWidth;
    return {
      seconds: performance.now() / 1000,
      cpu: (user + system) / 1e6,
      ticks: world.time * 60,
      bytes: Array.from(clients, ({ ref }) => (Reflect.get(ref, '_socket') as Socket).bytesWritten),
      inView: heroes.flatMap((hero) => world.actors.filter((actor) => isNear(hero, actor))).length / heroes.length,
      memory: process.memoryUsage.rss(),
    };
  },
  heap(): number {
    globalThis.gc!();
    return process.memoryUsage().heapUsed;
  },
  peers(): object {
    const start = performance.now();
    for (let tick = 0; tick < 600; tick++) world.step();
    return { tick: (performance.now() - start) / 600, snapshot: JSON.stringify(world.snapshot()).length };
  },
};

const { url } = await serve({ rooms: { fair: Fair }, port: 0 });
process.on('message', (question: keyof typeof ANSWERS) => process.send!(ANSWERS[question]()));
process.on('disconnect', () => process.exit());
process.send!([url, versionOf(map)]);
