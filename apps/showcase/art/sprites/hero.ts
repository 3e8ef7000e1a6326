import { BLUE, GOLD, INK, PINK, RED, SKIN, WHITE, WOOD } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';

// prettier-ignore
const LEGEND = {
  R: RED[3], r: RED[2], d: RED[1], w: WHITE,
  s: SKIN[3], S: SKIN[2], p: PINK[2], e: INK,
  B: BLUE[3], b: BLUE[2], n: BLUE[1], G: GOLD[3], g: GOLD[2],
  l: WOOD[3], H: WOOD[2], h: WOOD[1],
};

interface Figure {
  /** From the cap to the belt. */
  readonly body: readonly string[];
  /** Arms and legs, drawn over the body from the shoulders down: standing, and on each foot. */
  readonly limbs: readonly [readonly string[], readonly string[], readonly string[]];
}

const SHOULDERS = 14;

const FRONT_LIMBS: Figure['limbs'] = [
  [
    '...B........n...',
    '..Bb........bn..',
    '..ss........sS..',
    '..sS........SS..',
    '................',
    '.....ww..ww.....',
    '.....Hh..Hh.....',
    '....HHh..Hhh....',
  ],
  [
    '...B........n...',
    '..ss........bn..',
    '..sS........bn..',
    '............sS..',
    '............SS..',
    '.....ww..Hh.....',
    '.....ww..hh.....',
    '.....Hh.........',
    '....HHh.........',
  ],
  [
    '...B........n...',
    '..Bb........sS..',
    '..Bb........SS..',
    '..ss............',
    '..sS............',
    '.....Hh..ww.....',
    '.....hh..ww.....',
    '.........Hh.....',
    '.........Hhh....',
  ],
];

const DOWN: Figure = {
  body: [
    '.............w..',
    '.....RRRrr..ww..',
    '....RRRRrrrww...',
    '...RRRrrrrrwd...',
    '...GGGGGggggg...',
    '..RRrrrrrrrrdd..',
    '...hhHHhhHhhh...',
    '...HSSSSSSSSh...',
    '...HsessssesH...',
    '...SsessssesS...',
    '....pssssssp....',
    '.....SssssS.....',
    '....GGGGGggg....',
    '....BBbbGgbn....',
    '....Bbbbbgbn....',
    '....hhhGGhhh....',
    '....Bbbbbbbn....',
    '....bbnnnnnn....',
  ],
  limbs: FRONT_LIMBS,
};

const UP: Figure = {
  body: [
    '..w.............',
    '..ww..RRrrr.....',
    '...wwRRRrrrr....',
    '...RwRrrrrrrd...',
    '...GGGGGggggg...',
    '..RRrrrrrrrrdd..',
    '...hhhhhhhhhh...',
    '...HHHHHHHHhh...',
    '...HlHHlHHHhh...',
    '...SHHHHHhHhS...',
    '....hHhHhhhh....',
    '.....SSSSSS.....',
    '....GGGGGggg....',
    '....BBBGgbbn....',
    '....BBbbgbbn....',
    '....hhhhhhhh....',
    '....BBbbbbbn....',
    '....bbbnnnnn....',
  ],
  limbs: FRONT_LIMBS,
};

const RIGHT: Figure = {
  body: [
    '..w.............',
    '..ww..RRRr......',
    '...wwRRRrrr.....',
    '....wRrrrrrd....',
    '....GGGGgggg....',
    '...RRrrrrrrrrd..',
    '....hhhhhHHh....',
    '....HHHhSSSS....',
    '....HHHsssesS...',
    '....hHSsssess...',
    '.....hhsspss....',
    '.......Ssss.....',
    '....GGGGGgg.....',
    '...ggBbbbbb.....',
    '.....Bbbbbb.....',
    '.....hhhhhG.....',
    '.....Bbbbbn.....',
    '.....bbnnnn.....',
  ],
  limbs: [
    [
      '.......BB.......',
      '.......BB.......',
      '.......ss.......',
      '.......sS.......',
      '................',
      '.......ww.......',
      '.......Hh.......',
      '.......HHh......',
    ],
    [
      '.......BB.......',
      '........BBss....',
      '..........sS....',
      '................',
      '................',
      '.....ww..ww.....',
      '...hhw....ww....',
      '...hh.....Hh....',
      '..........HHh...',
    ],
    [
      '......BB........',
      '.....BB....S....',
      '....ss.....S....',
      '....sS..........',
      '................',
      '.....ww..ww.....',
      '...HHw....ww....',
      '...Hh.....hh....',
      '..........hhh...',
    ],
  ],
};

/** `sink` lowers the head and shoulders for a breath; a stride lifts the whole figure by a pixel. */
function pose({ body, limbs }: Figure, stance: 0 | 1 | 2, sink = 0): Picture {
  const top = stance === 0 ? 2 : 1;
  const figure = Picture.fromRows(body, LEGEND);
  return new Picture(16, 24)
    .draw(figure.crop(0, SHOULDERS - 1, 16, 5), 0, top + SHOULDERS - 1)
    .draw(Picture.fromRows(limbs[stance], LEGEND), 0, top + SHOULDERS - 1)
    .draw(figure.crop(0, 0, 16, SHOULDERS - 1), 0, top + sink)
    .outline(INK);
}

function frames(figure: Figure): Picture[] {
  return [pose(figure, 0), pose(figure, 0, 1), pose(figure, 1), pose(figure, 0), pose(figure, 2), pose(figure, 0)];
}

/** A row each for down, left, right and up: two frames of standing, then four of walking. */
export function heroSheet(): Picture {
  const left = frames(RIGHT).map((frame) => frame.mirrored());
  return Picture.sheet([...frames(DOWN), ...left, ...frames(RIGHT), ...frames(UP)], 6);
}
