/** A number from 0 up to 1 that depends only on the given integers, so that every run draws the same art. */
export function hash(...keys: readonly number[]): number {
  let state = 0x2f6b1d35;
  for (const key of keys) {
    state = Math.imul(state ^ key, 0x45d9f3b);
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    state ^= state >>> 13;
  }
  return (state >>> 0) / 2 ** 32;
}

/** An integer from 0 up to `count`. */
export function roll(count: number, ...keys: readonly number[]): number {
  return Math.floor(hash(...keys) * count);
}

export function pick<Item>(items: readonly Item[], ...keys: readonly number[]): Item {
  return items[roll(items.length, ...keys)]!;
}

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Values at the north-west, north-east, south-west and south-east corners of a square. */
export type Corners<Value> = readonly [Value, Value, Value, Value];

/** The blend of a unit square's corners at a point inside it. */
export function blend([northWest, northEast, southWest, southEast]: Corners<number>, x: number, y: number): number {
  const north = northWest + (northEast - northWest) * x;
  const south = southWest + (southEast - southWest) * x;
  return north + (south - north) * y;
}

/** Smooth noise from -1 to 1 with bumps about one unit wide, which repeats after `period` units. */
export function noise(x: number, y: number, seed: number, period = 1024): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const at = (dx: number, dy: number): number => hash(wrap(left + dx, period), wrap(top + dy, period), seed) * 2 - 1;
  return blend([at(0, 0), at(1, 0), at(0, 1), at(1, 1)], x - left, y - top);
}
