import { type Point, World, loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { GRAVITY, Hero } from '../island/hero.js';
import { distanceBetween, placeNamed } from '../island/places.js';
import { spawnVillagers } from '../island/villagers.js';
import { Brood, type News } from './brood.js';

const map = await loadMap(new URL('../../assets/village.tmx', import.meta.url));
const nest = placeNamed(map, 'nest');

function isBlocked({ x, y }: Point): boolean {
  return map.traitsAt(Math.floor(x / 16), Math.floor(y / 16)).solid;
}

function newGame() {
  const world = new World(map, { gravityZ: GRAVITY });
  const hero = new Hero(world, { canJump: false });
  const news: News['kind'][] = [];
  const brood = new Brood(world, hero.actor, ({ kind }) => news.push(kind));
  const run = (seconds: number, isDone = () => false) => {
    for (let tick = 0; tick < seconds * 60 && !isDone(); tick++) world.step();
  };
  const walkTo = (point: Point) => {
    expect(hero.walkTo({ x: point.x, y: point.y })).toBe(true);
    run(30, () => !hero.isOnItsWay);
  };
  const states = () => brood.ducklings.map(({ state }) => state);
  return { world, hero, brood, news, run, walkTo, states };
}

test('following the guide among the villagers brings all five home, and Play again loses them again', () => {
  const { world, hero, brood, news, run, walkTo, states } = newGame();
  spawnVillagers(world);
  for (let errand = 0; errand < 6; errand++) walkTo(brood.goal!);
  expect(news).toEqual(['found', 'found', 'found', 'found', 'found', 'won']);
  expect(brood.goal).toBeUndefined();

  const { seconds } = brood.stopwatch;
  run(6);
  expect(brood.stopwatch.seconds).toBe(seconds);
  for (const bird of [brood.mother, ...brood.ducklings.map(({ actor }) => actor)])
    expect(distanceBetween(bird.middle, placeNamed(map, 'pond'))).toBeLessThan(36);

  hero.goHome();
  brood.restart();
  run(1);
  expect(states()).toEqual(['lost', 'lost', 'lost', 'lost', 'lost']);
  expect(brood.stopwatch.seconds).toBeCloseTo(1);
  for (const { actor, place } of brood.ducklings) expect(distanceBetween(actor.middle, place)).toBeCloseTo(0);
});

test('their mother takes those that are brought, and waits for the rest', () => {
  const { brood, news, walkTo, states } = newGame();
  walkTo(nest);
  expect(news).toEqual([]);
  walkTo(placeNamed(map, 'Pip'));
  walkTo(nest);
  expect(news).toEqual(['found', 'returned']);
  expect(states()).toEqual(['home', 'lost', 'lost', 'lost', 'lost']);
  expect(brood.mother.middle).toMatchObject({ x: nest.x, y: nest.y });
});

test('a duckling follows round the houses and over the bridge, and ends a step behind', () => {
  const { hero, brood, run, walkTo } = newGame();
  const { actor, place } = brood.ducklings.find(({ name }) => name === 'Muffin')!;
  walkTo(place);
  hero.walkTo({ x: 44 * 16, y: 22 * 16 });
  run(30, () => {
    expect(isBlocked(actor.middle)).toBe(false);
    return !hero.isOnItsWay;
  });
  run(1);
  expect(distanceBetween(actor.middle, hero.actor.middle)).toBeGreaterThan(10);
  expect(distanceBetween(actor.middle, hero.actor.middle)).toBeLessThan(17);
});
