import { type ClipOptions, type SpriteSheet, sliceSheet } from '@tileprism/core';
import liftImage from '../../assets/cave-lift.png';
import thingsImage from '../../assets/cave-things.png';
import minerImage from '../../assets/miner.png';

const range = (first: number, count: number): number[] => Array.from({ length: count }, (_, index) => first + index);

const MINER_COLUMNS = 19;

/** The sheet's second row mirrors its first. */
function sided(fps: number, first: number, count: number, loop = true): ClipOptions {
  return { fps, loop, right: range(first, count), left: range(MINER_COLUMNS + first, count) };
}

export const MINER = sliceSheet({
  image: minerImage,
  frameWidth: 32,
  frameHeight: 32,
  columns: MINER_COLUMNS,
  clips: {
    idle: sided(2, 0, 2),
    walk: sided(14, 2, 6),
    jump: sided(6, 8, 2),
    fall: sided(10, 10, 2),
    dig: sided(16, 12, 3, false),
    climb: { fps: 10, frames: range(15, 4) },
  },
});

function thing(fps: number, frames: number[]): SpriteSheet {
  const clips = { idle: { fps, frames } };
  return sliceSheet({ image: thingsImage, frameWidth: 16, frameHeight: 16, columns: 4, clips });
}

export const GEMS = range(0, 6).map((row) => thing(5, range(row * 4, 4)));
export const COIN = thing(8, range(24, 4));
export const BAT = thing(12, range(28, 4));
export const SPARKLE = thing(9, range(32, 4));
export const CHIPS = { Soil: thing(1, [36]), Slate: thing(1, [37]), Garnet: thing(1, [38]) };

export const LIFT = sliceSheet({
  image: liftImage,
  frameWidth: 48,
  frameHeight: 16,
  columns: 2,
  // The deck's upper outline lies just over the box, and the crystal hangs under it.
  pivot: { x: 24, y: 8 },
  clips: { idle: { fps: 3, frames: [0, 1] } },
});
