import { loadMap, pathFollower, streamMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { act } from './actions.js';
import { startQuest } from './quest.js';

const urlOf = (name) => new URL(`../public/${name}`, import.meta.url);
const load = (name) =>
  name === 'isle' ? streamMap(urlOf('isle.world'), { loadRadius: 200 }) : loadMap(urlOf(`${name}.tmj`));
const middleOf = (column, row) => ({ x: 16 * column + 8, y: 16 * row + 8 });
const cellOf = ({ hero }) => [Math.floor(hero.middle.x / 16), Math.floor(hero.middle.y / 16)];
const kindsIn = ({ world }) => world.actors.map(({ kind }) => kind);

/** Plays until `isDone`, for at most a number of seconds. The hero strikes the slimes that come near. */
async function play(quest, seconds, isDone = () => false) {
  const { world, hero } = quest;
  for (let tick = 0; tick < 60 * seconds && !isDone(); tick++) {
    const slime = world.actors.find(({ kind, x, y }) => kind === 'slime' && Math.hypot(x - hero.x, y - hero.y) < 18);
    if (slime) use(quest, { x: slime.x - hero.x, y: slime.y - hero.y });
    world.step();
    if (tick % 30 === 0 && 'loadAround' in world.map) await world.map.loadAround(hero.middle);
    if (quest.isTravelling) await quest.travel(quest.mapName);
  }
}

function use(quest, direction) {
  quest.hero.face(direction);
  act(quest);
}

async function push(quest, x, y, seconds) {
  quest.hero.intent = { x, y };
  await play(quest, seconds);
  quest.hero.intent = { x: 0, y: 0 };
}

/** Goes through each cell in turn, or as far as a door on the way. */
async function walk(quest, ...cells) {
  const { hero, mapName } = quest;
  const { behaviour } = hero;
  const guide = (hero.behaviour = pathFollower({ speed: 90 }));
  for (const cell of cells) {
    guide.goTo(hero, middleOf(...cell));
    await play(quest, 20, () => guide.statusOf(hero) === 'arrived' || quest.mapName !== mapName);
  }
  hero.behaviour = behaviour;
}

test('the quest can be played to its end, with a save and a load in the middle', { timeout: 60_000 }, async () => {
  let quest = await startQuest(load);
  await push(quest, 1, 0, 3);
  expect(cellOf(quest), 'the hedge is in the way').toEqual([21, 13]);
  use(quest, { x: 1, y: 0 });
  await walk(quest, [30, 13], [37, 11]);
  await push(quest, 0, -1, 1);
  expect(cellOf(quest), 'the ledge cannot be climbed').toEqual([37, 10]);
  await walk(quest, [37, 6]);
  await push(quest, 0, 1, 1);
  expect([quest.hero.data.hasSpade, cellOf(quest)[1] > 9]).toEqual([true, true]);

  await walk(quest, [46, 13], [55, 13]);
  await push(quest, 1, 0, 2);
  expect(cellOf(quest)[0], 'the river is in the way').toBeLessThan(59);
  for (let dig = 0; dig < 5; dig++) {
    use(quest, { x: 1, y: 0 });
    await push(quest, 1, 0, 0.5);
  }
  await walk(quest, [70, 13], [80, 13], [84, 12]);
  expect([quest.mapName, kindsIn(quest).includes('squire')]).toEqual(['crypt', true]);
  await walk(quest, [19, 1]);
  expect(quest.hero.data.hasShard).toBe(true);

  const save = JSON.stringify(quest.save());
  quest = await startQuest(load);
  await quest.restore(JSON.parse(save));
  await walk(quest, [5, 11]);
  expect([quest.mapName, cellOf(quest)]).toEqual(['isle', [84, 12]]);
  await walk(quest, [74, 13], [64, 13], [54, 13], [44, 13], [34, 13], [24, 13], [14, 13], [11, 12]);
  use(quest, { x: 0, y: -1 });
  expect(quest.hero.data.message).toBe('Our light is back. Thank you!');
  expect(kindsIn(quest).filter((kind) => kind === 'elder' || kind === 'squire')).toEqual(['elder', 'squire']);
});
