import { expect, test } from 'vitest';
import { LEGEND, blank, hillsOf, mapObject, run, worldOf } from '../../../../tests/support/worlds.js';
import { TileMap, World, pathFollower, walker } from '../index.js';

const BOX = { width: 12, height: 12 };
const DOORS = { legend: { ...LEGEND, D: { form: 'door' } } } as const;
const mapOf = (...description: Parameters<typeof worldOf>) => worldOf(...description).map;

function named(url: string, rows: string[]): TileMap {
  return Object.assign(mapOf(rows, DOORS), { url });
}

test("actors keep their places and behaviours, and meet the new map's walls and not the old", () => {
  const world = worldOf(['.#....']);
  const hero = world.spawn({ x: 2, y: 2, ...BOX, behaviour: walker({ speed: 120 }) });
  hero.intent = { x: 1, y: 0 };
  run(world, 30);
  world.map = mapOf(['....#.']);
  expect([world.actors, hero.x, hero.y]).toEqual([[hero], 4, 2]);
  run(world, 60);
  expect(hero.x).toBe(64 - 12);
  expect([16, 64].map((x) => world.isFree({ x, y: 0, ...BOX }))).toEqual([true, false]);
});

test('edges, cell sizes and heights are those of the new map', () => {
  const world = worldOf(['..']);
  const hero = world.spawn({ x: 0, y: 0, ...BOX });
  world.map = TileMap.fromRows(['...#'], { tileSize: 40 });
  world.move(hero, 1000, 1000);
  expect([hero.x, hero.y]).toEqual([120 - 12, 40 - 12]);
  hero.x = hero.y = 0;
  world.map = hillsOf(['3.']).map;
  expect(hero.z).toBe(12);
});

test('edits to the new map count, and edits to the old do not', () => {
  const world = worldOf(['....']);
  const old = world.map;
  const hero = world.spawn({ x: 0, y: 0, ...BOX });
  world.map = mapOf(['....']);
  old.layer('tiles').set(1, 0, 1);
  world.map.layer('tiles').set(3, 0, 1);
  world.move(hero, 1000, 0);
  expect(hero.x).toBe(48 - 12);
});

test.each([
  { what: 'a new wall covers', rows: ['..##', '..##'] },
  { what: 'a smaller map leaves outside', rows: ['..'] },
])('an actor that $what stays, does not sink away, and can walk back', ({ rows }) => {
  const world = worldOf(['....', '....'], { gravity: 900 });
  const hero = world.spawn({ x: 34, y: 20, ...BOX });
  world.map = mapOf(rows);
  run(world, 120);
  expect([hero.x, hero.y, hero.embedded]).toEqual([34, 20, true]);
  world.move(hero, -30, -18);
  expect([hero.x, hero.y, hero.embedded]).toEqual([4, 2, false]);
});

test('a smaller map that wraps takes actors round', () => {
  const world = worldOf(blank(8, 1), { edges: 'wrap' });
  const hero = world.spawn({ x: 100, y: 2, ...BOX });
  world.map = mapOf(blank(4, 1));
  expect([hero.x, hero.previousX]).toEqual([36, 36]);
  expect(world.queryPoint({ x: 40, y: 5 })).toMatchObject([{ actor: hero }]);
});

test('a path follower goes round a new wall', () => {
  const world = worldOf(blank(7, 3));
  const behaviour = pathFollower({ speed: 60 });
  const guard = world.spawn({ x: 2, y: 2, ...BOX, behaviour });
  behaviour.goTo(guard, { x: 104, y: 8 });
  run(world, 5);
  world.map = mapOf(['...#...', '...#...', '.......']);
  run(world, 300);
  expect([guard.x, guard.y].map(Math.round)).toEqual([98, 2]);
});

test('a door that is still there stays open and the same object, and one that has gone blocks as what replaced it', () => {
  const world = worldOf(['.D.D.'], DOORS);
  const hero = world.spawn({ x: 0, y: 0, ...BOX });
  const [kept, gone] = [world.doorAt(1, 0)!, world.doorAt(3, 0)!];
  for (const door of [kept, gone]) door.open(0);
  world.map = mapOf(['.D.#.'], DOORS);
  world.move(hero, 1000, 0);
  expect([hero.x, gone.isOpen, world.openDoors.length]).toEqual([48 - 12, false, 1]);
  expect(world.doorAt(1, 0)).toBe(kept);
});

test("another file's doors are shut, and its sensors are entered afresh", () => {
  const world = new World(named('hall.tmx', ['?D']));
  const hero = world.spawn({ x: 0, y: 0, ...BOX });
  const heard: string[] = [];
  for (const type of ['enter', 'exit'] as const) hero.on(type, () => heard.push(type));
  world.doorAt(1, 0)!.open(0);
  world.step();
  world.map = named('cellar.tmx', ['?D']);
  world.step();
  expect([world.doorAt(1, 0)!.isOpen, heard]).toEqual([false, ['enter', 'exit', 'enter']]);
});

test('an overlap goes on with an object that is kept, and ends with one that is not', () => {
  const zone = (id: number) => mapObject({ id, width: 16, height: 16, traits: { sensor: true } });
  const world = worldOf(['..'], { objects: [zone(1), zone(2)] });
  const hero = world.spawn({ x: 0, y: 0, ...BOX });
  const heard: string[] = [];
  for (const type of ['enter', 'exit'] as const) hero.on(type, ({ object }) => heard.push(`${type} ${object?.id}`));
  world.step();
  heard.length = 0;
  world.map = mapOf(['..'], { objects: [zone(2)] });
  run(world, 2);
  expect(heard).toEqual(['exit 1']);
});

test('a contact lasts while there is a floor, and ends when it has gone', () => {
  const world = worldOf(['.', '#', '.'], { gravity: 900 });
  const hero = world.spawn({ x: 0, y: 4, ...BOX });
  const heard: string[] = [];
  for (const type of ['contact', 'separate'] as const) hero.on(type, () => heard.push(type));
  run(world, 2);
  world.map = mapOf(['..', '##', '..']);
  run(world, 2);
  expect(heard).toEqual(['contact']);
  world.map = mapOf(blank(1, 3));
  expect(heard).toEqual(['contact', 'separate']);
});

test('snapshots are of the new map, and one of the old opens on it only if it is the same level', () => {
  const crate = () => [mapObject({ x: 16, width: 16, height: 16 })];
  const world = worldOf(['...'], { objects: crate() });
  world.on('contact', () => {});
  world.move(world.spawn({ x: 0, y: 0, ...BOX }), 100, 0);
  const old = world.snapshot();
  world.map = mapOf(['..#'], { objects: crate() });
  const other = worldOf(['..#'], { objects: crate() });
  other.restore(JSON.parse(JSON.stringify(world.snapshot())));
  expect(other.snapshot()).toEqual(world.snapshot());
  const hero = world.actor(1);
  world.remove(hero);
  expect([world.restore(old).mapChanged, world.actor(1) === hero]).toEqual([true, true]);
  world.map = mapOf(['#.#.#', '.#.#.']);
  expect(() => world.restore(old)).toThrow('another map');
});

test('it refuses what is no map, and a change during a tick, and keeps the map that it has', () => {
  const world = worldOf(['..']);
  const { map } = world;
  expect(() => (world.map = Promise.resolve(map) as never)).toThrow('await it');
  world.spawn({ x: 0, y: 0, ...BOX, behaviour: { update: () => void (world.map = mapOf(['.'])) } });
  expect(() => world.step()).toThrow('cannot change its map during a tick');
  expect(world.map).toBe(map);
});
