import { positive, record } from '../arguments.js';
import { TileprismError } from '../error.js';
import { type Clip, type ClipStep, DIRECTIONS, type Direction } from './sprite-sheet.js';

/** In seconds. */
export const DEFAULT_DURATION = 1 / 8;

/**
 * An animation, as lists of frames, which are numbered from 0. Give `frames` for one that looks the same from every side;
 * or `left` and `right`; or those with `up` and `down`; or all eight directions.
 */
export interface ClipOptions<Frames = readonly number[]> extends Readonly<Partial<Record<Direction, Frames>>> {
  readonly frames?: Frames;
  /** Frames a second. By default, frames last as long as their file says, or else 8 make a second. */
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

/** Turns one of a clip's lists into steps. `subject` names the list in a refusal. */
export type StepFinder<Frames> = (list: Frames, subject: string) => readonly ClipStep[];

export function createClip<Frames>(name: string, options: ClipOptions<Frames>, findSteps: StepFinder<Frames>): Clip {
  const { fps, loop = true, ...lists } = record(`Clip "${name}", such as { frames: [0, 1] },`, options);
  const duration = fps === undefined ? undefined : 1 / positive(`Clip "${name}": fps`, fps);
  const given = Object.entries(lists).flatMap(([key, list]) => (list === undefined ? [] : [key]));
  const layout = LAYOUTS.find((keys) => keys.length === given.length && keys.every((key) => given.includes(key)));
  if (!layout) {
    const found = given.join(', ') || 'no frames';
    const cure = `Give it frames; or left and right; or down, left, right and up; or all of ${DIRECTIONS.join(', ')}.`;
    throw new TileprismError('invalid-argument', `Clip "${name}" has ${found}. ${cure}`);
  }

  const directions: Partial<Record<Direction, readonly ClipStep[]>> = {};
  for (const key of layout) {
    const steps = findSteps(lists[key]!, `Clip "${name}": ${key}`);
    directions[key === 'frames' ? 'down' : key] = duration ? steps.map(({ frame }) => ({ frame, duration })) : steps;
  }
  return { directions, loop };
}
