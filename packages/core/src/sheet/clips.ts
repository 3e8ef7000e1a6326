import { finite } from '../arguments.js';
import { TileprismError } from '../error.js';
import { type Clip, type ClipStep, DIRECTIONS, type Direction, type Frame, type SpriteSheet } from './sprite-sheet.js';

/** Between two equally near directions the earlier wins, so a sprite with four shows its side on every diagonal. */
const PREFERRED: readonly Direction[] = ['right', 'left', 'downRight', 'downLeft', 'upRight', 'upLeft', 'down', 'up'];
const PREFERENCE = DIRECTIONS.map((direction) => PREFERRED.indexOf(direction));
/** In turns and in seconds: differences this small are rounding, and must not choose the frame. */
const ROUNDING = 1e-7;

const NO_STEPS: readonly ClipStep[] = [];
/** Hands fractions to `frameAsked`. As arguments of a call that V8 does not inline, each would be allocated. */
const asked = { facing: Number.NaN, seconds: Number.NaN };

export function hasClip(sheet: SpriteSheet, name: string): boolean {
  return Object.hasOwn(sheet.clips, name);
}

/** The clip of this name. Refuses one that is not there. */
export function clipOf(sheet: SpriteSheet, name: string): Clip {
  return hasClip(sheet, name) ? sheet.clips[name]! : refuseClip(sheet, name);
}

function refuseClip(sheet: SpriteSheet, name: string): never {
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
  asked.facing = facing;
  asked.seconds = seconds;
  return clip === undefined ? sheet.frames[0]! : frameAsked(sheet, clipOf(sheet, clip));
}

function frameAsked(sheet: SpriteSheet, clip: Clip): Frame {
  if (!Number.isFinite(asked.facing)) finite('facing', asked.facing);
  if (!Number.isFinite(asked.seconds)) finite('seconds', asked.seconds);
  const steps = nearestSteps(clip);
  let left = asked.seconds + ROUNDING;
  if (clip.loop) {
    const duration = durationOf(steps);
    if (left >= duration) left -= Math.floor(left / duration) * duration;
  }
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

/** Looks each way round from the asked facing for the first direction that the clip has. */
function nearestSteps({ directions }: Clip): readonly ClipStep[] {
  const turns = asked.facing / (2 * Math.PI);
  const eighths = (turns - Math.floor(turns)) * 8;
  const start = eighths | 0;
  let before = start;
  let after = start + 1;
  while (before > start - 8 && !stepsFacing(directions, before)) before--;
  while (after < start + 8 && !stepsFacing(directions, after)) after++;
  const lead = (eighths - before - (after - eighths)) / 8;
  const isAfter = Math.abs(lead) > ROUNDING ? lead > 0 : PREFERENCE[after & 7]! < PREFERENCE[before & 7]!;
  return stepsFacing(directions, isAfter ? after : before) ?? NO_STEPS;
}

/** `directions[DIRECTIONS[eighth]]`, spelled out: this runs for every actor, and a computed key is several times slower. */
function stepsFacing(directions: Clip['directions'], eighth: number): readonly ClipStep[] | undefined {
  if (eighth & 1) {
    if (eighth & 4) return eighth & 2 ? directions.upRight : directions.upLeft;
    return eighth & 2 ? directions.downLeft : directions.downRight;
  }
  if (eighth & 4) return eighth & 2 ? directions.up : directions.left;
  return eighth & 2 ? directions.down : directions.right;
}
