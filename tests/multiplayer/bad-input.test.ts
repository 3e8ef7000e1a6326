import { once } from 'node:events';
import { connect } from 'node:net';
import { Server } from '@colyseus/core';
import { Client, Protocol } from '@colyseus/sdk';
import { serve } from '@tileprism/colyseus/server';
import { expect, test, vi } from 'vitest';
import { Dice } from '../support/random-scene.js';
import { SPEED, field, tables, until } from './rooms.js';

const open = tables({ maxRooms: 3 });
const INPUT = Protocol.ROOM_INPUT_RELIABLE;
const sendBytes = ({ room }, bytes) => room.connection.send(Uint8Array.from(bytes));

/** The other player walks, and the server moves them. */
async function expectToPlayOn(room, game) {
  const hero = room.heroOf(game.room);
  const { x } = hero;
  game.hero.intent = { x: 1, y: 0 };
  await until(() => expect(hero.x).toBeGreaterThan(x));
  expect(game.status).toBe('connected');
}

test.each([
  ['an empty frame', [[]]],
  ['an unknown code', [[31, 1]]],
  ['an input with a field that does not exist', [[INPUT, 40, 1]]],
  ['an input that is cut short', [[INPUT, 0, 1]]],
  ['an input that switches to another structure', [[INPUT, 255, 1]]],
  ['an input whose time is not a number', [[INPUT | 0x80, 0xca, 0, 0, 0xc0, 0x7f]]],
  ['an unreliable input of negative length', [[Protocol.ROOM_INPUT_UNRELIABLE, 1, 0xff]]],
  ['a message of an unknown and long type', [[Protocol.ROOM_DATA, 0xd9, 200, ...Array(200).fill(97)]]],
  ['a message that is not MessagePack', [[Protocol.ROOM_DATA, 1, 0xdd, 0xff, 0xff, 0xff, 0xff]]],
  ['a frame of 5 kB', [[Protocol.ROOM_DATA_BYTES, ...Array(5000).fill(1)]]],
  ['a flood', Array.from({ length: 2000 }, () => [INPUT])],
])('%s is refused, its sender loses their hero, and the others play on', async (_name, frames) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { room, join } = await open({ rows: field(40, 4) });
  const [good, bad] = [await join(), await join()];
  for (const frame of frames) sendBytes(bad, frame);
  await until(() => expect(room.world.actors).toEqual([room.heroOf(good.room)]));
  await expectToPlayOn(room, good);
  expect(await bad.ended).toBe('refused');
});

test('frames of random bytes never stop the room', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { room, join } = await open({ rows: field(40, 40) });
  const good = await join();
  const dice = new Dice(5);
  const codes = Object.values(Protocol).flatMap((code) => [code, code | 0x80]);
  const senders = await Promise.all(codes.map(() => join()));
  for (const [index, sender] of senders.entries()) {
    const byte = () => Math.floor(dice.between(0, 256));
    for (let frame = 0; frame < 20; frame++) sendBytes(sender, [codes[index], ...Array.from({ length: frame }, byte)]);
  }
  await until(() => expect(room.clients).toHaveLength(1));
  await expectToPlayOn(room, good);
});

test('inputs that are out of range and too many make a hero no faster, and move no other', async () => {
  const strides = [];
  const aims = new Set();
  const onTick = function () {
    const [, cheat] = this.heroes;
    if (!cheat) return;
    strides.push(Math.hypot(cheat.x - cheat.previousX, cheat.y - cheat.previousY));
    aims.add(cheat.intent.aim);
  };
  const { room, join } = await open({ rows: field(40, 40), room: { intents: { aim: [-2, 2] }, onTick } });
  const [other, cheat] = [await join(), await join()];
  const input = cheat.room.input();
  for (const aim of [1e30, NaN, -Infinity]) {
    Object.assign(input.data, { x: 32_767, y: 32_767, turn: -32_768, turns: true, look: NaN, aim });
    for (let count = 0; count < 10; count++) input.send();
  }
  await until(() => expect(aims).toContain(-2));
  expect(Math.max(...strides)).toBeCloseTo(SPEED / 60, 9);
  expect([...aims].filter((aim) => aim !== undefined).toSorted((a, b) => a - b)).toEqual([-2, 0, 2]);
  expect(room.heroOf(other.room)).toMatchObject({ x: 18, y: 18 });
});

test("a game's own messages get through, and an error in its code stops nothing", async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const onTick = vi.fn().mockImplementationOnce(() => JSON.parse('{'));
  const { room, join } = await open({ rows: field(40, 4), room: { onTick } });
  room.onMessage('double', (_client, number) => number * 2);
  const game = await join();
  expect(await game.room.request('double', 21)).toBe(42);
  await expectToPlayOn(room, game);
  expect(logged).toHaveBeenCalledWith(expect.any(SyntaxError));
});

test.each([
  [413, 'POST /matchmake/joinOrCreate/scene HTTP/1.1', 'Host: a', 'Content-Length: 1000000000'],
  [411, 'POST /matchmake/joinOrCreate/scene HTTP/1.1', 'Host: a', 'Transfer-Encoding: chunked'],
  [405, 'TRACE / HTTP/1.1', 'Host: a'],
  [400, 'GET / HTTP/1.1', 'Host: a b'],
  [400, 'GET / HTTP/1.1', 'Host: user@a'],
  [400, 'GET / HTTP/1.1', 'Host: a', 'X-Forwarded-Proto: ?'],
  [200, 'GET /__healthcheck HTTP/1.1', 'Host: a', 'X-Forwarded-Proto: https, http'],
  [
    401,
    'GET *:a HTTP/1.1',
    'Host: a',
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
  ],
])('the answer is %i to %s with %s (%#)', async (status, ...lines) => {
  const { url } = await open({ rows: field(4, 4) });
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(`${lines.join('\r\n')}\r\n\r\n`);
  expect(String(await once(socket, 'data'))).toMatch(`HTTP/1.1 ${status}`);
  socket.destroy();
});

test('the server listens on loopback, and says why it cannot start', async () => {
  const { hostname, port } = new URL((await open({ rows: field(4, 4) })).url);
  expect([hostname, Server.current.transport.server.address().address]).toEqual(['127.0.0.1', '127.0.0.1']);
  await expect(serve({ rooms: {}, port: Number(port) })).rejects.toThrow('EADDRINUSE');
  await expect(serve({ rooms: {}, host: '0.0.0.0', redis: 'redis://127.0.0.1' })).rejects.toThrow('publicAddress');
});

// The rooms that this opens stay for a while, so it comes last.
test('clients cannot open more rooms than the limit, even all at once', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { url } = await open({ rows: field(4, 4) });
  const asks = Array.from({ length: 8 }, () => new Client(url).http.post('matchmake/create/scene', { body: {} }));
  const answers = await Promise.allSettled(asks);
  expect(answers.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);
});
