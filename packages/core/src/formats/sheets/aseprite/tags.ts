import { check } from '../../input/fields.js';
import type { Place } from '../../input/place.js';
import { checkSheetLimit } from '../packs/limits.js';
import type { Pack } from '../packs/packs.js';
import { type Tag, TagFields } from '../packs/schema.js';

/** A frame's number, or a tag that plays there as a whole. */
type Part = number | Tag;

export function tagsOf({ meta, place }: Pack): Tag[] {
  return meta.frameTags.map((fields, index) => {
    const tag = check(TagFields, fields, place.at('tag', index));
    if (tag.from <= tag.to) return tag;
    const problem = `it runs from frame ${tag.from} back to ${tag.to}.`;
    throw place.at('tag', tag.name).error('invalid-file', `${problem} Export the sheet again.`);
  });
}

/**
 * Gives a function that calls `show` with each frame that a tag plays: one round if it loops, and otherwise all of
 * them. A ping-pong shows each end once as it turns (1 2 3 2 1 2 …), and each way counts as one repeat. A tag that has
 * a repeat count plays out wherever it lies inside a longer one.
 */
export function tagPlayer(tags: readonly Tag[]): (tag: Tag, place: Place, show: (frameNumber: number) => void) => void {
  const countedByStart = new Map<number, Tag[]>();
  for (const tag of tags.filter(({ repeat }) => repeat > 0).toSorted((a, b) => b.to - a.to)) {
    if (!countedByStart.has(tag.from)) countedByStart.set(tag.from, []);
    countedByStart.get(tag.from)!.push(tag);
  }

  const partsOf = ({ from, to }: Tag): Part[] => {
    const parts: Part[] = [];
    for (let frame = from; frame <= to; frame++) {
      const end = frame === from ? to - 1 : to;
      const inner = countedByStart.get(frame)?.find((other) => other.to <= end);
      // One that plays forwards once is its plain frames.
      const isPlain = !inner || (inner.repeat === 1 && ['forward', 'pingpong'].includes(inner.direction));
      parts.push(isPlain ? frame : inner);
      if (!isPlain) frame = inner.to;
    }
    return parts;
  };

  return (outermost, place, show) => {
    const play = (tag: Tag, isParentBackwards: boolean, depth: number): void => {
      checkSheetLimit('nestedTags', depth, place);
      const parts = partsOf(tag);
      const span = parts.length - 1;
      const turns = tag.direction.startsWith('pingpong') && span > 0;
      const period = turns ? 2 * span : span + 1;
      const count = tag.repeat === 0 ? period : turns ? span * tag.repeat + 1 : period * tag.repeat;
      const isBackwards = tag.direction.endsWith('reverse') !== isParentBackwards;
      for (let step = 0; step < count; step++) {
        const phase = step % period;
        const distance = phase > span ? period - phase : phase;
        const part = parts[isBackwards ? span - distance : distance]!;
        const isReturning = turns && step > 0 && (phase > span || phase === 0);
        if (typeof part === 'number') show(part);
        else play(part, isBackwards !== isReturning, depth + 1);
      }
    };
    play(outermost, false, 1);
  };
}
