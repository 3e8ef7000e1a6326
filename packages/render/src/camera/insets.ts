import { numberFrom, optionCheck, refuse } from '../checks/arguments.js';

/** How far a game's own panels reach over a view from each of its edges, in CSS pixels. */
export interface Insets {
  /** Down from the top edge. */
  readonly top: number;
  /** In from the right edge. */
  readonly right: number;
  /** Up from the bottom edge. */
  readonly bottom: number;
  /** In from the left edge. */
  readonly left: number;
}

export const NO_INSETS: Insets = /* @__PURE__ */ Object.freeze({ top: 0, right: 0, bottom: 0, left: 0 });

/** A field of view is fitted to no less than this share of the screen's shorter side, or it would near half a turn. */
const LEAST_FIT = 1 / 4;

const checkSides = /* @__PURE__ */ optionCheck<Insets>({ top: true, right: true, bottom: true, left: true });

export function checkInsets(insets: Partial<Insets>): Insets {
  if (typeof insets !== 'object' || !insets || Array.isArray(insets))
    refuse('camera.insets', 'an object such as { top: 60, left: 200 }', insets);
  checkSides('camera.insets', insets);
  const read = (side: keyof Insets): number => numberFrom(`camera.insets.${side}`, insets[side] ?? 0, 0);
  return Object.freeze({ top: read('top'), right: read('right'), bottom: read('bottom'), left: read('left') });
}

/** The part of a screen that insets leave clear, in CSS pixels. Cameras frame it as if it were the whole screen. */
export class SafeArea {
  middleX = 0;
  middleY = 0;
  width = 0;
  height = 0;
  /** What a field of view or a number of cells is fitted to. It is never 0, so a screen without size still has rays. */
  shorterSide = 1;
  /** From the middle to the screen's farthest edge along each axis, and to its farthest corner. */
  reachX = 0;
  reachY = 0;
  reach = 0;

  /** Insets that would overlap are shrunk in proportion until they meet. */
  fit(screen: { readonly width: number; readonly height: number }, { top, right, bottom, left } = NO_INSETS): void {
    const { width, height } = screen;
    this.width = Math.max(width - left - right, 0);
    this.height = Math.max(height - top - bottom, 0);
    this.middleX = left + right > width ? (width * left) / (left + right) : left + this.width / 2;
    this.middleY = top + bottom > height ? (height * top) / (top + bottom) : top + this.height / 2;
    this.shorterSide = Math.max(Math.min(this.width, this.height), LEAST_FIT * Math.min(width, height)) || 1;
    this.reachX = Math.max(this.middleX, width - this.middleX);
    this.reachY = Math.max(this.middleY, height - this.middleY);
    this.reach = Math.sqrt(this.reachX * this.reachX + this.reachY * this.reachY);
  }
}
