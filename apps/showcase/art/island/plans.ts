// What is built on the island. `legend.ts` says what each character is; a space leaves the cell alone.
import { BLUE, GOLD, RED, type Ramp } from '../drawing/palette.js';

export interface Plan {
  readonly column: number;
  readonly row: number;
  readonly cells: readonly string[];
}

/** A building under one roof. */
export interface Building {
  readonly kind: 'cottage' | 'tower';
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
  readonly roof: Ramp;
}

/** In cells: on the road from the pier, looking across the square at the gate of the keep. */
export const START = { x: 26.5, y: 36.5 };

const KEEP: Plan = {
  column: 18,
  row: 7,
  cells: [
    '   ##o#B#B#o##   ',
    '   ..#f.*.f#.c   ',
    '   ..B..|..B..   ',
    ' #...#..|..#...# ',
    ' o.#....|....#.o ',
    ' #.v#B#.|.#B#v.# ',
    ' v.....f|f.....# ',
    ' #.##o#.|.#o#.## ',
    ' o.#b...|...#..r ',
    '   .....|.....   ',
    '   #o  .|.  o#   ',
    '       .|.       ',
    '       f f       ',
  ],
};

const GARDEN: Plan = {
  column: 36,
  row: 18,
  cells: [
    'HHHHHHHHHHH',
    'H,,,,,H,,cH',
    'H,HHH,H,HHH',
    'H,Ht,,,tH,H',
    ',,H,,P,,H,H',
    'H,Hu,,,u,,H',
    'H,HHHHHHH,H',
    'H,,,,,,H,,H',
    'HHHHH,HHHHH',
    '    l l    ',
  ],
};

const RUINS: Plan = {
  column: 8,
  row: 13,
  cells: [' rRRr r', ' R.c..R', ' r....i', ' I...  ', '  i  I '],
};

const VILLAGE: Plan = {
  column: 14,
  row: 21,
  cells: [
    '         P     P          ',
    '                          ',
    '                          ',
    '          t   t           ',
    '          l   l           ',
    '                          ',
    '                          ',
    '   A                  A   ',
    '                          ',
    '         b      P         ',
    '          W               ',
    '         b            b   ',
    '                          ',
    '                          ',
    '       tul     lut        ',
    '        P     s   kkqq    ',
    '                  kkqq  A ',
    '                          ',
  ],
};

const PIER: Plan = {
  column: 25,
  row: 39,
  cells: ['    b', ' ==', ' ==', ' ==', ' ==', ' =='],
};

export const PLANS: readonly Plan[] = [KEEP, GARDEN, RUINS, VILLAGE, PIER];

const tower = (column: number, row: number, size: number): Building => {
  return { kind: 'tower', column, row, columns: size, rows: size, roof: BLUE };
};
const cottage = (column: number, row: number, columns: number, roof: Ramp): Building => {
  return { kind: 'cottage', column, row, columns, rows: 3, roof };
};

export const BUILDINGS: readonly Building[] = [
  tower(18, 7, 3),
  tower(32, 7, 3),
  tower(18, 16, 3),
  tower(32, 16, 3),
  tower(23, 17, 2),
  tower(28, 17, 2),
  cottage(18, 30, 5, RED),
  cottage(31, 30, 5, GOLD),
  cottage(19, 22, 4, GOLD),
  cottage(30, 22, 4, RED),
  cottage(12, 32, 4, BLUE),
];
