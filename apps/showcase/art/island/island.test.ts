import { fileURLToPath } from 'node:url';
import { loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { PUBLIC_FOLDER } from '../files.js';
import { PLANS, START } from './plans.js';

const map = await loadMap(fileURLToPath(new URL('island.tmx', PUBLIC_FOLDER)));

const neighboursOf = (cell: number) => [cell - 1, cell + 1, cell - map.columns, cell + map.columns];
const columnOf = (cell: number) => cell % map.columns;
const rowOf = (cell: number) => Math.floor(cell / map.columns);
const isOnBorder = (cell: number) => columnOf(cell) % (map.columns - 1) === 0 || rowOf(cell) % (map.rows - 1) === 0;

const reachable = new Set([Math.floor(START.y) * map.columns + Math.floor(START.x)]);
for (const cell of reachable) {
  if (isOnBorder(cell)) continue;
  for (const next of neighboursOf(cell)) if (!map.traitsAt(columnOf(next), rowOf(next)).solid) reachable.add(next);
}

test('the map loads without a warning', () => {
  expect(map.warnings).toEqual([]);
});

test('the sea keeps the hero from the edge of the map', () => {
  expect([...reachable].filter(isOnBorder)).toEqual([]);
});

test('the hero can walk up to the prism and all three chests', () => {
  const treasures = PLANS.flatMap(({ column, row, cells }) =>
    cells.flatMap((line, y) =>
      [...line.matchAll(/[c*]/g)].map(({ index }) => (row + y) * map.columns + column + index),
    ),
  );
  const found = treasures.filter((cell) => neighboursOf(cell).some((next) => reachable.has(next)));
  expect(found).toHaveLength(4);
});
