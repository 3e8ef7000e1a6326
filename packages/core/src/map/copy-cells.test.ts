import { expect, it } from 'vitest';
import { Flip, TileLayer } from './index.js';

it('copies cells across uniform, mixed and empty chunks', () => {
  const sea = { column: -32, row: -32, columns: 32, rows: 32, cells: new Uint32Array(1024).fill(7) };
  const layer = new TileLayer({ patches: [sea] });
  layer.set(0, 0, 2, Flip.horizontal);
  const { cells } = layer.copyPatch({ column: -2, row: -1, columns: 3, rows: 2 });
  expect([...cells]).toEqual([7, 7, 0, 0, 0, 0x80000002]);
});

it('finds the areas in use at the far ends of its range', () => {
  const layer = new TileLayer();
  layer.set(-1_048_576, 1_048_575, 1);
  layer.set(1_048_575, -1, 1);
  expect(layer.areasInUse()).toEqual([
    { column: 1_048_544, row: -32, columns: 32, rows: 32 },
    { column: -1_048_576, row: 1_048_544, columns: 32, rows: 32 },
  ]);
});
