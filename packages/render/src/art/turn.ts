import type { Rect } from '@tileprism/core';
import { type Pixels, createPixels, pixelAt } from './pixels.js';

/**
 * A picture that lies on `from`, turned clockwise about its middle, as it shows in `to`. It is filtered, as the editor
 * filters a turned tile.
 */
export function turnPicture(source: Pixels, from: Rect, angle: number, to: Rect): Pixels {
  const result = createPixels(to.width, to.height);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let row = 0; row < to.height; row++) {
    const y = to.y + row + 0.5 - from.y - from.height / 2;
    for (let column = 0; column < to.width; column++) {
      const x = to.x + column + 0.5 - from.x - from.width / 2;
      const u = (x * cos + y * sin) / from.width + 0.5;
      const v = (y * cos - x * sin) / from.height + 0.5;
      const inside = u >= 0 && v >= 0 && u < 1 && v < 1;
      if (inside) result.data[row * to.width + column] = filteredAt(source, u * source.width, v * source.height);
    }
  }
  return result;
}

function filteredAt(source: Pixels, pointX: number, pointY: number): number {
  const x = Math.min(Math.max(pointX - 0.5, 0), source.width - 1);
  const y = Math.min(Math.max(pointY - 0.5, 0), source.height - 1);
  const alongRow = (row: number): number => mix(pixelAt(source, x, row), pixelAt(source, x + 1, row), x % 1);
  return mix(alongRow(y), alongRow(y + 1), y % 1);
}

function mix(a: number, b: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    mixed |= Math.round(((a >>> shift) & 255) * (1 - share) + ((b >>> shift) & 255) * share) << shift;
  }
  return mixed >>> 0;
}
