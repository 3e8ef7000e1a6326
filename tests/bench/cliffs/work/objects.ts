import { ObjectLayer, TileLayer, TileMap, World } from '@tileprism/core';
import { type Cliff, timeOf } from '../cliff.js';

const TILE = 16;
const ACROSS = 200;

/** Solid rocks in rows, with a walkable lane between them. Collisions have taken them in. */
function quarry(count: number, cells = 2 * ACROSS): { world: World; rocks: ObjectLayer } {
  const rocks = new ObjectLayer({ traits: { solid: true } });
  for (let index = 0; index < count; index++) {
    rocks.add({ x: 2 * TILE * (index % ACROSS), y: 2 * TILE * Math.floor(index / ACROSS), width: TILE, height: TILE });
  }
  const ground = { column: 0, row: 0, columns: cells, rows: cells, cells: new Uint32Array(cells * cells).fill(1) };
  const layers = [new TileLayer({ patches: [ground] }), rocks];
  const world = new World(new TileMap({ columns: cells, rows: cells, tileWidth: TILE, tileHeight: TILE, layers }));
  world.isFree({ x: 0, y: 0, width: 1, height: 1 });
  rocks.has(rocks.objects[0]!);
  return { world, rocks };
}

function moving(count: number): number {
  const { world, rocks } = quarry(count);
  const rock = rocks.objects[0]!;
  const hero = world.spawn({ x: 20, y: 18, width: 12, height: 12 });
  return timeOf(() => {
    for (let tick = 0; tick < 10_000; tick++) {
      rocks.update(rock, { x: tick % 100 });
      hero.vx = tick % 200 < 100 ? 60 : -60;
      world.step();
    }
  });
}

/** Each removal is followed by a query of its place. */
function removing(maps: number, count: number): number {
  const quarries = Array.from({ length: maps }, () => quarry(count));
  return timeOf(() => {
    for (const { world, rocks } of quarries) {
      for (const rock of rocks.objects) if (rocks.remove(rock)) world.isFree(rock);
    }
  });
}

function layering(cells: number): number {
  const { world } = quarry(1, cells);
  return timeOf(() => {
    for (let round = 0; round < 2000; round++) {
      const layer = world.map.addLayer(new TileLayer({ traits: { solid: true } }));
      layer.set(3, 3, 1);
      world.isFree({ x: 40, y: 40, width: 12, height: 12 });
      world.map.removeLayer(layer);
    }
  });
}

function restoring(maps: number, count: number): number {
  const pairs = Array.from({ length: maps }, () => [quarry(count), quarry(count + 1)] as const);
  for (const [{ rocks }] of pairs) for (const rock of rocks.objects) rocks.update(rock, { x: rock.x + 1 });
  for (const { world } of pairs.flat()) world.snapshot();
  return timeOf(() => {
    for (const [saved, updated] of pairs) updated.world.restore(saved.world.snapshot(), { match: 'any' });
  });
}

export const cliffs: Cliff[] = [
  {
    work: 'Moving an object in every tick among 20,000, against among 20',
    hard: () => moving(20_000),
    plain: () => moving(20),
  },
  {
    work: 'Removing 20,000 objects one by one, against 1,000 from each of 20 maps',
    hard: () => removing(1, 20_000),
    plain: () => removing(20, 1000),
  },
  {
    work: 'Adding and removing a layer on 4096² cells, against 64²',
    hard: () => layering(4096),
    plain: () => layering(64),
  },
  {
    work: 'Restoring 20,000 moved objects on an updated map, against 1,000 on each of 20',
    hard: () => restoring(1, 20_000),
    plain: () => restoring(20, 1000),
  },
];
