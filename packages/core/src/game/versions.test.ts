import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { town } from '../../../../tests/support/saved-games.js';
import { WORLD, objectLayer, servingWorld } from '../../../../tests/support/tiled-world.js';
import { Game, fogOf, streamMap, walker, wanderer } from '../index.js';

/** It was saved by the release that brought its version. Never edit it or its maps: it stands for players' games. */
const VERSION_1 = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url), 'utf8'));

const BOX = { width: 12, height: 12 };

function level(x) {
  const objects = ['gate', 'slime', 'rock'].map((name, index) => ({
    id: index + 1,
    name,
    x: 32 * index,
    y: 0,
    ...BOX,
  }));
  return { x, rows: [',,,,,,', ',,,,,,'], layers: [objectLayer('Things', objects)] };
}

function start() {
  const { read } = servingWorld({ west: level(0), east: level(16_000) });
  return Game.start({
    map: 'town',
    at: 'pond',
    load: (name) => (name === 'isle' ? streamMap(WORLD, { read }) : town()),
    hero: { ...BOX, kind: 'hero', behaviour: walker({ speed: 60 }), data: { gold: 0 } },
    populate({ name, x, y }, game) {
      if (name === 'slime' || name === 'well') game.spawn({ x, y, ...BOX, kind: name });
    },
    equip(actor) {
      if (actor.kind === 'slime') actor.behaviour = wanderer({ speed: 20 });
    },
  });
}

const actorsIn = ({ world }) => world.actors.map(({ kind, x }) => `${kind} ${x}`);
const objectsIn = ({ world }) => world.map.objects.map(({ name, x }) => `${name} ${x}`).toSorted();

test('a saved game of version 1 opens whole', async () => {
  const game = await start();
  const { world, hero } = game;
  await game.restore(VERSION_1);
  const fog = fogOf(world);
  expect([game.mapName, world.time, hero.data, fog.viewers]).toEqual([
    'isle',
    0.5,
    { gold: 7 },
    [{ actor: hero, radius: 20 }],
  ]);
  expect(actorsIn(game)).toEqual(['hero 16000', 'slime 32', 'slime 16032']);
  expect([fog.stateAt(0, 0), fog.stateAt(5, 0), fog.stateAt(1000, 0)]).toEqual(['remembered', 'unseen', 'seen']);

  await world.map.loadAround({ x: 0, y: 0 }, Infinity);
  expect(objectsIn(game)).toEqual(['gate 0', 'gate 16000', 'rock 16080', 'slime 16032', 'slime 32']);
  expect([world.isFree({ x: 48, y: 16, ...BOX }), world.actors.length]).toEqual([false, 3]);

  await game.travel('town', 'well');
  expect([world.actors.map(({ kind }) => kind), objectsIn(game)]).toEqual([
    ['hero', 'well'],
    ['sign 48', 'well 112'],
  ]);
  expect([world.map.layer('walls').get(7, 4), world.doorAt(5, 2).isOpen]).toEqual([0, true]);
  expect([fog.stateAt(2, 2), fog.stateAt(1, 5)]).toEqual(['remembered', 'unseen']);
});
