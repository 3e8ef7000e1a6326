// The sprites of the actors other than the miner.
import {
  BLUE,
  EARTH,
  GOLD,
  GRASS,
  INK,
  PINK,
  RED,
  type Ramp,
  SEA,
  STONE,
  WHITE,
  WOOD,
  tone,
} from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { blankCell } from '../tiles/tile.js';

/** In the order of the sheet's rows. */
export const GEMS = { ruby: RED, topaz: GOLD, emerald: GRASS, aquamarine: SEA, sapphire: BLUE, rose: PINK };

const FRAMES = [0, 1, 2, 3];

function gem(ramp: Ramp, frame: number): Picture {
  const rows = [
    '..4443332..',
    '.444333222.',
    '44443332221',
    '33322222111',
    '.332222111.',
    '..3222211..',
    '...32211...',
    '....321....',
    '.....2.....',
  ];
  const cut = new Picture(11, 9).paint((x, y) => {
    const facet = rows[y]![x]!;
    if (facet === '.') return undefined;
    return Math.abs(x + y - 3.5 - frame * 4) < 1 ? WHITE : tone(ramp, Number(facet) + 0.5);
  });
  return blankCell().draw(cut, 2, [4, 3, 2, 3][frame]).outline(INK);
}

function coin(frame: number): Picture {
  return blankCell()
    .ellipse(8, 9, [4, 3, 1.2, 3][frame]!, 4.4, (across, down) => {
      const isRim = across * across + down * down > 0.5;
      return tone(GOLD, isRim ? 3.2 - across - down : Math.abs(across) < 0.2 ? 2 : 3);
    })
    .outline(GOLD[0]);
}

function bat(frame: number): Picture {
  const picture = blankCell();
  const flap = [-0.8, -0.1, 0.7, 0][frame]!;
  for (let reach = 0; reach < 5; reach++) {
    for (const x of [5 - reach, 10 + reach]) {
      picture.rect(x, Math.round(7 + reach * flap), 1, 3 - (reach % 2) - (reach >> 2), (_, y) => PINK[y ? 0 : 1]);
    }
  }
  const body = Picture.fromRows(['a..a', 'aaaa', 'eaae', 'baab', '.bb.'], { a: PINK[1], b: PINK[0], e: GOLD[4] });
  return picture.draw(body, 6, 5).outline(INK);
}

function chip(ramp: Ramp): Picture {
  return blankCell()
    .draw(Picture.fromRows(['ab.', 'bbc'], { a: ramp[3], b: ramp[2], c: ramp[1] }), 7, 13)
    .outline(INK);
}

function sparkle(frame: number): Picture {
  const reach = [2, 3, 2, 1][frame]!;
  return blankCell()
    .rect(8 - reach, 12, reach * 2 + 1, 1, GOLD[4])
    .rect(8, 12 - reach, 1, reach * 2 + 1, GOLD[4])
    .set(8, 12, WHITE);
}

/** Four frames a row: each gem, a coin, a bat, a sparkle, and last a chip each of soil, slate, garnet and brick. */
export function thingsSheet(): Picture {
  const gems = Object.values(GEMS).flatMap((ramp) => FRAMES.map((frame) => gem(ramp, frame)));
  const others = [coin, bat, sparkle].flatMap((draw) => FRAMES.map(draw));
  return Picture.sheet([...gems, ...others, ...[EARTH, STONE, PINK, WOOD].map(chip)], FRAMES.length);
}

/** One row of four frames. */
export function coinSheet(): Picture {
  return Picture.sheet(FRAMES.map(coin), FRAMES.length);
}

/** A moving platform three cells wide, held up by a crystal. */
export function liftSheet(): Picture {
  const frames = [0, 1].map((frame) => {
    return new Picture(48, 16)
      .rect(18, 7, 12, 7, (x, y) =>
        Math.abs(x - 5.5) < 6 - y * 0.8 ? tone(SEA, 4.2 - x / 5 - frame * 0.7) : undefined,
      )
      .rect(1, 1, 46, 6, (x, y) => {
        if (x < 5 || x > 40 || Math.abs(x - 22.5) < 7)
          return y === 2 && x % 5 === 2 ? GOLD[1] : tone(GOLD, 4 - y * 0.5);
        return tone(WOOD, 4 - y * 0.5 - Number(x % 6 === 4));
      })
      .outline(INK);
  });
  return Picture.sheet(frames, 2);
}
