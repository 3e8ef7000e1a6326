import { type Actor, type Intent, type Place, World, loadMap } from '@tileprism/core';
import { describe, expect, test } from 'vitest';
import { GRAVITY, Hero } from './hero.js';
import { type News, Quest } from './quest.js';
import { spawnVillagers } from './villagers.js';

const map = await loadMap(new URL('../../assets/island.tmx', import.meta.url));
const cell = (column: number, row: number) => ({ x: (column + 0.5) * 16, y: (row + 0.5) * 16 });

function newGame() {
  const world = new World(map, { gravityZ: GRAVITY });
  const hero = new Hero(world);
  const news: News['kind'][] = [];
  const quest = new Quest(world, hero.actor, ({ kind }) => news.push(kind));
  const run = (seconds: number, isDone = () => false) => {
    for (let tick = 0; tick < seconds * 60 && !isDone(); tick++) world.step();
  };
  const walkTo = (point: Place) => {
    expect(hero.walkTo(point)).toBe(true);
    run(60, () => !hero.isOnItsWay);
    expect(hero.isOnItsWay, `on the way to ${JSON.stringify(point)}`).toBe(false);
  };
  const hold = (intent: Intent, seconds: number, isDone?: () => boolean) => {
    hero.actor.intent = intent;
    run(seconds, isDone);
    hero.actor.intent = { x: 0, y: 0 };
  };
  const followGuide = () => {
    const goal = quest.nearest!;
    expect(hero.headFor(goal), `a way to ${goal.name}`).toBe(true);
    run(60, () => !hero.isOnItsWay);
  };
  return { world, hero, quest, news, run, walkTo, hold, followGuide };
}

const JUMP = { x: 0, y: 0, jump: true };
const overlap = (a: Actor, b: Actor) =>
  Math.abs(a.x - b.x) < 10 - 1e-6 && Math.abs(a.y - b.y) < 10 - 1e-6 && Math.abs(a.z - b.z) < a.sizeZ - 1e-6;

describe('the quest', () => {
  test('is won by following the hints through the crowd, with one jump and one climb', () => {
    const { world, hero, quest, news, hold, followGuide } = newGame();
    const outOfReach = [];
    spawnVillagers(world);
    for (let goal = 0; goal < 7; goal++) {
      const { name } = quest.nearest!;
      followGuide();
      if (news.length > goal) continue;
      outOfReach.push(name);
      hold(JUMP, 1);
      if (name !== 'blue') continue;
      hold({ x: 0, y: 1 }, 0.25);
      expect(hero.actor.z).toBe(64);
      followGuide();
    }
    expect(outOfReach.toSorted()).toEqual(['blue', 'green']);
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
    expect(quest.stopwatch.seconds).toBe(0);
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

  test('walks under the bridge, and over it into the tower', () => {
    const { hero, walkTo, hold } = newGame();
    walkTo(cell(16, 43));
    hold({ x: 0, y: 1 }, 2, () => hero.actor.y > 48 * 16);
    expect([hero.actor.y > 48 * 16, hero.actor.z]).toEqual([true, 0]);
    walkTo({ ...cell(16, 46), z: 32 });
    hold({ x: -1, y: 0 }, 2, () => hero.actor.x < 13 * 16);
    expect([hero.actor.z, hero.isIndoors]).toEqual([32, true]);
  });

  test('climbs the stairs inside the tower', () => {
    const { hero, walkTo, hold } = newGame();
    walkTo(cell(10, 48));
    expect([hero.actor.z, hero.isIndoors]).toEqual([0, true]);
    hold({ x: 0, y: -1 }, 1.5);
    expect([hero.actor.y, hero.actor.z]).toEqual([44 * 16, 32]);
  });

  test.each([
    ['the lookout', { ...cell(12, 46), z: 64 }],
    ['the bridge', { ...cell(17, 46), z: 32 }],
    ['the stairs of the crag', { ...cell(38, 29), z: 32 }],
    ['the forecourt', { ...cell(38, 25), z: 48 }],
    ['the ruins', { ...cell(12, 30), z: 0 }],
    ['the pier', { ...cell(38, 58), z: 0 }],
  ])('can always walk home after jumping about on %s', (_, { x, y, z }) => {
    const { hero, hold, run } = newGame();
    for (let way = 0; way < 16; way++) {
      Object.assign(hero.actor, { x: x - 5, y: y - 5, z });
      const intent = { x: Math.cos((way * Math.PI) / 8), y: Math.sin((way * Math.PI) / 8) };
      for (let hop = 0; hop < 5; hop++) {
        hold({ ...intent, jump: true }, 0.4);
        hold(intent, 0.1);
      }
      run(1);
      expect(hero.walkTo(cell(38, 50)), `from ${hero.actor.x}, ${hero.actor.y}, ${hero.actor.z}`).toBe(true);
      hero.stop();
    }
  });

  test('cannot jump over the bars round the violet shard', () => {
    const { hero, hold } = newGame();
    Object.assign(hero.actor, { x: 30 * 16 + 3, y: 14 * 16 + 3, z: 48 });
    for (let hop = 0; hop < 4; hop++) {
      hold({ x: 0, y: -1, jump: true }, 0.4);
      hold({ x: 0, y: -1 }, 0.1);
    }
    expect(hero.actor.y).toBe(14 * 16);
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
