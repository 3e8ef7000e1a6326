// The sheet of what moves, but for people. Each row is a clip of four frames, and every animal faces right.

import { tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { AMBER, BLOSSOM, CLAY, LIMEWASH, ROCK, SLATE, STREAM, TIMBER } from './palette.js';

const [WIDTH, HEIGHT] = [24, 32];

const COLOURS = {
  Y: 0xfff3a6ff,
  y: 0xffdc52ff,
  u: 0xe8ab35ff,
  W: 0xfffaf0ff,
  w: LIMEWASH[5],
  v: LIMEWASH[3],
  o: 0xf2862eff,
  e: TIMBER[0],
  r: CLAY[3],
  G: AMBER[4],
  g: AMBER[3],
  h: AMBER[2],
  B: SLATE[5],
  b: SLATE[4],
  P: BLOSSOM[5],
  p: BLOSSOM[3],
};

// prettier-ignore
const DUCKLING = ['.....Y...', '....YYy..', '...YYyey.', '...Yyyyoo', 'Y..yyyu..', 'YYYYyyy..', 'yYyuyyy..', '.yuuyyu..', '..uuuu...'];

// prettier-ignore
const DUCK = [
  '.........BBb....', '........BBBbb...', '.......BBWWWw...', '.......bWWWew...', '........WWWwwooo', '........bWwwvoo.', '.........bbv....',
  'W........Www....', 'WW..WWWWWWWww...', 'wWWWWWWWWWWWww..', '.wWwWWWwvWWWww..', '.wwvwwwvwWWwww..', '..wwvvvwwwwwv...', '...vvwwwwvvv....',
];

// prettier-ignore
const HEN = ['.......rr..', '......rGGr.', 'e.....GGeG.', 'he....GGGgy', 'hgG..GGGgr.', '.hgGGGGGgg.', '.hgghhgGgg.', '..hgghggg..', '...hhhhh...'];
// prettier-ignore
const PECKING_HEN = ['e...........', 'he..........', 'hgG.........', '.hgGGGGG.rr.', '.hgghhgGGGGr', '..hgghggGGeG', '...hhhhh.rgy'];

// prettier-ignore
const CAT = ['...G...G.', '...GG.Gg.', '...GGhGg.', '...GeGeg.', '...WWpWw.', '....WWw..', '..GGWWwg.', '.GhGWWwg.', '.GGhGwgg.', '.ggWWgWw.'];
const TAILS = [
  ['W..', 'g..', 'h..', 'gg.', '.gg'],
  ['.W.', '.g.', 'h..', 'gg.', '.gg'],
];

const BUTTERFLY = [
  ['WW.WW', 'WYeYW', '.yey.'],
  ['.W.W.', '.YeY.', '..e..'],
];
const HEART = ['.pp.pp.', 'pPPpppp', 'pPppppr', '.ppppr.', '..ppr..', '...r...'];

// prettier-ignore
const BUBBLE = ['.WWWWW.', 'WWWrWWW', 'WWWrWWW', 'WWWrWWW', 'WWWWWWW', 'WWWrWWw', '.wWWWw.', '...w...'];

function sketch(rows: readonly string[]): Picture {
  return Picture.fromRows(rows, COLOURS);
}

/** A frame with a picture in the middle, so many pixels off the ground. */
function frameOf(rows: readonly string[], lift: number): Picture {
  return new Picture(WIDTH, HEIGHT).draw(sketch(rows), (WIDTH - rows[0]!.length) >> 1, HEIGHT - rows.length - lift);
}

function bird(rows: readonly string[], stride = 0, hop = 0): Picture {
  const picture = frameOf(rows, 2 + hop).outline(TIMBER[1]);
  for (const x of [9 - stride, 12 + stride])
    picture.rect(x, HEIGHT - 1 - hop, 2, 1, COLOURS.o).set(x, HEIGHT - 2 - hop, COLOURS.o);
  return picture;
}

function walking(rows: readonly string[]): Picture[] {
  return [bird(rows, 1), bird(rows, 0, 1), bird(rows, -1), bird(rows, 0, 1)];
}

function swimming(rows: readonly string[]): Picture[] {
  const wake = rows[0]!.length + 2;
  return [0, 0, 1, 1].map((bob) =>
    frameOf(rows.slice(0, -1 - bob), 1)
      .outline(TIMBER[1])
      .rect(11 - (wake >> 1) - bob, HEIGHT - 1, wake + bob, 1, STREAM[6]),
  );
}

function under(sign: readonly string[], frames: readonly Picture[], top: number): Picture[] {
  return frames.map((frame, index) =>
    frame.draw(frameOf(sign, HEIGHT - top - sign.length + (index >> 1)).outline(TIMBER[1])),
  );
}

/** Puffs that rise, swell and thin out. Each takes the place of the next after four frames. */
function smoke(frame: number): Picture {
  const picture = new Picture(WIDTH, HEIGHT);
  for (let puff = 3; puff >= 0; puff--) {
    const age = (puff + frame / 4) / 4;
    const radius = 1.8 + age * 3.2;
    const alpha = Math.round(230 - age * age * 215);
    picture.ellipse(
      12 + age * age * 7 + Math.sin(age * 7),
      30 - age * 26,
      radius,
      radius * 0.85,
      (across, down) => tone([ROCK[5], ROCK[6], COLOURS.W], 1.3 - across - down) - 0xff + alpha,
    );
  }
  return picture;
}

export function animalSheet(): Picture {
  const hopping = (rows: readonly string[]): Picture[] => [0, 0, 2, 0].map((hop) => bird(rows, 0, hop));
  const four = [0, 1, 2, 3];
  const rows = [
    under(BUBBLE, hopping(DUCKLING), 8),
    four.map((frame) => bird(frame === 3 ? DUCKLING.toSpliced(4, 1, '...yyyu..') : DUCKLING)),
    walking(DUCKLING),
    swimming(DUCKLING),
    hopping(DUCK),
    under(HEART, swimming(DUCK), 8),
    [bird(HEN), bird(PECKING_HEN), bird(HEN), bird(HEN)],
    walking(HEN),
    four.map((frame) =>
      frameOf(CAT, 1)
        .draw(sketch(TAILS[frame >> 1]!), 5, HEIGHT - 6)
        .outline(TIMBER[1]),
    ),
    four.map((frame) => frameOf(BUTTERFLY[frame % 2]!, frame >> 1)),
    four.map(smoke),
    walking(DUCK),
  ];
  return Picture.sheet(rows.flat(), 4);
}
