// Water in plain colours, with things that are like it and are none, so that a test knows every wet pixel.
import { Bitmap, CELL } from './bitmap.js';
import type { Style } from './drawn-map.js';
import { LAYERED, WOOD } from './town.js';

export const [MEADOW, LAKE, LAVA, RUG] = [0x5ca84c, 0x2860b0, 0xf05018, 0x5038d0];
/** In pixels: the land in a bank's tile. */
export const BANK = 5;

const plain = (colour: number): Bitmap => new Bitmap().fill(colour);
const pool = new Bitmap(3, 3).fill(MEADOW).rect(BANK, BANK, 3 * CELL - 2 * BANK, 3 * CELL - 2 * BANK, LAKE);

export const WATERSIDE: Style = {
  layers: LAYERED.layers,
  brushes: {
    '.': { art: plain(MEADOW), layer: 'Ground' },
    '~': { art: pool, layer: 'Ground', stretches: true },
    o: { art: plain(LAKE), layer: 'Ground', blocks: true },
    '%': { art: plain(LAVA), layer: 'Ground', blocks: true },
    r: { art: plain(RUG), layer: 'Ground' },
    '=': { art: new Bitmap().rect(0, 4, CELL, 8, WOOD[2]!), layer: 'Objects' },
  },
};
