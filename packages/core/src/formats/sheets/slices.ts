import { check } from '../fields.js';
import type { DraftFrame } from './draft.js';
import type { Pack } from './packs.js';
import { SliceFields } from './schema.js';

/** Aseprite keeps pivots on slices. Of the slices that have one, that named "pivot" counts, or else the first. */
export function withSlicePivots(frames: readonly DraftFrame[], { meta, place }: Pack): readonly DraftFrame[] {
  const slices = meta.slices
    .map((slice, index) => check(SliceFields, slice, place.at('slice', index)))
    .filter(({ keys }) => keys.some((key) => key.pivot));
  const slice = slices.find(({ name }) => name.toLowerCase() === 'pivot') ?? slices[0];
  if (!slice) return frames;

  const keyByFrame = new Map(slice.keys.map((key) => [key.frame, key]));
  let key: (typeof slice.keys)[number] | undefined;
  return frames.map((frame, index) => {
    // A key holds until the next one.
    key = keyByFrame.get(index) ?? key;
    if (!key?.pivot) return frame;
    return { ...frame, pivot: { x: key.bounds.x + key.pivot.x, y: key.bounds.y + key.pivot.y } };
  });
}
