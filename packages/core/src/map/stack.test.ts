import { expect, it } from 'vitest';
import { TileLayer, TileMap } from './index.js';

/** Tile 1 is solid and tile 2 is not. */
function stackedMap() {
  const { tilesets } = TileMap.fromRows(['.'], { tileSize: 8, legend: { '#': { solid: true }, g: {} } });
  const stacked = [
    { column: 1, row: 0, id: 1 },
    { column: 0, row: 0, id: 2, opacity: 0.5 },
    { column: 1, row: 0, id: 2, flips: 8, offset: { x: 3, y: 0 } },
  ];
  const layer = new TileLayer({ stacked });
  return { layer, map: new TileMap({ columns: 2, rows: 1, tileWidth: 8, tileHeight: 8, tilesets, layers: [layer] }) };
}

it('gives the top tile of a stack, and all of it in the order of the list', () => {
  const { layer } = stackedMap();
  expect([layer.get(1, 0), layer.flipsAt(1, 0)]).toEqual([2, 8]);
  expect(layer.stackAt(1, 0)).toMatchObject([
    { id: 1, order: 0, opacity: 1 },
    { id: 2, order: 2, offset: { x: 3, y: 0 } },
  ]);
  expect(layer.tilesInUse()).toContainEqual({ id: 1, flips: 0 });
});

it('makes a cell solid by a tile under the top one, until the stack is replaced by that top tile', () => {
  const { layer, map } = stackedMap();
  expect([map.traitsAt(0, 0).solid, map.traitsAt(1, 0).solid]).toEqual([false, true]);
  layer.set(1, 0, 2, 8);
  expect(layer.stackAt(1, 0)).toEqual([]);
  expect(map.traitsAt(1, 0).solid).toBe(false);
});
