import type { Rect } from '../maths/rect.js';

/** An axis-aligned bounding box in world pixels. It is mutable, so that it can be reused. */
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

  contains(other: Area): boolean {
    return other.left >= this.left && other.top >= this.top && other.right <= this.right && other.bottom <= this.bottom;
  }
}
