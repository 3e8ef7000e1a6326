import { hash } from '../drawing/noise.js';
import { BLUE, type Colour, PLASTER, type Ramp, WOOD, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { CELL, blankCell } from './tile.js';

/** Brightness to add for a shingle `along` a course and `up` from the eaves. */
function shingle(along: number, up: number): number {
  const course = up >> 2;
  const shifted = along + (course % 2) * 2;
  const isGap = up % 4 === 0 ? shifted % 4 !== 2 : up % 4 === 1 && shifted % 4 === 0;
  return isGap ? -1 : hash(shifted >> 2, course) < 0.12 && up % 4 < 3 ? 1 : 0;
}

/** Shingles of a brightness, from the eaves upwards. */
export function slope(ramp: Ramp, brightness: number): (along: number, up: number) => Colour {
  return (along, up) => tone(ramp, brightness + shingle(along, up));
}

/** The face of a step in a roof. */
export function shingles(ramp: Ramp): Picture {
  return blankCell().paint((x, y) => slope(ramp, 2.6)(x, CELL - 1 - y));
}

/** A gabled roof from straight above, `span` pixels from eaves to eaves. Its ridge runs east, or else south. */
export function roof(length: number, span: number, ramp: Ramp, runsEast: boolean): Picture {
  const picture = runsEast ? new Picture(length, span) : new Picture(span, length);
  return picture.paint((x, y) => {
    const [along, across] = runsEast ? [x, y] : [y, x];
    const up = Math.min(across, span - 1 - across);
    const fromVerge = Math.min(along, length - 1 - along);
    if (up === 0 || fromVerge === 0) return ramp[0];
    if (fromVerge < 3 || up > span / 2 - 3) return ramp[fromVerge === 2 || up === span / 2 - 2 ? 3 : 4];
    return slope(ramp, across < span / 2 ? 3 : 2)(along, up + 2);
  });
}

/** A window under a small gable, on the south slope. */
export function addDormer(picture: Picture, left: number, top: number, ramp: Ramp): Picture {
  const rows = [
    '.....##.....',
    '...##ab##...',
    '.##aaabbb##.',
    '#aaaaabbbbb#',
    '#aaaa##bbbb#',
    '#aa##pp##bb#',
    '###pppppp###',
    '.#pwwwwwwp##',
    '.#pwGggGwp##',
    '.#pwggggwp##',
    '.#qqqqqqqq##',
    '..#########.',
  ];
  const wall = { p: PLASTER[4], q: PLASTER[2], w: WOOD[1], G: BLUE[4], g: BLUE[2] };
  return picture.draw(Picture.fromRows(rows, { '#': ramp[0], a: ramp[4], b: ramp[2], ...wall }), left, top);
}
