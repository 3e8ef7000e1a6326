import { TileMap, World } from '@tileprism/core';
import { expect, test } from 'vitest';
import { bestHeading } from './outlook.js';

/** Degrees clockwise from north, for a hero at the `@`. A space has no tile. */
function bearingIn(rows: string[]): number {
  const map = TileMap.fromRows(rows, { tileSize: 16, legend: { '#': { solid: true }, ',': {}, '*': {}, '@': {} } });
  const row = rows.findIndex((cells) => cells.includes('@'));
  const world = new World(map);
  const hero = world.spawn({ x: 16 * rows[row].indexOf('@') + 3, y: 16 * row + 3, width: 10, height: 10 });
  return Math.round((bestHeading(world, hero) * 180) / Math.PI + 450) % 360;
}

const times = (count: number, row: string) => Array<string>(count).fill(row);

test.each([
  ['north, all else being equal', 0, [...times(4, ',,,,,,,,,'), ',,,,@,,,,', ...times(4, ',,,,,,,,,')]],
  ['the art, not the void', 270, [...times(6, '         '), ',,,,,,,,@', ...times(6, '         ')]],
  ['down a passage, not its wall', 180, ['###', '#@#', ...times(5, '#,#'), '###']],
  ['things, not bare ground', 90, [...times(4, ',,,,,,,,,'), ',,,,@,,*#', ...times(4, ',,,,,,,,,')]],
])('the hero faces %s', (_, bearing, rows) => {
  expect(bearingIn(rows)).toBe(bearing);
});
