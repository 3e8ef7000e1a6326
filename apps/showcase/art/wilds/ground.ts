import { type Corners, hash, noise } from '../drawing/noise.js';
import { BLUE, type Colour, EARTH, GRASS, SAND, STONE, WHITE } from '../drawing/palette.js';
import type { Brush } from '../drawing/picture.js';
import { beach, coverOfCorners, track, turf } from '../tiles/terrain.js';
import { CELL, type Tile, blankCell } from '../tiles/tile.js';

interface Ground {
  readonly name: string;
  readonly fill: (variant: number) => Brush;
  /** Its outline where it lies on another. */
  readonly rim: Colour;
}

const VARIANTS = [0, 1, 2, 3];

const all = <Name>(name: Name): Corners<Name> => [name, name, name, name];

/** Each lies on those before it. */
const GROUNDS: readonly Ground[] = [
  { name: 'sand', fill: (variant) => beach(all('sand'), variant, 0), rim: SAND[2] },
  { name: 'path', fill: (variant) => track(all('path'), variant), rim: EARTH[2] },
  { name: 'rock', fill: rock, rim: STONE[1] },
  { name: 'grass', fill: (variant) => turf(all('grass'), variant), rim: GRASS[1] },
  { name: 'woodland', fill: (variant) => turf(all('woodland'), variant), rim: GRASS[1] },
  { name: 'snow', fill: snow, rim: STONE[4] },
];

function rock(variant: number): Brush {
  const isRaised = (x: number, y: number): boolean => noise(x / 4, y / 2, variant + 20, CELL / 4) > 0.4;
  return (x, y) => {
    if (isRaised(x, y)) return STONE[3];
    return isRaised(x, y - 1) || hash(x, y, variant) < 0.015 ? STONE[1] : STONE[2];
  };
}

function snow(variant: number): Brush {
  return (x, y) => {
    const drift = hash(x >> 1, y, variant, 5);
    return drift < 0.012 ? BLUE[4] : drift < 0.05 ? STONE[4] : WHITE;
  };
}

/** The bits of `mask` say at which corners `upper` lies. */
function meeting(lower: Ground, upper: Ground, mask: number): Tile {
  const has = (corner: number): number => (mask >> corner) & 1;
  const nameAt = (corner: number): string => (has(corner) ? upper : lower).name;
  const cover = coverOfCorners([has(0), has(1), has(2), has(3)], upper.name.length, 0.25);
  const fill = upper.fill(0);
  const picture = blankCell()
    .paint(lower.fill(0))
    .paint((x, y) => (cover(x, y) < 0.46 ? undefined : cover(x, y) < 0.55 ? upper.rim : fill(x, y)));
  return { frames: [picture], corners: [nameAt(0), nameAt(1), nameAt(2), nameAt(3)] };
}

/** Each ground alone, and every way in which two can share a cell's corners. */
export function groundTiles(): Tile[] {
  const plain = GROUNDS.flatMap(({ name, fill }) =>
    VARIANTS.map((variant): Tile => ({ frames: [blankCell().paint(fill(variant))], corners: all(name) })),
  );
  const meetings = GROUNDS.flatMap((upper, index) =>
    GROUNDS.slice(0, index).flatMap((lower) =>
      Array.from({ length: 14 }, (_, mask) => meeting(lower, upper, mask + 1)),
    ),
  );
  return [...plain, ...meetings];
}
