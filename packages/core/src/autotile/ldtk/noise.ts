import { SLOPES_X, SLOPES_Y } from './gradients.js';

/* LDtk's random choices. They have to be the editor's to the last bit, or painted tiles would not match saved ones. */

/** The noise repeats after so many steps of its lattice. */
const PERIOD = 50;

/** A whole number below `count`. The editor runs as JavaScript, so its product is rounded to 53 bits and not wrapped. */
export function hashOfCell(seed: number, column: number, row: number, count: number): number {
  const sum = seed + column * 374_761_393 + row * 668_265_263;
  const product = (sum ^ (sum >> 13)) * 1_274_126_177;
  return (product ^ (product >> 16)) % count;
}

/** Perlin noise, up to a constant factor, as only its sign counts. Each octave is twice as fine and half as strong. */
export function perlinNoise(seed: number, x: number, y: number, octaves: number): number {
  let sum = 0;
  for (let octave = 0; octave < octaves; octave++) {
    const fineness = 1 << octave;
    sum += gradientNoise(seed + octave, x * fineness, y * fineness) / fineness;
  }
  return sum;
}

function gradientNoise(seed: number, x: number, y: number): number {
  const [left, top] = [Math.trunc(x), Math.trunc(y)];
  const slopeFrom = (cornerX: number, cornerY: number): number => {
    const hash = seed * 1013 + (cornerX % PERIOD) * 1619 + (cornerY % PERIOD) * 31_337;
    const at = (hash ^ (hash >>> 8)) & 0xff;
    return SLOPES_X[at]! * (x - cornerX) + SLOPES_Y[at]! * (y - cornerY);
  };
  const alongRow = (cornerY: number): number => ease(slopeFrom(left, cornerY), slopeFrom(left + 1, cornerY), x - left);
  return ease(alongRow(top), alongRow(top + 1), y - top);
}

/** Blends along Perlin's quintic curve. */
function ease(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * share * (share * (share * 6 - 15) + 10);
}
