import { PATTERN_CELLS } from '../../src/caves/pattern.js';
import { type Corners, hash, noise } from '../drawing/noise.js';
import { BLUE, EARTH, GRASS, INK, PINE, PINK, PLASTER, RED, type Ramp, STONE, WOOD, tone } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { coverOfCorners } from '../tiles/terrain.js';
import { CELL, blankCell } from '../tiles/tile.js';
import { AROUND, joinsOf } from './joins.js';
import { PERIOD, heap } from './stones.js';

export interface Material {
  readonly rock: Ramp;
  /** What grows or settles on its upper side. */
  readonly cap: Ramp;
  /** Of the wall behind it. */
  readonly wall: Ramp;
}

const SOIL: Material = {
  rock: [WOOD[0], WOOD[1], EARTH[0], EARTH[1], EARTH[2]],
  cap: GRASS,
  wall: [INK, INK, WOOD[0], WOOD[0], WOOD[1]],
};
const SLATE: Material = {
  rock: [BLUE[0], STONE[0], STONE[1], STONE[2], STONE[3]],
  cap: [PINE[1], PINE[2], PINE[3], PINE[4], GRASS[4]],
  wall: [INK, INK, BLUE[0], BLUE[0], STONE[0]],
};
const GARNET: Material = {
  rock: [INK, WOOD[0], PINK[0], PINK[1], PINK[2]],
  cap: [PINK[0], PINK[1], PINK[2], PINK[3], PINK[4]],
  wall: [INK, INK, WOOD[0], WOOD[0], RED[0]],
};

/** A band of rock. Where two materials meet, each stone is of the one that its middle lies in. */
export interface Stratum {
  readonly name: string;
  readonly firstRow: number;
  readonly upper: Material;
  readonly lower: Material;
}

export const STRATA: readonly Stratum[] = [
  { name: 'Soil', firstRow: 0, upper: SOIL, lower: SOIL },
  { name: 'Soil on slate', firstRow: 17, upper: SOIL, lower: SLATE },
  { name: 'Slate', firstRow: 18, upper: SLATE, lower: SLATE },
  { name: 'Slate on garnet', firstRow: 35, upper: SLATE, lower: GARNET },
  { name: 'Garnet', firstRow: 36, upper: GARNET, lower: GARNET },
];

export const PHASES = Array.from({ length: PATTERN_CELLS ** 2 }, (_, phase) => phase);

const hasBit = (mask: number, right: number, down: number): boolean =>
  Boolean((mask >> AROUND.findIndex(([x, y]) => x === right && y === down)) & 1);

export const MASKS = [
  ...new Set(Array.from({ length: 256 }, (_, mask) => joinsOf((right, down) => hasBit(mask, right, down)))),
];

const CORNER_RADIUS = 5;
const rockStones = heap(3, 4, 11);
const wallStones = heap(2, 4, 5);

/** How many pixels a point lies under the air above it, and inside the air on any side. */
type Depths = (x: number, y: number) => { readonly under: number; readonly inside: number };

const originOf = (phase: number): [number, number] => [
  (phase % PATTERN_CELLS) * CELL,
  Math.floor(phase / PATTERN_CELLS) * CELL,
];

function paintRock(stratum: Stratum, phase: number, depths: Depths): Picture {
  const [left, top] = originOf(phase);
  return blankCell().paint((x, y) => {
    const stone = rockStones(left + x, top + y);
    const { rock, cap } = y - stone.down < CELL / 2 ? stratum.upper : stratum.lower;
    const { under, inside } = depths(x + 0.5, y + 0.5);
    if (inside < 0) return undefined;

    const turf = 4 + noise((left + x) / 2, 0, 3, PERIOD / 2) * 1.8;
    if (under < turf) return inside < 1 && under > 1 ? cap[0] : tone(cap, 4.2 - (under / turf) * 3.2);
    if (under < turf + 1) return cap[0];
    // The rock is worn back along its cracks, which makes a straight side lumpy.
    const worn = inside - Math.max(0, 1.6 - stone.gap * 0.55);
    if (worn < 0) return undefined;
    if (worn < 1) return INK;
    if (under < turf + 2) return rock[1];

    const exposure = Math.max(0, 1 - inside / 14);
    if (stone.gap < 1.1) return tone(rock, exposure > 0.25 || stone.down > 0 ? 0 : 1);
    const relief = stone.gap < 3 ? -(stone.down * 0.3 + stone.right * 0.12) : 0;
    const shade = 1.15 + exposure * 1.9 + relief * (0.45 + exposure * 0.6) + (stone.grain - 0.5) * 0.7;
    return tone(rock, Math.max(1, shade));
  });
}

/** A cell of rock that joins the neighbours in `mask`. */
export function rockTile(stratum: Stratum, mask: number, phase: number): Picture {
  const open = AROUND.filter(([right, down]) => !hasBit(mask, right, down));
  return paintRock(stratum, phase, (x, y) => {
    let [under, inside, sideways, upright] = [Infinity, Infinity, Infinity, Infinity];
    for (const [right, down] of open) {
      const across = right === 0 ? 0 : right < 0 ? x : CELL - x;
      const along = down === 0 ? 0 : down < 0 ? y : CELL - y;
      const distance = Math.sqrt(across * across + along * along);
      inside = Math.min(inside, distance);
      if (down === 0) sideways = Math.min(sideways, distance);
      if (right === 0) upright = Math.min(upright, distance);
      if (down < 0 && (right === 0 || hasBit(mask, right, 0))) under = Math.min(under, distance);
    }
    if (sideways < CORNER_RADIUS && upright < CORNER_RADIUS) {
      inside = CORNER_RADIUS - Math.sqrt((CORNER_RADIUS - sideways) ** 2 + (CORNER_RADIUS - upright) ** 2);
    }
    return { under, inside };
  });
}

export function slopeTile(stratum: Stratum, risesEast: boolean, phase: number): Picture {
  return paintRock(stratum, phase, (x, y) => {
    const depth = (y - (risesEast ? CELL - x : x) + 0.5) * 0.8;
    return { under: depth, inside: depth < 0 ? depth : depth + 1 };
  });
}

/** The wall at the back of a tunnel, which ends raggedly between the corners that have it and those that do not. */
export function wallTile(stratum: Stratum, corners: Corners<number>, phase: number): Picture {
  const [left, top] = originOf(phase);
  const cover = coverOfCorners(corners, 2, 0.1);
  return blankCell().paint((x, y) => {
    const stone = wallStones(left + x, top + y);
    const { wall } = y - stone.down < CELL / 2 ? stratum.upper : stratum.lower;
    if (cover(x, y) < 0.5) return undefined;
    if (cover(x, y) < 0.57 || stone.gap < 0.9) return wall[1];
    const isLit = (stone.gap < 3.4 && stone.down < -1) || hash(left + x, top + y) < 0.03;
    return wall[isLit ? 4 : 2];
  });
}

/** What the walls of raised rock wear, in the views that have height. */
export function rockSide(): Picture {
  return blankCell().paint((x, y) => tone(SLATE.rock, 2.2 - y / 9 + (hash(x >> 1, y >> 3) - 0.5) * 1.2));
}

/** The block that the player builds with. */
export function brick(): Picture {
  return blankCell().paint((x, y) => {
    const [across, down] = [y < 8 ? x : (x + 8) % CELL, y % 8];
    if (x === 0 || y === 0 || x === 15 || y === 15) return WOOD[0];
    if (y === 8 || (y > 8 && across === 0)) return WOOD[1];
    if (down === 1 || x === 1 || across === 1) return PLASTER[2];
    return y === 7 || y === 14 || x === 14 || across === 15 ? EARTH[0] : PLASTER[hash(x >> 1, y) < 0.14 ? 0 : 1];
  });
}
