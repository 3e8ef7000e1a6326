import { TileLayer, wanderer } from '@tileprism/core';
import { expect, test, vi } from 'vitest';
import { Dice } from '../support/random-scene.js';
import { field, mapOf, tables, until } from './rooms.js';
import { slowLine } from './slow-line.js';

const open = tables();
const BOX = { width: 8, height: 8 };
const kindsIn = ({ actors }) => actors.map(({ kind }) => kind).toSorted();

test('two players see each other move and leave', async () => {
  const { join, room } = await open({ rows: field(6, 4) });
  const [first, second] = [await join(), await join()];
  const { id } = room.heroOf(first.room);
  first.hero.intent = { x: 1, y: 0 };
  await until(() => expect(second.actor(id)).toMatchObject({ x: 96 - 12, y: 18 }));
  await first.leave();
  expect(await first.ended).toBe('left');
  await until(() => expect(second.world.actors).toEqual([second.hero]));
});

test('doors, tiles, heights and layers are kept in step, for a late joiner too', async () => {
  const { join, room } = await open({ rows: ['......', '...D.D', '......'] });
  const early = await join();
  const { map } = room.world;
  room.world.doorAt(3, 1).open();
  map.layer('tiles').set(4, 2, 1);
  map.setElevation(5, 0, 7.5);
  map.addLayer(new TileLayer({ name: 'Built' })).set(0, 0, 1);

  for (const { world } of [early, await join()]) {
    await until(() => expect(world.doorAt(3, 1).isOpen).toBe(true));
    expect(world.doorAt(5, 1).openness).toBe(0);
    expect([world.map.traitsAt(4, 2).solid, world.map.elevationAt(5, 0)]).toEqual([true, 7.5]);
    expect(world.map.layer('Built').get(0, 0)).toBe(1);
  }
  room.world.doorAt(3, 1).close();
  await until(() => expect(early.world.openDoors).toEqual([]));
});

test('the bytes that a client receives hold no private field and nothing distant, even after it reconnects', async () => {
  const settings = { publicData: ['name'], ownerData: ['purse'], viewDistance: 160 };
  const { join, room, url } = await open({ rows: field(100, 4), room: settings });
  const { world } = room;
  const secrets = (who) => ({ name: `name of ${who}`, purse: `purse of ${who}`, plan: `plan of ${who}` });
  const neighbour = world.spawn({ ...BOX, x: 100, y: 0, kind: 'neighbour', data: secrets('neighbour') });
  const hermit = world.spawn({ ...BOX, x: 1500, y: 0, kind: 'hermit', data: secrets('hermit') });
  neighbour.memory.thought = 'thought of neighbour';
  world.map.layer('tiles').set(99, 3, 1);
  const line = await slowLine(url);
  const [game, other] = [await join({}, line.url), await join()];
  const hero = room.heroOf(game.room);
  Object.assign(hero.data, secrets('hero'));
  Object.assign(room.heroOf(other.room).data, secrets('other'));
  await until(() => expect(game.hero.data).toEqual({ name: 'name of hero', purse: 'purse of hero' }));

  line.cut();
  await until(() => expect(room.clients).toHaveLength(1));
  Object.assign(neighbour, { x: 1400 }).data.name = 'name of one who has gone';
  await until(() => expect([game.status, kindsIn(game.world)]).toEqual(['connected', ['hero', 'hero']]));

  const text = line.received().toString('latin1');
  expect([...new Set(text.match(/\w+ of (?:hero|other|neighbour|hermit|one)|hermit/g))].toSorted()).toEqual([
    'name of hero',
    'name of neighbour',
    'name of other',
    'purse of hero',
  ]);
  expect(text).not.toContain(other.room.sessionId);
  expect(game.world.map.layer('tiles').get(99, 3)).toBe(0);

  hero.x = 1480;
  await until(() => expect(game.actor(hermit.id)?.data).toEqual({ name: 'name of hermit' }));
  expect(game.world.map.layer('tiles').get(99, 3)).toBe(1);
});

test('as actors come, go and teleport, each client holds just those that are near, across the seam too', async () => {
  const problems = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const dice = new Dice(3);
  const anywhere = () => ({ x: dice.between(0, 960), y: dice.between(0, 320) });
  let ticks = 90;
  const onTick = function () {
    const { world, heroes } = this;
    if (heroes.length < 2 || ticks-- <= 0) return;
    const ghost = { ...BOX, solid: false, layer: 0, kind: `ghost ${ticks}` };
    for (let count = 0; count < 3; count++) world.spawn({ ...ghost, ...anywhere() });
    for (let count = 0; count < 5; count++) Object.assign(dice.pick(world.actors), anywhere());
    world.remove(dice.pick(world.actors.filter(({ kind }) => kind !== 'hero')));
  };
  const { join, room } = await open({
    rows: field(60, 20),
    world: { edges: 'wrap' },
    room: { viewDistance: 120, onTick },
  });
  const games = [await join(), await join()];
  await until(() => expect(ticks).toBeLessThan(0));

  for (const game of games) {
    const hero = room.heroOf(game.room);
    const gap = (from, to, size, lap) =>
      Math.max(Math.min(...[-lap, 0, lap].map((by) => Math.abs(to + by - from))) - size / 2, 0);
    const distanceTo = ({ middle, width }) =>
      Math.hypot(gap(hero.middle.x, middle.x, width, 960), gap(hero.middle.y, middle.y, width, 320));
    const within = (distance) => room.world.actors.filter((actor) => distanceTo(actor) <= distance).map(({ id }) => id);
    await until(() => {
      const held = room.world.actors.filter(({ id, kind }) => game.actor(id)?.kind === kind).map(({ id }) => id);
      expect(game.world.actors).toHaveLength(held.length);
      expect(held).toEqual(expect.arrayContaining(within(120)));
      expect(within(120 + 16)).toEqual(expect.arrayContaining(held));
    });
    expect(game.world.actors.length).toBeGreaterThan(10);
  }
  // The room keeps nothing of the hundreds of replicas that have come and gone.
  await until(() => expect(Object.values(room.state[Symbol.for('$changes')].root.refCount)).not.toContain(0));
  for (const spy of problems) expect(spy).not.toHaveBeenCalled();
});

test('`sees` hides an actor that is near', async () => {
  const { join, room } = await open({ rows: field(9, 4), room: { sees: (_hero, { kind }) => kind !== 'trap' } });
  for (const kind of ['trap', 'sheep'])
    room.world.spawn({ ...BOX, x: 60, y: 40, kind, solid: false, behaviour: wanderer({ speed: 9 }) });
  expect(kindsIn((await join()).world)).toEqual(['hero', 'sheep']);
});

test('a client with another version of the map is told so, and gets no hero', async () => {
  const { join, room } = await open({ rows: ['....', '...#'] });
  await expect(join({ map: mapOf(['....', '..#.']) })).rejects.toMatchObject({
    name: 'TileprismError',
    message: expect.stringContaining('another version of this map'),
  });
  expect(room.world.actors).toEqual([]);

  const game = await join();
  room.world.map = mapOf(field(4, 4));
  expect(await game.ended).toBe('other-map');
});

test('a hero that the game removes is spawned again, and stays one object on its client', async () => {
  const { join, room } = await open({ rows: field(6, 3) });
  const game = await join();
  const { hero } = game;
  room.heroOf(game.room).x = 80;
  await until(() => expect(hero.x).toBe(80));
  room.world.remove(room.heroOf(game.room));
  await until(() => expect(hero.x).toBe(18));
  expect(game.actor(room.heroOf(game.room).id)).toBe(hero);
  expect(game.world.actors).toEqual([hero]);
});

test('a reloaded page gets its hero back by its token, and a new one once the wait is over', async () => {
  const { join, room, url } = await open({ rows: field(6, 3), room: { reconnectSeconds: 60 } });
  const line = await slowLine(url);
  const before = await join({}, line.url);
  const hero = Object.assign(room.heroOf(before.room), { x: 70 });
  before.room.reconnection.enabled = false;
  line.cut();
  expect(await before.ended).toBe('lost');
  await until(() => expect(room.clients).toHaveLength(0));

  const after = await join({ reconnectionToken: before.room.reconnectionToken }, line.url);
  expect([after.hero.x, room.world.actors]).toEqual([70, [hero]]);

  room.reconnectSeconds = 0.05;
  after.room.reconnection.enabled = false;
  line.cut();
  await until(() => expect(hero.removed).toBe(true));
  expect((await join({ reconnectionToken: after.room.reconnectionToken })).hero.x).toBe(18);
});
