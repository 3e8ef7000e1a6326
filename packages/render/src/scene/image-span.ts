import type { ImageLayer, Rect } from '@tileprism/core';

/** What shows of an image layer along one axis: in the editor's pixels from the picture's corner, and in texels. */
export interface ImageSpan {
  readonly from: number;
  readonly to: number;
  readonly fromTexel: number;
  readonly toTexel: number;
}

/**
 * @param part One copy of the picture, in its texture.
 * @param window What is on screen, measured from the picture's corner.
 */
export function imageSpan(layer: ImageLayer, part: Rect, window: Rect, axis: 'x' | 'y'): ImageSpan {
  const side = axis === 'x' ? 'width' : 'height';
  const repeats = axis === 'x' ? layer.repeatX : layer.repeatY;
  const length = (layer.size ?? part)[side];
  const clip = layer.clip ?? window;
  const from = Math.max(window[axis], clip[axis], repeats ? -Infinity : 0);
  const to = Math.min(window[axis] + window[side], clip[axis] + clip[side], repeats ? Infinity : length);
  const texels = part[side] / length;
  // Whole copies are taken off, since a GPU's floats are too coarse far from the origin.
  const fromTexel = part[axis] + (from - Math.floor(from / length) * length) * texels;
  return { from, to, fromTexel, toTexel: fromTexel + (to - from) * texels };
}
