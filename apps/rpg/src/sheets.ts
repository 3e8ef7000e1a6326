import { type ClipOptions, type SpriteSheet, sliceSheet } from '@tileprism/core';

/** From the top row of `people.png`. Each has two frames of standing and four of walking. */
const DIRECTIONS = ['down', 'downRight', 'right', 'upRight', 'up', 'upLeft', 'left', 'downLeft'];

function clip(fps: number, columns: readonly number[]): ClipOptions {
  const rows = DIRECTIONS.map((direction, row) => [direction, columns.map((column) => 6 * row + column)] as const);
  return { fps, ...Object.fromEntries(rows) };
}

function person(index: number): SpriteSheet {
  const frames = { frameWidth: 16, frameHeight: 24, columns: 6, rows: 8, offset: { x: 96 * index, y: 0 } };
  return sliceSheet({ image: 'people.png', ...frames, clips: { idle: clip(2, [0, 1]), walk: clip(9, [2, 3, 4, 5]) } });
}

function loop(image: string, frameWidth: number, frameHeight: number, frames: readonly number[]): SpriteSheet {
  return sliceSheet({ image, frameWidth, frameHeight, columns: frames.length, clips: { idle: { frames, fps: 6 } } });
}

/** By the kinds of the actors. */
export const SHEETS: Readonly<Record<string, SpriteSheet>> = {
  hero: person(0),
  squire: person(4),
  elder: person(7),
  villager: person(1),
  slime: loop('slime.png', 16, 16, [0, 1, 2, 3]),
  shard: loop('treasures.png', 32, 48, [0, 1, 2, 3, 4, 5]),
};
