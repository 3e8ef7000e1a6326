import { hash } from '../drawing/noise.js';
import { BLUE, GOLD, INK, PLASTER, type Ramp, STONE, WOOD, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { CELL, blankCell } from './tile.js';

/** Brightness to add for a shingle `along` a course and `up` from the eaves. */
function shingle(along: number, up: number): number {
  const course = up >> 2;
  const shifted = along + (course % 2) * 2;
  const isGap = up % 4 === 0 ? shifted % 4 !== 2 : up % 4 === 1 && shifted % 4 === 0;
  return isGap ? -1 : hash(shifted >> 2, course) < 0.12 && up % 4 < 3 ? 1 : 0;
}

/** The face of a step in a roof. */
export function shingles(ramp: Ramp): Picture {
  return blankCell().paint((x, y) => tone(ramp, 2 + shingle(x, CELL - 1 - y)));
}

/** A hipped roof from straight above. A square one comes to a point and wears a gilded ball. */
export function roof(columns: number, rows: number, ramp: Ramp): Picture {
  const width = columns * CELL;
  const height = rows * CELL;
  const picture = new Picture(width, height).paint((x, y) => {
    const slopes = [
      { up: y, along: x, light: 3 },
      { up: x, along: y, light: 3 },
      { up: height - 1 - y, along: x, light: 2 },
      { up: width - 1 - x, along: y, light: 1 },
    ].toSorted((a, b) => a.up - b.up);
    const slope = slopes[0]!;
    const fromRidge = slopes[1]!.up - slope.up;
    if (slope.up === 0) return ramp[0];
    if (fromRidge < 2) return tone(ramp, slope.light + 1.5);
    return tone(ramp, slope.light + (fromRidge < 4 && slope.light < 3 ? -1 : shingle(slope.along, slope.up + 2)));
  });
  if (columns !== rows) return picture;
  picture.ellipse(width / 2 + 1, height / 2 + 1, 3.6, 3.6, ramp[0]);
  return picture.ellipse(width / 2, height / 2, 3, 3, (across, down) => tone(GOLD, 2.8 - across - down));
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

export function addChimney(picture: Picture, left: number, top: number, ramp: Ramp): Picture {
  return picture
    .rect(left + 2, top + 2, 9, 9, ramp[0])
    .rect(left, top, 9, 9, STONE[0])
    .rect(left + 1, top + 1, 7, 7, (x, y) => (x === 6 || y === 6 ? STONE[2] : STONE[4]))
    .rect(left + 3, top + 3, 3, 3, INK);
}
