import { TileMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { startPlace } from './start-place.js';

const ROOMS = ['#########', '#.#.....#', '###.....#', '#.#.....#', '#########'];

test('a hero starts in the middle of the largest room', () => {
  expect(startPlace(TileMap.fromRows(ROOMS, { tileSize: 10 }), false)).toEqual({ x: 55, y: 25 });
});

test('under gravity it starts on the floor', () => {
  expect(startPlace(TileMap.fromRows(ROOMS, { tileSize: 10 }), true)).toEqual({ x: 55, y: 35 });
});

test('on a map with no open cell it starts in the middle', () => {
  expect(startPlace(TileMap.fromRows(['###', '###', '###'], { tileSize: 10 }), false)).toEqual({ x: 15, y: 15 });
});
