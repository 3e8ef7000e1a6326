import type { Point, Rect } from '@tileprism/core';
import type { ViewSize } from '../optics/lens.js';
import type { Layout } from '../optics/parallel-lens.js';
import { boundsOf, cornersOf } from '../optics/rect.js';

/** Where a point of the world, `z` above the ground, is in a layout's picture. */
export function inPicture(layout: Layout, { x, y }: Point, z = 0): Point {
  return { x: layout.worldToEditorX(x, y), y: layout.worldToEditorY(x, y) - z };
}

/** Moves the middle of the screen, a point of the picture, until it shows nothing past the picture of `area`. */
export function confineWindow(middle: Point, area: Rect, layout: Layout, screen: ViewSize, zoom: number): Point {
  const picture = boundsOf(cornersOf(area).map((corner) => inPicture(layout, corner)));
  return confine(middle, picture, screen.width / zoom, screen.height / zoom);
}

/** Moves the middle of a window until the window is inside an area. Along an axis on which it is larger, centres it. */
export function confine(middle: Point, area: Rect, width = 0, height = 0): Point {
  return { x: keepInside(middle.x, width, area.x, area.width), y: keepInside(middle.y, height, area.y, area.height) };
}

function keepInside(middle: number, windowSize: number, start: number, size: number): number {
  if (windowSize >= size) return start + size / 2;
  return Math.min(Math.max(middle, start + windowSize / 2), start + size - windowSize / 2);
}
