import { TileMap, World, fieldOfView } from '@tileprism/core';
import { FOV } from 'rot-js';
import { noise } from '../motion/scene.js';
import { timeOf } from '../motion/trials.js';

const CELLS = 256;
const TILE = 16;
const ROOM = 12;
const EYES = 512;

/** Whether each kind of map has a wall in a cell. */
const PLANS = {
  /** Each wall of a room has a doorway two cells wide. */
  rooms(column: number, row: number): boolean {
    const [across, down] = [column % ROOM, row % ROOM];
    if (across === 0 && down === 0) return true;
    if (across !== 0 && down !== 0) return false;
    const doorway = 1 + Math.floor(noise(column - across + Number(down === 0), row - down) * (ROOM - 2));
    return across + down !== doorway && across + down !== doorway + 1;
  },
  /** One cell in twenty, which breaks the view into many narrow fans. */
  pillars: (column: number, row: number): boolean => noise(column, row) < 0.05,
  open: (): boolean => false,
};

export interface SightOptions {
  readonly contender: 'tileprism' | 'precise' | 'recursive';
  readonly plan: keyof typeof PLANS;
  /** In cells. */
  readonly radius: number;
}

export interface SightResult {
  readonly microseconds: number;
  /** How many cells a field holds, on average. */
  readonly cells: number;
}

/** Makes the field of view from a cell. */
type Look = (column: number, row: number) => { has(column: number, row: number): boolean };

export function timeSight({ contender, plan, radius }: SightOptions): SightResult {
  const walls = Uint8Array.from({ length: CELLS * CELLS }, (_, at) =>
    Number(PLANS[plan](at % CELLS, (at / CELLS) | 0)),
  );
  const eyes: [number, number][] = [];
  for (let index = 0; eyes.length < EYES; index++) {
    const [column, row] = [-1, -2].map((axis) => radius + Math.floor(noise(index, axis) * (CELLS - 2 * radius)));
    if (!walls[row! * CELLS + column!]) eyes.push([column!, row!]);
  }
  const look = contender === 'tileprism' ? ours(walls, radius) : theirs(walls, radius, contender);

  let cells = 0;
  for (const [column, row] of eyes) {
    const seen = look(column, row);
    for (let y = row - radius; y <= row + radius; y++) {
      for (let x = column - radius; x <= column + radius; x++) cells += Number(seen.has(x, y));
    }
  }
  const ms = timeOf(() => {
    for (const eye of eyes) if (!look(eye[0], eye[1]).has(eye[0], eye[1])) throw new Error('The eye is not seen.');
  });
  return { microseconds: (ms * 1000) / EYES, cells: cells / EYES };
}

function ours(walls: Uint8Array, radius: number): Look {
  const rows = Array.from({ length: CELLS }, (_, row) =>
    Array.from(walls.subarray(row * CELLS, (row + 1) * CELLS), (isWall) => (isWall ? '#' : '.')).join(''),
  );
  const world = new World(TileMap.fromRows(rows, { tileSize: TILE }));
  return (column, row) => fieldOfView(world, { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE }, radius * TILE);
}

/** rot-js at its fastest: it reads one flat array with no bounds to check, and stamps another, which is never cleared. */
function theirs(walls: Uint8Array, radius: number, algorithm: 'precise' | 'recursive'): Look {
  const Algorithm = algorithm === 'precise' ? FOV.PreciseShadowcasting : FOV.RecursiveShadowcasting;
  const fov = new Algorithm((column, row) => walls[row * CELLS + column] === 0);
  const stamps = new Int32Array(walls.length);
  let stamp = 0;
  const see = (column: number, row: number): void => void (stamps[row * CELLS + column] = stamp);
  const seen = { has: (column: number, row: number) => stamps[row * CELLS + column] === stamp };
  return (column, row) => {
    stamp++;
    fov.compute(column, row, radius, see);
    return seen;
  };
}
