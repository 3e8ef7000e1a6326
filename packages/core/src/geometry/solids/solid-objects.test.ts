import { expect, it } from 'vitest';
import { tiledMap } from '../../../../../tests/support/tiled-shapes.js';
import { solidObjectsIn } from './solid-objects.js';

const EVERYWHERE = { x: -1e6, y: -1e6, width: 2e6, height: 2e6 };
const mapWith = (objects: object[]) =>
  tiledMap({ rows: ['.'], tiles: { a: [{ x: 4, y: 8, width: 8, height: 8 }] }, objects });
const stating = (name: string, type: string, value: unknown) => ({ properties: [{ name, type, value }] });
const box = { x: 0, y: 0, width: 8, height: 8 };

it('gives a solid object the outline that collisions have, and its height', async () => {
  const map = await mapWith([{ x: 10.1, y: 20, width: 29.9, height: 5, ...stating('height', 'float', 50) }]);
  const points = [
    { x: 10, y: 20 },
    { x: 40, y: 20 },
    { x: 40, y: 25 },
    { x: 10, y: 25 },
  ];
  expect(solidObjectsIn(map, EVERYWHERE)).toMatchObject([
    { outline: { points, closed: true }, span: { bottom: 0, top: 50, isHeightStated: true }, isWall: true },
  ]);
});

it('makes no wall of a tile object or a pond, and leaves out what is not solid', async () => {
  const map = await mapWith([
    { name: 'tree', gid: 1, x: 32, y: 48, width: 16, height: 16 },
    { name: 'pond', ...box, ...stating('form', 'string', 'floor') },
    { name: 'trigger', ...box, ...stating('sensor', 'bool', true) },
  ]);
  expect(solidObjectsIn(map, EVERYWHERE)).toMatchObject([
    { object: { name: 'tree' }, left: 36, top: 40, right: 44, bottom: 48, isWall: false },
    { object: { name: 'pond' }, span: { top: 16, isHeightStated: false }, isWall: false },
  ]);
});

it('finds only the objects that reach into an area', async () => {
  const map = await mapWith(Array.from({ length: 40 }, (_, index) => ({ ...box, x: 100 * index - 2000 })));
  const found = solidObjectsIn(map, { x: -95, y: 0, width: 195, height: 1 });
  expect(found.map(({ left }) => left).toSorted((a, b) => a - b)).toEqual([-100, 0, 100]);
});
