import { TileprismError } from '../error.js';
import { clipOf, hasClip } from '../sheet/clips.js';
import type { SpriteSheet } from '../sheet/sprite-sheet.js';

/** What an actor looks like. Views choose the frame, as they alone know which way it faces on screen. */
export interface Sprite {
  sheet: SpriteSheet;
  /** Without a clip, the sheet's first frame shows. */
  clip: string | undefined;
  /** The world's time when the clip began, in seconds. */
  startedAt: number;
}

/** A sheet, which starts on its clip `idle` or else its first; or a sheet and the clip to start on. */
export type SpriteSource = SpriteSheet | { readonly sheet: SpriteSheet; readonly clip?: string | undefined };

export function createSprite(source: SpriteSource, time: number): Sprite {
  const { sheet, clip } = typeof source === 'object' && 'sheet' in source ? source : { sheet: source };
  if (!Array.isArray(sheet?.frames) || sheet.frames.length === 0) {
    throw new TileprismError('invalid-argument', 'sprite must be a sheet with frames, such as sliceSheet returns.');
  }
  if (clip !== undefined) clipOf(sheet, clip);
  return { sheet, clip: clip ?? (hasClip(sheet, 'idle') ? 'idle' : Object.keys(sheet.clips)[0]), startedAt: time };
}
