import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { TileprismError } from '../../checks/error.js';
import { Flip, ObjectLayer, TileLayer, TileMap } from '../../map/index.js';
import { sliceSheet } from '../../sheet/index.js';
import { type Actor, type Snapshot, World } from '../index.js';

/** Saved by the first release. Never edit or save it again: it stands for the games that players have kept. */
const VERSION_1 = readFileSync(new URL('version-1.json', import.meta.url), 'utf8');
const fixture = (): Snapshot => JSON.parse(VERSION_1);

const art = { image: 'a.png', frameWidth: 8, frameHeight: 8, columns: 2 };
const sheet = sliceSheet({ ...art, clips: { idle: { frames: [0] }, walk: { frames: [1] } } });

// prettier-ignore
const ROWS = [
  '#......#',
  '#.?..#.#',
  '########',
];

function level({ rows = ROWS, tileSize = 16, pondX = 16, ...options } = {}): World {
  const { tilesets, tileLayers } = TileMap.fromRows(rows, {
    tileSize,
    legend: { '#': { solid: true }, '?': { sensor: true } },
  });
  const size = { columns: 8, rows: 3 };
  const rest = { id: 1, class: '', rotation: 0, visible: true, opacity: 1, properties: {}, traits: { sensor: true } };
  const pond = { name: 'pond', x: pondX, y: 16, width: 40, height: 16, shape: { kind: 'rectangle' }, ...rest } as const;
  const tiles = new TileLayer({ name: 'tiles', patches: [tileLayers[0]!.copyPatch({ column: 0, row: 0, ...size })] });
  const layers = [tiles, new ObjectLayer({ objects: [pond] })];
  const map = new TileMap({ ...size, tileWidth: tileSize, tileHeight: tileSize, infinite: true, tilesets, layers });
  return new World(map, { gravity: 600, ...options });
}

function revive(actor: Actor): void {
  if (actor.kind !== 'hero') return;
  actor.sprite = sheet;
  actor.response = () => 'slide';
  actor.behaviour = {
    update({ memory, intent }) {
      actor.vx = intent.x * 60;
      memory.steps = Number(memory.steps) + 1;
    },
  };
}

describe('a snapshot of version 1', () => {
  it('opens as it was saved', () => {
    const world = level();
    world.restore(fixture(), { revive });
    const [hero, coin] = world.actors;
    const tiles = world.map.layer('tiles');
    expect([world.time, world.interpolation, world.map.bounds.columns]).toEqual([20 / 60, 0.5, 10]);
    expect([tiles.get(5, 1), tiles.get(9, 2), tiles.flipsAt(9, 2)]).toEqual([0, 1, Flip.horizontal]);
    expect([hero!.x, hero!.previousX, hero!.y, hero!.blocked.down]).toEqual([40, 39, 24, true]);
    expect([hero!.data, hero!.intent]).toEqual([
      { health: 3, bag: ['key'] },
      { x: 1, y: -0, jump: false },
    ]);
    expect(hero!.sprite).toEqual({ sheet, clip: 'walk', startedAt: 10 / 60 });
    expect(hero!.contacts.map(({ cell, normal }) => [cell, normal])).toEqual([
      [
        { column: 2, row: 2 },
        { x: 0, y: -1 },
      ],
    ]);
    expect([coin!.kind, coin!.sensor]).toEqual(['coin', true]);
    expect(world.actor(3)!.contacts[0]!.actor).toMatchObject({ kind: 'vase', removed: true });
  });

  it('goes on: the hero walks a pixel a tick, out of three sensors and through a dug wall to the far one', () => {
    const world = level();
    const heard: string[] = [];
    for (const type of ['enter', 'exit', 'contact', 'separate'] as const) {
      world.on(type, ({ kind, x }, { actor, cell, object }) => {
        if (kind === 'hero') heard.push(`${type} ${actor?.kind ?? object?.name ?? `column ${cell?.column}`} at ${x}`);
      });
    }
    world.restore(fixture(), { revive });
    expect(world.advance(0.5 / 60)).toBe(1);
    for (let tick = 1; tick < 100; tick++) world.step();
    expect(heard).toEqual(['exit coin at 44', 'exit column 2 at 48', 'exit pond at 56', 'contact column 7 at 104']);
    const { x, y, memory } = world.actor(1)!;
    expect([world.time, x, y, memory]).toEqual([2, 104, 24, { steps: 120 }]);
    expect(world.spawn({ x, y, width: 1, height: 1 }).id).toBe(5);
    // The game drew one number from the seed 9 before it was saved.
    const twin = level({ seed: 9 });
    twin.random();
    expect(world.random()).toBe(twin.random());
  });
});

describe('a refusal', () => {
  function expectRefusal(world: World, snapshot: unknown, code: string, message: string): void {
    world.spawn({ x: 20, y: 0, width: 8, height: 8 });
    world.map.layer('tiles').set(3, 0, 1);
    const before = world.snapshot();
    const error = expect.objectContaining({ name: 'TileprismError', code, message: expect.stringContaining(message) });
    expect(() => world.restore(snapshot as Snapshot, { revive })).toThrow(error);
    expect(world.snapshot()).toEqual(before);
  }

  function withValue(path: string, value: unknown): Snapshot {
    const snapshot = fixture();
    const keys = path.split(/[.[\]]+/).filter(Boolean);
    keys.slice(0, -1).reduce((holder, key) => Reflect.get(holder, key), snapshot)[keys.at(-1)!] = value;
    return snapshot;
  }

  it.each([
    ['version', 0, 'a whole number from 1'],
    ['ticks', 0.5, 'a whole number'],
    ['actors', undefined, 'a list, not undefined'],
    ['actors[1]', null, 'an object, not null'],
    ['actors[1].vx', null, 'a finite number, not null'],
    ['actors[1].width', -1, 'a number above 0'],
    ['actors[1].id', 1, 'one that no other actor has'],
    ['actors[2].id', 5, 'below nextId'],
    ['actors[0].contacts[0].normal.y', 'up', 'a finite number, not "up"'],
    ['actors[2].contacts[0].actor', 77, 'the id of an actor in the snapshot'],
    ['actors[0].intent.jump', 'yes', 'true or false'],
    ['touches[0].actor', 4, 'the id of an actor in the snapshot'],
    ['map.bounds', { column: 0, row: 0, columns: 7, rows: 3 }, "a rectangle round the map's 8 × 3 cells"],
    ['map.edits[0].layer', 1, 'a whole number from 0 to 0'],
    ['map.edits[0].runs[1].column', 10, 'a whole number from 0 to 9'],
    ['map.edits[0].runs[0].cells[0]', -1, 'a whole number from 0'],
  ])('names a damaged %s', (path, value, expected) => {
    expectRefusal(level(), withValue(path, value), 'invalid-file', `damaged: ${path} must be ${expected}`);
  });

  it('asks for an update when the version is newer, whatever else there is', () => {
    expectRefusal(level(), { version: 3 }, 'unsupported', 'version 3');
  });

  it.each([
    [VERSION_1, 'JSON.parse'],
    [null, 'A snapshot must be an object'],
  ])('says what a snapshot is (%#)', (value, message) => {
    expectRefusal(level(), value, 'invalid-argument', message);
  });

  it.each([
    [{ rows: ROWS.with(0, '#....#.#') }, 'another map'],
    [{ rows: ROWS.with(1, '#.#..?.#') }, 'another map'],
    [{ tileSize: 8 }, 'another map'],
    [{ pondX: 17 }, 'another map'],
    [{ gravity: 0 }, 'gravity 600 and edges "solid", but this one has 0 and "solid"'],
    [{ edges: 'wrap' as const }, 'this one has 600 and "wrap"'],
  ])('tells a world with %j from the right one', (difference, message) => {
    expectRefusal(level(difference), fixture(), 'invalid-argument', message);
  });

  it('meets any one wrong value, unless the world can run with it', () => {
    const pathsIn = (value: unknown, path: string): string[] =>
      typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([key, entry]) => [`${path}.${key}`, ...pathsIn(entry, `${path}.${key}`)])
        : [];
    const world = level();
    const empty = world.snapshot();
    const failureOf = (snapshot: Snapshot): unknown => {
      try {
        world.restore(snapshot, { revive });
      } catch (error) {
        const isClean = error instanceof TileprismError && JSON.stringify(world.snapshot()) === JSON.stringify(empty);
        return isClean ? undefined : error;
      }
      world.step();
      world.restore(world.snapshot());
      world.restore(empty);
      return undefined;
    };
    for (const path of pathsIn(fixture(), '').filter((each) => !each.includes('memory'))) {
      for (const value of [undefined, null, -1, 2, 0.5, 'text', true, [], {}]) {
        expect(failureOf(withValue(path, value)), `${path} = ${JSON.stringify(value)}`).toBeUndefined();
      }
    }
  });
});
