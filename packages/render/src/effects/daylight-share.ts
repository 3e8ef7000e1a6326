import { clamp } from '../maths/vectors.js';
import type { Frame } from '../scene/frame.js';

/** The luminance of the ambient light, from 0 to 1, below which it is night and above which it is day. */
const [NIGHT, DAY] = [0.42, 0.86];

/** From 0 at night to 1 by day, going by a frame's ambient light. */
export function daylightOf({ list }: Frame): number {
  const rgb = list.light?.ambient ?? 0xffffff;
  const luminance = (0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255)) / 255;
  return clamp((luminance - NIGHT) / (DAY - NIGHT), 0, 1);
}
