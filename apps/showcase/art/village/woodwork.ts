import { hash, noise } from '../drawing/noise.js';
import { tone } from '../drawing/palette.js';
import { Picture } from '../drawing/picture.js';
import { CELL, type Tile, blankCell } from '../tiles/tile.js';
import { awning } from './joinery.js';
import { LIMEWASH, STREAM, TIMBER, type Tones, castShadow } from './palette.js';
import { boards, post } from './walls.js';

/** A market stall, three cells each way, with a tray of goods in each of these colours. */
export function stall(cloth: Tones, goods: readonly [Tones, Tones, Tones]): Picture {
  const picture = new Picture(3 * CELL, 3 * CELL).rect(4, 18, 40, 29, boards(TIMBER, 5));
  castShadow(picture, 4, 18, 40, 18, 0.85);
  for (const [tray, tones] of goods.entries()) {
    const fruit = Picture.fromRows(['hr.', 'rrd', 'rdd'], { h: tones[6], r: tones[4], d: tones[2] });
    for (const [x, y] of [
      [3, 0],
      [1, 2],
      [5, 2],
      [0, 4],
      [3, 4],
      [7, 4],
    ] as const)
      picture.draw(fruit, 8 + tray * 11 + x, 29 + y);
  }
  for (const x of [4, 41]) post(picture, x, 18, 29);
  castShadow(picture, 4, 39, 40, 2).rect(3, 36, 42, 3, (_, y) => TIMBER[6 - y]!);
  return picture.draw(awning(44, 21, cloth), 2, 2).outline(TIMBER[0]);
}

/** A cell of a picket fence that runs on to these sides. */
export function fence(west: boolean, east: boolean, tones: Tones = LIMEWASH): Picture {
  const picture = blankCell();
  const [from, to] = [west ? 0 : 2, east ? CELL : 14];
  for (const y of [7, 12]) picture.rect(from, y, to - from, 2, (_, down) => tones[down ? 1 : 3]);
  for (const x of [1, 6, 11]) {
    picture.rect(x, 2, 4, 14, (across, y) => {
      if (y === 0 && across !== 1) return undefined;
      return across === 3 || y === 13 ? tones[1] : tone(tones, 5.6 - across * 0.5 - y * 0.1);
    });
  }
  return picture;
}

/** The planks of a bridge that runs from west to east. */
export function deck(columns: number, rows: number): Picture {
  const height = rows * CELL;
  return new Picture(columns * CELL, height).paint((x, y) => {
    const plank = Math.floor(x / 5);
    if (x % 5 === 4 || x === 0) return TIMBER[2];
    if (x % 5 === 1 && (y === 4 || y === height - 6)) return TIMBER[2];
    const arch = Math.cos((x / (columns * CELL)) * Math.PI) * 0.5;
    return tone(TIMBER, 4.1 + arch + hash(plank) * 0.7 + noise(x, y / 7, 2) * 0.4 + (x % 5 === 0 ? 0.5 : 0));
  });
}

/** The rail along one side of that bridge, which is highest in the middle. */
export function rail(columns: number): Picture {
  const width = columns * CELL;
  const picture = new Picture(width, CELL);
  const topAt = (x: number): number => Math.round(7 - 4 * Math.sin((Math.PI * x) / width));
  for (let x = 2; x < width - 2; x++) {
    picture.rect(x, topAt(x), 1, 2, (_, y) => TIMBER[y ? 3 : 5]).rect(x, 13, 1, 2, (_, y) => TIMBER[y ? 2 : 4]);
  }
  for (let index = 0; index <= columns; index++) {
    const x = Math.round(1 + (index * (width - 5)) / columns);
    picture.rect(x, topAt(x) - 2, 3, 17 - topAt(x), (across, y) => tone(TIMBER, y === 0 ? 6 : 5 - across));
  }
  return picture.outline(TIMBER[0]);
}

/** The mill's wheel, of the props' size. It looks the same after an eighth of a turn. */
export function waterWheel(): Tile {
  const frames = [0, 1, 2, 3, 4, 5].map((frame) => {
    const wheel = new Picture(32, 48).ellipse(16, 33, 15, 15, (across, down) => {
      const radius = Math.hypot(across, down) * 15;
      const eighths = (Math.atan2(down, across) * 4) / Math.PI + frame / 6;
      const offSpoke = (count: number): number =>
        (Math.abs(eighths * count - Math.round(eighths * count)) * radius * Math.PI) / 4 / count;
      if (radius < 3) return TIMBER[radius < 1.5 ? 1 : 5];
      if (radius > 9.5 && radius < 12.5) return tone(TIMBER, 4 - across - down);
      return offSpoke(radius > 12 ? 2 : 1) < 1.05 ? TIMBER[radius > 12 ? 5 : 3] : undefined;
    });
    wheel.outline(TIMBER[0]);
    return wheel.rect(11, 44, 10, 4, (x, y) =>
      hash(x >> 1, frame) * 3 < y + 0.5 ? STREAM[hash(x, y, frame) < 0.6 ? 6 : 5] : undefined,
    );
  });
  return { frames, frameMilliseconds: 130 };
}
