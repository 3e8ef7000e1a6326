import { once } from 'node:events';
import { ServerError } from '@colyseus/core';
import { MatchMakeError } from '@colyseus/sdk';
import { TileprismError } from '@tileprism/core';
import { beforeEach, expect, test, vi } from 'vitest';
import { field, mapOf, tables, until } from './rooms.js';
import { slowLine } from './slow-line.js';

const open = tables();
const rows = field(20, 6);
const BOX = { x: 100, y: 60, width: 8, height: 8 };
const fail = (): never => {
  throw new Error('A mistake of the game.');
};
const kindsIn = ({ actors }) => actors.map(({ kind }) => kind).toSorted();

beforeEach(
  () =>
    void vi
      .spyOn(console, 'error')
      .mockReset()
      .mockImplementation(() => {}),
);

// A rejection that nothing handles would end a real server. Here it fails the run.
test("an error in the game's `onLeave` leaves no hero behind, and frees the place", async () => {
  const { room, join, url } = await open({ rows, room: { onLeave: fail, reconnectSeconds: 0.01 } });
  const line = await slowLine(url);
  const [leaving, dropping] = [await join(), await join({}, line.url)];
  await leaving.leave();
  dropping.room.reconnection.enabled = false;
  line.cut();
  await until(() => expect([room.heroes, room.world.actors, room.state.seats.size]).toEqual([[], [], 0]));
});

test.each([
  ['`sees`', ({ room }) => (room.sees = (_hero, { kind }) => kind !== 'faulty' || fail())],
  ['an async `onTick`', ({ room }) => (room.onTick = async () => fail())],
  ['a behaviour', ({ faulty }) => (faulty.behaviour = { update: fail })],
  ['public data that JSON cannot hold', ({ faulty }) => (faulty.data.name = 1n)],
  ['public data of a megabyte', ({ faulty }) => (faulty.data.name = 'x'.repeat(2 ** 20))],
])('the players are kept up to date despite an error in %s', async (_name, spoil) => {
  const { room, join } = await open({ rows, room: { publicData: ['name'] } });
  const game = await join();
  spoil({ room, faulty: room.world.spawn({ ...BOX, kind: 'faulty' }) });
  const { id } = room.world.spawn({ ...BOX, data: { name: 'sound' } });
  await until(() => expect(game.actor(id)?.data).toEqual({ name: 'sound' }));
  expect(console.error).toHaveBeenCalled();
});

test.each(['onAuth', 'createHero'])('an error in `%s` reaches the one player who is joining', async (hook) => {
  const { room, join } = await open({ rows });
  const game = await join();
  for (const error of [new ServerError(401, 'Log in.'), new TileprismError('not-found', 'No free place.')]) {
    room[hook] = () => {
      throw error;
    };
    await expect(join()).rejects.toThrow(error.message);
  }
  expect([room.clients.length, room.heroes.length, game.status]).toEqual([1, 1, 'connected']);
});

test.each([undefined, 4100])('a player who is dismissed by `client.leave(%s)` does not come back', async (code) => {
  const { room, join } = await open({ rows });
  const game = await join();
  room.clients[0].leave(code);
  await until(() => expect([game.status, room.heroes]).toEqual(['ended', []]));
  expect(await game.ended).toBe('left');
});

test("the game's handler for messages of any type gets them", async () => {
  const { room, join } = await open({ rows });
  const game = await join();
  room.onMessage('*', (_client, type) => (room.heroes[0].x = type));
  game.room.send(70);
  await until(() => expect([game.hero.x, game.status]).toEqual([70, 'connected']));
});

test.each([
  ['cut', 'reconnecting'],
  ['mute', 'connected'],
])('a player who leaves on a line that is %s is gone for good', async (fault, status) => {
  const { room, join, url } = await open({ rows });
  const line = await slowLine(url);
  const game = await join({}, line.url);
  line[fault]();
  await until(() => expect(game.status).toBe(status));
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const left = game.leave();
  expect(game.status).toBe('ended');
  vi.advanceTimersByTime(4000).useRealTimers();
  await left;
  await until(() => expect(room.heroes).toEqual([]));
});

test('a line that is cut while the player joins is an error, and leaves no hero', async () => {
  const { room, join, url } = await open({ rows });
  const line = await slowLine(url);
  const onJoin = room.onJoin.bind(room);
  const joined = vi.fn(async (client, options) => {
    line.cut();
    await once(client.ref, 'close');
    onJoin(client, options);
  });
  Object.assign(room, { onJoin: joined });
  vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
  await expect(join({}, line.url)).rejects.toThrow(MatchMakeError);
  await until(() => expect(joined).toHaveResolved());
  await until(() => expect(room.world.actors).toEqual([]));
});

test('a player who goes on in another tab has left the first', async () => {
  const { room, join } = await open({ rows });
  const first = await join();
  const { heroes } = room;
  const second = await join({ reconnectionToken: first.room.reconnectionToken });
  expect(await first.ended).toBe('left');
  expect([second.actor(heroes[0].id), room.heroes.length]).toEqual([second.hero, 1]);
});

test('a map serves one game, as it holds the edits of that room', async () => {
  const { join } = await open({ rows });
  const map = mapOf(rows);
  await expect(join({ map, roomId: 'nowhere' })).rejects.toThrow('not found');
  await (await join({ map })).leave();
  await expect(join({ map })).rejects.toThrow('Load it again');
});

test('a restore brings back no hero of a player who has left, and gives ids to other actors', async () => {
  const { room, join } = await open({ rows });
  const { world } = room;
  const [stays, other, leaves] = [await join(), await join(), await join()];
  const first = room.heroOf(stays.room);
  const snapshot = world.snapshot();
  const cat = world.spawn({ ...BOX, kind: 'cat' });
  world.remove(first);
  await leaves.leave();
  await until(() => expect([room.heroOf(stays.room).removed, stays.actor(cat.id)?.kind]).toEqual([false, 'cat']));

  world.restore(snapshot);
  expect(world.spawn({ ...BOX, kind: 'dog' }).id).toBe(cat.id);
  for (const game of [stays, other]) await until(() => expect(kindsIn(game.world)).toEqual(['dog', 'hero', 'hero']));
  expect(room.heroOf(stays.room)).toBe(first);
});

test('a late joiner gets thousands of doors and heights, and hundreds of actors with large data', async () => {
  const warned = vi.spyOn(console, 'warn').mockClear();
  const doors = [...field(50, 3), ...Array<string>(40).fill('D'.repeat(50))];
  const { room, join } = await open({ rows: doors, room: { publicData: ['text'], viewDistance: 2000 } });
  const { world } = room;
  await join();
  const text = '€'.repeat(60_000);
  const { id } = world.spawn({ ...BOX, y: 0, data: { text } });
  for (let count = 0; count < 300; count++) world.spawn({ ...BOX, y: 0, solid: false, data: { text: 'short' } });
  for (let cell = 0; cell < 2000; cell++) {
    world.doorAt(cell % 50, 3 + Math.floor(cell / 50)).open(0);
    world.map.setElevation(cell % 50, 3 + Math.floor(cell / 50), 1 + cell / 4);
  }
  await until(() => expect(room.state.actors.size).toBe(302));
  const late = await join();
  await until(() => expect(late.world.openDoors).toHaveLength(2000));
  expect([late.world.actors.length, late.world.map.elevationAt(49, 42)]).toEqual([303, 500.75]);
  expect(late.actor(id).data.text === text).toBe(true);
  expect(warned).not.toHaveBeenCalled();
});
