// Needs `redis-server` on PATH. Without it the tests fail; they never skip.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { joinWorld } from '@tileprism/colyseus';
import { loadMap } from '@tileprism/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HERO_BEHAVIOUR, ROOM } from '../../apps/multiplayer/src/rules.js';
import { APP, start, startGameServer } from '../multiplayer/processes.js';
import { play, until } from '../multiplayer/rooms.js';

async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const folder = mkdtempSync(join(tmpdir(), 'tileprism-redis-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const options = ['--bind', '127.0.0.1', '--port', String(port), '--dir', folder, '--save', ''];
  return { url: `redis://127.0.0.1:${port}`, ...(await start(['redis-server', ...options], /(Ready) to accept/)) };
}

async function joinThrough(url, roomId, name) {
  const map = await loadMap(join(APP, '../showcase/assets/island.tmx'));
  return play(await joinWorld(url, { room: ROOM, roomId, map, behaviour: HERO_BEHAVIOUR, options: { name } }));
}

const namesSeenBy = ({ world }) =>
  world.actors.flatMap(({ data }) => data.name ?? []).toSorted((a, b) => a.localeCompare(b));

test('two processes share their rooms, and one that is ended leaves the rooms of the other running', async () => {
  vi.spyOn(console, 'info').mockImplementation(() => {});
  const redis = await startRedis();
  const first = await startGameServer({ REDIS_URL: redis.url });
  const second = await startGameServer({ REDIS_URL: redis.url });

  // Rooms go to the process that has the fewest, which each reports once a second. One that is slow to
  // answer is passed over, so both are asked. A room is joined at once, as an empty one soon closes.
  const games = new Map();
  await until(async () => {
    for (const { said } of [first, second]) {
      const { data } = await new Client(said).http.post(`matchmake/create/${ROOM}`, { body: {} });
      const name = first.said.endsWith(data.publicAddress) ? 'doomed' : 'near';
      if (!games.has(name)) games.set(name, await joinThrough(second.said, data.roomId, name));
    }
    expect(games.size).toBe(2);
  });

  const [near, doomed] = [games.get('near'), games.get('doomed')];
  const far = await joinThrough(first.said, near.room.roomId, 'far');
  await until(() =>
    expect([near, far, doomed].map(namesSeenBy)).toEqual([['far', 'near'], ['far', 'near'], ['doomed']]),
  );

  first.process.kill('SIGKILL');
  await until(() => expect(doomed.status).toBe('reconnecting'));
  const seen = near.world.actors.find(({ data }) => data.name === 'far');
  const { y } = seen;
  far.hero.intent = { x: 0, y: 1 };
  await until(() => expect(seen.y).toBeGreaterThan(y + 8));

  // The matchmaker still lists the rooms of the dead process, and must get past them.
  const newcomer = await joinThrough(second.said, undefined, 'newcomer');
  expect(newcomer.status).toBe('connected');

  second.process.kill('SIGTERM');
  expect(await Promise.all([near.ended, far.ended])).toEqual(['shut-down', 'shut-down']);
});

test('a server whose Redis does not answer says so, without the password, and ends', async () => {
  const redis = await startRedis();
  redis.process.kill('SIGKILL');
  await once(redis.process, 'exit');
  const error = await startGameServer({ REDIS_URL: redis.url.replace('//', '//:sesame@') }).catch(String);
  expect(error).toContain('Redis does not answer at 127.0.0.1:');
  expect(error).not.toContain('sesame');
});
