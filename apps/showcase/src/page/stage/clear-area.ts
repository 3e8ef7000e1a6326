import type { Insets } from '@tileprism/render';

/** A rectangle by its edges, as a `DOMRect` has them. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A long strip shows little of what is round the hero, so no side counts for more than so many times the other. */
const LONGEST = 1.5;

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The insets that leave the roomiest rectangle of a screen that no panel covers. There are none if all is covered. */
export function insetsClearOf(panels: readonly Box[], screen: Box): Insets {
  const over = panels.filter((panel) => overlap(panel, screen)).toSorted((a, b) => a.top - b.top);
  const lefts = [screen.left, ...over.map(({ right }) => right)];
  const rights = [screen.right, ...over.map(({ left }) => left)];
  let [best, most] = [screen, 0];
  for (const left of lefts) {
    for (const right of rights.filter((edge) => edge > left)) {
      for (const gap of gapsIn({ left, right, top: screen.top, bottom: screen.bottom }, over)) {
        if (roomIn(gap) > most) [best, most] = [gap, roomIn(gap)];
      }
    }
  }
  return {
    top: best.top - screen.top,
    right: screen.right - best.right,
    bottom: screen.bottom - best.bottom,
    left: best.left - screen.left,
  };
}

/** The least insets that have the same middle. */
export function leastWithSameMiddle({ top, right, bottom, left }: Insets): Insets {
  const [across, down] = [Math.min(left, right), Math.min(top, bottom)];
  return { top: top - down, right: right - across, bottom: bottom - down, left: left - across };
}

/** The parts of a column that lie above, between and below panels, which are in order from the top. */
function* gapsIn(column: Box, panels: readonly Box[]): Generator<Box> {
  let { top } = column;
  for (const panel of panels.filter((each) => overlap(each, column))) {
    if (panel.top > top) yield { ...column, top, bottom: panel.top };
    top = Math.max(top, panel.bottom);
  }
  if (top < column.bottom) yield { ...column, top };
}

/** Mostly its area. The whole of a strip adds a little, so that it beats any part of itself. */
function roomIn({ left, top, right, bottom }: Box): number {
  const [width, height] = [right - left, bottom - top];
  return Math.min(width, LONGEST * height) * Math.min(height, LONGEST * width) + (width * height) / 100;
}
