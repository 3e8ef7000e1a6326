import type { Point } from '../../../maths/rect.js';
import { check } from '../../input/fields.js';
import type { Pack } from '../packs/packs.js';
import { SliceFields } from '../packs/schema.js';
import type { Timeline } from './timelines.js';

/** Gives the pivot in a frame of a sprite, by the frame's number. */
export type PivotFinder = (frameNumber: number) => Point | undefined;

/**
 * One for each timeline. Aseprite keeps pivots on slices. Of the slices that have one, that named "pivot" counts, or
 * else the first.
 */
export function slicePivotsOf({ meta, place }: Pack, timelines: readonly Timeline[]): PivotFinder[] {
  const all = meta.slices
    .map((slice, index) => check(SliceFields, slice, place.at('slice', index)))
    .filter(({ keys }) => keys.some((key) => key.pivot));
  const named = all.filter(({ name }) => name.toLowerCase() === 'pivot');
  const slices = named.length > 0 ? named : all;
  const finders = slices.map(({ keys }): PivotFinder => {
    const sorted = keys.toSorted((a, b) => a.frame - b.frame);
    return (frameNumber) => {
      const key = sorted[countUpTo(sorted, frameNumber) - 1];
      return key?.pivot ? { x: key.bounds.x + key.pivot.x, y: key.bounds.y + key.pivot.y } : undefined;
    };
  });
  if (finders.length === timelines.length) return finders;

  const sizes = new Set(timelines.map(({ cels }) => JSON.stringify(cels[0]!.item.frame.untrimmed)));
  if (finders.length > 0 && sizes.size > 1) {
    const problem = 'it holds sprites of several sizes, and does not say to which of them its slices belong.';
    throw place.error('invalid-file', `${problem} Give every sprite one slice named "pivot", or none.`);
  }
  return timelines.map(() => finders[0] ?? (() => undefined));
}

/** The number of keys at or before a frame. A key holds until the next one. */
function countUpTo(keys: readonly { readonly frame: number }[], frameNumber: number): number {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keys[middle]!.frame <= frameNumber) low = middle + 1;
    else high = middle;
  }
  return low;
}
