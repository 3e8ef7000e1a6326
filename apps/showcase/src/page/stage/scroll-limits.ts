import type { Point, Rect } from '@tileprism/core';
import type { Insets } from '@tileprism/render';

export interface Scrolling {
  /** In world pixels, as are `hero` and `margin`. */
  readonly map: Rect;
  readonly hero: Point;
  /** How much must show round the hero. */
  readonly margin: number;
  readonly screen: { readonly width: number; readonly height: number };
  readonly insets: Insets;
  /** Screen pixels to a world pixel. */
  readonly zoom: number;
}

/**
 * Bounds with which a map goes on filling the screen, under the panels too. Its edge scrolls in from under them only as
 * far as the hero needs.
 */
export function scrollLimits({ map, hero, margin, screen, insets, zoom }: Scrolling): Rect {
  const along = (axis: 'x' | 'y', side: 'width' | 'height', before: number, after: number): [number, number] => {
    const [start, end] = [map[axis], map[axis] + map[side]];
    if (map[side] * zoom <= screen[side]) return [start, map[side]];
    const from = Math.max(Math.min(start + before / zoom, hero[axis] - margin), start);
    const to = Math.min(Math.max(end - after / zoom, hero[axis] + margin), end);
    return [from, to - from];
  };
  const [x, width] = along('x', 'width', insets.left, insets.right);
  const [y, height] = along('y', 'height', insets.top, insets.bottom);
  return { x, y, width: Math.max(width, 0), height: Math.max(height, 0) };
}
