import { type Actor, World, loadMap } from '@tileprism/core';
import { describe, expect, test } from 'vitest';
import { Hero } from './hero.js';
import { type News, Quest } from './quest.js';
import { spawnVillagers } from './villagers.js';

const map = await loadMap(new URL('../../assets/island.tmx', import.meta.url));
const cell = (column: number, row: number) => ({ x: (column + 0.5) * 16, y: (row + 0.5) * 16 });

function newGame() {
  const world = new World(map);
  const hero = new Hero(world);
  const news: News['kind'][] = [];
  const quest = new Quest(world, hero.actor, ({ kind }) => news.push(kind));
  const run = (seconds: number, isDone = () => false) => {
    for (let tick = 0; tick < seconds * 60 && !isDone(); tick++) world.step();
  };
  const walkTo = (point: { x: number; y: number }) => {
    expect(hero.walkTo(point)).toBe(true);
    run(60, () => !hero.isOnItsWay);
    expect(hero.isOnItsWay, `on the way to ${JSON.stringify(point)}`).toBe(false);
  };
  return { world, hero, quest, news, run, walkTo };
}

const overlap = (a: Actor, b: Actor) => Math.abs(a.x - b.x) < 10 - 1e-6 && Math.abs(a.y - b.y) < 10 - 1e-6;

describe('the quest', () => {
  test('is won by following the hints through the crowd', () => {
    const { world, quest, news, walkTo } = newGame();
    spawnVillagers(world);
    for (let goal = 0; goal < 7; goal++) walkTo(quest.nearest!);
    expect(news).toEqual([...Array(6).fill('found'), 'won']);
    expect(quest.goals).toEqual([]);
  });

  test('is not won by going straight to the altar', () => {
    const { quest, news, walkTo } = newGame();
    walkTo(cell(38, 11));
    expect(news).toEqual(['found', 'early']);
    expect(quest.goals).toHaveLength(5);
  });

  test('starts again with each shard once, the clock at zero and the hero at the start', () => {
    const { world, hero, quest, walkTo } = newGame();
    walkTo(quest.nearest!);
    hero.goHome();
    quest.restart();
    expect(world.actors.filter(({ kind }) => kind === 'shard')).toHaveLength(6);
    expect(quest.seconds).toBe(0);
    expect(hero.actor.middle).toEqual(cell(38, 50));
  });
});

describe('the hero', () => {
  test('gives up a walk, and its marker, when it is steered', () => {
    const { world, hero, run } = newGame();
    const markers = () => world.actors.filter(({ kind }) => kind === 'marker').length;
    hero.walkTo(cell(38, 40));
    hero.walkTo(cell(38, 36));
    expect(markers()).toBe(1);
    hero.actor.intent = { x: 1, y: 0 };
    run(0.25);
    expect(markers()).toBe(0);
    expect(hero.actor.middle.y).toBe(cell(38, 50).y);
  });

  test('goes as near as it can to a place in the sea', () => {
    const { hero, walkTo } = newGame();
    walkTo(cell(38, 64));
    // The pier's last row is 59.
    expect(hero.actor.y + hero.actor.height).toBeCloseTo(60 * 16);
  });

  test('has doors open before it and shut behind it', () => {
    const { world, hero, run, walkTo } = newGame();
    walkTo(cell(38, 27));
    expect([world.doorAt(38, 23)!.isOpen, hero.isIndoors]).toEqual([false, false]);
    hero.actor.intent = { x: 0, y: -1 };
    run(3, () => hero.actor.y < 18 * 16);
    hero.actor.intent = { x: 0, y: 0 };
    run(1);
    expect([world.doorAt(38, 23)!.openness, hero.isIndoors]).toEqual([0, true]);
  });
});

test('fifty villagers wander for a minute, never overlap, and stay about the village', () => {
  const { world } = newGame();
  const villagers = spawnVillagers(world);
  const starts = villagers.map(({ middle }) => middle);
  expect(villagers).toHaveLength(50);
  let overlaps = 0;
  for (let tick = 0; tick < 3600; tick++) {
    world.step();
    for (const a of villagers) for (const b of villagers) if (a.id < b.id && overlap(a, b)) overlaps++;
  }
  expect(overlaps).toBe(0);
  expect(villagers.filter((villager, index) => villager.x + 5 === starts[index]!.x)).toEqual([]);
  expect(villagers.filter(({ y }) => y < 31 * 16 || y > 56 * 16)).toEqual([]);
});
