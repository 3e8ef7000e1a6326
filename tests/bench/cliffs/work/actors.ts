import { type ActorOptions, TileMap, World } from '@tileprism/core';
import { type Cliff, timeOf } from '../cliff.js';

const TILE = 16;

/** A map that is open but for a solid cell in two opposite corners. */
function openWorld(cells: number): World {
  const rows = Array.from({ length: cells }, () => '.'.repeat(cells));
  rows[0] = `#${rows[0]!.slice(1)}`;
  rows[cells - 1] = `${rows[cells - 1]!.slice(1)}#`;
  return new World(TileMap.fromRows(rows, { tileSize: TILE, legend: { '#': { solid: true } } }));
}

/** Half a second of sparks that fly from one point. */
function sparks(count: number, options: Partial<ActorOptions>, listens: boolean): number {
  const world = openWorld(256);
  const hero = world.spawn({ x: 100, y: 100, width: 12, height: 12 });
  if (listens) hero.on('enter', () => {});
  return timeOf(() => {
    for (let index = 0; index < count; index++) {
      const speed = 10 + (index % 50);
      const velocity = { vx: Math.cos(index) * speed, vy: Math.sin(index) * speed };
      world.spawn({ x: 2000, y: 2000, width: 2, height: 2, ...velocity, ...options });
    }
    for (let tick = 0; tick < 30; tick++) world.step();
  });
}

function crowdedWorld(count: number, isHeaped: boolean): World {
  const world = openWorld(512);
  for (let index = 0; index < count; index++) {
    const cell = isHeaped ? 0 : index;
    world.spawn({ x: TILE + (cell % 500) * TILE, y: TILE + Math.floor(cell / 500) * TILE, width: 8, height: 8 });
  }
  return world;
}

function removeFromList(count: number): number {
  const world = crowdedWorld(count, false);
  return timeOf(() => {
    while (world.actors.length > 0) world.remove(world.actors[0]);
  });
}

function removeAll(count: number, isHeaped: boolean): number {
  const world = crowdedWorld(count, isHeaped);
  return timeOf(() => {
    for (const actor of world.actors) world.remove(actor);
  });
}

/** A crowd that is removed while it stands in one large trigger, or each actor in a trigger of its own. */
function removeFromTriggers(count: number, isShared: boolean): number {
  const world = crowdedWorld(count, false);
  const crowd = world.actors.slice();
  const boxes = isShared ? [{ x: 0, y: 0, width: 512 * TILE, height: 512 * TILE }] : crowd;
  for (const { x, y, width, height } of boxes) world.spawn({ x, y, width, height, sensor: true });
  world.on('exit', () => {});
  return timeOf(() => {
    for (let tick = 0; tick < 2; tick++) world.step();
    for (const actor of crowd) world.remove(actor);
  });
}

function place(count: number, near?: { x: number; y: number }): number {
  const world = openWorld(1024);
  const size = { width: 12, height: 12 };
  return timeOf(() => {
    for (let index = 0; index < count; index++) world.spawn({ ...world.findFreePlace({ ...size, near }), ...size });
  });
}

function query(cells: number): number {
  const world = openWorld(2048);
  const box = { x: TILE, y: TILE, width: cells * TILE, height: cells * TILE };
  world.queryBox(box);
  return timeOf(() => {
    for (let turn = 0; turn < 2000; turn++) world.queryBox(box);
  });
}

export const cliffs: Cliff[] = [
  ...[1000, 10_000].flatMap((count) =>
    [{ mask: 0 }, { solid: false }].map((options) => ({
      work: `${count} sparks with ${JSON.stringify(options)} while the hero has an enter listener, against none`,
      hard: () => sparks(count, options, true),
      plain: () => sparks(count, options, false),
    })),
  ),
  {
    work: '10000 sparks with {"mask":0}, against sparks that are not solid',
    hard: () => sparks(10_000, { mask: 0 }, false),
    plain: () => sparks(10_000, { solid: false }, false),
  },
  ...[20_000, 200_000].flatMap((count) => [
    {
      work: `Removing ${count} actors and reading world.actors after each, against reading it once`,
      hard: () => removeFromList(count),
      plain: () => removeAll(count, false),
    },
    {
      work: `Removing ${count} actors that lie in one heap, against spread ones`,
      hard: () => removeAll(count, true),
      plain: () => removeAll(count, false),
    },
  ]),
  {
    work: 'Removing 20000 actors from one trigger, against a trigger each',
    hard: () => removeFromTriggers(20_000, true),
    plain: () => removeFromTriggers(20_000, false),
  },
  ...[5000, 50_000].map((count) => ({
    work: `findFreePlace for ${count} actors near one point, against anywhere`,
    hard: () => place(count, { x: 8000, y: 8000 }),
    plain: () => place(count),
  })),
  { work: 'queryBox over 2000² empty cells, against 20²', hard: () => query(2000), plain: () => query(20) },
];
