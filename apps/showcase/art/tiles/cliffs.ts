import { hash, noise, wrap } from '../drawing/noise.js';
import { type Colour, EARTH, GRASS, PLASTER, SEA, SHADOW, STONE, WHITE, WOOD, tone } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { CELL, type Tile, blankCell } from './tile.js';
import type { OpenSides } from './walls.js';

/** Rock repeats after so many cells along a cliff, and after one up it. */
export const ROCK_VARIANTS = 3;

/** Each pixel belongs to the nearest of some scattered boulders, which is lit from its own top left. */
function rockAt(x: number, y: number): Colour {
  const boulders = [-1, 0, 1].flatMap((right) =>
    [-1, 0, 1].map((down) => {
      const column = Math.floor(x / 8) + right;
      const row = Math.floor(y / CELL) + down;
      const key = wrap(column, ROCK_VARIANTS * 2);
      const dx = x - (column + 0.2 + hash(key, 1) * 0.6) * 8;
      const dy = y - (row + (key % 2) * 0.45 + hash(key, 2) * 0.3) * CELL;
      return { dx, dy, key, distance: Math.sqrt(dx * dx + dy * dy * 0.8) };
    }),
  );
  const [near, next] = boulders.toSorted((a, b) => a.distance - b.distance);
  if (next!.distance - near!.distance < 1) return WOOD[1];
  return tone(EARTH, Math.min(3, 1.2 - near!.dx * 0.16 - near!.dy * 0.15 + hash(near!.key) * 0.6));
}

export function rockFace(variant: number): Picture {
  return blankCell().paint((x, y) => rockAt(x + variant * CELL, y));
}

function fringe(along: number): number {
  return 2 + Math.round(hash(along >> 1, 5) * 2);
}

const wobble = (along: number): number => noise(along / 4, 0, 6, CELL / 4) * 1.4;

/** The side of a step that is low enough to climb. */
export function bank(): Picture {
  return blankCell().paint((x, y) => {
    if (y <= fringe(x)) return y === fringe(x) ? GRASS[0] : GRASS[y ? 2 : 3];
    return y === fringe(x) + 1 || hash(x >> 1, y) < 0.15 ? EARTH[1] : EARTH[2];
  });
}

/** The side of a step in a road. */
export function logStep(): Picture {
  return blankCell().paint((x, y) => tone(WOOD, 4 - (y % 4) * 0.9 - Number(hash(x >> 2, y) < 0.15)));
}

/** Two treads of stone, from above or from the front. */
export function stairs(): Picture {
  return blankCell().paint((x, y) => {
    if (y % 8 > 4) return y % 8 === 7 ? STONE[1] : PLASTER[0];
    if ((x + (y >> 3) * 7) % CELL === 3) return PLASTER[1];
    return y % 8 === 4 ? PLASTER[4] : PLASTER[y % 8 === 0 || hash(x, y) < 0.08 ? 2 : 3];
  });
}

export function waterfall(): Tile {
  const frames = [0, 1, 2, 3].map((frame) =>
    blankCell().paint((x, y) => {
      const streak = wrap(y - frame * 4 + Math.floor(hash(x) * CELL), CELL);
      return streak < 3 ? WHITE : streak < 6 ? SEA[4] : SEA[hash(x >> 1, 1) < 0.5 ? 3 : 2];
    }),
  );
  return { frames, frameMilliseconds: 110 };
}

function depthFrom(sides: OpenSides, x: number, y: number): number {
  const last = CELL - 1;
  return Math.min(
    sides.north ? y : CELL,
    sides.west ? x : CELL,
    sides.east ? last - x : CELL,
    sides.south ? last - y : CELL,
  );
}

/** Worn grass along the sides on which the ground drops. */
export function brink(drops: OpenSides): Picture {
  return blankCell().paint((x, y) => {
    const depth = depthFrom(drops, x, y);
    return depth === 0 ? GRASS[1] : depth < fringe(x + y) ? GRASS[3] : undefined;
  });
}

/** What a plan shows of a cliff, inside the cell at its top: the whole of a south face, and a strip of the others. */
export function cliffFront(drops: OpenSides, variant: number): Picture {
  return blankCell().paint((x, y) => {
    const inside = Math.min(
      drops.south ? 2.5 + wobble(x) - y : CELL,
      drops.north ? y - 2.5 + wobble(x) : CELL,
      drops.west ? x - 5 + wobble(y) : CELL,
      drops.east ? 10 + wobble(y) - x : CELL,
    );
    if (inside > 1) return inside < 2.5 ? GRASS[3] : undefined;
    if (inside > 0) return GRASS[0];
    return inside > -1 || depthFrom(drops, x, y) === 0 ? WOOD[1] : rockAt(x + variant * CELL, y);
  });
}

/** What a plan shows of the steps up from a cell. */
export function bankFront(rises: OpenSides, face: Picture): Picture {
  return blankCell().paint((x, y) => {
    if (rises.north && y < 8) return y < 6 ? face.get(x, y + 1) : y === 6 ? EARTH[0] : SHADOW;
    if (rises.west && x < 4) return x < 2 ? face.get(y, x + 4) : SHADOW;
    if (rises.east && x > CELL - 3) return face.get(y, CELL + 3 - x);
    return rises.south && y === CELL - 1 ? GRASS[0] : undefined;
  });
}
