import type { Rect } from '@tileprism/core';

/** Pixels that touch one another by their sides, and the rectangle around them. */
export interface Region extends Rect {
  /** Their indexes in the picture. */
  readonly pixels: readonly number[];
}

/** Labels the connected components of a picture's mask, in which each pixel that counts is not 0. */
export function regionsOf(mask: Uint8Array, stride: number): Region[] {
  const unseen = mask.slice();
  const regions: Region[] = [];
  for (let first = 0; first < unseen.length; first++) {
    if (!unseen[first]) continue;
    const pixels: number[] = [];
    const reach = (at: number): void => {
      if (!unseen[at]) return;
      unseen[at] = 0;
      pixels.push(at);
    };
    let [left, right, last] = [stride, 0, first];
    reach(first);
    for (const at of pixels) {
      const x = at % stride;
      left = Math.min(left, x);
      right = Math.max(right, x);
      last = Math.max(last, at);
      if (x > 0) reach(at - 1);
      if (x < stride - 1) reach(at + 1);
      if (at >= stride) reach(at - stride);
      if (at + stride < unseen.length) reach(at + stride);
    }
    const top = Math.floor(first / stride);
    regions.push({ pixels, x: left, y: top, width: right + 1 - left, height: Math.floor(last / stride) + 1 - top });
  }
  return regions;
}

/** 1 for each pixel of which something holds. */
export function maskOf(data: Uint32Array | Uint8Array, holds: (value: number, at: number) => boolean): Uint8Array {
  const mask = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at++) if (holds(data[at]!, at)) mask[at] = 1;
  return mask;
}
