// The pictures behind the level, which slide past more slowly the further off they are.
import { hash, noise, wrap } from '../drawing/noise.js';
import { BLUE, type Colour, GOLD, PINE, PINK, RED, SEA, WHITE, WOOD } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';

const WIDTH = 384;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Noise along a picture's width that joins up at its ends, with so many bumps. */
const ridge = (x: number, bumps: number, seed: number): number => noise((x / WIDTH) * bumps, 0, seed, bumps);

/** The colour at a place in a list, with the step from each to the next dithered. */
function graded(colours: readonly Colour[], place: number, x: number, y: number): Colour {
  const dither = (BAYER[(y % 4) * 4 + (x % 4)]! / 16 - 0.5) * 0.5;
  return colours[Math.max(0, Math.min(colours.length - 1, Math.round(place + dither)))]!;
}

/** The evening sky at a height in the map, in pixels. */
export function skyColour(x: number, y: number): Colour {
  return graded([BLUE[2], BLUE[3], BLUE[4], PINK[4], PINK[3], RED[4], GOLD[3]], y / 30 - 0.4, x, y);
}

export function sky(height: number): Picture {
  const picture = new Picture(WIDTH, height).paint(skyColour);
  for (const [left, base, size] of [
    [30, 62, 1],
    [170, 96, 0.7],
    [270, 44, 0.8],
    [310, 112, 0.55],
  ] as const) {
    for (const [x, radius] of [
      [0, 8],
      [13, 14],
      [30, 18],
      [48, 12],
      [61, 7],
    ] as const) {
      picture.ellipse(left + x * size, base, radius * size * 1.2, radius * size, (across, down) => {
        return down > 0 ? undefined : down + across * 0.15 > -0.2 ? PINK[3] : WHITE;
      });
    }
  }
  return picture;
}

const peak = (x: number): number => 34 + ridge(x, 6, 21) * 30 + ridge(x, 24, 2) * 6 + ridge(x, 96, 3) * 1.2;

export function mountains(height: number): Picture {
  return new Picture(WIDTH, height).paint((x, y) => {
    const depth = y - peak(x);
    if (depth < 0) return undefined;
    const slanted = wrap(x + Math.round(depth * 0.35 + noise(0, y / 5, 1) * 3), WIDTH);
    const isLit = ridge(slanted + 2, 6, 21) < ridge(slanted, 6, 21);
    if (y < 27 + ridge(x, 64, 5) * 6) return isLit ? PINK[4] : BLUE[4];
    return isLit ? graded([BLUE[4], BLUE[3]], (y - 24) / 50, x, y) : BLUE[3];
  });
}

export function forest(height: number, colour: Colour, rim: Colour, seed: number): Picture {
  const ground = (x: number): number => 36 + ridge(x, 4, seed) * 12;
  const picture = new Picture(WIDTH, height);
  for (let left = 0; left < WIDTH; left += 8) {
    const tall = 12 + hash(left, seed) * 14;
    for (let y = 0; y < tall + 6; y++) {
      const half = Math.floor(y * 0.24 + (y % 4) * 0.45);
      for (let x = -half; x <= half; x++) {
        picture.set(wrap(left + x, WIDTH), Math.round(ground(left) - tall) + y, x === -half ? rim : colour);
      }
    }
  }
  return picture.paint((x, y) => (y > ground(x) ? colour : undefined));
}

export const FAR_FOREST = [BLUE[2], BLUE[3]] as const;
export const NEAR_FOREST = [PINE[1], PINE[2]] as const;

const CAVERN_HEIGHT = 256;

/** Pillars that swell into shelves of rock, as a pattern that repeats both ways. `bulk` is from 0 to 1. */
function pillars(count: number, bulk: number, seed: number): (x: number, y: number) => boolean {
  const spacing = WIDTH / count;
  return (x, y) => {
    const shelf = wrap(y + ridge(x, 4, seed) * 26, CAVERN_HEIGHT);
    const drip = Math.max(0, ridge(x, 48, seed + 1)) ** 2 * 46 + ridge(x, 16, seed) * 6;
    const mound = Math.max(0, ridge(x, 32, seed + 2)) ** 2 * 30;
    if (shelf < 14 + drip || shelf > CAVERN_HEIGHT - 12 - mound) return true;
    const index = Math.floor(x / spacing);
    const waist = ((shelf / CAVERN_HEIGHT - 0.5) * 2) ** 2;
    const lumps = noise(index * 3, wrap(y, CAVERN_HEIGHT) / 8, seed, CAVERN_HEIGHT / 8) * 2.5;
    const half = (0.05 + hash(index, seed) * 0.07 + waist * 0.3) * spacing * bulk + lumps;
    return Math.abs(x - (index + 0.4 + hash(index, seed, 1) * 0.2) * spacing) < half;
  };
}

export interface Cavern {
  /** From its glow to the rock that stands furthest off. */
  readonly far: readonly [Colour, Colour, Colour];
  /** The nearer rock's shadow, body and lit edge. */
  readonly near: readonly [Colour, Colour, Colour];
  /** How far down the picture the glow is brightest, in pixels. */
  readonly glowsAt: number;
  readonly seed: number;
}

export const COOL: Cavern = {
  far: [SEA[2], SEA[1], BLUE[2]],
  near: [BLUE[0], BLUE[1], BLUE[3]],
  glowsAt: 150,
  seed: 4,
};
export const HOT: Cavern = { far: [RED[3], RED[2], RED[1]], near: [WOOD[0], RED[0], RED[2]], glowsAt: 215, seed: 14 };

export function farCavern({ far, glowsAt, seed }: Cavern, height: number): Picture {
  const isRock = pillars(6, 1.1, seed);
  return new Picture(WIDTH, height).paint((x, y) => {
    if (isRock(x, y)) return far[2];
    return hash(x, y) < 0.002 ? WHITE : graded(far, Math.abs(y - glowsAt) / 62, x, y);
  });
}

export function nearCavern({ near, seed }: Cavern, height: number): Picture {
  const isRock = pillars(3, 1, seed + 5);
  return new Picture(WIDTH, height).paint((x, y) => {
    if (!isRock(x, y)) return undefined;
    if (!isRock(wrap(x - 1, WIDTH), y - 1)) return near[2];
    const streak = noise(x / 4, y / 32, 7, 8) + Number(!isRock(wrap(x + 7, WIDTH), y + 3));
    return near[streak > 0.5 ? 0 : 1];
  });
}
