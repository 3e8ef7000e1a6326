// A person from five sides. `people.ts` gives the characters their colours, and mirrors the other three.

export interface Figure {
  /** From the brow to the belt. */
  readonly body: readonly string[];
  /** Arms and legs, drawn over the body from the shoulders down: standing, and on each foot. */
  readonly limbs: readonly [readonly string[], readonly string[], readonly string[]];
}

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

export const DOWN: Figure = {
  body: [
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

export const UP: Figure = {
  body: [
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

export const RIGHT: Figure = {
  body: [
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

const SLANT_LIMBS: Figure['limbs'] = [
  [
    '....B.......n...',
    '...Bb.......n...',
    '...ss.......S...',
    '...sS...........',
    '................',
    '.....ww..ww.....',
    '.....Hh..Hhh....',
    '.....HHh.hhh....',
  ],
  [
    '....B.......n...',
    '....Bss.....S...',
    '.....sS.........',
    '................',
    '................',
    '.....ww..ww.....',
    '....Hh....ww....',
    '....hh....Hh....',
    '..........HHh...',
  ],
  [
    '...BB.......n...',
    '..Bb........sS..',
    '..ss........SS..',
    '..sS............',
    '................',
    '......ww.ww.....',
    '......ww.Hhh....',
    '......Hh........',
    '......HHh.......',
  ],
];

export const DOWN_RIGHT: Figure = {
  body: [
    '...hhhHHhhHHh...',
    '...HHHSSSSSSS...',
    '...HHHsesssesS..',
    '...hHSsesssesS..',
    '....hhpsssssS...',
    '......SssssS....',
    '....GGGGGGgg....',
    '....BBbbbGgn....',
    '....Bbbbbbgn....',
    '....hhhhGGhh....',
    '....Bbbbbbbn....',
    '....bbnnnnnn....',
  ],
  limbs: SLANT_LIMBS,
};

export const UP_RIGHT: Figure = {
  body: [
    '...hhhhhhhhhh...',
    '...HHHHHHHhhS...',
    '...HlHHlHHhsS...',
    '...HHHHHhHSsS...',
    '....hHhHhhsS....',
    '.....hSSSSS.....',
    '....GGGGGggg....',
    '....BGgbbbbn....',
    '....BBgbbbbn....',
    '....hhhhhhhh....',
    '....BBbbbbbn....',
    '....bbbnnnnn....',
  ],
  limbs: SLANT_LIMBS,
};
