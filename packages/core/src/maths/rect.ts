/** A point or a direction. In the world, x is east and y is south. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle in pixels, from its top-left corner. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Whether two rectangles share more than an edge. */
export function intersects(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Wraps `value` into the range from `least` up to, but without, `least + period`. */
export function wrapInto(value: number, least: number, period: number): number {
  if (value >= least && value < least + period) return value;
  const wrapped = value - Math.floor((value - least) / period) * period;
  // A value just below the range can round up to its excluded end.
  return wrapped >= least && wrapped < least + period ? wrapped : least;
}
