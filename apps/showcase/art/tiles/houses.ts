import { PANES } from '../../src/island/panes.js';
import { hash } from '../drawing/noise.js';
import { GOLD, GRASS, LEAF, PINK, RED, type Ramp, STONE, WHITE, WOOD, tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { addDormer, slope } from './roofs.js';
import { CELL, blankCell } from './tile.js';
import { masonry } from './walls.js';

export interface HouseColours {
  readonly roof: Ramp;
  readonly plaster: Ramp;
  readonly shutters: Ramp;
}

/** How much of a plan's picture of a house is its south wall, in pixels. */
const FRONT = 26;
const opaque = (rgb: number): number => 256 * rgb + 255;
const GLASS = { G: opaque(PANES.glint), g: opaque(PANES.light), b: opaque(PANES.dark) };

export function plainWall({ plaster }: HouseColours): Picture {
  return blankCell().paint((x, y) => {
    if (y === 0 || y === CELL - 1) return y === 0 ? WOOD[1] : WOOD[2];
    if (x === 0 || x === CELL - 1) return x === 0 ? WOOD[1] : WOOD[2];
    if (y === 1 || x === 1) return plaster[3];
    return hash(x >> 1, y) < 0.06 ? plaster[3] : plaster[4];
  });
}

export function bracedWall(colours: HouseColours): Picture {
  return plainWall(colours).rect(1, 1, 14, 14, (x, y) => [WOOD[3], WOOD[2], colours.plaster[3]][x + y - 12]);
}

export function windowWall(colours: HouseColours): Picture {
  // prettier-ignore
  const rows = [
    '..######..',
    'ss#Gg#g#ss',
    'Ss#gg#b#Ss',
    'Ss######Ss',
    'Ss#gb#b#Ss',
    'ss#bb#b#ss',
    '.lplwlplr.',
    '.oooooooo.',
    '..dddddd..',
  ];
  const frame = { '#': WOOD[1], s: colours.shutters[2], S: colours.shutters[3], ...GLASS };
  const box = { l: LEAF[3], p: PINK[2], w: WHITE, r: RED[3], o: WOOD[2], d: colours.plaster[2] };
  return plainWall(colours).draw(Picture.fromRows(rows, { ...frame, ...box }), 3, 3);
}

const HANDLE = Picture.fromRows(['Gg', 'gd'], { G: GOLD[4], g: GOLD[2], d: GOLD[0] });

/** Walls repeat upwards, and two of these make a tall door. */
export function doorLeaf({ shutters }: HouseColours): Picture {
  return blankCell()
    .paint((x) => (x === 0 || x === CELL - 1 ? WOOD[2] : WOOD[0]))
    .rect(2, 0, 12, CELL, (x, y) => shutters[x % 3 === 2 ? 1 : hash(x, y >> 2) < 0.3 ? 3 : 2])
    .rect(2, 7, 6, 2, (x, y) => (y === 0 && x % 3 === 1 ? STONE[3] : STONE[0]))
    .draw(HANDLE.crop(0, 1, 2, 1), 11, 0)
    .draw(HANDLE.crop(0, 0, 2, 1), 11, CELL - 1);
}

function southWall(picture: Picture, walls: readonly Picture[]): Picture {
  const top = picture.height - FRONT;
  const plinth = masonry(0);
  return picture.rect(0, top, picture.width, FRONT, (x, y) => {
    if (x === 0 || x === picture.width - 1 || y === FRONT - 1) return WOOD[0];
    if (y < 3) return WOOD[y === 2 ? 2 : 1];
    return y < 3 + CELL ? walls[x >> 4]!.get(x % CELL, y - 3) : plinth.get(x % CELL, y - 3 - CELL);
  });
}

function addDoor(picture: Picture, column: number, { shutters }: HouseColours): Picture {
  const [left, top] = [column * CELL, picture.height - 21];
  return picture
    .rect(left + 1, top, 14, 21, (x, y) => {
      const inside = 7 - Math.hypot(x - 6.5, Math.max(0, 6.5 - y));
      if (inside < 0) return undefined;
      return inside < 1 ? STONE[3] : inside < 2 ? WOOD[0] : shutters[x % 3 === 1 ? 1 : y < 5 ? 3 : 2];
    })
    .draw(HANDLE, left + 10, top + 11);
}

/** A house as a plan shows it, from the south and above, with its ridge running east. */
export function longFront(walls: readonly Picture[], rows: number, door: number, colours: HouseColours): Picture {
  const ramp = colours.roof;
  const picture = addDoor(southWall(new Picture(walls.length * CELL, rows * CELL), walls), door, colours);
  const [width, eaves, ridge] = [picture.width, picture.height - FRONT + 1, 9];
  picture.rect(0, 0, width, eaves, (x, y) => {
    const fromVerge = Math.min(x, width - 1 - x);
    if (fromVerge === 0 || y === 0 || y === eaves - 1) return ramp[0];
    if (fromVerge < 3) return tone(ramp, (x < 3 ? 4 : 2) - Number(y < ridge));
    if (Math.abs(y - ridge) < 2) return y > ridge ? ramp[1] : ramp[x % 6 ? 4 : 3];
    return y < ridge ? slope(ramp, 1.4)(x, y * 2) : slope(ramp, y < ridge + 11 ? 3 : 2)(x, eaves - 2 - y);
  });
  for (const left of [8, width - 2 * CELL - 18]) addDormer(picture, left, eaves - 18, ramp);
  return picture;
}

/** The same with its gable to the south. */
export function gableFront(walls: readonly Picture[], rows: number, door: number, colours: HouseColours): Picture {
  const ramp = colours.roof;
  const picture = addDoor(southWall(new Picture(walls.length * CELL, rows * CELL), walls), door, colours);
  const [width, eaves] = [picture.width, picture.height - FRONT + 2];
  const [plain, window] = [plainWall(colours), windowWall(colours)];
  return picture.rect(0, 0, width, eaves, (x, y) => {
    const up = Math.min(x, width - 1 - x);
    const [behind, before] = [y - Math.round((width / 2 - up) * 0.3), eaves - 1 - Math.round(up * 0.62) - y];
    // It has to hide the roof as other views see it, which fills the whole of these cells.
    if (behind < 0) return GRASS[2];
    if (before < -2)
      return (x >> 4 === walls.length >> 1 && y >= eaves - 2 - CELL ? window : plain).get(
        x % CELL,
        (y - eaves + 2 + 4 * CELL) % CELL,
      );
    if (before < 0) return WOOD[before === -1 ? 0 : 1];
    if (up === 0 || behind === 0) return ramp[0];
    const isLit = x < width / 2;
    if (before < 3 || up > width / 2 - 3) return ramp[isLit ? 4 : 3];
    return slope(ramp, isLit ? 3 : 2)(before, up + 2);
  });
}
