import { positive, record } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { optionCheck } from '../checks/option-check.js';
import { type MirrorOptions, checkMirroring, oppositeOf, withMirrorImages } from './mirror.js';
import { type Clip, type ClipStep, DIRECTIONS, type Direction } from './sprite-sheet.js';

/**
 * An animation, as lists of frames, which are numbered from 0. Give `frames` for one that looks the same from every side;
 * or `left` and `right`; or those with `up` and `down`; or the four diagonals; or all eight directions. Of a list that
 * looks left and one that looks right, either may be left out: it is then the mirror image of the other.
 */
export interface ClipOptions<Frames = readonly number[]>
  extends MirrorOptions, Readonly<Partial<Record<Direction, Frames>>> {
  readonly frames?: Frames;
  /** Frames a second. By default, frames last as long as their file says, or else 8 make a second. */
  readonly fps?: number;
  /** `false` plays it once and stays on the last frame. */
  readonly loop?: boolean;
}

const checkOptions = /* @__PURE__ */ optionCheck<ClipOptions>({
  frames: true,
  fps: true,
  loop: true,
  mirror: true,
  facing: true,
  right: true,
  downRight: true,
  down: true,
  downLeft: true,
  left: true,
  upLeft: true,
  up: true,
  upRight: true,
});

/** The sets of lists that a clip may have. Any other has most likely lost or misspelt one. */
const LAYOUTS: readonly (readonly (Direction | 'frames')[])[] = [
  ['frames'],
  ['left', 'right'],
  ['down', 'left', 'right', 'up'],
  ['downLeft', 'downRight', 'upLeft', 'upRight'],
  DIRECTIONS,
];

/** Turns one of a clip's lists into steps. `subject` names the list in a refusal. */
export type StepFinder<Frames> = (list: Frames, subject: string) => readonly ClipStep[];

/** The clips that a caller describes. `defaults` are the sheet's, over which a clip's own options win. */
export function createClips<Frames>(
  clips: Readonly<Record<string, ClipOptions<Frames>>>,
  findSteps: StepFinder<Frames>,
  defaults: MirrorOptions,
): [name: string, clip: Clip][] {
  return Object.entries(clips).map(([name, options]) => [name, createClip(name, options, findSteps, defaults)]);
}

function createClip<Frames>(
  name: string,
  options: ClipOptions<Frames>,
  findSteps: StepFinder<Frames>,
  defaults: MirrorOptions,
): Clip {
  const checked = record(`Clip "${name}", such as { frames: [0, 1] },`, options);
  const { fps, loop = true, mirror = defaults.mirror, facing = defaults.facing, ...lists } = checked;
  checkOptions(`Clip "${name}"`, checked);
  const mirroring = checkMirroring({ mirror, facing }, `Clip "${name}": `);
  const duration = fps === undefined ? undefined : 1 / positive(`Clip "${name}": fps`, fps);
  const given = Object.entries(lists).flatMap(([key, list]) => (list === undefined ? [] : [key]));
  const shown = new Set(mirror === false ? given : [...given, ...given.map(oppositeOf)]);
  const layout = LAYOUTS.find((keys) => keys.length === shown.size && keys.every((key) => shown.has(key)));
  if (!layout) {
    const found = given.join(', ') || 'no frames';
    const cure = `Give it frames; or left and right; or down, left, right and up; or all of ${DIRECTIONS.join(', ')}.`;
    throw new TileprismError('invalid-argument', `Clip "${name}" has ${found}. ${cure}`);
  }

  const directions: Partial<Record<Direction, readonly ClipStep[]>> = {};
  for (const key of layout.filter((one) => given.includes(one))) {
    const steps = findSteps(lists[key]!, `Clip "${name}": ${key}`);
    directions[key === 'frames' ? 'down' : key] = duration ? steps.map(({ frame }) => ({ frame, duration })) : steps;
  }
  return { directions: withMirrorImages(directions, mirroring), loop };
}
