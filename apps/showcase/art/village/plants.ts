import { hash } from '../drawing/noise.js';
import { tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { type Bough, foliage, rim, sprinkle } from './foliage.js';
import { AMBER, BLOSSOM, CLAY, FIR, LIME, LIMEWASH, OAK, PLUM, STRAW, TIMBER, TURF, type Tones } from './palette.js';

const SIZE = 32;

/** A picture of the plants' size, with a smaller one standing in the middle of its foot. */
function planted(picture: Picture): Picture {
  return new Picture(SIZE, SIZE).draw(picture, (SIZE - picture.width) >> 1, SIZE - picture.height);
}

/** Capitals are petals from the lightest down, and digits are tones of the leaves. */
function sketch(rows: readonly string[], petals: Tones = LIMEWASH): Picture {
  const leaves = Object.fromEntries(OAK.map((colour, index) => [index, colour]));
  const heart = { y: STRAW[5], b: TIMBER[2], k: TIMBER[1] };
  return Picture.fromRows(rows, {
    ...leaves,
    ...heart,
    A: petals[6],
    B: petals[5],
    C: petals[4],
    D: petals[3],
    E: petals[2],
  });
}

function bush(tones: Tones, radius: number, seed: number, petals?: Tones): Picture {
  const foot = SIZE - 2;
  const boughs: Bough[] = [
    [16, foot - radius * 0.85, radius * 0.72],
    [16 + radius * 0.42, foot - radius * 0.48, radius * 0.56],
    [16 - radius * 0.42, foot - radius * 0.48, radius * 0.56],
  ];
  const picture = foliage(new Picture(SIZE, SIZE), boughs, tones, seed);
  if (petals) sprinkle(picture, sketch(['.BC.', 'BABD', '.CD.'], petals), 5, seed);
  return rim(picture, tones);
}

/** Stems of about this height that fan out from one root, each with a head. */
function clump(count: number, height: number, seed: number, head?: Picture): Picture {
  const picture = new Picture(SIZE, SIZE);
  const stem = (lean: number, length: number, brightness: number): number => {
    const at = (up: number): number => Math.round(16 + lean * (0.6 + 0.6 * (up / length) ** 2));
    for (let up = 0; up < length; up++)
      picture.rect(at(up), SIZE - 1 - up, up < length * 0.55 ? 2 : 1, 1, (x) =>
        tone(OAK, brightness + (up / length) * 2.4 - x),
      );
    return at(length);
  };
  for (let index = 0; index < count; index++) {
    const lean = (index - (count - 1) / 2) * (head ? head.width * 0.5 + 1.5 : 2);
    const length = Math.round(height * (index % 2 ? 1 : 0.65) + hash(index, seed) * 3);
    const x = stem(lean, length, 2.6);
    if (head) picture.draw(head, x - (head.width >> 1), SIZE - length - head.height + 1);
  }
  for (let leaf = -2; leaf <= 2; leaf++) stem(leaf * 2.6, 4 + Math.floor(hash(leaf, seed) * 3), 3.2);
  return picture;
}

const SPIRE = ['.A.', '.BC', 'BC.', 'ABD', 'BDE', 'CBD', '.DE'];
const CUP = ['B.BC', 'BBCD', 'BCCD', '.DD.'];
const DAISY = ['.AB.', 'AyyB', 'ByyC', '.CC.'];

// prettier-ignore
const SUNFLOWER = [
  '...A.B...', '.ABBABBC.', '.BBbbbCC.', 'ABbbkbkCD', '.BbkbkkC.', 'BCbbkkkDD', '.CCkkkDD.', '.CDCDDDD.', '...D2D...',
  '....3....', '.54.3....', '54433....', '.32.3.45.', '....34433', '....3.32.', '....3....', '.54.3....', '44333....',
  '.2..3.44.', '....3332.', '....3....', '...322...',
];

// prettier-ignore
const PUMPKIN = [
  '.....33.45..', '...EE2EE443.', '.EBCDBCDCDE.', 'EBCDBACDCDDE', 'EBCDBBCDCDDE', 'ECCDCCCDDEDE', 'EDCEDCDEDEEE', '.EDEDDDEEEE.',
  '..kkkkkkkk..',
];

// prettier-ignore
const CABBAGE = ['...2222...', '.22566522.', '2545665443', '2455554342', '1344443321', '1233232221', '.11111111.'];

const TOADSTOOLS = ['..DCD.....', '.DyCCD....', 'DCCCyDE...', '.EEEEE.CD.', '..yy..CyDE', '..yy...y..', '.3yy4.3y4.'];

export const PLANTS = {
  bush: bush(OAK, 13, 1),
  paleBush: bush(LIME, 11, 2),
  roses: bush(OAK, 11, 3, BLOSSOM),
  hydrangea: bush(OAK, 11, 4, PLUM),
  elder: bush(OAK, 13, 5, LIMEWASH),
  lupins: clump(4, 7, 1, sketch(SPIRE, PLUM)),
  foxgloves: clump(3, 9, 2, sketch(SPIRE, BLOSSOM)),
  tulips: clump(4, 6, 3, sketch(CUP, CLAY)),
  buttercups: clump(4, 5, 4, sketch(CUP, STRAW)),
  daisies: clump(3, 6, 5, sketch(DAISY)),
  reeds: clump(4, 14, 6, sketch(['.5', 'bk', 'bk', 'bk', 'kk'])),
  tussock: clump(5, 8, 7),
  sunflower: planted(sketch(SUNFLOWER, AMBER)),
  pumpkin: planted(sketch(PUMPKIN, AMBER)),
  cabbage: planted(sketch(CABBAGE)),
  toadstools: planted(sketch(TOADSTOOLS, CLAY)),
};

/** A cell of small flowers that lie in the grass. */
export function flowerPatch(petals: Tones, seed: number): Picture {
  const picture = new Picture(16, 16);
  for (let at = 0; at < 4; at++) {
    const rows = hash(at, seed) < 0.5 ? ['.A.', 'AyB', 'gBg'] : ['AB', 'gg'];
    const flower = Picture.fromRows(rows, { A: petals[6], B: petals[5], y: AMBER[4], g: TURF[2] });
    picture.draw(
      flower,
      1 + (at % 2) * 7 + Math.floor(hash(at, seed, 1) * 5),
      1 + (at >> 1) * 7 + Math.floor(hash(at, seed, 2) * 5),
    );
  }
  return picture;
}

/** A cell of lily pads, perhaps with a flower. */
export function lilies(isInFlower: boolean): Picture {
  const picture = new Picture(16, 16);
  for (const [x, y, radius] of [
    [6, 6, 4.5],
    [11, 12, 3],
  ] as const) {
    picture.ellipse(x, y + 1, radius, radius * 0.7, FIR[2]);
    picture.ellipse(x, y, radius, radius * 0.7, (across, down) =>
      across > 0 && Math.abs(down - across * 0.6) < 0.2 ? undefined : tone(OAK, 4.3 - across * 0.6 - down * 0.6),
    );
  }
  return isInFlower ? picture.draw(sketch(['.A.B.', 'BAyBC', '.CDD.'], BLOSSOM), 3, 3) : picture;
}
