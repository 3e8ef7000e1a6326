import { type Corners, blend, hash, noise, pick, roll, wrap } from '../drawing/noise.js';
import { type Colour, EARTH, GRASS, PLASTER, SAND, SEA, STONE, WHITE, tone } from '../drawing/palette.js';
import type { Brush, Picture } from '../drawing/picture.js';
import { CELL, type Tile, blankCell } from './tile.js';

/** Each terrain, and the one it is laid on. An edge tile is painted from the sea upwards. */
const LAID_ON = {
  sea: undefined,
  shallows: 'sea',
  sand: 'shallows',
  grass: 'sand',
  meadow: 'grass',
  woodland: 'grass',
  path: 'grass',
  cobbles: 'path',
} as const;

export type Terrain = keyof typeof LAID_ON;

/** How far the water climbs the beach in each frame, as a share of a cell. */
const TIDE = [0.24, 0.3, 0.37, 0.31];

const COBBLE_COLOURS = [PLASTER[2], PLASTER[2], PLASTER[2], PLASTER[3], PLASTER[3], SAND[2], STONE[4]];

/** How much of a terrain there is at a pixel: 1 at its own corners, 0 at the others. */
type Cover = (x: number, y: number) => number;

export function includes(terrain: Terrain | undefined, wanted: Terrain): boolean {
  return terrain !== undefined && (terrain === wanted || includes(LAID_ON[terrain], wanted));
}

export function shareOfCell(pixel: number): number {
  return Math.max(0, Math.min(1, (pixel + 0.5) / CELL));
}

function coverOf(corners: Corners<Terrain>, terrain: Terrain, raggedness: number): Cover {
  const weight = (corner: 0 | 1 | 2 | 3): number => Number(includes(corners[corner], terrain));
  return coverOfCorners([weight(0), weight(1), weight(2), weight(3)], terrain.length, raggedness);
}

export function coverOfCorners(weights: Corners<number>, seed: number, raggedness: number): Cover {
  return (x, y) => {
    const cover = blend(weights, shareOfCell(x), shareOfCell(y));
    // The wobble repeats every cell and dies away at 0 and 1, so any two neighbours join without a seam.
    const wobble = noise(x / 4, y / 4, seed, CELL / 4) * 0.07;
    const blades = (hash(wrap(x, CELL), wrap(y, CELL) >> 1) - 0.5) * raggedness;
    return cover + (wobble + blades) * 4 * cover * (1 - cover);
  };
}

/** A few places for small marks, clear of the cell's edges. */
function spots(count: number, ...keys: number[]): [x: number, y: number][] {
  return Array.from({ length: count }, (_, spot) => [2 + roll(11, spot, 1, ...keys), 2 + roll(12, spot, 2, ...keys)]);
}

function water(corners: Corners<Terrain>, variant: number, frame: number): Picture {
  const shallows = coverOf(corners, 'shallows', 0);
  const depthTone = (x: number, y: number): number => {
    const cover = shallows(x, y) + ((x + y) % 2) * 0.07;
    return Number(cover > 0.25) + Number(cover > 0.8);
  };
  const picture = blankCell().paint((x, y) => tone(SEA, depthTone(x, y)));
  for (const [index, [x, y]] of spots(variant % 3, variant).entries()) {
    const swell = [0, 1, 2, 1][(frame + variant + index) % 4]!;
    for (let dx = -swell; dx <= swell + 1; dx++) {
      const crest = swell === 2 && (dx === 0 || dx === 1);
      picture.set(x + dx, y - Number(crest), tone(SEA, depthTone(x, y) + 1 + Number(crest)));
    }
  }
  return picture;
}

export function beach(corners: Corners<Terrain>, variant: number, frame: number): Brush {
  const sand = coverOf(corners, 'sand', 0);
  const tide = TIDE[frame]!;
  return (x, y) => {
    const cover = sand(x, y);
    if (cover > 0.52) {
      const grain = hash(x >> 1, y, variant);
      return grain < 0.035 ? SAND[2] : grain > 0.975 ? SAND[4] : SAND[3];
    }
    if (cover > tide) return cover > tide + 0.07 ? SAND[2] : SAND[1];
    if (cover > tide - 0.08) return WHITE;
    if (cover > tide - 0.15) return SEA[4];
    return cover > 0.03 ? SEA[3] : undefined;
  };
}

export function turf(corners: Corners<Terrain>, variant: number): Brush {
  const grass = coverOf(corners, 'grass', 0.14);
  const meadow = coverOf(corners, 'meadow', 0.5);
  const woodland = coverOf(corners, 'woodland', 0.5);
  const tufts = spots(1 + (variant % 3), variant, 7);
  const isTuft = (x: number, y: number): boolean =>
    tufts.some(([tuftX, tuftY]) => Math.abs(x - tuftX) <= 1 && y === tuftY - Math.abs(x - tuftX));
  return (x, y) => {
    if (grass(x, y) < 0.5) {
      if (grass(x, y - 1) >= 0.5) return GRASS[0];
      return grass(x, y - 2) >= 0.5 || grass(x - 1, y) >= 0.5 ? SAND[1] : undefined;
    }
    if (grass(x, y) < 0.58) return GRASS[1];
    const base = woodland(x, y) > 0.5 ? 1 : meadow(x, y) > 0.5 ? 3 : 2;
    if (isTuft(x, y)) return tone(GRASS, base - 1);
    return tone(GRASS, base + Number(isTuft(x, y + 1) || hash(x, y, variant) < 0.012));
  };
}

export function track(corners: Corners<Terrain>, variant: number): Brush {
  const path = coverOf(corners, 'path', 0.14);
  const pebbles = spots(variant % 3, variant, 9);
  const isPebble = (x: number, y: number): boolean => pebbles.some((at) => at[0] >> 1 === x >> 1 && at[1] === y);
  return (x, y) => {
    const cover = path(x, y);
    if (cover < 0.45)
      return cover > 0.38 && corners.every((corner) => includes(corner, 'grass')) ? GRASS[1] : undefined;
    if (path(x, y - 1) < 0.45) return EARTH[1];
    if (cover < 0.6) return EARTH[2];
    if (isPebble(x, y)) return EARTH[4];
    if (isPebble(x, y - 1)) return EARTH[1];
    return hash(x >> 1, y, variant, 3) < 0.06 ? EARTH[2] : EARTH[3];
  };
}

/** Stones are laid whole or not at all, which gives the paving a toothed edge. */
function paving(corners: Corners<Terrain>, variant: number): Brush {
  const cobbles = coverOf(corners, 'cobbles', 0);
  return (x, y): Colour | undefined => {
    const course = y >> 2;
    const across = (x + (course % 2) * 4) % 8;
    const down = y % 4;
    const left = x - across;
    if (cobbles(left + 3.5, y - down + 1.5) < 0.42) return undefined;
    if (across === 7 || down === 3) return PLASTER[1];
    if (down === 2 && (across === 0 || across === 6)) return PLASTER[1];
    // A stone that crosses into the next cell must be the same in every variant.
    const isWhole = left >= 0 && left + 8 <= CELL;
    const stone = isWhole ? pick(COBBLE_COLOURS, left, course, variant) : PLASTER[2];
    return down === 0 && across > 0 && across < 4 ? PLASTER[3] : stone;
  };
}

/** The ground of a cell with these terrains at its corners. Variants differ only in small marks. */
export function terrainTile(corners: Corners<Terrain>, variant: number): Tile {
  const landCorners = corners.filter((corner) => includes(corner, 'sand')).length;
  const frames = (landCorners === 4 ? [0] : [0, 1, 2, 3]).map((frame) =>
    water(corners, variant, frame)
      .paint(beach(corners, variant, frame))
      .paint(turf(corners, variant))
      .paint(track(corners, variant))
      .paint(paving(corners, variant)),
  );
  return { frames, frameMilliseconds: 320, corners, ...(landCorners < 2 && { solid: true, form: 'floor' }) };
}
