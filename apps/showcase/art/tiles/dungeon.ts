import { hash, noise } from '../drawing/noise.js';
import { INK, PINE, STONE, WOOD, tone } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { CELL, type Tile, blankCell } from './tile.js';

/** From the floor to the ceiling, in pixels. */
export const HEADROOM = 2 * CELL;

export function slabs(variant: number): Picture {
  const isSplit = variant % 2 === 1;
  const size = isSplit ? 8 : CELL;
  return blankCell().paint((x, y) => {
    if (x % size === size - 1 || y % size === size - 1) return hash(x, y, variant) < 0.15 ? PINE[2] : STONE[1];
    const isCracked = variant === 2 && x === Math.round(4 + y * 0.5 + noise(0, y / 2, 3) * 2);
    if (isCracked || hash(x, y, variant) < 0.025) return STONE[1];
    return x % size === 0 || y % size === 0 || hash(x >> 1, y, variant) < 0.04 ? STONE[3] : STONE[2];
  });
}

/** Large blocks, on some of which moss grows. */
export function ashlar(variant: number): Picture {
  return blankCell().paint((x, y) => {
    const [across, down] = [(x + (y >> 3) * 8) % CELL, y % 8];
    const moss = variant === 0 ? noise(x / 4, y / 4, 8, 4) - Math.abs(x - 8) / 16 + down / 20 : 0;
    if (moss > 0.25) return tone(PINE, 1.5 + moss * 3 + hash(x, y));
    if (across === CELL - 1 || down === 7) return STONE[0];
    if (across === CELL - 2 || down === 6 || hash(x, y, variant) < 0.04) return STONE[1];
    return across === 0 || down === 0 ? STONE[3] : STONE[2];
  });
}

export function wallTop(): Picture {
  return blankCell().paint((x, y) => (y % 8 === 7 || (x + (y >> 3) * 4) % 8 === 7 ? INK : STONE[0]));
}

/** Stone, and under every other row a beam. */
export function ceiling(hasBeam: boolean): Tile {
  const picture = blankCell().paint((x, y) => {
    if (hasBeam && y > 4 && y < 11) return y === 5 || y === 10 ? WOOD[0] : WOOD[hash(x >> 2, y) < 0.2 ? 1 : 2];
    return (x + (y >> 3) * 4) % 8 === 7 || y % 8 === 7 ? STONE[0] : STONE[1];
  });
  return { frames: [picture], form: 'ceiling', height: HEADROOM };
}
