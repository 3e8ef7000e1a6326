// What is built on the island. `legend.ts` says what each character is; a space leaves the cell alone.
import { BLUE, GOLD, RED, type Ramp } from '../drawing/palette.js';

export interface Plan {
  readonly column: number;
  readonly row: number;
  readonly cells: readonly string[];
}

/** A building under one roof. */
export interface Building {
  readonly kind: 'cottage' | 'tower' | 'donjon' | 'gatepost';
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
  readonly roof: Ramp;
}

/** The pier, the high street and the gate of the keep line up on this. */
export const GATE_COLUMN = 26;

/** In cells: on the road from the pier, looking across the square at the gate of the keep. */
export const START = { x: GATE_COLUMN + 0.5, y: 36.5 };

const KEEP: Plan = {
  column: 18,
  row: 7,
  cells: [
    '   ##o#   #o##   ',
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

// prettier-ignore
const RUINS: Plan = {
  column: 8,
  row: 13,
  cells: [
    ' rRRr r',
    ' R.c..R',
    ' r....i',
    ' I...  ',
    '  i  I ',
  ],
};

// prettier-ignore
const VILLAGE: Plan = {
  column: 14,
  row: 20,
  cells: [
    '          t   t           ',
    '         P     P          ',
    '          u   u           ',
    '                          ',
    '          l   l           ',
    '                          ',
    '                          ',
    '                          ',
    '   A    e       e     A   ',
    '                          ',
    '         b   h            ',
    '          W    M          ',
    '                b     b   ',
    '    tut           tut     ',
    '                          ',
    '        ul     lt  kkqq   ',
    ' ,,,,,,,,,,,      hkkqq A ',
    '      P   h   s           ',
    '   Y                      ',
    '           ===   b Y      ',
    '           ===            ',
    '           ===            ',
    '        S  ===            ',
    '           ===            ',
  ],
};

export const PLANS: readonly Plan[] = [KEEP, GARDEN, RUINS, VILLAGE];

const tower = (column: number, row: number): Building => {
  return { kind: 'tower', column, row, columns: 3, rows: 3, roof: BLUE };
};
const gatepost = (column: number, row: number): Building => {
  return { kind: 'gatepost', column, row, columns: 2, rows: 2, roof: BLUE };
};
const cottage = (column: number, row: number, columns: number, roof: Ramp): Building => {
  return { kind: 'cottage', column, row, columns, rows: 3, roof };
};

export const BUILDINGS: readonly Building[] = [
  { ...tower(25, 5), kind: 'donjon' },
  tower(18, 7),
  tower(32, 7),
  tower(18, 16),
  tower(32, 16),
  gatepost(23, 17),
  gatepost(28, 17),
  cottage(18, 30, 5, RED),
  cottage(31, 30, 5, GOLD),
  cottage(19, 22, 4, GOLD),
  cottage(30, 22, 4, RED),
  cottage(11, 34, 4, BLUE),
];
