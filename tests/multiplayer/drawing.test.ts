// What a client gives its views and cameras in each tick, against what the server has.

import { platformer, sliceSheet, walker } from '@tileprism/core';
import { expect, test } from 'vitest';
import { DELAY, lockstep } from './lockstep.js';
import { SPEED, field, tables } from './rooms.js';

const open = tables();
const BOX = { x: 50, y: 18, width: 12, height: 12 };
const SIDE = { world: { gravity: 900 }, behaviour: platformer() };
const HEIGHT = { world: { gravityZ: 900 }, behaviour: walker({ speed: SPEED, jumpHeight: 18 }) };
const HILL = ['..........', '......H...', '......H--.', '......H...', '..../###L.'];
/** All that views and cameras read of a motion. */
const READ = ['x', 'y', 'z', 'previousX', 'previousY', 'previousZ', 'onGround'];

const east = () => ({ x: 1, y: 0 });
const hop = (tick) => ({ x: 0, y: 0, jump: tick % 50 < 12 });
const roam = (tick) => ({
  x: [1, 1, 0, 1, -1][Math.floor(tick / 23) % 5],
  y: tick < 90 ? -1 : 1,
  jump: tick % 41 > 30,
});
const spawn = (options) => (world) => world.spawn({ ...BOX, ...options });

/** Puts the hero on a platform that is 8 pixels thick. */
const ride = (velocity) => (world, hero) => {
  const place = world.gravityZ > 0 ? { x: 0, y: 0, height: 48, sizeZ: 8 } : { x: 0, y: 400, height: 8 };
  Object.assign(hero, world.gravityZ > 0 ? { z: 8 } : { y: 388 });
  world.spawn({ ...place, width: 100, kinematic: true, ...velocity });
};

function stairs({ map }) {
  for (let column = 3; column < 9; column++) {
    for (let row = 0; row < 6; row++) map.setElevation(column, row, 4 * Math.min(column - 2, 9 - column));
  }
}

test.each([
  ['slopes and a ladder', { rows: HILL, ...SIDE, hero: { y: 68 } }, undefined, roam, 0],
  ['cell by cell', { rows: HILL, behaviour: walker({ speed: 70, cellByCell: true }) }, undefined, roam, 0],
  ['stairs', { rows: field(12, 6) }, stairs, roam, 0],
  ['jumps on stairs', { rows: field(12, 6), ...HEIGHT }, stairs, roam, 0],
  ['over the seam', { rows: field(6, 6), world: { edges: 'wrap' } }, undefined, roam, 0],
  ['through an actor that lets all pass', { rows: field(20, 3) }, spawn({ response: 'pass' }), east, 0],
  // The places of other actors are sent to an eighth of a pixel.
  ['pushing a crate', { rows: field(20, 3) }, spawn({ pushable: true }), east, 0.3],
  ['hops on a ferry', { rows: field(20, 30), ...SIDE }, ride({ vx: 40 }), hop, 0.3],
  ['hops on a lift that sinks', { rows: field(8, 60), ...SIDE }, ride({ vy: 40 }), hop, 0.3],
  ['hops on a lift that rises', { rows: field(8, 30), ...SIDE }, ride({ vy: -90 }), hop, 0.3],
  ['hops on a lift in a world with height', { rows: field(8, 4), ...HEIGHT }, ride({ vz: 20 }), hop, 0.3],
])('%s: the hero is drawn as the server will have it 150 ms later', async (_name, scene, setUp, script, margin) => {
  const { room, game, run } = await lockstep(open, scene);
  const [hero] = room.heroes;
  setUp?.(room.world, hero);
  await run(70);
  const [drawn, real] = [[], []];
  await run(130, (tick) => {
    game.hero.intent = script(tick);
    drawn.push(READ.map((name) => Number(game.hero[name])));
    real.push(READ.map((name) => Number(hero[name])));
  });
  const errors = real.slice(DELAY).flatMap((values, tick) => values.map((value, index) => value - drawn[tick][index]));
  expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(margin + 1e-6);
  expect(new Set(real.map(String)).size).toBeGreaterThan(50);
});

test('a lift is drawn under the feet of the hero that it carries', async () => {
  const { room, game, run } = await lockstep(open, { rows: field(8, 30), ...SIDE });
  ride({ vy: -60 })(room.world, room.heroes[0]);
  await run(60);
  const [, lift] = game.world.actors;
  await run(20, () => expect(Math.abs(lift.y - game.hero.y - 12)).toBeLessThan(0.25));
});

test('after knock-back and a resize, the hero glides to where the server has it', async () => {
  const { room, game, run } = await lockstep(open, { rows: field(20, 6) });
  const [hero] = room.heroes;
  await run(20);
  hero.impulse({ x: 200, y: 0 }, { duration: 0.2 });
  hero.resize({ width: 6 });
  await run(90, () => expect(game.hero.x - game.hero.previousX).toSatisfy((stride) => stride >= 0 && stride < 8));
  expect([game.hero.x, game.hero.width]).toEqual([hero.x, 6]);
  expect(hero.x).toBeGreaterThan(35);
});

test("what the hero's behaviour spawns and removes in a prediction does not last", async () => {
  const walk = walker({ speed: SPEED });
  const crowds = [];
  const update = (actor, world, seconds) => {
    walk.update(actor, world, seconds);
    crowds.push(world.actors.length);
    if (actor.x < 60) return;
    world.spawn({ ...BOX, solid: false, kind: 'ashes' });
    world.remove(actor);
  };
  const { room, game, run } = await lockstep(open, { rows: field(20, 3), behaviour: { update } });
  game.hero.intent = east();
  await run(30);
  game.hero.intent = { x: 0, y: 0 };
  await run(70);
  game.hero.intent = { x: 0, y: 1 };
  await run(2);
  expect([room.heroes[0].y, game.hero.y]).toEqual([18, 18 + (2 * SPEED) / 60]);
  expect(Math.max(...crowds)).toBe(2);
});

test("a clip that the hero's behaviour plays shows before the server has heard", async () => {
  const sheet = sliceSheet({
    image: 'a.png',
    frameWidth: 1,
    frameHeight: 1,
    columns: 1,
    clips: { rest: { frames: [0] }, swing: { frames: [0] } },
  });
  const behaviour = { update: (actor) => actor.intent.jump && actor.play('swing') };
  const { game, run } = await lockstep(open, { rows: field(4, 4), behaviour });
  game.hero.sprite = { sheet, clip: 'rest' };
  game.hero.intent = { x: 0, y: 0, jump: true };
  await run(1);
  expect(game.hero.sprite.clip).toBe('swing');
});

test('others who are flush with a cliff, or go round its corner, are never drawn on top of it', async () => {
  const { room, game, run } = await lockstep(open, { rows: field(10, 10) });
  const { world } = room;
  const size = { width: 10.3, height: 10.3, solid: false };
  for (const row of [1, 2, 3]) world.map.setElevation(3, row, 40);
  world.spawn({ ...size, x: 48 - 10.3, y: 50 });
  // Each slides south along its west side, and turns the corner in another tick.
  for (const y of [20, 22, 24])
    world.spawn({ ...size, x: 37, y, behaviour: walker({ speed: 180 }) }).intent = { x: 1, y: 1 };
  await run(50, () => expect(game.world.actors.filter(({ z }) => z > 0)).toEqual([]));
  expect(game.world.actors.filter(({ x }) => x > 64)).toHaveLength(3);
});

test('another actor crosses the seam without a halt', async () => {
  const { room, game, run } = await lockstep(open, { rows: field(10, 4), world: { edges: 'wrap' } });
  const { id } = room.world.spawn({ ...BOX, y: 40, vx: 120 });
  const places = [];
  await run(40);
  await run(40, () => places.push(game.actor(id).x));
  const strides = places.slice(1).map((x, index) => (x - places[index] + 160) % 160);
  expect(places.at(-1)).toBeLessThan(places[0]);
  expect(strides.filter((stride) => Math.abs(stride - 2) > 1)).toEqual([]);
});
