import type { Rect } from '@tileprism/core';

/** In pixels. The library counts less than this as a touch. */
const TOUCH = 1e-7;
/** The side of a bucket, in pixels. No box may be larger. */
const BUCKET = 16;

/** Counts the pairs of boxes that overlap, within an area that starts at 0. It asks the library nothing, being its check. */
export function countOverlaps(boxes: readonly Rect[], width: number, height: number): number {
  // A spare bucket on every side saves checking the bounds.
  const columns = Math.ceil(width / BUCKET) + 2;
  const latest = new Int32Array(columns * (Math.ceil(height / BUCKET) + 2)).fill(-1);
  const earlier = new Int32Array(boxes.length);
  let pairs = 0;
  boxes.forEach((box, index) => {
    const bucket = (Math.floor(box.y / BUCKET) + 1) * columns + Math.floor(box.x / BUCKET) + 1;
    for (let near = 0; near < 9; near++) {
      const beside = bucket + (Math.floor(near / 3) - 1) * columns + (near % 3) - 1;
      for (let other = latest[beside] ?? -1; other >= 0; other = earlier[other]!) {
        if (overlap(box, boxes[other]!)) pairs++;
      }
    }
    earlier[index] = latest[bucket] ?? -1;
    latest[bucket] = index;
  });
  return pairs;
}

function overlap(a: Rect, b: Rect): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return across > TOUCH && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > TOUCH;
}
