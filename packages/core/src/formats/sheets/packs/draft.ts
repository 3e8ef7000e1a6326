import type { Point } from '../../../maths/rect.js';
import type { ClipStep, Frame } from '../../../sheet/sprite-sheet.js';
import type { ImageSize } from '../../input/image-size.js';

/** A frame as its source describes it, before the caller's options have their say. */
export interface DraftFrame extends Omit<Frame, 'name' | 'pivot' | 'mirrored'> {
  readonly name: string;
  /** The size of the picture before its transparent borders were trimmed. */
  readonly untrimmed: ImageSize;
  /** The pixels trimmed from its left and top. */
  readonly trim: Point;
  /** In pixels from the untrimmed picture's top-left. */
  readonly pivot?: Point;
  /** In seconds. */
  readonly duration: number;
}

/** An Aseprite tag or a TexturePacker animation. */
export interface Animation {
  readonly steps: readonly ClipStep[];
  readonly loop: boolean;
}

/** All that a source of sheets has to provide. */
export interface Draft {
  readonly frames: readonly DraftFrame[];
  readonly animations: ReadonlyMap<string, Animation>;
}

/** In characters. A name may be of any length, and only its end is searched. */
export const LONGEST_ENDING = 32;

let collator: Intl.Collator | undefined;

/** Orders names as people count, with `walk2` before `walk10`. */
export function sortNames(names: Iterable<string>): string[] {
  return [...names].toSorted((collator ??= new Intl.Collator('en', { numeric: true })).compare);
}

/** What the names of a sequence of frames share: `walk` for `walk_01.png`. `undefined` for a name without a number. */
export function sequenceNameOf(name: string): string | undefined {
  const start = Math.max(0, name.length - LONGEST_ENDING);
  const ending = /[\s_./:(-]*\d+\)?(?:\.[a-z]+)?$/i.exec(name.slice(start));
  return ending ? name.slice(0, start + ending.index) : undefined;
}

/** A frame that shows nothing. */
export function emptyFrameLike(frame: DraftFrame): DraftFrame {
  return { ...frame, name: '', x: 0, y: 0, width: 1, height: 1, rotated: false, layers: [] };
}

/** The index of each name's first frame. */
export function indexByName(frames: readonly DraftFrame[]): Map<string, number> {
  const indices = new Map<string, number>();
  for (const [index, { name }] of frames.entries()) if (name !== '' && !indices.has(name)) indices.set(name, index);
  return indices;
}

export function stepOf(frames: readonly DraftFrame[], frame: number): ClipStep {
  return { frame, duration: frames[frame]!.duration };
}
