import { type DraftFrame, sequenceNameOf } from './packs/draft.js';

/**
 * Drops the pivots that a packer writes when nobody has set any: the middle, or the top-left corner. On an actor's feet
 * they would sink it into the ground. Where another frame of the same sequence has been given a pivot, they are meant.
 */
export function withoutDefaultPivots(frames: readonly DraftFrame[]): DraftFrame[] {
  const edited = new Set(frames.filter((frame) => frame.pivot && !isDefault(frame)).map(sequenceOf));
  return frames.map((frame) =>
    frame.pivot && !edited.has(sequenceOf(frame)) ? { ...frame, pivot: undefined } : frame,
  );
}

function sequenceOf({ name }: DraftFrame): string {
  return sequenceNameOf(name) ?? name;
}

function isDefault({ pivot, untrimmed }: DraftFrame): boolean {
  return [0, 0.5].some((share) => pivot?.x === share * untrimmed.width && pivot.y === share * untrimmed.height);
}
