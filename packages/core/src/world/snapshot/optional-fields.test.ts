import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { run } from '../../../../../tests/support/worlds.js';
import { type Snapshot, TileMap, World } from '../../index.js';

/** Version 1 with doors, heights and lamps. Never edit or save it again: it stands for games that players have kept. */
const SAVED = readFileSync(new URL('version-1-dungeon.json', import.meta.url), 'utf8');
const fixture = (): Snapshot => JSON.parse(SAVED);

const level = () => new World(TileMap.fromRows(['..D...D.'], { tileSize: 16, legend: { D: { form: 'door' } } }));

describe('a stored snapshot with doors, heights and lamps', () => {
  it('opens as it was saved, and saves as it was', () => {
    const world = level();
    world.restore(fixture());
    const [hero, bat] = world.actors;
    expect(Array.from(world.map.elevation.copy(world.map.bounds))).toEqual([0, 0, 0, 4, 8.5, 0, 0, 0]);
    expect(world.openDoors.map(({ column, openness, isOpen }) => [column, openness, isOpen])).toEqual([
      [2, 0.5, false],
      [6, 1, true],
    ]);
    expect([hero!.stepHeight, hero!.light]).toEqual([4, { colour: 0xff8000, radius: 40, strength: 1.5 }]);
    expect([bat!.stepHeight, bat!.light, bat!.z]).toEqual([Infinity, undefined, 10]);
    const { map, ...state } = fixture();
    expect(world.snapshot()).toStrictEqual({
      ...state,
      version: 2,
      map: { ...map, checksum: `${map.checksum}-2`, profile: expect.any(Object) },
    });
  });

  it('goes on: one door opens for the hero, who climbs one step of two, and the other closes behind the bat', () => {
    const world = level();
    world.restore(fixture());
    const [hero, bat] = world.actors;
    run(world, 2);
    expect(world.openDoors.map(({ openness }) => openness)).toEqual([1, 1]);
    world.move(hero!, 99, 0);
    world.move(bat!, -30, 0);
    expect([hero!.x, hero!.z, bat!.z]).toEqual([52, 4, 18.5]);
    run(world, 31);
    expect(world.openDoors.map(({ column }) => column)).toEqual([2]);
  });

  it.each([
    ['doors', 5],
    ['doors[0].column', 8],
    ['doors[0].openness', 1.5],
    ['doors[1].isOpen', 1],
    ['doors[1].seconds', -1],
    ['map.heights', null],
    ['map.heights[0].column', 7],
    ['map.heights[0].heights[1]', null],
    ['actors[0].stepHeight', -1],
    ['actors[0].light.radius', 0],
    ['actors[1].z', -1],
  ])('is refused, and changes nothing, if %s is %j', (path, value) => {
    const snapshot = fixture();
    const keys = path.split(/[.[\]]+/).filter(Boolean);
    keys.slice(0, -1).reduce((holder, key) => Reflect.get(holder, key), snapshot)[keys.at(-1)!] = value;
    const world = level();
    expect(() => world.restore(snapshot)).toThrow(`The snapshot is damaged: ${path} must be`);
    expect(world.snapshot()).toEqual(level().snapshot());
  });
});

it('takes back doors, heights, lamps and limits that came after it', () => {
  const world = level();
  const actor = world.spawn({ x: 2, y: 2, width: 12, height: 12 });
  const door = world.doorAt(2, 0)!;
  const snapshot = world.snapshot();
  door.open(0);
  world.map.setElevation(0, 0, 30);
  Object.assign(actor, { light: true, stepHeight: 1 });
  world.restore(snapshot);
  expect([door.openness, world.check(actor, 99, 0).x]).toEqual([0, 20]);
  expect([actor.z, actor.light, actor.stepHeight]).toEqual([0, undefined, 8]);
});

it('brings back an open door that an edit took away, as the same object', () => {
  const world = level();
  const door = world.doorAt(2, 0)!;
  door.open(0);
  const snapshot = world.snapshot();
  world.map.layer('tiles').set(2, 0, 0);
  world.restore(snapshot);
  expect([world.doorAt(2, 0) === door, door.isOpen]).toEqual([true, true]);
});

it('holds the ground that a tile has raised, and what was done to it after', () => {
  const legend = { o: { elevation: 6 } };
  const [world, other] = [0, 1].map(() => new World(TileMap.fromRows(['o...'], { tileSize: 16, legend })));
  const tiles = world!.map.layer('tiles');
  const first = world!.snapshot();
  for (const column of [1, 2]) tiles.set(column, 0, 1);
  world!.map.setElevation(2, 0, 0);
  other!.restore(JSON.parse(JSON.stringify(world!.snapshot())));
  world!.restore(first);
  expect([world, other].map((each) => Array.from(each!.map.elevation.copy(each!.map.bounds)))).toEqual([
    [6, 0, 0, 0],
    [6, 6, 0, 0],
  ]);
});
