import { positive, record, whole } from '../arguments.js';
import { TileprismError } from '../error.js';
import { type Clip, type ClipStep, DIRECTIONS, type Direction } from './sprite-sheet.js';

/**
 * An animation, as lists of frame numbers counted from 0. Give `frames` for one that looks the same from every side;
 * or `left` and `right`; or those with `up` and `down`; or all eight directions.
 */
export interface ClipOptions extends Readonly<Partial<Record<Direction, readonly number[]>>> {
  readonly frames?: readonly number[];
  /** Frames a second. 8 by default. */
  readonly fps?: number;
  /** `false` plays it once and stays on the last frame. */
  readonly loop?: boolean;
}

/** The sets of lists that a clip may have. Any other has most likely lost or misspelt one. */
const LAYOUTS: readonly (readonly (Direction | 'frames')[])[] = [
  ['frames'],
  ['left', 'right'],
  ['down', 'left', 'right', 'up'],
  DIRECTIONS,
];

export function createClip(name: string, options: ClipOptions, frameCount: number): Clip {
  const { fps = 8, loop = true, ...lists } = record(`Clip "${name}", such as { frames: [0, 1] },`, options);
  const duration = 1 / positive(`Clip "${name}": fps`, fps);
  const given = Object.entries(lists).flatMap(([key, list]) => (list === undefined ? [] : [key]));
  const layout = LAYOUTS.find((keys) => keys.length === given.length && keys.every((key) => given.includes(key)));
  if (!layout) {
    const found = given.join(', ') || 'no frames';
    const cure = `Give it frames; or left and right; or down, left, right and up; or all of ${DIRECTIONS.join(', ')}.`;
    throw new TileprismError('invalid-argument', `Clip "${name}" has ${found}. ${cure}`);
  }

  const directions: Partial<Record<Direction, readonly ClipStep[]>> = {};
  for (const key of layout) {
    const list = lists[key];
    if (!Array.isArray(list) || list.length === 0) {
      throw new TileprismError('invalid-argument', `Clip "${name}": ${key} must list at least one frame number.`);
    }
    directions[key === 'frames' ? 'down' : key] = list.map((frame: number) => ({
      frame: whole(`Clip "${name}": each frame of ${key}`, frame, 0, frameCount - 1),
      duration,
    }));
  }
  return { directions, loop };
}
