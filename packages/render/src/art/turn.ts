import type { Rect } from '@tileprism/core';
import { type Pixels, createPixels, pixelAt } from './pixels.js';

/** A picture that lies on `from`, turned clockwise about its middle, as it shows in `to`. */
export function turnPicture(source: Pixels, from: Rect, angle: number, to: Rect): Pixels {
  const result = createPixels(to.width, to.height);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let row = 0; row < to.height; row++) {
    const y = to.y + row + 0.5 - from.y - from.height / 2;
    for (let column = 0; column < to.width; column++) {
      const x = to.x + column + 0.5 - from.x - from.width / 2;
      const u = (x * cos + y * sin) / from.width + 0.5;
      const v = (y * cos - x * sin) / from.height + 0.5;
      result.data[row * to.width + column] = pixelAt(source, u * source.width, v * source.height);
    }
  }
  return result;
}
