import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Flip, TileLayer, TileMap } from '../../map/index.js';
import { type Snapshot, World } from '../index.js';

const { tilesets } = TileMap.fromRows(['.'], { tileSize: 8, legend: { '#': { solid: true }, g: {} } });
const saved = (world: World): Snapshot => JSON.parse(JSON.stringify(world.snapshot()));

/** Three cells of grass, and a layer with a wall under grass in the middle. Tile 1 is solid. */
function meadow(infinite = false) {
  const size = { columns: 3, rows: 1 };
  const ground = new TileLayer({ patches: [{ column: 0, row: 0, ...size, cells: Uint32Array.of(2, 2, 2) }] });
  const decor = new TileLayer({ stacked: [1, 2].map((id) => ({ column: 1, row: 0, id })) });
  const map = new TileMap({ ...size, tileWidth: 8, tileHeight: 8, tilesets, infinite, layers: [ground, decor] });
  return { ground, decor, map, world: new World(map) };
}

it('holds only the cells that differ from the loaded map', () => {
  const side = 4096;
  const size = { columns: side, rows: side };
  const layer = new TileLayer({
    patches: [{ column: 0, row: 0, columns: side, rows: 64, cells: new Uint32Array(side * 64).fill(2) }],
  });
  const world = new World(new TileMap({ ...size, tileWidth: 8, tileHeight: 8, tilesets, layers: [layer] }));
  layer.set(4095, 4095, 1, Flip.horizontal);
  layer.set(6, 5, 1);
  layer.set(5, 5, 0);
  layer.set(9, 9, 1);
  layer.set(9, 9, 2);
  const runs = [
    { column: 5, row: 5, cells: [0, 1] },
    { column: 4095, row: 4095, cells: [0x80000001] },
  ];
  expect(world.snapshot().map.edits).toEqual([{ layer: 0, runs }]);
});

it('puts back a stack that an edit replaced with its top tile, and takes it away again', () => {
  const { decor, world } = meadow();
  const middle = { x: 9, y: 1, width: 2, height: 2 };
  const before = saved(world);
  decor.set(1, 0, 2);
  const after = saved(world);
  world.restore(before);
  expect([decor.stackAt(1, 0).map(({ id }) => id), world.isFree(middle)]).toEqual([[1, 2], false]);
  world.restore(after);
  expect([decor.stackAt(1, 0), world.isFree(middle)]).toEqual([[], true]);
});

it("moves an infinite map's edge in and out, also where the cell that moved it is empty again", () => {
  const { ground, map, world } = meadow(true);
  const actor = world.spawn({ x: 16, y: 0, width: 8, height: 8 });
  const edge = () => [map.bounds.columns, ground.extent.columns, world.check(actor, 999, 0).x];
  const small = saved(world);
  ground.set(9, 0, 2);
  ground.set(9, 0, 0);
  const large = saved(world);
  world.restore(small);
  expect(edge()).toEqual([3, 3, 16]);
  world.restore(large);
  expect(edge()).toEqual([10, 3, 72]);
});

it('tells listeners of just the cells that change, once all are in place', () => {
  const { ground, map, world } = meadow();
  ground.set(0, 0, 1);
  ground.set(1, 0, 1);
  const snapshot = world.snapshot();
  ground.set(1, 0, 0);
  ground.set(2, 0, 0);
  const heard: unknown[] = [];
  map.onEdit((layer, column) => heard.push([column, layer.get(1, 0), layer.get(2, 0)]));
  world.restore(snapshot);
  expect(heard).toEqual([
    [1, 1, 2],
    [2, 1, 2],
  ]);
});

it("is finished in spite of a map's listener that spawns and throws", () => {
  const { ground, map, world } = meadow();
  const snapshot = world.snapshot();
  ground.set(0, 0, 0);
  ground.set(1, 0, 0);
  const heard: number[] = [];
  map.onEdit(() => {
    world.spawn({ x: world.random(), y: 0, width: 1, height: 1 });
    throw new Error('Broken listener');
  });
  map.onEdit((_, column) => heard.push(column));
  expect(() => world.restore(snapshot)).toThrow('Broken listener');
  expect([world.snapshot(), heard]).toEqual([snapshot, [0, 1]]);
});

it('turns a map with any edits into one with any others', () => {
  const line = fc.constantFrom(-33, -32, -1, 0, 1, 2, 31, 32);
  const edits = fc.array(fc.tuple(fc.nat(1), line, line, fc.nat(2), fc.nat(15)), { size: 'medium' });
  const contents = ({ tileLayers, bounds }: TileMap) => ({
    bounds,
    layers: tileLayers.map((layer) => [layer.copyPatch(bounds).cells.join(), layer.stackedTiles()]),
  });
  const property = fc.property(edits, edits, (...lists) => {
    const [source, target] = lists.map((list) => {
      const { world, map } = meadow(true);
      for (const [layer, ...cell] of list) map.tileLayers[layer]!.set(...cell);
      return world;
    });
    target!.restore(saved(source!));
    expect(contents(target!.map)).toEqual(contents(source!.map));
    expect(target!.snapshot()).toEqual(source!.snapshot());
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});
