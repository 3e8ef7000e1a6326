import type { Point } from '../../geometry.js';
import type { ClipStep, Frame } from '../../sheet/sprite-sheet.js';
import type { ImageSize } from '../image-size.js';

/** A frame as its source describes it, before the caller's options have their say. */
export interface DraftFrame extends Omit<Frame, 'name' | 'pivot'> {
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

/** Orders names as people count, with `walk2` before `walk10`. */
export function sortNames(names: Iterable<string>): string[] {
  return [...names].toSorted(new Intl.Collator('en', { numeric: true }).compare);
}

/** The index of each name's first frame. */
export function indexByName(frames: readonly DraftFrame[]): Map<string, number> {
  const indices = new Map<string, number>();
  for (const [index, { name }] of frames.entries()) if (!indices.has(name)) indices.set(name, index);
  return indices;
}

export function stepOf(frames: readonly DraftFrame[], frame: number): ClipStep {
  return { frame, duration: frames[frame]!.duration };
}
