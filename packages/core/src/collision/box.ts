/**
 * An overlap shallower than this, in pixels, is only a touch. Sums of fractions miss a wall's face by a rounding
 * error, and without the allowance a box resting on a floor would snag on the next tile.
 */
const SKIN = 1e-7;

/** The overlap that counts as a touch for a box of this size, which leaves even a speck some inside. */
export function skinOf(size: number): number {
  return Math.min(SKIN, size / 4);
}

/** Which sides of a box were stopped. */
export interface Blocked {
  left: boolean;
  right: boolean;
  up: boolean;
  down: boolean;
}

/** What collisions know of an actor. */
export class Box {
  // Fields that start as numbers stay unboxed, so writing a fraction to them allocates nothing.
  x = 0;
  y = 0;
  readonly width: number = 0;
  readonly height: number = 0;
  /** Whether it blocks other solid boxes and is blocked by them. */
  solid = true;

  /** Its place in a `BoxGrid`, which chains the boxes of a bucket together. -1 while it is in none. */
  bucket = -1;
  nextInBucket: Box | undefined = undefined;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }
}
