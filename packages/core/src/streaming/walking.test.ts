import { expect, it, vi } from 'vitest';
import { LEVEL_WIDTH, namesIn, openRoad, roadLevels, run } from '../../../../tests/support/streamed-road.js';
import { type LevelFailure, findPath, walker } from '../index.js';
import { streamOf } from '../internal.js';

const BOX = { width: 12, height: 12 };

it('loads ahead of the hero and unloads behind, and he never slows', async () => {
  const { map, world, hero, reads } = await openRoad(roadLevels(), { gravity: 900 });
  const log: string[] = [];
  map.on('load', ({ level }) => log.push(`+${level.name}`));
  map.on('unload', ({ level }) => log.push(`-${level.name}`));
  hero.vx = 240;
  await run(world, 110);
  expect([hero.x, hero.y]).toEqual([expect.closeTo(8 + 110 * 4), 36]);
  expect(log.join(' ')).toBe('+l0 +l1 -l0 +l2 -l1 +l3 -l2');
  expect(reads.filter((path) => path.endsWith('.tmj'))).toHaveLength(4);
  expect([map.layer('Ground').get(0, 3), map.elevationAt(6, 0), map.objects.length]).toEqual([0, 0, 2]);
});

it('takes the steered actor for the hero, and never a creature of a level', async () => {
  const { map, world, hero: crate } = await openRoad();
  map.on('load', ({ level }) => {
    world.spawn({ x: level.x + 100, y: 20, ...BOX, intent: { x: 1, y: 0 } });
  });
  const player = world.spawn({ x: 3 * LEVEL_WIDTH + 58, y: 20, ...BOX, behaviour: walker({ speed: 1 }) });
  player.intent = { x: 1, y: 0 };
  await run(world, 5);
  expect(namesIn(map)).toBe('l3');
  const stop = map.follow(crate);
  await run(world, 5);
  expect(namesIn(map)).toBe('l0');
  stop();
  await run(world, 5);
  expect(namesIn(map)).toBe('l3');
});

it('keeps an actor as it is while its level is out, with its touches', async () => {
  const { map, world, goTo } = await openRoad(roadLevels(), { gravity: 900 });
  const update = vi.fn();
  const bat = world.spawn({ x: 40, y: 17, ...BOX, vx: 1, behaviour: { update } });
  const log: string[] = [];
  bat.on('enter', () => log.push('enter'));
  bat.on('exit', () => log.push('exit'));
  world.step();
  await goTo(3);
  const before = [bat.x, bat.y, bat.vx, bat.vy, update.mock.calls.length];
  await run(world, 10);
  expect([namesIn(map), bat.x, bat.y, bat.vx, bat.vy, update.mock.calls.length]).toEqual(['l3', ...before]);
  await goTo(0);
  await run(world, 20);
  expect([bat.y, log]).toEqual([36, ['enter']]);
});

it('holds an actor, at its speed, over ground that has not arrived', async () => {
  const levels = {
    sky: { x: 0, rows: ['....', '....', '....', '....'] },
    land: { x: 0, y: 64, rows: ['....', '####'] },
  };
  const { world, hero } = await openRoad(levels, { gravity: 900 });
  for (let tick = 0; tick < 60; tick++) world.step();
  expect(hero.y + hero.height).toBeLessThanOrEqual(64);
  expect([hero.blocked.down, hero.vy > 100]).toEqual([false, true]);
  await run(world, 20);
  expect(hero.y + hero.height).toBe(80);
});

it.each([0, 600])('blocks moves, rays and paths at a level that is not in, with gravityZ %d', async (gravityZ) => {
  const { map, world, hero } = await openRoad(roadLevels(), { gravityZ });
  const goal = { x: LEVEL_WIDTH + 24, y: 40 };
  world.move(hero, 200, 0);
  expect([hero.x, world.lineOfSight(hero, goal), findPath(world, hero, goal)]).toEqual([116, false, undefined]);
  await map.loadAround(goal, 0);
  expect([world.lineOfSight(hero, goal), findPath(world, hero, goal) !== undefined]).toEqual([true, true]);
});

it('reports a level that fails, tries it again ever less often, and lets the hero turn back', async () => {
  const { map, world, hero, files } = await openRoad();
  const failures: LevelFailure[] = [];
  map.on('error', (failure) => failures.push(failure));
  const file = files.get('maps/l1.tmj')!;
  files.set('maps/l1.tmj', { ...file, layers: 7 });
  hero.x = 110;
  hero.vx = 60;
  await run(world, 100);
  expect(failures.map(({ level, tries }) => `${level.name} ${tries}`)).toEqual(['l1 1', 'l1 2', 'l1 3']);
  expect([hero.x, map.warnings]).toEqual([116, [expect.stringMatching(/"l1" did not load.*l1\.tmj/)]]);
  hero.vx = -60;
  await run(world, 5);
  expect(hero.x).toBe(111);
  files.set('maps/l1.tmj', file);
  hero.vx = 0;
  await run(world, 120);
  expect([namesIn(map), map.warnings]).toEqual(['l0 l1', []]);
});

it('keeps an area that was asked for until the hero has been there and left', async () => {
  const { map, world, goTo } = await openRoad();
  await map.loadAround({ x: 4 * LEVEL_WIDTH + 64, y: 0 }, 10);
  await run(world, 3);
  expect(namesIn(map)).toBe('l0 l4');
  await goTo(4);
  await goTo(2);
  expect(namesIn(map)).toBe('l2');
});

it('loads what a view sees, once the view has its pictures', async () => {
  const { map, world } = await openRoad();
  let finish = (): void => {};
  const prepare = vi.fn(() => new Promise<void>((resolve) => (finish = resolve)));
  streamOf(map)!.addViewer({ area: { x: 5 * LEVEL_WIDTH + 60, y: 0, width: 8, height: 8 }, prepare });
  await run(world, 3);
  expect([namesIn(map), prepare.mock.calls]).toEqual(['l0', [[[expect.objectContaining({ url: 'maps/art.png' })]]]]);
  finish();
  await run(world, 1);
  expect(namesIn(map)).toBe('l0 l5');
});

it('offers the objects of a level as new only once', async () => {
  const { map, goTo } = await openRoad();
  const log: unknown[] = [];
  map.on('load', ({ level, isFirst, objects, newObjects }) =>
    log.push([level.name, isFirst, objects.length, newObjects.length]),
  );
  await goTo(2);
  await goTo(0);
  expect(log).toEqual([
    ['l0', true, 2, 2],
    ['l2', true, 2, 2],
    ['l0', false, 2, 0],
  ]);
});

it('keeps edits that were made before a level left, and while it was out', async () => {
  const { map, world, goTo } = await openRoad();
  const [ground, things] = [map.layer('Ground'), map.layer('Things', 'objects')];
  const [chest, trap] = things.objects;
  const door = world.doorAt(5, 0)!;
  ground.set(0, 0, 2, 4);
  ground.set(1, 3, 0);
  map.setElevation(1, 1, 5);
  things.update(trap!, { x: 300 });
  door.open(0);
  await goTo(2);
  expect([ground.get(0, 0), things.has(trap!), things.has(chest!), door.isOpen]).toEqual([0, true, false, true]);
  ground.set(2, 3, 0);
  ground.set(0, 0, 1);
  ground.set(5 * 8 + 4, 0, 0);
  map.setElevation(6, 0, 0);
  ground.set(5 * 8 + 6, 0, 0);
  expect([things.remove(chest!), things.remove(chest!)]).toEqual([true, false]);
  for (const index of [0, 5, 0]) await goTo(index);
  expect([0, 1, 2, 3].map((column) => ground.get(column, 3))).toEqual([2, 0, 0, 2]);
  expect([ground.get(0, 0), map.elevationAt(1, 1), map.elevationAt(6, 0)]).toEqual([1, 5, 0]);
  expect([things.objects, world.doorAt(5, 0), door.isOpen]).toEqual([[trap], door, true]);
  await goTo(5);
  expect([ground.get(44, 0), ground.get(45, 0), map.elevationAt(46, 0)]).toEqual([0, 3, 0]);
});

it('loads round the edge of a world that wraps', async () => {
  const { map, world, hero } = await openRoad(roadLevels(), { edges: 'wrap' });
  hero.vx = -120;
  await run(world, 40);
  expect([hero.x, namesIn(map)]).toEqual([6 * LEVEL_WIDTH - 72, 'l5']);
});

it('spreads a large level over several ticks, unless it is awaited', async () => {
  const rows = Array.from({ length: 130 }, () => '.'.repeat(130));
  const { map, world, hero } = await openRoad({
    ...roadLevels(1),
    east: { x: LEVEL_WIDTH, rows },
    west: { x: -130 * 16, rows },
  });
  await run(world, 2);
  expect(namesIn(map)).toBe('l0');
  await map.loadAround(hero, 10);
  hero.x = 100;
  await run(world, 3);
  expect(namesIn(map)).toBe('l0 west');
  await run(world, 1);
  expect(namesIn(map)).toBe('l0 east west');
});

it('stays in order when a listener throws', async () => {
  const { map, world, hero } = await openRoad();
  const stop = map.on('load', ({ level }) => {
    if (level.name === 'l1') throw new Error('from the game');
  });
  await expect(map.loadAround({ x: LEVEL_WIDTH + 60, y: 0 }, 0)).rejects.toThrow('from the game');
  stop();
  world.move(hero, 150, 0);
  expect([namesIn(map), hero.x]).toEqual(['l0 l1', 158]);
});
