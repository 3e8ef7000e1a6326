import { hash } from '../drawing/noise.js';
import { tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { spray } from './foliage.js';
import { BLOSSOM, CLAY, LIMEWASH, OAK, ROCK, STRAW, TIMBER, VERDIGRIS, type Tones, castShadow } from './palette.js';
import { boards, masonry } from './walls.js';

const GLASS = { d: 0x2c4470ff, g: 0x4a7cb0ff, G: 0x8cc4e0ff };

// prettier-ignore
const CASEMENT = [
  'oooooooooo',
  'odddwddddo',
  'odgGwdgGgo',
  'ogGgwgGggo',
  'owwwwwwwwo',
  'oGggwGggdo',
  'ogggwggddo',
  'oggdwgdddo',
  'oooooooooo',
];

const PORTHOLE = [
  '..ooooo..',
  '.oddwddo.',
  'odgGwdgdo',
  'ogGgwgGgo',
  'owwwwwwwo',
  'oGggwggdo',
  'oggdwgddo',
  '.oddwddo.',
  '..ooooo..',
];

function glazed(rows: readonly string[]): Picture {
  return Picture.fromRows(rows, { ...GLASS, o: TIMBER[1], w: LIMEWASH[5] });
}

export function porthole(picture: Picture, left: number, top: number): void {
  picture.draw(glazed(PORTHOLE), left, top);
}

/** A window 10 pixels wide, perhaps with shutters beside it and a box of flowers under it. */
export function casement(picture: Picture, left: number, top: number, shutters?: Tones, flowers?: Tones): void {
  picture.draw(glazed(CASEMENT), left, top);
  castShadow(picture, left - 1, top + 10, 13, 1, 0.35).rect(left - 1, top + 9, 12, 1, TIMBER[4]);
  for (const x of shutters ? [left - 4, left + 10] : []) {
    castShadow(picture, x + 1, top + 1, 4, 9, 0.3);
    picture.rect(x, top, 4, 9, (across, y) => tone(shutters!, across === 3 || y === 8 ? 2 : across && y % 2 ? 3 : 4));
  }
  if (!flowers) return;
  castShadow(picture, left, top + 13, 12, 2, 0.35).rect(left - 1, top + 10, 12, 3, (_, y) => tone(TIMBER, 4 - y));
  picture.rect(left - 1, top + 7, 12, 4, (x, y) => {
    if ((x + y * 2) % 3 === 0 && y < 3) return tone(flowers, 5.4 - y - hash(x, left));
    return y === 0 || (y === 3 && hash(x, left) < 0.5) ? undefined : tone(OAK, 3 + hash(x, y, left) * 2);
  });
}

/** An arched door in a stone surround, which stands on the bottom of the picture. */
export function door(picture: Picture, left: number, tones: Tones, width = 14, height = 22): void {
  const leaf = boards(tones, 3);
  picture.rect(left - 2, picture.height - height - 2, width + 4, height + 2, (x, y) => {
    const across = Math.abs(x + 0.5 - (width + 4) / 2);
    const outside = Math.hypot(across, Math.max(9 - y, 0) * ((width + 4) / 18)) - width / 2;
    if (outside > 2) return undefined;
    if (y >= height) return ROCK[y === height ? 5 : 3];
    if (outside > 0) return tone(ROCK, y % 4 === 3 ? 2 : 5 - hash(x >> 2, y >> 2) * 1.5);
    if (outside > -1 || (width > 16 && across < 1)) return TIMBER[0];
    if (x === width - 1 && y === height - 8) return STRAW[6];
    if ((y === 9 || y === height - 4) && x < width - 4) return tones[1];
    return outside > -2 && y < 9 ? tones[1] : leaf(x, y);
  });
}

/** A stack whose foot is at this row. */
export function chimney(picture: Picture, left: number, foot: number): void {
  const stack = new Picture(12, 19).rect(2, 6, 8, 12, masonry());
  castShadow(stack, 8, 6, 2, 12, 0.3);
  castShadow(stack, 2, 7, 8, 1);
  stack
    .rect(1, 4, 10, 3, (_, y) => tone(ROCK, 6 - y * 1.3))
    .rect(4, 1, 4, 4, (x, y) => CLAY[y === 0 ? 1 : x < 2 ? 5 : 3]);
  castShadow(picture, left + 11, foot - 8, 3, 9).draw(stack.outline(ROCK[0]), left, foot - 19);
}

/** A climber that spreads as it goes up from the ground. */
export function ivy(picture: Picture, middle: number, height: number, flowers?: Tones): void {
  for (let step = 0; step < height * 0.9; step++) {
    const up = (step / 0.9) | 0;
    const x = Math.round(middle + (hash(step, middle) - 0.5) * (5 + up * 0.35));
    const y = picture.height - 5 - up;
    picture.draw(spray(OAK, 2.6 + hash(step, 1) * 2.4, step), x - 2, y);
    if (flowers && step % 3 === 0) picture.rect(x - 1, y + 2, 2, 2, (across, down) => tone(flowers, 5 - across - down));
  }
}

/** So many swags of little flags, each of this span. */
export function bunting(picture: Picture, left: number, top: number, swags: number, span: number): void {
  for (let x = 0; x < swags * span; x++) {
    const y = top + Math.round(3 * Math.sin((Math.PI * (x % span)) / span));
    const cloth = [CLAY, STRAW, VERDIGRIS, BLOSSOM][Math.floor(x / 5) % 4]!;
    picture.rect(left + x, y, 1, [2, 4, 5, 3, 1][x % 5]!, (_, down) => (down ? cloth[x % 5 < 3 ? 4 : 3] : TIMBER[2]));
  }
}

/** Striped cloth with a scalloped hem. */
export function awning(width: number, height: number, tones: Tones): Picture {
  return new Picture(width, height).paint((x, y) => {
    const stripe = Math.floor(x / 4) % 2 ? LIMEWASH : tones;
    if (y === height - 1 && (x % 4 === 0 || x % 4 === 3)) return undefined;
    const light = y >= height - 3 ? -0.8 : y === height - 4 ? 1 : y < 2 ? -0.6 : 0.2;
    return tone(stripe, (stripe === LIMEWASH ? 5 : 3.5) + light);
  });
}
