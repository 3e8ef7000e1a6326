import { type FogWindow, Known } from './fog-window.js';

const ACROSS = [0, 1, 0, -1];
const DOWN = [-1, 0, 1, 0];

/**
 * What to show of an unseen cell. Sight misses single cells behind posts and in doorways, which would be black spots in
 * the editor's picture. So a hole of one or two cells is as well known as the least known cell around it.
 * @param cells One of the window's arrays.
 */
export function fillPinhole(window: FogWindow, cells: Uint8Array, column: number, row: number): number {
  return leastAround(window, cells, column, row, -1);
}

/** @param skipped The side on which the hole's first cell lies, or -1 if this is the first. */
function leastAround(window: FogWindow, cells: Uint8Array, column: number, row: number, skipped: number): number {
  let least: number = Known.seen;
  let isPair = skipped >= 0;
  for (let side = 0; side < 4 && least !== Known.unseen; side++) {
    if (side === skipped) continue;
    const x = column + ACROSS[side]!;
    const y = row + DOWN[side]!;
    let known = cells[window.indexOf(x, y)]!;
    if (known === Known.unseen && !isPair) {
      isPair = true;
      known = leastAround(window, cells, x, y, side ^ 2);
    }
    least = Math.min(least, known);
  }
  return least;
}
