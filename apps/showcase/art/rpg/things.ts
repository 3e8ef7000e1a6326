import { INK, LEAF, STONE, WHITE, WOOD, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { CELL, blankCell } from '../tiles/tile.js';

export function spade(): Picture {
  return blankCell()
    .rect(6, 1, 4, 1, WOOD[4])
    .rect(7, 2, 2, 7, (x) => WOOD[x ? 2 : 3])
    .rect(5, 9, 6, 6, (x, y) => (y - 3 > Math.min(x, 5 - x) ? undefined : STONE[x < 3 ? 4 : 3]))
    .outline(INK);
}

/** Steps that darken as they go north. */
export function stairsDown(): Picture {
  return blankCell().paint((x, y) => {
    if (x === 0 || x === CELL - 1 || y === 0) return STONE[3];
    return y % 4 === 0 || y < 3 ? INK : tone(STONE, (y >> 2) - Number(x === 1));
  });
}

/** Four frames of a slime that wobbles. */
export function slimeSheet(): Picture {
  const frames = [0, 1, 0, -1].map((stretch) => {
    const [radius, height] = [6 - stretch / 2, 5 + stretch];
    const eyes = CELL - 2 - height;
    return blankCell()
      .ellipse(8, CELL - 1 - height, radius, height, (across, down) => tone(LEAF, 3.2 - across * 0.8 - down * 1.3))
      .rect(5, eyes, 6, 2, (x) => (x === 0 || x === 5 ? WHITE : x === 1 || x === 4 ? INK : undefined))
      .outline(INK);
  });
  return Picture.sheet(frames, frames.length);
}
