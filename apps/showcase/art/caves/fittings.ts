// What the miners left behind.
import { hash } from '../drawing/noise.js';
import { GOLD, INK, PLASTER, RED, SEA, STONE, WHITE, WOOD, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { blankCell, tallCanvas } from '../tiles/tile.js';

export function ladder(): Picture {
  const picture = blankCell();
  for (const y of [1, 5, 9, 13]) picture.rect(3, y, 10, 3, (_, down) => [WOOD[4], WOOD[2], WOOD[0]][down]);
  for (const x of [1, 11]) picture.rect(x, 0, 4, 16, (across) => [WOOD[0], WOOD[3], WOOD[2], WOOD[0]][across]);
  return picture;
}

/** A one-way platform, with a bracket under each end. */
export function plank(isWestEnd: boolean, isEastEnd: boolean): Picture {
  const picture = blankCell().rect(0, 0, 16, 6, (x, y) => {
    if (y === 5 || (isWestEnd && x === 0) || (isEastEnd && x === 15)) return WOOD[0];
    if (y === 2 && (x === 2 || x === 12)) return STONE[0];
    return x === 15 ? WOOD[1] : tone(WOOD, [4, 3.3, 3, 2.4, 1][y]! - Number(y > 0 && hash(x >> 2, y) < 0.25));
  });
  const bracket = Picture.fromRows(['omwwdo', 'omwdo.', 'omdo..', '.oo...'], {
    o: WOOD[0],
    d: WOOD[1],
    m: WOOD[2],
    w: WOOD[2],
  });
  if (isWestEnd) picture.draw(bracket, 2, 6);
  return isEastEnd ? picture.draw(bracket.mirrored(), 8, 6) : picture;
}

export function post(hasBeam: boolean): Picture {
  const picture = blankCell().rect(5, 0, 6, 16, (x, y) => {
    return x % 5 === 0 ? INK : tone(WOOD, 2.7 - x * 0.35 - Number(hash(x, y >> 2) < 0.2));
  });
  if (!hasBeam) return picture;
  for (let step = 0; step < 5; step++) {
    for (const x of [step, 15 - step]) picture.rect(x, 4 + step, 1, 4, (_, y) => [INK, WOOD[2], WOOD[1], INK][y]);
  }
  return picture.rect(0, 0, 16, 5, (x, y) => (y === 4 || x % 15 === 0 ? INK : tone(WOOD, 2.9 - y * 0.5)));
}

export function lantern(frame: number): Picture {
  const rows = ['...i...', '...k...', '...i...', '...k...', '..iik..', '.iiikk.', '.kGWGk.', '.kWWYk.', '.kGYgk.'];
  const [core, rim] = frame === 0 ? [WHITE, GOLD[4]] : [GOLD[4], GOLD[3]];
  const legend = { i: STONE[2], k: STONE[0], W: core, Y: rim, G: GOLD[3], g: GOLD[2] };
  return blankCell()
    .draw(Picture.fromRows([...rows, '.kgGgk.', '.iiikk.'], legend), 4, 0)
    .outline(INK);
}

export function torch(frame: number): Picture {
  const sway = [-1, 0.3, 1, -0.2][frame]!;
  return tallCanvas()
    .rect(15, 30, 2, 18, (x) => WOOD[3 - x])
    .rect(13, 28, 6, 3, (x, y) => (y === 2 && x % 5 === 0 ? undefined : tone(STONE, 3.4 - x / 3 - y * 0.5)))
    .outline(INK)
    .rect(12, 19 + (frame % 2), 8, 9 - (frame % 2), (x, y) => {
      const heat = Math.min(y * 0.6, 7 - y * 0.55) - Math.abs(x - 3.5 - sway * (1 - y / 8) * 1.6);
      return heat < 0 ? undefined : [RED[3], GOLD[3], GOLD[4], WHITE][Math.min(3, Math.floor(heat * 1.3))];
    });
}

export function cart(): Picture {
  const picture = tallCanvas();
  for (const [x, y] of [
    [11, 34],
    [21, 34],
    [16, 32],
  ] as const) {
    picture.ellipse(x, y, 4, 3.5, (across, down, at, row) => tone(GOLD, 2.9 - across - down + hash(at, row) - 0.5));
  }
  picture.rect(5, 35, 22, 9, (x, y) => {
    if (Math.abs(x - 10.5) > 11 - y / 3) return undefined;
    return y < 2 ? STONE[3 - y] : y === 4 && x % 4 === 0 ? STONE[4] : tone(STONE, 2.2 - x / 16 - Number(y === 2));
  });
  for (const x of [11, 21]) {
    picture.ellipse(x, 44.5, 3, 3, (across, down) => (across ** 2 + down ** 2 < 0.2 ? STONE[3] : STONE[0]));
  }
  return picture.outline(INK);
}

export function tent(): Picture {
  return tallCanvas()
    .rect(1, 26, 30, 22, (x, y) => {
      const across = x - 14.5;
      if (Math.abs(across) > 1 + y * 0.66) return undefined;
      if (Math.abs(across) < (y - 7) * 0.3) return y > 18 ? GOLD[1] : WOOD[0];
      const stripe = Math.floor((Math.abs(across) / (1 + y * 0.66)) * 3.4) % 2;
      return tone(stripe ? PLASTER : RED, (stripe ? 4 : 3) - Number(across > 0) - Number(y > 19));
    })
    .rect(15, 19, 1, 7, WOOD[3])
    .draw(Picture.fromRows(['aaab.', 'aabbb', 'bb...'], { a: SEA[3], b: SEA[2] }), 16, 19)
    .outline(INK);
}

/** The winding frame over a shaft. */
export function headframe(): Picture {
  const picture = tallCanvas();
  for (let y = 16; y < 48; y++) {
    const spread = Math.round(6 + (y - 16) * 0.22);
    for (const x of [15 - spread - 1, 15 + spread]) picture.rect(x, y, 3, 1, (across) => WOOD[3 - across]);
  }
  picture.rect(5, 25, 22, 2, (_, y) => WOOD[3 - y]).rect(5, 15, 22, 3, (_, y) => WOOD[4 - y]);
  picture.ellipse(16, 9, 7.4, 7.4, (across, down) => {
    const reach = across * across + down * down;
    const isSpoke = Math.min(Math.abs(across), Math.abs(down)) < 0.1;
    return reach > 0.55 || reach < 0.06 || isSpoke ? tone(RED, 2.2 - across * 0.7 - down) : undefined;
  });
  return picture.outline(INK).rect(16, 19, 1, 17, (_, y) => PLASTER[1 + (y % 2)]);
}
