import { expect, it } from 'vitest';
import { at } from '../../../../tests/support/brute-paths.js';
import { LEVEL_WIDTH, openRoad, roadLevels } from '../../../../tests/support/streamed-road.js';
import { blank, run, worldOf } from '../../../../tests/support/worlds.js';
import { findPath, flowField, pathFollower } from '../index.js';
import { PathCache } from './path-cache.js';
import { stepSettings } from './path-options.js';
import { travellerOf } from './traveller.js';

const BODY = { width: 12, height: 12 };

it('paths and flow fields follow an object that is added, moved and removed', () => {
  const world = worldOf(blank(40, 2));
  const field = flowField(world, at(39, 0), BODY);
  const hasWay = () => [
    findPath(world, at(0, 0), at(39, 0), BODY) !== undefined,
    field.distanceAt(at(0, 0)) < Infinity,
  ];
  const objects = world.map.layer('objects', 'objects');
  const answers = [hasWay()];
  const wall = objects.add({ x: 100, y: 0, width: 4, height: 32, traits: { solid: true } });
  answers.push(hasWay());
  objects.update(wall, { y: 13 });
  answers.push(hasWay());
  objects.update(wall, { y: 11 });
  answers.push(hasWay());
  objects.remove(wall);
  expect([...answers, hasWay()]).toEqual([true, false, true, false, true].map((answer) => [answer, answer]));
});

it.each([
  ['east', { x: 100, traits: { noExit: ['east'] } }, 2],
  ['west', { x: -32, traits: { noEntry: ['west'] } }, 5],
] as const)(
  'they heed an object that sticks out of the %s side of a wrapping map, and comes in at the other',
  (_, object, column) => {
    const world = worldOf(['.......', '#######'], { edges: 'wrap' });
    const [from, to] = [at(column - 1, 0), at(column, 0)];
    const field = flowField(world, to, BODY);
    const lengths = () => [findPath(world, from, to, BODY)?.length, field.distanceAt(from)];
    expect(lengths()).toEqual([1, 16]);
    world.map.layer('objects', 'objects').add({ ...object, y: 0, width: 44, height: 16 });
    expect(lengths()).toEqual([6, 96]);
  },
);

it('a follower that goes as near as it can to a level that is not in goes on once it is', async () => {
  const { world } = await openRoad(roadLevels(6), {}, { loadRadius: 100 });
  const follower = pathFollower({ speed: 600, nearest: true });
  const actor = world.spawn({ x: 34, y: 18, ...BODY, behaviour: follower });
  const goal = { x: 4 * LEVEL_WIDTH + 40, y: 24 };
  follower.goTo(actor, goal);
  run(world, 60);
  expect(follower.statusOf(actor)).not.toBe('arrived');
  await world.map.loadAround(actor, 6 * LEVEL_WIDTH);
  run(world, 120);
  expect([follower.statusOf(actor), actor.middle]).toEqual(['arrived', goal]);
});

it('they cross the levels that are in and no other, and keep nothing of those that have left', async () => {
  const { world, goTo } = await openRoad(roadLevels(24), {}, { loadRadius: 100 });
  const inLevel = (index: number) => ({ x: index * LEVEL_WIDTH + 40, y: 24 });
  const pages: number[] = [];
  for (let index = 1; index < 21; index++) {
    const [from, next] = [inLevel(index), inLevel(index + 1)];
    const field = flowField(world, inLevel(index + 3), BODY);
    await goTo(index);
    expect([findPath(world, from, next, BODY)?.length, flowField(world, next, BODY).distanceAt(from)]).toEqual([
      8, 128,
    ]);
    expect([findPath(world, from, inLevel(index + 3), BODY), field.nextFrom(from)]).toEqual([undefined, undefined]);
    pages.push(PathCache.of(world, travellerOf(world, BODY, stepSettings({}))).graph.nodes.squares.size);
  }
  expect(Math.max(...pages.slice(10))).toBeLessThanOrEqual(Math.max(...pages.slice(0, 10)));
});
