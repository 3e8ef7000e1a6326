import { finite } from '../arguments.js';
import { TileprismError } from '../error.js';
import { type Clip, type ClipStep, DIRECTIONS, type Direction, type Frame, type SpriteSheet } from './sprite-sheet.js';

/** Between two equally near directions the earlier wins, so a sprite with four shows its side on every diagonal. */
const PREFERRED: readonly Direction[] = ['right', 'left', 'downRight', 'downLeft', 'upRight', 'upLeft', 'down', 'up'];
const PREFERRED_TURNS = PREFERRED.map((direction) => DIRECTIONS.indexOf(direction) / DIRECTIONS.length);
/** In turns and in seconds: differences this small are rounding, and must not choose the frame. */
const ROUNDING = 1e-7;

const NO_STEPS: readonly ClipStep[] = [];

export function hasClip(sheet: SpriteSheet, name: string): boolean {
  return Object.hasOwn(sheet.clips, name);
}

/** The clip of this name. Refuses one that is not there. */
export function clipOf(sheet: SpriteSheet, name: string): Clip {
  if (hasClip(sheet, name)) return sheet.clips[name]!;
  const names = Object.keys(sheet.clips).map((other) => `"${other}"`);
  throw new TileprismError(
    'not-found',
    `The sprite sheet has no clip "${name}". It has: ${names.join(', ') || 'none'}.`,
  );
}

/**
 * The frame to draw. It is one of the sheet's own, so nothing is allocated.
 * @param clip Without one, the sheet's first frame.
 * @param facing The angle on screen, in radians: 0 is right, and π/2 is down, towards the viewer.
 * @param seconds How long the clip has played.
 */
export function frameOf(sheet: SpriteSheet, clip: string | undefined, facing: number, seconds: number): Frame {
  if (clip === undefined) return sheet.frames[0]!;
  const playing = clipOf(sheet, clip);
  const steps = nearestSteps(playing, finite('facing', facing));
  const elapsed = finite('seconds', seconds) + ROUNDING;
  let left = playing.loop ? elapsed % durationOf(steps) : elapsed;
  let index = 0;
  while (index < steps.length - 1 && left >= steps[index]!.duration) left -= steps[index++]!.duration;
  return sheet.frames[steps[index]?.frame ?? 0]!;
}

/** Whether a clip that plays once still has frames to show after `seconds`, from any side. */
export function isPlayingOut(clip: Clip, seconds: number): boolean {
  if (clip.loop) return false;
  for (const direction of DIRECTIONS) {
    if (seconds + ROUNDING < durationOf(clip.directions[direction] ?? NO_STEPS)) return true;
  }
  return false;
}

function durationOf(steps: readonly ClipStep[]): number {
  let duration = 0;
  for (let index = 0; index < steps.length; index++) duration += steps[index]!.duration;
  return duration;
}

function nearestSteps(clip: Clip, facing: number): readonly ClipStep[] {
  let nearest = NO_STEPS;
  let least = Infinity;
  for (let index = 0; index < PREFERRED.length; index++) {
    const turns = facing / (2 * Math.PI) - PREFERRED_TURNS[index]!;
    const distance = Math.abs(turns - Math.round(turns));
    const steps = distance < least - ROUNDING ? clip.directions[PREFERRED[index]!] : undefined;
    if (!steps) continue;
    nearest = steps;
    least = distance;
  }
  return nearest;
}
