import { type Pixels, createPixels, packColour } from './pixels.js';

const SIZE = 64;
const DARKNESS = 0.4;
/** The share of the radius over which the edge fades. */
const SOFTNESS = 0.25;

/** A dark disc with a soft edge. */
export function shadowPicture(): Pixels {
  const picture = createPixels(SIZE, SIZE);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const inside = 1 - Math.hypot((2 * x + 1) / SIZE - 1, (2 * y + 1) / SIZE - 1);
      picture.data[y * SIZE + x] = packColour(0, DARKNESS * Math.min(Math.max(inside / SOFTNESS, 0), 1));
    }
  }
  return picture;
}
