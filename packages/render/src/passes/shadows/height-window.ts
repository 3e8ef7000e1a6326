import type { Rect } from '@tileprism/core';
import { createRect } from '../../maths/rect.js';
import type { WorldPoint } from '../../maths/vectors.js';

/**
 * A rectangle of a height map. That holds, for each of a bundle of parallel rays, the height of the first thing that the
 * ray meets. A ray is named by where it lands on the lowest ground, so texels keep to the art's own grid whatever the
 * camera and the sun do, and level surfaces need no bias.
 */
export class HeightWindow {
  /** In world pixels. Where the rays land, as a whole number of texels from the world's origin. */
  readonly ground = createRect();
  /** World pixels to a texel. */
  texel = 1;
  /** Its first column of the texture. */
  column = 0;
  /** How far a ray moves east and south for each pixel that it falls. */
  slantX = 0;
  slantY = 0;
  /** The lowest ground, and the greatest height that it can hold. */
  bottom = 0;
  top = 1;
  readonly #reach = createRect();
  readonly #matrix = new Float32Array(16);

  /** Sets `ground` to whole texels that hold a rectangle. */
  cover({ x, y, width, height }: Rect): void {
    const { ground, texel } = this;
    ground.x = Math.floor(x / texel) * texel;
    ground.y = Math.floor(y / texel) * texel;
    ground.width = Math.ceil((x + width) / texel) * texel - ground.x;
    ground.height = Math.ceil((y + height) / texel) * texel - ground.y;
  }

  /** The part of the world that its rays cross below a height. The result is reused. */
  reachBelow(height: number): Rect {
    const { ground } = this;
    const reach = this.#reach;
    const east = -this.slantX * (height - this.bottom);
    const south = -this.slantY * (height - this.bottom);
    reach.x = ground.x + Math.min(east, 0);
    reach.y = ground.y + Math.min(south, 0);
    reach.width = ground.width + Math.abs(east);
    reach.height = ground.height + Math.abs(south);
    return reach;
  }

  /** From world pixels east, south and up of a point to texels, and a depth from -1 at the top to 1. The result is reused. */
  matrixFrom(anchor: WorldPoint): Float32Array {
    const { ground, texel, slantX, slantY, bottom, top } = this;
    const matrix = this.#matrix;
    const height = anchor.z - bottom;
    // The lowest ground stays just inside the range.
    const range = (top - bottom) * 1.001;
    matrix[0] = matrix[5] = 1 / texel;
    matrix[8] = slantX / texel;
    matrix[9] = slantY / texel;
    matrix[10] = -2 / range;
    matrix[12] = this.column + (anchor.x + slantX * height - ground.x) / texel;
    matrix[13] = (anchor.y + slantY * height - ground.y) / texel;
    matrix[14] = (2 * (top - anchor.z)) / range - 1;
    matrix[15] = 1;
    return matrix;
  }
}
