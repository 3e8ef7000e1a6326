import { loadMap } from '@tileprism/core';
import { loadPopUp } from '@tileprism/render/pop-up';
import { expect, test } from 'vitest';
import { ASSETS_FOLDER } from '../files.js';
import { STEP, heightAt } from './landscape.js';
import { PLACES } from './places.js';
import { HOUSES } from './plans.js';

const map = await loadMap(new URL('island.tmx', ASSETS_FOLDER));

const neighboursOf = (cell: number) => [cell - 1, cell + 1, cell - map.columns, cell + map.columns];
const placeOf = (cell: number) => [cell % map.columns, Math.floor(cell / map.columns)] as const;
const cellOf = ({ x, y }: { x: number; y: number }) => Math.floor(y) * map.columns + Math.floor(x);
const heightOf = (cell: number) => map.elevationAt(...placeOf(cell));
const isOnBorder = (cell: number) =>
  placeOf(cell)[0] % (map.columns - 1) === 0 || placeOf(cell)[1] % (map.rows - 1) === 0;

const groundLayers = map.tileLayers.filter((layer) => !layer.effective.traits.base);

function isOpen(cell: number): boolean {
  const traits = groundLayers.map((layer) => map.traitsOfTile(layer, layer.get(...placeOf(cell))));
  return traits.every(({ solid, form }) => !solid || form === 'door');
}

const reachable = new Set(PLACES.filter(({ name }) => name === 'start').map(cellOf));
for (const cell of reachable) {
  if (isOnBorder(cell)) continue;
  for (const next of neighboursOf(cell))
    if (isOpen(next) && heightOf(next) <= heightOf(cell) + STEP) reachable.add(next);
}

test('the map loads without a warning', () => {
  expect(map.warnings).toEqual([]);
});

test('the sea keeps the hero from the edge of the map', () => {
  expect([...reachable].filter(isOnBorder)).toEqual([]);
});

test('the hero can walk to every point on the map, or under it', () => {
  expect(PLACES.filter((place) => !place.size && !reachable.has(cellOf(place)))).toEqual([]);
});

test('the hero can drop nowhere that it cannot climb back from', () => {
  const drops = (cell: number) =>
    neighboursOf(cell).some((next) => isOpen(next) && heightOf(next) < heightOf(cell) - STEP);
  expect([...reachable].filter(drops).map(placeOf)).toEqual([]);
});

test('no part of a house is raised ground, which voxel draws as rock and levels in the distance', () => {
  for (const house of HOUSES) {
    map.layer('Buildings').forEachTile(house, (column, row) => {
      expect(map.elevationAt(column, row), `${column}, ${row}`).toBe(heightAt(column, row));
    });
  }
});

test('pop-up adds nothing to the shapes that the map states, not even on the floors behind doors', async () => {
  const { faces, cutOuts } = (await loadPopUp(map)).geometry();
  expect({ faces: faces.length, cutOuts: cutOuts.length }).toEqual({ faces: 0, cutOuts: 0 });
});
