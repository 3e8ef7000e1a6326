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

/** `value` moved by whole laps into the range from `least` up to, but without, `least + lap`. */
export function wrapInto(value: number, least: number, lap: number): number {
  if (value >= least && value < least + lap) return value;
  const wrapped = value - Math.floor((value - least) / lap) * lap;
  // A hair below the range rounds up to its far end.
  return wrapped >= least && wrapped < least + lap ? wrapped : least;
}
