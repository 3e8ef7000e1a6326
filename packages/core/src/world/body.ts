import { Box } from '../collision/box.js';

/** An actor's motion as the world keeps it. Users reach it through `Actor`, which checks what they write. */
export class Body extends Box {
  vx = 0;
  vy = 0;
  heading = 0;
  previousX = 0;
  previousY = 0;
  previousHeading = 0;
  removed = false;
  readonly blocked = { left: false, right: false, up: false, down: false };

  /** Makes the present the point that views interpolate from. */
  remember(): void {
    this.previousX = this.x;
    this.previousY = this.y;
    this.previousHeading = this.heading;
  }
}
