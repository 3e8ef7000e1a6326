import { hash, noise } from '../drawing/noise.js';
import { tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { foliage, sprinkle } from './foliage.js';
import { gabledRoof, pitchedRoof, scales } from './roofs.js';
import { AMBER, BLOSSOM, CLAY, LIMEWASH, OAK, ROCK, SLATE, STRAW, STREAM, TIMBER, castShadow } from './palette.js';
import { boards, masonry, post } from './walls.js';

/** What is drawn on a picture of the props' size, with an outline. Its foot is in the middle of row 46. */
function prop(draw: (picture: Picture) => unknown): Picture {
  const picture = new Picture(32, 48);
  draw(picture);
  return picture.outline(TIMBER[0]);
}

function plank(picture: Picture, left: number, top: number, width: number, height = 3): Picture {
  return picture.rect(left, top, width, height, (x, y) =>
    tone(TIMBER, y === 0 ? 5.4 : y === height - 1 ? 2.6 : 4.2 + noise(x / 4, y, top) * 0.7),
  );
}

const LANTERN = [
  '....ii....',
  '..iIIiii..',
  'iIIIiiiiii',
  '.iAABiBCi.',
  '.iAABiBCi.',
  '.iABBiBCi.',
  '..iBBiCi..',
  '..iiiiii..',
  '...Iiii...',
];

function lamp(picture: Picture): void {
  picture.rect(15, 18, 2, 29, (x) => SLATE[x ? 1 : 3]).rect(14, 41, 4, 6, (x) => tone(SLATE, 3 - x * 0.7));
  picture.rect(13, 45, 6, 2, (x) => tone(SLATE, 3 - x * 0.4)).rect(12, 24, 8, 1, SLATE[2]);
  picture.draw(
    Picture.fromRows(LANTERN, { I: SLATE[4], i: SLATE[1], A: 0xfff6c8ff, B: 0xffdf7cff, C: 0xf8b84cff }),
    11,
    12,
  );
}

function well(picture: Picture): void {
  const stone = masonry();
  picture.rect(3, 33, 26, 14, (x, y) =>
    y < 7.5 + 6.5 * Math.sqrt(1 - ((x - 12.5) / 13) ** 2) ? stone(x, y) : undefined,
  );
  castShadow(picture, 23, 33, 6, 14, 0.3);
  picture.ellipse(16, 32, 13, 5.5, (across, down, x) => tone(ROCK, x % 6 === 1 ? 4 : 5.4 - across * 0.6 + down * 0.3));
  picture.ellipse(16, 31.5, 9.5, 3.2, (_, down) => (down < 0 ? ROCK[0] : STREAM[1]));
  for (const x of [4, 25]) post(picture, x, 14, 20);
  plank(picture, 2, 20, 28, 2)
    .rect(13, 19, 6, 4, (x) => STRAW[x % 2 ? 2 : 4])
    .rect(16, 23, 1, 3, STRAW[3]);
  picture.rect(14, 26, 5, 5, (x, y) => (y === 2 ? SLATE[2] : tone(TIMBER, 5 - x * 0.5)));
  pitchedRoof(picture, { left: 2, width: 28, eave: 17, length: 15, tones: CLAY, covering: scales }, 9);
}

function barrel(picture: Picture): void {
  picture.rect(9, 33, 14, 14, (x, y) => {
    const across = (x - 6.5) / (y < 2 || y > 11 ? 6 : 7);
    if (Math.abs(across) > 1) return undefined;
    const hoop = Math.round(y + across * across * 1.5);
    return hoop === 5 || hoop === 11
      ? tone(ROCK, 2.4 - across * 1.5)
      : tone(TIMBER, 3.7 - across * 1.3 - Number(x % 3 === 2));
  });
  picture.ellipse(16, 33, 6, 3, TIMBER[5]).ellipse(16, 33, 4.6, 2, (_, down) => TIMBER[down < 0 ? 2 : 4]);
}

function crate(picture: Picture): void {
  picture.rect(9, 33, 14, 5, TIMBER[1]);
  const apple = Picture.fromRows(['hr.', 'rrd', 'rdd'], { h: CLAY[6], r: CLAY[3], d: CLAY[2] });
  for (let at = 0; at < 8; at++) picture.draw(apple, 10 + (at % 4) * 3, 31 + (at >> 2) * 3 + (at % 2));
  for (const top of [38, 41, 44]) plank(picture, 9, top, 14);
  for (const left of [9, 21]) picture.rect(left, 37, 2, 10, (x) => TIMBER[5 - x]);
}

function bench(picture: Picture): void {
  for (const x of [6, 23]) post(picture, x, 31, 16);
  for (const top of [31, 35]) plank(picture, 4, top, 24);
  plank(picture, 3, 40, 26, 4);
}

function signpost(picture: Picture): void {
  post(picture, 15, 24, 23);
  plank(picture, 9, 26, 15, 5).rect(24, 27, 1, 3, TIMBER[4]).rect(25, 28, 1, 1, TIMBER[4]);
  plank(picture, 9, 33, 14, 5).rect(8, 34, 1, 3, TIMBER[4]).rect(7, 35, 1, 1, TIMBER[4]);
  for (const y of [28, 35]) picture.rect(11, y, 10, 1, (x) => (hash(x, y) < 0.7 ? TIMBER[1] : undefined));
}

function haystack(picture: Picture): void {
  picture
    .rect(15, 19, 2, 6, TIMBER[3])
    .ellipse(16, 44, 13, 21, (across, down, x, y) =>
      y > 46
        ? undefined
        : tone(STRAW, 3.6 - across * 1.2 - down - Number((y + hash(x >> 1) * 3) % 8 < 1.5) + noise(x, y / 4, 1)),
    );
}

// prettier-ignore
const SCARECROW = [
  '........HHHh........', '.......HHHHhh.......', '.......rrrrrr.......', '....HHHHHHhhhhhh....', '.......ssssSS.......',
  '.......sksskS.......', '.......ssssSS.......', '........skkS........', 'H.BBBBBBrrrrbbbbbb.h', 'HHBBBBBBBrrbbbbbbbhh',
  'H.bbbbBBBBrbbbnnnn.h', '......BBBBBbbb......', '......BrrBBbbb......', '......BrrBbbbn......', '......hhhhhhhh......',
  '......BBbBbnbn......', '......H.Hh.h.h......',
];

function scarecrow(picture: Picture): void {
  post(picture, 15, 34, 13);
  const cloth = { B: SLATE[4], b: SLATE[3], n: SLATE[2], r: CLAY[3], s: LIMEWASH[4], S: LIMEWASH[2] };
  picture.draw(Picture.fromRows(SCARECROW, { ...cloth, H: STRAW[5], h: STRAW[3], k: TIMBER[1] }), 6, 20);
}

function boulder(picture: Picture): void {
  for (const [x, y, radius] of [
    [14, 42, 8],
    [23, 45, 4],
  ] as const) {
    picture.ellipse(x, y, radius, radius * 0.85, (across, down, atX, atY) => {
      const light = 3.3 - across * 1.1 - down * 1.5 + noise(atX / 3, atY / 3, 1) * 0.8;
      return atY > 46
        ? undefined
        : down + noise(atX / 2, 0, 2) * 0.3 < -0.55
          ? tone(OAK, light - 0.5)
          : tone(ROCK, light);
    });
  }
}

function logs(picture: Picture): void {
  for (const [x, y] of [
    [7, 44],
    [13, 44],
    [19, 44],
    [25, 44],
    [10, 39],
    [16, 39],
    [22, 39],
    [13, 34],
    [19, 34],
  ] as const)
    picture
      .ellipse(x, y, 3.5, 3.2, TIMBER[2])
      .ellipse(x, y, 2.4, 2.2, TIMBER[6])
      .rect(x - 1, y - 1, 2, 1, TIMBER[4]);
}

function planter(picture: Picture): void {
  foliage(picture, [[16, 35, 7]], OAK, 3);
  sprinkle(picture, Picture.fromRows(['AB', 'BC'], { A: BLOSSOM[6], B: BLOSSOM[4], C: BLOSSOM[2] }), 3, 1);
  picture.rect(11, 40, 10, 7, (x, y) =>
    y > 3 && x % 9 === 0 ? undefined : tone(CLAY, (y === 2 ? 3 : y ? 4.6 : 6) - x * 0.22),
  );
}

function dovecote(picture: Picture): void {
  post(picture, 15, 26, 21);
  picture.rect(10, 14, 13, 13, boards(LIMEWASH)).ellipse(16.5, 22, 2, 2.5, TIMBER[0]);
  plank(picture, 8, 26, 17, 2);
  gabledRoof(picture, { left: 7, width: 19, eave: 20, length: 7, tones: AMBER, covering: scales }, 1);
}

export const PROPS = {
  lamp: prop(lamp),
  well: prop(well),
  barrel: prop(barrel),
  crate: prop(crate),
  bench: prop(bench),
  signpost: prop(signpost),
  haystack: prop(haystack),
  scarecrow: prop(scarecrow),
  boulder: prop(boulder),
  logs: prop(logs),
  planter: prop(planter),
  dovecote: prop(dovecote),
};
