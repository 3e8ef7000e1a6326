import type { World } from '@tileprism/core';
import { containsCell, stopsSight } from '@tileprism/core/internal';
import { type FogWindow, Known, SQUARE, type Square } from './fog-window.js';

/** How far a picture goes on from a cell that is seen, and what a step up it, and any other step, take of that. */
const [REACH, STEP_UP, STEP] = [6, 1, 2];
const PADDED = SQUARE + 2 * REACH;

const reaches = /* @__PURE__ */ new Uint8Array(PADDED * PADDED);
const queue: number[] = [];

/**
 * Sight ends at the first cell of a wall, but a painted house or tree takes up many. This carries what is known of it
 * on into the walls and the roofs that it is painted with.
 */
export function spreadOverPaint(world: World, window: FogWindow, square: Square): void {
  const [left, top] = [square.column - REACH, square.row - REACH];
  const isCovered = (at: number): boolean => {
    const [column, row] = [left + (at % PADDED), top + Math.floor(at / PADDED)];
    if (world.edges === 'solid' && !containsCell(world.map.bounds, column, row)) return false;
    return world.map.traitsAt(column, row).overhead || stopsSight(world, column, row);
  };
  for (const known of [Known.remembered, Known.seen]) {
    const reach = (at: number, remaining: number): void => {
      if (remaining < reaches[at]! || !isCovered(at)) return;
      reaches[at] = remaining + 1;
      queue.push(at);
    };
    for (let at = 0; at < reaches.length; at++) {
      reaches[at] = window.groundAt(left + (at % PADDED), top + Math.floor(at / PADDED)) >= known ? REACH + 1 : 0;
    }
    for (let at = PADDED; at < reaches.length - PADDED; at++) {
      const isInside = reaches[at - 1]! & reaches[at + 1]! & reaches[at - PADDED]! & reaches[at + PADDED]!;
      if (reaches[at]! > 0 && !isInside && isCovered(at)) queue.push(at);
    }
    for (let next = 0; next < queue.length; next++) {
      const at = queue[next]!;
      const [across, down, remaining] = [at % PADDED, Math.floor(at / PADDED), reaches[at]! - 1];
      if (down > 0) reach(at - PADDED, remaining - STEP_UP);
      if (down < PADDED - 1) reach(at + PADDED, remaining - STEP);
      if (across > 0) reach(at - 1, remaining - STEP);
      if (across < PADDED - 1) reach(at + 1, remaining - STEP);
      const isInSquare = Math.min(across, down) >= REACH && Math.max(across, down) < REACH + SQUARE;
      if (isInSquare) window.standing[window.indexOf(left + across, top + down)] = known;
    }
    queue.length = 0;
  }
}
