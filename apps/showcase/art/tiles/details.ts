import { hash, roll } from '../drawing/noise.js';
import {
  BLUE,
  EARTH,
  GOLD,
  GRASS,
  LEAF,
  PINK,
  PLASTER,
  RED,
  SAND,
  SHADOW,
  STONE,
  WHITE,
  WOOD,
  tone,
} from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { CELL, blankCell } from './tile.js';

const PETALS = [WHITE, GOLD[3], PINK[3], BLUE[4], RED[3]];

export function flowers(kind: number, variant: number): Picture {
  const petal = PETALS[kind % PETALS.length]!;
  const legend = { p: petal, c: petal === GOLD[3] ? GOLD[1] : GOLD[3], g: GRASS[0] };
  const open = Picture.fromRows(['.p.', 'pcp', 'gpg', '.g.'], legend);
  const bud = Picture.fromRows(['pp', 'gp', 'g.'], legend);
  return blankCell()
    .draw(open, 1 + roll(4, variant, 1), 1 + roll(4, variant, 2))
    .draw(variant % 2 ? open : bud, 9 + roll(4, variant, 3), 3 + roll(5, variant, 4))
    .draw(bud, 3 + roll(5, variant, 5), 10 + roll(3, variant, 6));
}

export function toadstools(): Picture {
  const legend = { r: RED[2], d: RED[1], w: WHITE, s: SAND[3], g: GRASS[0] };
  return blankCell()
    .draw(Picture.fromRows(['.rwr.', 'wrrrw', 'ddddd', '.gsg.', '.gsgg'], legend), 3, 4)
    .draw(Picture.fromRows(['rwr', 'ddd', 'gsg'], legend), 10, 10);
}

export function seashore(variant: number): Picture {
  const legend = { r: RED[3], h: RED[4], p: PINK[3], w: WHITE, s: SAND[1] };
  const starfish = ['..r..', 'rrhrr', 'srrrs', '.rsr.', '.s.s.'];
  const shell = ['.ww.', 'wpwp', 'spps', '.ss.'];
  return blankCell().draw(Picture.fromRows(variant % 2 ? starfish : shell, legend), 3 + variant * 2, 8 - variant);
}

/** Boards that run east to west. */
export function planks(variant: number, edges: { west: boolean; east: boolean }): Picture {
  return blankCell().paint((x, y) => {
    if (y % 4 === 3 || (edges.west && x === 0) || (edges.east && x === CELL - 1)) return WOOD[1];
    if (y % 4 === 1 && ((edges.west && x === 2) || (edges.east && x === CELL - 3))) return WOOD[0];
    const grain = hash((x + y * 3) >> 2, y, variant);
    return grain < 0.16 ? WOOD[2] : y % 4 === 0 && grain > 0.4 ? WOOD[4] : WOOD[3];
  });
}

export function flagstones(variant: number): Picture {
  return blankCell().paint((x, y) => {
    const isGap = x % 8 === 7 || y % 8 === 7;
    if (isGap) return hash(x >> 1, y >> 1, variant) < 0.14 ? GRASS[1] : PLASTER[0];
    const base = 1 + Number(hash(x >> 3, y >> 3, variant) < 0.7);
    const isLit = y % 8 === 0 && x % 8 < 5;
    return tone(PLASTER, base + Number(isLit) - Number(hash(x, y, variant) < 0.04));
  });
}

/** A runner that leads north. */
export function carpet(): Picture {
  return blankCell().rect(1, 0, CELL - 2, CELL, (x, y) => {
    const fromMiddle = Math.abs(x - 6.5);
    if (fromMiddle > 5) return fromMiddle > 6 ? RED[0] : GOLD[2];
    return fromMiddle + Math.abs((y % 8) - 3.5) === 3 ? RED[2] : RED[1];
  });
}

export function vegetables(crop: 'cabbage' | 'pumpkin'): Picture {
  const ramp = crop === 'cabbage' ? GRASS : GOLD;
  const soil = blankCell().paint((x, y) => (y % 8 === 7 ? WOOD[1] : hash(x >> 1, y) < 0.2 ? EARTH[1] : EARTH[0]));
  for (const [x, y] of [
    [4, 4],
    [12, 4],
    [4, 12],
    [12, 12],
  ] as const) {
    if (crop === 'pumpkin' && x !== y) {
      soil.ellipse(x, y, 2.5, 1.6, (across) => tone(LEAF, 2.5 - across));
      continue;
    }
    soil.ellipse(x + 0.5, y + 1, 3.2, 2.6, WOOD[0]);
    soil.ellipse(x, y - 0.5, 3.2, 2.8, (across, down) => tone(ramp, 2.3 - across - down * 1.3));
    soil.set(x, y - 2, LEAF[2]);
  }
  return soil;
}

export function doorstep(): Picture {
  return blankCell().rect(2, 0, 12, 6, (x, y) => (y === 5 || x === 11 ? STONE[1] : y < 2 ? STONE[2] : STONE[3]));
}

export function furrows(): Picture {
  return blankCell().paint((x, y) => (y % 4 === 3 ? EARTH[0] : hash(x >> 1, y) < 0.2 ? EARTH[2] : EARTH[1]));
}

export function roundShadow(radius: number): Picture {
  return blankCell().ellipse(8, 11.5, radius, radius * 0.56, SHADOW);
}

/** What falls on a cell from the blocks beside it. The sun stands in the north-west. */
export function wallShadow(blocks: { north: boolean; west: boolean; northWest: boolean }): Picture {
  const reach = 5;
  return blankCell().paint((x, y) => {
    const fromNorth = blocks.north && y < reach && (blocks.northWest || x >= y);
    const fromWest = blocks.west && x < reach && (blocks.northWest || y >= x);
    return fromNorth || fromWest || (blocks.northWest && x < reach && y < reach) ? SHADOW : undefined;
  });
}
