// Runs a room and its client tick by tick, so that no result depends on the speed of the machine.

import { setImmediate as turnOfLoop } from 'node:timers/promises';
import { ClientState } from '@colyseus/core';
import { type OnlineGame, joinWorld } from '@tileprism/colyseus';
import type { WorldRoom } from '@tileprism/colyseus/server';
import { walker } from '@tileprism/core';
import { onTestFinished, vi } from 'vitest';
import { SPEED, type Scene, type Table, mapOf } from './rooms.js';

/** In ticks: 150 ms. */
export const DELAY = 9;

export interface Lockstep {
  readonly room: WorldRoom;
  readonly game: OnlineGame;
  /** A tick is a frame of the client and then a tick of the server, which gets each input `DELAY` ticks late. */
  readonly run: (ticks: number, each?: (tick: number) => void) => Promise<void>;
}

export async function lockstep(open: (scene: Scene) => Promise<Table>, scene: Scene): Promise<Lockstep> {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const context = { tick: 0 };
  let step: (context: unknown) => void;
  const setFixedTimestep = function (this: WorldRoom, callback, rate): void {
    step = callback;
    Object.getPrototypeOf(this).setFixedTimestep.call(this, () => {}, rate);
  };
  const { room, url } = await open({ ...scene, room: { ...scene.room, setFixedTimestep } });
  const tickServer = (): void => {
    vi.advanceTimersByTime(1000 / 60);
    room.clock.tick();
    step(context);
    context.tick++;
  };

  const { behaviour = walker({ speed: SPEED }) } = scene;
  const joining = joinWorld(url, { room: 'scene', roomId: room.roomId, map: mapOf(scene.rows), behaviour });
  while (room.clients[0]?.state !== ClientState.JOINED) await turnOfLoop();
  for (let count = 0; count < 3; count++) tickServer();
  const game = await joining;

  const { connection } = game.room;
  const send = connection.send.bind(connection);
  const line: Uint8Array[][] = Array.from({ length: DELAY }, () => []);
  const run: Lockstep['run'] = async (ticks, each) => {
    for (let tick = 0; tick < ticks; tick++) {
      const sent: Uint8Array[] = [];
      connection.send = (bytes) => sent.push(bytes.slice());
      game.advance(1 / 60);
      connection.send = send;
      line.push(sent);
      line.shift()!.forEach(send);
      await new Promise((resolve) => game.room.ping(resolve));
      tickServer();
      each?.(tick);
    }
  };
  return { room, game, run };
}
