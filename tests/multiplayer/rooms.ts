// A real server in the test's process, and real clients that play on it at 60 frames a second.

import { matchMaker } from '@colyseus/core';
import { type JoinOptions, type OnlineGame, joinWorld } from '@tileprism/colyseus';
import { type RunningServer, type ServeOptions, WorldRoom, serve } from '@tileprism/colyseus/server';
import { type ActorOptions, type Behaviour, TileMap, World, type WorldOptions, walker } from '@tileprism/core';
import { afterAll, assert, beforeAll, onTestFinished, vi } from 'vitest';
import { LEGEND } from '../support/worlds.js';

export const SPEED = 90;
const legend = { ...LEGEND, D: { form: 'door' }, b: { solid: true, height: 8 } } as const;

export interface Scene {
  rows: string[];
  world?: WorldOptions;
  behaviour?: Behaviour;
  /** The first hero stands in the cell at column 1, row 1, and each later one a row down. */
  hero?: Partial<ActorOptions>;
  room?: Partial<WorldRoom>;
}

export interface Table {
  readonly room: WorldRoom;
  readonly url: string;
  readonly join: (options?: Partial<JoinOptions>, url?: string) => Promise<Playing>;
}

export type Playing = OnlineGame & { onFrame?: () => void };

export const mapOf = (rows: string[]): TileMap => TileMap.fromRows(rows, { tileSize: 16, legend });
export const field = (columns: number, rows: number): string[] => Array<string>(rows).fill('.'.repeat(columns));
export const until = (check: () => unknown): Promise<unknown> => vi.waitFor(check, { timeout: 20_000, interval: 10 });

export function play(game: Playing): Playing {
  let last = performance.now();
  const timer = setInterval(() => {
    game.advance((performance.now() - last) / 1000);
    last = performance.now();
    game.onFrame?.();
  }, 16);
  onTestFinished(() => {
    clearInterval(timer);
    void game.leave();
  });
  return game;
}

/** Starts a server for a file of tests, and returns what opens a room on it. */
export function tables(options?: Partial<ServeOptions>): (scene: Scene) => Promise<Table> {
  let server: RunningServer;
  let count = 0;
  const scenes = new Map<unknown, Scene>();

  class SceneRoom extends WorldRoom {
    scene!: Scene;
    override onCreate(chosen: Record<string, unknown>) {
      this.scene = scenes.get(chosen.scene) ?? { rows: field(4, 4) };
      Object.assign(this, this.scene.room);
      return super.onCreate(chosen);
    }
    createWorld() {
      return new World(mapOf(this.scene.rows), this.scene.world);
    }
    createHero() {
      const { hero, behaviour = walker({ speed: SPEED }) } = this.scene;
      const place = { x: 18, y: 18 + 16 * this.world.actors.filter(({ kind }) => kind === 'hero').length };
      return this.world.spawn({ ...place, width: 12, height: 12, kind: 'hero', behaviour, ...hero });
    }
  }

  beforeAll(async () => {
    // Colyseus's client tells the console of each try to reconnect.
    vi.spyOn(console, 'info').mockImplementation(() => {});
    server = await serve({ rooms: { scene: SceneRoom }, port: 0, ...options });
  });
  afterAll(() => server.close());

  return async (scene) => {
    scenes.set(++count, scene);
    const { roomId } = await matchMaker.createRoom('scene', { scene: count });
    const room = matchMaker.getLocalRoomById(roomId);
    assert(room instanceof WorldRoom);
    const behaviour = scene.behaviour ?? walker({ speed: SPEED });
    room.autoDispose = false;
    onTestFinished(() => room.disconnect());
    return {
      room,
      url: server.url,
      join: async (others, url = server.url) =>
        play(await joinWorld(url, { room: 'scene', roomId, map: mapOf(scene.rows), behaviour, ...others })),
    };
  };
}
