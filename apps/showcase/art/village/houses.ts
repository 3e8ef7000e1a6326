import { tone } from '../drawing/palette.js';
import { type Brush, Picture } from '../drawing/picture.js';
import { CELL } from '../tiles/tile.js';
import { awning, bunting, casement, chimney, door, ivy, porthole } from './joinery.js';
import {
  AMBER,
  BLOSSOM,
  CLAY,
  LIMEWASH,
  PLUM,
  ROCK,
  ROSEWASH,
  SLATE,
  STRAW,
  TIMBER,
  VERDIGRIS,
  type Tones,
  castShadow,
} from './palette.js';
import { type Covering, type Roof, gabledRoof, pitchedRoof, scales, slates, thatch } from './roofs.js';
import { beam, boards, brace, masonry, plaster, post } from './walls.js';

/** In pixels: how far a roof overhangs each side of its walls. */
const OVERHANG = 4;

/** A picture of so many cells, with a wall on a stone plinth. A gable of this slope rises from the row `eave`. */
function shell(columns: number, rows: number, wall: Brush, eave: number, slope = 0): Picture {
  const picture = new Picture(columns * CELL, rows * CELL);
  const { width, height } = picture;
  const plinth = masonry();
  return picture.paint((x, y) => {
    const fromEnd = Math.min(x, width - 1 - x);
    if (fromEnd < OVERHANG || y < eave - Math.round(fromEnd * slope)) return undefined;
    if (fromEnd === OVERHANG || y === height - 1) return TIMBER[0];
    return y >= height - 6 ? plinth(x, y - height + 6) : wall(x, y);
  });
}

function roofOf({ width }: Picture, eave: number, length: number, tones: Tones, covering: Covering): Roof {
  return { left: 0, width, eave, length, tones, covering };
}

/** Posts at these places and at both ends, from a row down to the plinth. */
function frame(picture: Picture, top: number, posts: readonly number[]): void {
  for (const x of [OVERHANG + 1, ...posts, picture.width - OVERHANG - 4])
    post(picture, x, top, picture.height - 6 - top);
  beam(picture, OVERHANG + 1, top, picture.width - 2 * OVERHANG - 2);
}

function dormer(picture: Picture, left: number, foot: number, tones: Tones): void {
  castShadow(picture, left + 18, foot - 16, 4, 17);
  picture.rect(left + 2, foot - 17, 16, 17, (x, y) => (x % 15 === 0 || y === 16 ? tones[0] : TIMBER[4]));
  casement(picture, left + 5, foot - 11);
  gabledRoof(picture, { left, width: 20, eave: foot - 10, length: 11, tones, covering: slates }, 0.75);
}

function inn(): Picture {
  const picture = shell(8, 7, plaster(LIMEWASH), 58);
  for (const [x, across] of [
    [8, 8],
    [118, -8],
    [51, -6],
    [75, 6],
  ] as const)
    brace(picture, x, 63, across, 18);
  frame(picture, 60, [42, 83]);
  beam(picture, 5, 81, 118);
  for (const x of [24, 59, 94]) casement(picture, x, 66, x === 59 ? undefined : VERDIGRIS, x === 59 ? STRAW : BLOSSOM);
  for (const x of [20, 98]) casement(picture, x, 90, VERDIGRIS, AMBER);
  door(picture, 54, TIMBER, 20, 24);
  ivy(picture, 116, 44);
  bunting(picture, 8, 83, 3, 35);
  pitchedRoof(picture, roofOf(picture, 58, 45, CLAY, scales));
  for (const x of [24, 84]) dormer(picture, x, 50, CLAY);
  chimney(picture, 58, 20);
  return picture;
}

function bakery(): Picture {
  const picture = shell(5, 7, plaster(LIMEWASH), 78, 0.75);
  post(picture, 38, 50, 10);
  beam(picture, 27, 58, 26);
  brace(picture, 27, 61, -9, 16);
  brace(picture, 51, 61, 9, 16);
  frame(picture, 77, [46]);
  casement(picture, 35, 63, undefined, CLAY);
  door(picture, 55, CLAY, 13);
  picture.rect(11, 88, 32, 15, (x, y) => (y % 7 === 0 && y > 0 ? TIMBER[5] : TIMBER[x % 31 === 0 ? 2 : 0]));
  const loaf = Picture.fromRows(['.hlhl.', 'llllld', '.dddd.'], { h: STRAW[6], l: AMBER[4], d: AMBER[2] });
  for (let at = 0; at < 8; at++) picture.draw(loaf, 13 + (at % 4) * 7, at < 4 ? 92 : 99);
  picture.draw(awning(36, 10, CLAY), 9, 81);
  gabledRoof(picture, roofOf(picture, 78, 46, SLATE, slates), 0.75);
  chimney(picture, 50, 23);
  return picture;
}

function thatchedCottage(wash: Tones, paint: Tones, flowers: Tones): Picture {
  const picture = shell(6, 6, plaster(wash), 62);
  frame(picture, 62, []);
  for (const x of [18, 68]) casement(picture, x, 72, paint, flowers);
  door(picture, 41, paint);
  ivy(picture, 10, 22, flowers);
  pitchedRoof(picture, roofOf(picture, 64, 48, STRAW, thatch), 13);
  chimney(picture, 62, 24);
  return picture;
}

function weaversHouse(): Picture {
  const picture = shell(4, 7, plaster(ROSEWASH), 66, 1);
  frame(picture, 65, []);
  beam(picture, 5, 83, 54);
  porthole(picture, 27, 49);
  for (const x of [15, 39]) casement(picture, x, 70, undefined, PLUM);
  casement(picture, 38, 91, SLATE);
  door(picture, 14, SLATE, 13, 21);
  gabledRoof(picture, roofOf(picture, 66, 34, VERDIGRIS, scales), 1);
  return picture;
}

function mill(): Picture {
  const picture = shell(6, 7, masonry(LIMEWASH), 64);
  beam(picture, 5, 66, 86);
  for (const x of [44, 72]) casement(picture, x, 72, CLAY);
  casement(picture, 72, 91, CLAY, STRAW);
  door(picture, 45, TIMBER);
  pitchedRoof(picture, roofOf(picture, 64, 46, PLUM, slates));
  dormer(picture, 22, 56, PLUM);
  chimney(picture, 70, 26);
  ivy(picture, 32, 30);
  return picture;
}

function barn(): Picture {
  const picture = shell(5, 6, boards(CLAY), 64, 0.5);
  const trim = (left: number, top: number, width: number, height: number, inside: Brush): Picture =>
    picture.rect(left, top, width, height, (x, y) =>
      x < 2 || y < 2 || x >= width - 2 ? LIMEWASH[(x + y) % 9 ? 4 : 3] : inside(x, y),
    );
  const planks = boards(CLAY, 3);
  for (const left of [23, 39])
    trim(left, 70, 18, 25, (x, y) =>
      Math.abs(Math.abs(x - 8.5) - Math.abs(y - 13) * 0.6) < 1 ? LIMEWASH[4] : planks(x, y),
    );
  trim(33, 54, 14, 12, (x, y) => (y > 6 + (x % 3) ? tone(STRAW, 3 + ((x + y) % 3)) : TIMBER[0]));
  gabledRoof(picture, roofOf(picture, 64, 42, SLATE, slates), 0.5);
  return picture;
}

function belfry(): Picture {
  const picture = shell(3, 8, masonry(), 44);
  picture.rect(16, 50, 16, 19, (x, y) => (Math.hypot(x - 7.5, Math.max(7 - y, 0)) < 8 ? ROCK[0] : undefined));
  const bell = ['...hl...', '..hlld..', '..hlld..', '.hllldd.', '.hllldd.', 'hllllddd', '...dd...'];
  picture.draw(Picture.fromRows(bell, { h: STRAW[6], l: STRAW[4], d: STRAW[2] }), 20, 56);
  castShadow(picture, 5, 72, 38, 2).rect(5, 69, 38, 3, (_, y) => tone(ROCK, 6 - y));
  picture.ellipse(24, 86, 9, 9, TIMBER[1]).ellipse(24, 86, 7.5, 7.5, LIMEWASH[5]);
  picture.rect(24, 81, 1, 6, TIMBER[0]).rect(24, 86, 4, 1, TIMBER[0]);
  door(picture, 17, VERDIGRIS);
  ivy(picture, 12, 26);
  pitchedRoof(picture, roofOf(picture, 44, 40, SLATE, scales), 17);
  return picture;
}

export const HOUSES = {
  inn: inn(),
  bakery: bakery(),
  cottage: thatchedCottage(LIMEWASH, SLATE, BLOSSOM),
  farmhouse: thatchedCottage(ROSEWASH, VERDIGRIS, AMBER),
  weaver: weaversHouse(),
  mill: mill(),
  barn: barn(),
  belfry: belfry(),
};
