import type { Rect } from '../maths/rect.js';

/** A rectangle of the world, by its sides. */
export class Area {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  cover(rect: Rect): void {
    this.left = rect.x;
    this.top = rect.y;
    this.right = rect.x + rect.width;
    this.bottom = rect.y + rect.height;
  }

  holds(other: Area): boolean {
    return other.left >= this.left && other.top >= this.top && other.right <= this.right && other.bottom <= this.bottom;
  }
}
