import { sliceSheet, walker } from '@tileprism/core';
import { describe, expect, test, vi } from 'vitest';
import { Dice } from '../support/random-scene.js';
import { SPEED, field, tables, until } from './rooms.js';
import { slowLine } from './slow-line.js';

const open = tables();
const placeOf = ({ x, y, z }) => ({ x, y, z });
const STILL = { x: 0, y: 0 };

/** Joins through 150 ms of delay there and back, with 40 ms of jitter each way. */
async function joinFromAfar(scene, options) {
  const table = await open(scene);
  const line = await slowLine(table.url, 75, 40);
  const game = await table.join(options, line.url);
  return { ...table, line, game, hero: table.room.heroOf(game.room) };
}

/** Resolves when the client has drawn so many frames more, and calls `each` after each of them. */
function frames(game, count, each = () => {}) {
  return new Promise((resolve) => {
    let frame = 0;
    game.onFrame = () => (frame < count ? each(frame++) : resolve());
  });
}

describe('with 150 ms of delay, and jitter', () => {
  test('the hero answers in the next tick, before the server has heard', async () => {
    const { game, hero } = await joinFromAfar({ rows: field(8, 3) });
    game.hero.intent = { x: 1, y: 0 };
    game.advance(1 / 60 + 0.001);
    expect(game.hero.x).toBeGreaterThanOrEqual(18 + SPEED / 60);
    expect(hero.x).toBe(18);
  });

  test('through shoves and cut connections, the hero passes no wall and ends where the server says', async () => {
    const rows = ['#########', '#..#....#', '#..#.b#.#', '#....##.#', '#.#b....#', '#########'];
    const behaviour = walker({ speed: 240, jumpHeight: 12 });
    const { game, hero, line, room } = await joinFromAfar({ rows, behaviour, world: { gravityZ: 900 } });
    const dice = new Dice(7);
    const { map } = game.world;
    const visited = new Set();
    const wrong = [];
    const isInWall = ({ x, y }) =>
      [0.01, 11.99].some((dx) => [0.01, 11.99].some((dy) => rows[(y + dy) >> 4][(x + dx) >> 4] === '#'));
    const statuses = new Set();
    const roam = (frame) => {
      const { x, y } = game.hero;
      if (isInWall(game.hero)) wrong.push({ x, y });
      visited.add(JSON.stringify(map.grid.worldToCell(x, y)));
      statuses.add(game.status);
      if (frame % 12 === 0)
        game.hero.intent = { x: dice.between(-0.7, 1), y: dice.between(-0.7, 1), jump: dice.chance(0.3) };
      if (frame % 30 === 0) hero.impulse({ x: dice.between(-400, 400), y: dice.between(-400, 400) }, { duration: 0.1 });
    };
    for (let cuts = 0; cuts < 2; cuts++) {
      await frames(game, 70, roam);
      line.cut();
      await frames(game, 50, roam);
      await until(() => expect(game.status).toBe('connected'));
    }
    await frames(game, 30, roam);
    game.hero.intent = STILL;

    await until(() => expect([hero.onGround, placeOf(game.hero)]).toEqual([true, placeOf(hero)]));
    expect(wrong).toEqual([]);
    expect(visited.size).toBeGreaterThan(4);
    expect([...statuses]).toEqual(['connected', 'reconnecting']);
    expect(room.world.actors).toEqual([hero]);
  });

  test('the hero stops at another actor and at a shut door, and goes on when the server opens it', async () => {
    const { game, room, hero } = await joinFromAfar({ rows: ['########', '#...D..#', '########'] });
    const guard = room.world.spawn({ x: 40.06, y: 18, width: 8, height: 12 });
    await until(() => expect(game.actor(guard.id)).toBeDefined());
    let furthest = 0;
    await frames(game, 10);
    game.hero.intent = { x: 1, y: 0 };
    await frames(game, 50, () => (furthest = Math.max(furthest, game.hero.x + 12)));
    expect(furthest).toBeCloseTo(40.06, 0);

    room.world.remove(guard);
    await until(() => expect(hero.blocked.right && hero.x > 40).toBe(true));
    await until(() => expect(game.hero.x).toBe(hero.x));
    room.world.doorAt(4, 1).open();
    await until(() => expect(game.hero.x).toBe(7 * 16 - 12));
    expect(game.world.doorAt(4, 1).openness).toBe(1);
  });

  test('others move smoothly between patches and play their walk, and a shot is judged by what the player saw', async () => {
    const sheet = sliceSheet({
      image: 'a.png',
      frameWidth: 1,
      frameHeight: 1,
      columns: 2,
      clips: { idle: { frames: [0] }, walk: { frames: [1] } },
    });
    const hits = [];
    const onTick = function () {
      const [hero] = this.heroes;
      if (hero?.intent.aim) hits.push([hero.intent.aim, this.seenBy(hero, runner).x, runner.x]);
    };
    const scene = { rows: field(120, 5), room: { intents: { aim: [0, 2000] }, viewDistance: 2000, onTick } };
    const { game, room } = await joinFromAfar(scene, { equip: (actor) => (actor.sprite = sheet) });
    const runner = room.world.spawn({ x: 0, y: 50, width: 8, height: 8, vx: 120 });
    await until(() => expect(game.actor(runner.id)?.x).toBeGreaterThan(100));

    const places = [];
    const shown = game.actor(runner.id);
    await frames(game, 60, () => {
      places.push(shown.x);
      game.hero.intent = { ...STILL, aim: shown.x };
    });
    // A patch has only places that the runner had after a whole tick, which are 2 pixels apart.
    expect(places.filter((x) => x % 2 !== 0).length).toBeGreaterThan(places.length / 3);
    expect(shown.sprite.clip).toBe('walk');
    const median = (error) => hits.map(error).toSorted((a, b) => a - b)[hits.length >> 1];
    expect(median(([aim, seen]) => Math.abs(seen - aim))).toBeLessThan(median(([aim, , now]) => now - aim) / 3);
  });
});

test('a connection that goes silent is replaced, and the player has the same hero', async () => {
  const { game, hero, line } = await joinFromAfar({ rows: field(8, 3) });
  line.mute();
  for (let frame = 0; frame < 13; frame++) game.advance(0.25);
  expect(game.status).toBe('reconnecting');
  game.hero.intent = { x: 0, y: 1 };
  await until(() => expect(hero.y).toBe(48 - 12));
});

test('a player keeps their hero if the line is cut again while they are reconnecting', async () => {
  const { game, hero, line, room } = await joinFromAfar({ rows: field(8, 3) });
  const reconnect = room.onReconnect.bind(room);
  const tries = vi.spyOn(room, 'onReconnect').mockImplementationOnce((client) => {
    reconnect(client);
    line.cut();
  });
  line.cut();
  await until(() => expect([tries.mock.calls.length, game.status]).toEqual([2, 'connected']));
  game.hero.intent = { x: 0, y: 1 };
  await until(() => expect(hero.y).toBe(48 - 12));
});

test('mouse look turns the hero only in a room that allows it', async () => {
  for (const mouseLook of [true, false]) {
    const { room, join } = await open({ rows: field(8, 8), room: { mouseLook } });
    const game = await join();
    const hero = room.heroOf(game.room);
    game.hero.turn(1);
    game.hero.intent = { x: 1, y: 0, turn: 0 };
    await until(() => expect(hero.x).toBeGreaterThan(24));
    expect([hero.heading, game.hero.heading]).toEqual(mouseLook ? [1, 1] : [0, 0]);
  }
});

test('a button that is down for less than a tick reaches the server', async () => {
  let shots = 0;
  const onTick = function () {
    shots += Number(this.heroes[0]?.intent.fire === true);
  };
  const game = await (await open({ rows: field(4, 4), room: { intents: { fire: 'button' }, onTick } })).join();
  game.hero.intent = { ...STILL, fire: true };
  game.advance(0);
  game.hero.intent = STILL;
  await until(() => expect(shots).toBeGreaterThan(0));
});
