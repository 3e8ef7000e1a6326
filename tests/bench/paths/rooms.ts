import { type Cell, TileMap, World, type WorldOptions } from '@tileprism/core';
import { noise } from '../motion/scene.js';

export const TILE = 16;
/** From one wall to the next, in cells. */
const ROOM = 16;
/** Of the walls that are not needed to join all rooms, this share has a doorway too. */
const EXTRA_DOORWAYS = 0.6;

/** Square rooms joined by doorways one cell wide, row by row, with 1 for a wall. */
export function roomsOf(size: number): number[][] {
  const walls = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_unused, column) => Number(column % ROOM === 0 || row % ROOM === 0)),
  );
  for (let top = 0; top < size; top += ROOM) {
    for (let left = 0; left < size; left += ROOM) {
      const roll = (salt: number): number => noise(left + salt, top);
      const along = (salt: number): number => 1 + Math.floor(roll(salt) * (ROOM - 1));
      // Each room opens west or north, so that all are joined.
      const mustOpenWest = top === 0 || (left > 0 && roll(1) < 0.5);
      if (left > 0 && (mustOpenWest || roll(2) < EXTRA_DOORWAYS)) walls[top + along(3)]![left] = 0;
      if (top > 0 && (!mustOpenWest || roll(4) < EXTRA_DOORWAYS)) walls[top]![left + along(5)] = 0;
    }
  }
  return walls;
}

/** A cell inside a room, which is the same for the same number. */
export function cellInRoom(size: number, number: number): Cell {
  const line = (salt: number): number => {
    const any = Math.floor(noise(number, salt) * size);
    return any % ROOM === 0 ? any + 1 : any;
  };
  return { column: line(-1), row: line(-2) };
}

/** A wall is tile 1 of the layer "tiles". */
export function worldOfWalls(walls: readonly number[][], options?: WorldOptions): World {
  const rows = walls.map((line) => line.map((isWall) => (isWall ? '#' : '.')).join(''));
  return new World(TileMap.fromRows(rows, { tileSize: TILE, legend: { '#': { solid: true } } }), options);
}

export function middleOf({ column, row }: Cell): { x: number; y: number } {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}
