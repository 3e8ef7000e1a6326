// Every face here repeats both along and up a wall.
import { hash, noise, roll, wrap } from '../drawing/noise.js';
import { GOLD, INK, LEAF, PINK, RED, STONE, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { CELL, blankCell } from './tile.js';

/** The sides of a cell on which its wall ends. */
export interface OpenSides {
  readonly north: boolean;
  readonly east: boolean;
  readonly south: boolean;
  readonly west: boolean;
}

export function masonry(variant: number): Picture {
  return blankCell().paint((x, y) => {
    const course = y >> 2;
    const shifted = x + (course % 2) * 4;
    if (y % 4 === 3 || shifted % 8 === 7) return STONE[1];
    // A stone that crosses into the next cell must be the same in every variant.
    const isShared = course % 2 === 1 && (shifted < 8 || shifted >= CELL);
    const base = !isShared && hash(shifted >> 3, course, variant) < 0.45 ? 3 : 2;
    const isLit = y % 4 === 0 && shifted % 8 < 3 + roll(4, (shifted % CELL) >> 3, course);
    return tone(STONE, base + Number(isLit));
  });
}

export function ivy(variant: number): Picture {
  const leaf = Picture.fromRows(['ab.', 'bbc', '.c.'], { a: LEAF[4], b: LEAF[3], c: LEAF[1] });
  const wall = masonry(variant);
  for (let y = 0; y < CELL; y++) {
    const stem = 7 + Math.round(noise(0, y / 4, variant, 4) * 3);
    wall.set(stem, y, LEAF[0]);
    const x = stem - 5 + roll(9, y, variant);
    wall.draw(leaf, x, y).draw(leaf, x, y - CELL);
  }
  return wall;
}

export function arrowSlit(): Picture {
  const rows = ['.LLLL.', 'LL##LL', 'L####l', 'L#gg#l', 'L#GG#l', 'L#GG#l', 'L####l', 'LLLLLL', 'dddddd'];
  const legend = { L: STONE[4], l: STONE[3], d: STONE[0], '#': INK, g: GOLD[2], G: GOLD[3] };
  return masonry(1).draw(Picture.fromRows(rows, legend), 5, 3);
}

export function banner(): Picture {
  return masonry(2).rect(3, 0, 11, CELL, (x, y) => {
    if (x === 10) return STONE[0];
    if (x === 0 || x === 9) return x === 0 ? GOLD[3] : GOLD[2];
    const fromBadge = Math.abs(x - 4.5) + Math.abs(y - 7.5) * 0.6;
    if (fromBadge < 3) return x < 5 ? GOLD[4] : GOLD[2];
    return x === 1 || x > 6 ? RED[1] : RED[2];
  });
}

function distanceToEdge(open: OpenSides, x: number, y: number): { lit: number; shaded: number } {
  return {
    lit: Math.min(open.north ? y : CELL, open.west ? x : CELL),
    shaded: Math.min(open.south ? CELL - 1 - y : CELL, open.east ? CELL - 1 - x : CELL),
  };
}

/** The top of a stone wall: a walk between two rows of merlons. */
export function battlements(open: OpenSides): Picture {
  return blankCell().paint((x, y) => {
    const { lit, shaded } = distanceToEdge(open, x, y);
    const edge = Math.min(lit, shaded);
    if (edge === 0) return STONE[0];
    if (edge < 4) {
      const runsEast = (open.north && y === edge) || (open.south && CELL - 1 - y === edge);
      const along = wrap((runsEast ? x : y) - 6, 8);
      return along > 4 ? STONE[2] : along === 4 || edge === 3 ? STONE[3] : STONE[4];
    }
    if (lit === 4) return STONE[0];
    return lit === 5 || x % 8 === 3 || y % 8 === 3 ? STONE[1] : STONE[2];
  });
}

/** The top of a wall that has lost its upper courses. */
export function rubble(variant: number): Picture {
  return masonry(variant).paint((x, y) => {
    if (x === CELL - 1 || y === CELL - 1) return STONE[0];
    if (x === 0 || y === 0) return STONE[4];
    const moss = noise(x / 4, y / 4, variant);
    return moss > 0.2 ? tone(LEAF, 1.6 + moss * 2.5) : undefined;
  });
}

/** Brightness from -1 to 1 in a pattern of overlapping leaves. */
function leaves(x: number, y: number, variant: number): number {
  const shifted = wrap(x + (y >> 2) * 2 + roll(2, y >> 2), CELL);
  const down = wrap(y + roll(3, shifted >> 2), CELL);
  return (3 - (shifted % 4) * 0.6 - (down % 4) * 1.4) / 3 + (hash(shifted >> 2, down >> 2, variant) - 0.5);
}

export function hedgeSide(variant: number): Picture {
  const side = blankCell().paint((x, y) => tone(LEAF, 2.2 + leaves(x, y, variant)));
  if (variant % 3 !== 0) return side;
  const rose = Picture.fromRows(['wp', 'pd'], { w: PINK[4], p: PINK[3], d: PINK[2] });
  return side.draw(rose, 2, 3).draw(rose, 11, 5).draw(rose, 6, 10);
}

export function hedgeTop(open: OpenSides): Picture {
  return blankCell().paint((x, y) => {
    const { lit, shaded } = distanceToEdge(open, x, y);
    if (lit === 0 || shaded === 0) return LEAF[0];
    const rounding = shaded < 4 ? (shaded - 4) * 0.55 : lit < 3 ? 0.8 : 0;
    return tone(LEAF, 2.4 + rounding + leaves(x, y, 1) * 0.8);
  });
}

/** What a plan shows of a wall's south face: so many pixels of it, under an edge of its top. */
export function wallFront(face: Picture, tall: number): Picture {
  return blankCell().rect(0, CELL - tall, CELL, tall, (x, y) => {
    if (y === 0 || y === tall - 1) return INK;
    return face.get(x, y + ((CELL - tall) >> 1));
  });
}
