import { type SpriteSheet, sliceSheet } from '@tileprism/core';
import image from '../../assets/village-animals.png';

const COLUMNS = 4;

/** Each clip is a row of the picture, at so many frames a second. The animals face right, and are mirrored. */
function sheetOf(clips: Readonly<Record<string, readonly [row: number, fps: number]>>): SpriteSheet {
  const entries = Object.entries(clips).map(([name, [row, fps]]) => {
    const right = Array.from({ length: COLUMNS }, (_, column) => row * COLUMNS + column);
    return [name, { fps, right }] as const;
  });
  return sliceSheet({ image, frameWidth: 24, frameHeight: 32, columns: COLUMNS, clips: Object.fromEntries(entries) });
}

export const DUCKLING = sheetOf({ call: [0, 6], idle: [1, 4], walk: [2, 12], swim: [3, 4] });
export const DUCK = sheetOf({ call: [4, 4], walk: [11, 8], swim: [5, 3] });
export const HEN = sheetOf({ idle: [6, 3], walk: [7, 8] });
export const CAT = sheetOf({ idle: [8, 3] });
export const BUTTERFLY = sheetOf({ fly: [9, 9] });
export const SMOKE = sheetOf({ rise: [10, 5] });
