import { type Corners, blend, hash, noise, pick, roll, wrap } from '../drawing/noise.js';
import { tone } from '../drawing/palette.js';
import type { Brush } from '../drawing/picture.js';
import { shareOfCell } from '../tiles/terrain.js';
import { CELL, type Tile, blankCell } from '../tiles/tile.js';
import { DIRT, PAVING, ROCK, STREAM, TURF } from './palette.js';

export type Terrain = 'grass' | 'meadow' | 'shade' | 'forest' | 'path' | 'cobbles' | 'soil' | 'water';

/** How much of a terrain there is at a pixel: 1 at its own corners, 0 at the others. */
type Cover = (x: number, y: number) => number;

/** The middles of the paving stones of a cell. */
// prettier-ignore
const STONES = [[2, 2], [8, 1], [13, 3], [5, 7], [11, 8], [0.5, 8], [2, 13], [8, 12], [13, 13.5]] as const;

/** Those and the stones of the eight cells around. */
const NEAR_STONES = [-CELL, 0, CELL].flatMap((down) =>
  [-CELL, 0, CELL].flatMap((across) => STONES.map(([x, y], index) => ({ x: x + across, y: y + down, index }))),
);

/** The stone that each pixel belongs to, row by row, for a cell and a margin around it. */
const NEAREST_STONES = Array.from({ length: CELL + 4 }, (_, y) =>
  Array.from({ length: CELL + 4 }, (__, x) => {
    const distances = NEAR_STONES.map((stone) => Math.hypot(stone.x + 2 - x, stone.y + 2 - y));
    return NEAR_STONES[distances.indexOf(Math.min(...distances))]!;
  }),
);

function stoneAt(x: number, y: number): (typeof NEAR_STONES)[number] {
  return NEAREST_STONES[y + 2]![x + 2]!;
}

/** Edges wander by the variant within a cell and alike along its sides, so that any two neighbours join. */
function coverOf(corners: Corners<Terrain>, terrains: readonly Terrain[], variant: number, blades: number): Cover {
  const weight = (corner: 0 | 1 | 2 | 3): number => Number(terrains.includes(corners[corner]));
  const weights = [weight(0), weight(1), weight(2), weight(3)] as const;
  if (weights.every((each) => each === weights[0])) return () => weights[0];
  return (x, y) => {
    const cover = blend(weights, shareOfCell(x), shareOfCell(y));
    const inside = Math.sin(Math.PI * shareOfCell(x)) * Math.sin(Math.PI * shareOfCell(y));
    const wander = noise(x / 5, y / 5, variant) * 0.2 * inside + noise(x / 4, y / 4, 9, CELL / 4) * 0.05;
    const blade = (hash(wrap(x, CELL), wrap(y + (x % 2), CELL) >> 1) - 0.5) * blades;
    return cover + (wander + blade) * 4 * cover * (1 - cover);
  };
}

/** Whether a pixel is one of a few scattered marks, each drawn by these offsets. */
function scatter(
  count: number,
  shape: readonly (readonly [number, number])[],
  ...keys: number[]
): (x: number, y: number) => boolean {
  const places = Array.from({ length: count }, (_, at) => [2 + roll(12, at, 1, ...keys), 2 + roll(12, at, 2, ...keys)]);
  return (x: number, y: number): boolean =>
    places.some(([left, top]) => shape.some(([across, down]) => x === left! + across && y === top! + down));
}

function lawn(corners: Corners<Terrain>, variant: number): Brush {
  const meadow = coverOf(corners, ['meadow'], variant, 0.55);
  const shade = coverOf(corners, ['shade', 'forest'], variant, 0.55);
  const forest = coverOf(corners, ['forest'], variant, 0.55);
  // prettier-ignore
  const isTuft = scatter(1 + (variant % 3), [[-2, -1], [-1, 0], [0, -2], [0, -1], [1, 0], [2, -1]], variant, 1);
  // prettier-ignore
  const isBlade = scatter(4, [[0, 0], [0, -1]], variant, 2);
  return (x, y) => {
    const base = forest(x, y) > 0.5 ? 2 : shade(x, y) > 0.5 ? 3 : meadow(x, y) > 0.5 ? 5 : 4;
    if (isTuft(x, y)) return tone(TURF, base - 1);
    return tone(TURF, isBlade(x, y) ? base + (base === 5 ? -1 : 1) : base);
  };
}

/** Bare earth, which lies a little lower than the grass that hangs over it. */
function earth(cover: Cover, surface: Brush): Brush {
  return (x, y) => {
    if (cover(x, y) < 0.47) return cover(x, y + 1) >= 0.47 ? TURF[2] : cover(x, y) > 0.36 ? TURF[3] : undefined;
    return cover(x, y - 1) < 0.47 || cover(x - 1, y) < 0.45 ? DIRT[2] : surface(x, y);
  };
}

function path(corners: Corners<Terrain>, variant: number): Brush {
  const cover = coverOf(corners, ['path', 'cobbles'], variant, 0.26);
  // prettier-ignore
  const isPebble = scatter(variant % 3, [[0, 0], [1, 0]], variant, 3);
  return earth(cover, (x, y) => {
    if (isPebble(x, y)) return DIRT[6];
    if (isPebble(x, y - 1)) return DIRT[3];
    const worn = cover(x, y) + noise(x / 4, y / 2, variant, 4) * 0.22;
    return hash(x >> 1, y, variant) < 0.04 || cover(x, y) < 0.58 ? DIRT[3] : worn > 0.92 ? DIRT[5] : DIRT[4];
  });
}

function soil(corners: Corners<Terrain>, variant: number): Brush {
  return earth(coverOf(corners, ['soil'], variant, 0.15), (x, y) =>
    tone(DIRT, [2, 2.3, 1.9, 1.6, 1.1, 0.5, 1, 1.4][y % 8]! + (hash(x >> 1, y, variant) - 0.5) * 0.7),
  );
}

/** Stones are laid whole or not at all, so the paving peters out into the path. */
function cobbles(corners: Corners<Terrain>, variant: number): Brush {
  const cover = coverOf(corners, ['cobbles'], 0, 0);
  if (!corners.includes('cobbles')) return () => undefined;
  return (x, y) => {
    const stone = stoneAt(x, y);
    if (cover(stone.x, stone.y) < 0.3 + hash(stone.index) * 0.4) return undefined;
    if (stoneAt(x + 1, y) !== stone || stoneAt(x, y + 1) !== stone)
      return hash(x >> 2, y >> 2, variant) < 0.06 ? TURF[3] : PAVING[2];
    // A stone that crosses into the next cell must be the same in every variant.
    const isWhole = Math.max(Math.abs(stone.x - 8), Math.abs(stone.y - 8)) < 5;
    const brightness = isWhole ? pick([3, 4, 4, 5, 5], stone.index, variant) : 4;
    const isLit = stoneAt(x, y - 1) !== stone && stoneAt(x + 2, y) === stone;
    return tone(PAVING, brightness + Number(isLit) - Number(stoneAt(x + 1, y + 1) !== stone));
  };
}

/** The far bank shows its face of earth, and shades the water under it. */
function water(corners: Corners<Terrain>, variant: number, frame: number): Brush {
  const cover = coverOf(corners, ['water'], variant, 0.05);
  const swell = [0, 1, 2, 1][(frame + variant) % 4]!;
  const crest = Array.from({ length: 2 * swell + 1 }, (_, at) => [at - swell, 0] as const);
  const isRipple = scatter(3, crest, variant, 4);
  return (x, y) => {
    const isLand = (up: number): boolean => cover(x, y - up) < 0.36;
    if (isLand(0)) return cover(x, y) > 0.28 ? TURF[2] : cover(x, y) > 0.2 ? TURF[3] : undefined;
    if (isLand(1)) return TURF[1];
    if (isLand(3)) return hash(x >> 1, variant) < 0.25 ? ROCK[2] : DIRT[isLand(2) ? 2 : 1];
    if (isLand(4)) return DIRT[0];
    if (cover(x, y) < 0.42) return DIRT[1];
    if (isLand(6)) return STREAM[1];
    if (cover(x, y) < 0.48 + 0.02 * swell) return STREAM[5];
    const depth = cover(x, y) + ((x + y) % 2) * 0.06;
    return tone(STREAM, (depth > 0.92 ? 2 : depth > 0.66 ? 3 : 4) + (isRipple(x, y) ? 1 + Number(swell === 2) : 0));
  };
}

/** The ground of a cell with these terrains at its corners. */
export function groundTile(corners: Corners<Terrain>, variant: number): Tile {
  const land = blankCell();
  for (const terrain of [lawn, path, soil, cobbles]) land.paint(terrain(corners, variant));
  const frames = corners.includes('water')
    ? [0, 1, 2, 3].map((frame) =>
        blankCell()
          .draw(land)
          .paint(water(corners, variant, frame)),
      )
    : [land];
  return { frames, frameMilliseconds: 280, corners };
}
