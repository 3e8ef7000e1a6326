/* Plain geometry that shares nothing with the collision code. It tries every side of every outline. */

import type { Point, Rect } from '../../packages/core/src/index.js';

/** The corners of a polygon, which may be concave. Two corners make a line. */
export type Outline = readonly Point[];

export function outlineOf({ x, y, width, height }: Rect): Outline {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function shifted(outline: Outline, dx: number, dy: number): Outline {
  return outline.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
}

/** The box with `margin` taken off each side, or added if it is negative. */
export function inset({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

export function sidesOf(outline: Outline): [Point, Point][] {
  return outline.map((corner, index) => [corner, outline[(index + 1) % outline.length]!]);
}

/** By the even-odd rule. */
export function holds(outline: Outline, { x, y }: Point): boolean {
  const crossed = sidesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return outline.length > 2 && crossed.length % 2 === 1;
}

/** The share of a straight move at which a box first touches a line, or `Infinity`. */
function timeToLine(box: Rect, dx: number, dy: number, [a, b]: [Point, Point]): number {
  let [first, last] = [0, 1];
  for (const [alongX, alongY] of [
    [1, 0],
    [0, 1],
    [b.y - a.y, a.x - b.x],
  ] as const) {
    const project = ({ x, y }: Point): number => (x - a.x) * alongX + (y - a.y) * alongY;
    const corners = outlineOf(box).map(project);
    const near = Math.min(0, project(b)) - Math.max(...corners);
    const far = Math.max(0, project(b)) - Math.min(...corners);
    const rate = dx * alongX + dy * alongY;
    if (rate === 0 && (near > 0 || far < 0)) return Infinity;
    if (rate === 0) continue;
    first = Math.max(first, Math.min(near / rate, far / rate));
    last = Math.min(last, Math.max(near / rate, far / rate));
    if (first > last) return Infinity;
  }
  return first;
}

/** The share of a straight move at which a box first touches an outline: 0 if it starts in it, `Infinity` if never. */
export function timeTo(outline: Outline, box: Rect, dx: number, dy: number): number {
  const [left, right] = [box.x + Math.min(dx, 0), box.x + box.width + Math.max(dx, 0)];
  const [top, bottom] = [box.y + Math.min(dy, 0), box.y + box.height + Math.max(dy, 0)];
  if (outline.every(({ x }) => x < left) || outline.every(({ x }) => x > right)) return Infinity;
  if (outline.every(({ y }) => y < top) || outline.every(({ y }) => y > bottom)) return Infinity;
  if (holds(outline, box)) return 0;
  return Math.min(...sidesOf(outline).map((side) => timeToLine(box, dx, dy, side)));
}

export function touches(outline: Outline, box: Rect): boolean {
  return timeTo(outline, box, 0, 0) === 0;
}
