import { flag, oneOf } from '../checks/arguments.js';
import { type Clip, type ClipStep, DEFAULT_DURATION, DIRECTIONS } from './sprite-sheet.js';

/** How art that is drawn facing one side comes to face the other. A clip's own options win over its sheet's. */
export interface MirrorOptions {
  /**
   * By default, a clip that has one side shows its mirror image for the other. `true` also mirrors the clips that have
   * no directions, as `facing: 'right'` does. `false` mirrors nothing.
   */
  readonly mirror?: boolean;
  /** The side to which the clips that have no directions look. They are mirrored when the actor faces the other. */
  readonly facing?: 'left' | 'right';
}

/** Returns just the options of mirroring, or refuses one. `subject` starts the refusal. */
export function checkMirroring({ mirror, facing }: MirrorOptions, subject = ''): MirrorOptions {
  if (mirror !== undefined) flag(`${subject}mirror`, mirror);
  if (facing !== undefined) oneOf(`${subject}facing`, facing, ['left', 'right']);
  return { mirror, facing };
}

/** The direction that a mirror turns this one into. Any other word stays as it is. */
export function oppositeOf(direction: string): string {
  const index = DIRECTIONS.findIndex((other) => other === direction);
  return index < 0 ? direction : DIRECTIONS.at(DIRECTIONS.indexOf('left') - index)!;
}

/** Adds the sides that a clip lacks and a mirror can show. A clip that has only `down` is one without directions. */
export function withMirrorImages(drawn: Clip['directions'], { mirror, facing }: MirrorOptions): Clip['directions'] {
  if (mirror === false) return drawn;
  const turnsRound = (mirror ?? facing) && drawn.down && Object.keys(drawn).length === 1;
  const sides: Partial<Record<string, readonly ClipStep[]>> = turnsRound
    ? { [facing ?? 'right']: drawn.down }
    : { ...drawn };
  for (const [direction, steps] of Object.entries(sides)) {
    sides[oppositeOf(direction)] ??= steps?.map((step) => ({ ...step, mirrored: true }));
  }
  return sides;
}

/** For a sheet without clips. Its first frame needs one if it is to turn round. */
export function stillClips(mirroring: MirrorOptions): Record<string, Clip> {
  const directions = withMirrorImages({ down: [{ frame: 0, duration: DEFAULT_DURATION }] }, mirroring);
  return directions.down ? {} : { idle: { directions, loop: true } };
}
