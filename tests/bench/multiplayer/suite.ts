// One room on the showcase's fairground of 232² cells, with 1,000 wanderers and 100 players, all spread at random.
//
// The server has a process to itself, and its load is that process's CPU time on all threads over the time that passes.
// The players are real Colyseus clients in this process, on loopback. Each sends an input in every tick, never stands
// still, and turns twice a second. Bytes are counted at the server's sockets, with WebSocket's framing and without TCP's.
// The peers are the same world stepped with no room, and its snapshot sent to every player at the same 20 a second.

import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type Room } from '@colyseus/sdk';
import { VERSION_OPTION } from '../../../packages/colyseus/src/protocol/constants.js';
import { type Row, type Suite, atMost, round, upTo } from '../report.js';
import type { Reading, Setting } from './server.js';

const [PLAYERS, WANDERERS, SECONDS] = [100, 1000, 20];

class Venue {
  readonly #server: ChildProcess;
  #url = '';
  #version = '';

  constructor(setting: Setting) {
    const execArgv = ['--import', 'tsx', '--conditions=@tileprism/source', '--expose-gc'];
    this.#server = fork(join(import.meta.dirname, 'server.ts'), [JSON.stringify(setting)], { execArgv });
  }

  async open(): Promise<this> {
    [[this.#url, this.#version]] = await once(this.#server, 'message');
    return this;
  }

  join(): Promise<Room> {
    return new Client(this.#url).joinOrCreate('fair', { [VERSION_OPTION]: this.#version }).then((room) => {
      room.onMessage('*', () => {});
      return room;
    });
  }

  async ask<Answer>(question: 'reading' | 'heap' | 'peers'): Promise<Answer> {
    this.#server.send(question);
    return (await once(this.#server, 'message'))[0];
  }

  close(): void {
    this.#server.kill('SIGKILL');
  }
}

/** Keeps the players walking, until the returned function is called. */
function walk(rooms: readonly Room[]): () => void {
  const start = performance.now();
  let ticks = 0;
  const timer = setInterval(() => {
    for (; ticks < ((performance.now() - start) * 60) / 1000; ticks++) {
      for (const [index, room] of rooms.entries()) {
        const angle = index + Math.sin(index + Math.floor((ticks + index) / 30)) * 2;
        const input = room.input();
        Object.assign(input.data, { x: Math.round(Math.cos(angle) * 32_767), y: Math.round(Math.sin(angle) * 32_767) });
        input.send();
      }
    }
  }, 8);
  return () => clearInterval(timer);
}

async function underLoad(setting: Setting) {
  const venue = await new Venue(setting).open();
  const rooms: Room[] = [];
  while (rooms.length < PLAYERS) rooms.push(await venue.join());
  const stop = walk(rooms);
  await sleep(5000);
  const before = await venue.ask<Reading>('reading');
  await sleep(SECONDS * 1000);
  const after = await venue.ask<Reading>('reading');
  stop();
  const peers = await venue.ask<{ tick: number; snapshot: number }>('peers');
  await Promise.all(rooms.map((room) => room.leave()));
  venue.close();

  const seconds = after.seconds - before.seconds;
  const kilobytes = after.bytes.map((bytes, index) => (bytes - before.bytes[index]!) / seconds / 1000);
  return {
    ticks: (after.ticks - before.ticks) / seconds,
    load: (after.cpu - before.cpu) / seconds,
    mean: kilobytes.reduce((sum, each) => sum + each) / kilobytes.length,
    most: Math.max(...kilobytes),
    inView: after.inView,
    megabytes: after.memory / 1e6,
    peers,
  };
}

async function* spread(): AsyncIterable<Row> {
  const { ticks, load, mean, most, inView, megabytes, peers } = await underLoad({ wanderers: WANDERERS, side: 232 });
  const share = `${round(100 * load)}% of a core, ${round((load * 1000) / 60 / peers.tick)} × the bare world's, in ${round(megabytes)} MB`;
  yield {
    work: `${PLAYERS} players and ${WANDERERS} wanderers`,
    figures: `${round(ticks)} ticks a second on ${share}`,
    target: { text: '60, one core', met: ticks >= 59.9 && load <= 1 },
  };
  const snapshots = `1/${round((peers.snapshot * 20) / 1000 / mean)} of snapshots`;
  yield upTo(
    'Sent to the busiest player',
    most,
    10,
    ' kB/s',
    `mean ${round(mean)}, ${snapshots}, with ${round(inView)} actors in view`,
  );
}

async function* crowded(): AsyncIterable<Row> {
  const { ticks, load, mean, most, inView } = await underLoad({ wanderers: WANDERERS, side: 116 });
  const figures = `${round(ticks)} ticks a second on ${round(100 * load)}% of a core; ${round(mean)} kB/s, at most ${round(most)}`;
  yield { work: `The same, begun in a quarter of the area, with ${round(inView)} actors in view`, figures };
}

/** One player stays, so the room does. Of the others, every fourth is cut off and never comes back. */
async function* heap(): AsyncIterable<Row> {
  const venue = await new Venue({ wanderers: WANDERERS, side: 232 }).open();
  const host = await venue.join();
  async function visits(count: number): Promise<number> {
    for (let visited = 0; visited < count; visited += 20) {
      const rooms = await Promise.all(Array.from({ length: 20 }, () => venue.join()));
      const stop = walk(rooms);
      await sleep(200);
      stop();
      for (const each of rooms) each.reconnection.enabled = false;
      await Promise.all(rooms.map((each, index) => each.leave(index % 4 > 0)));
    }
    await sleep(2000);
    return venue.ask<number>('heap');
  }
  // The first visits compile the code that all use.
  const [before, after] = [await visits(1000), await visits(1000)];
  await host.leave();
  venue.close();
  yield atMost(
    'Heap after 1,000 joins and leaves',
    after / before,
    1.01,
    `${round(before / 1e6)} MB, and ${round((after - before) / 1000)} kB more`,
  );
}

export const multiplayer: Suite = { spread, crowded, heap };
