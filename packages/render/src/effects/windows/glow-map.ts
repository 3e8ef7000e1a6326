import type { Pixels } from '../../art/pixels.js';
import { valueOf } from '../../pop-up/evidence/colours.js';
import type { Window } from './panes.js';

/** Out of 255, as `glowing-windows.glsl` reads them: the light that spills on a wall, and the dimmest and brightest pane. */
const [SPILL, DIMMEST, BRIGHTEST] = [76, 178, 255];
/** In cells: how far that light spills. */
const SPILL_REACH = 0.45;

/** A byte for each pixel of a wall: how brightly it glows if it is a pane, and otherwise how much the panes light it. */
export function glowOf(wall: Pixels, windows: readonly Window[], cell: number): Uint8Array {
  const { width, height, data } = wall;
  const glow = new Uint8Array(data.length);
  const reach = Math.ceil(SPILL_REACH * cell);
  for (const window of windows) {
    const [right, bottom] = [window.x + window.width - 1, window.y + window.height - 1];
    for (let y = Math.max(window.y - reach, 0); y <= Math.min(bottom + reach, height - 1); y++) {
      for (let x = Math.max(window.x - reach, 0); x <= Math.min(right + reach, width - 1); x++) {
        const away = Math.hypot(Math.max(window.x - x, x - right, 0), Math.max(window.y - y, y - bottom, 0));
        // Mullions stand against the light, and get little of it.
        const spill = away === 0 ? SPILL / 4 : SPILL * Math.max(1 - away / (reach + 1), 0) ** 2;
        glow[y * width + x] = Math.max(glow[y * width + x]!, spill);
      }
    }
  }
  for (const { pixels, y, height: tall } of windows) {
    const mean = pixels.reduce((sum, at) => sum + valueOf(data[at]!), 0) / pixels.length;
    for (const at of pixels) {
      // The lamp inside is low down, and the art's own shading still shows.
      const tone = 0.25 + (0.55 * (Math.floor(at / width) + 0.5 - y)) / tall + (valueOf(data[at]!) - mean) / 120;
      glow[at] = DIMMEST + (BRIGHTEST - DIMMEST) * Math.min(Math.max(tone, 0), 1);
    }
  }
  return glow;
}
