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
