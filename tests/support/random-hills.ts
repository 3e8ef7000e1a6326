/* Random uneven ground for property tests, with a reference that tries every cell and shares nothing with the library. */

import type { Edges, Point, Rect, World } from '../../packages/core/src/index.js';
import type { Dice } from './random-scene.js';
import { hillsOf } from './worlds.js';

export const CELLS = 8;
const SIDE = CELLS * 16;

/** A cell in any lap, with the shares of a move between which a box is over it. */
export interface Crossing {
  readonly column: number;
  readonly row: number;
  readonly height: number;
  readonly enter: number;
  readonly leave: number;
  readonly by: 'x' | 'y';
}

export function randomRows(dice: Dice, characters: string): string[] {
  const draw = (): string => dice.pick(Array.from(characters));
  return Array.from({ length: CELLS }, () => Array.from({ length: CELLS }, draw).join(''));
}

export class Hills {
  readonly rows: string[];
  readonly world: World;

  constructor(dice: Dice, edges: Edges) {
    this.rows = randomRows(dice, dice.pick(['0123', '00112234', '0000259', '0123456789']));
    this.world = hillsOf(this.rows, { edges });
  }

  heightAt(column: number, row: number): number {
    const wrap = (line: number): number => (this.world.edges === 'wrap' ? (line + 9 * CELLS) % CELLS : line);
    return 4 * Number(this.rows[wrap(row)]?.[wrap(column)] ?? 0);
  }

  /** The cells that a box is over on a move of less than a lap, in order. */
  crossings(box: Rect, dx: number, dy: number): Crossing[] {
    const all: Crossing[] = [];
    for (let row = -2 * CELLS; row < 3 * CELLS; row++) {
      for (let column = -2 * CELLS; column < 3 * CELLS; column++) {
        const [enterX, leaveX] = span(box.x, box.width, dx, column);
        const [enterY, leaveY] = span(box.y, box.height, dy, row);
        const [enter, leave] = [Math.max(enterX, enterY), Math.min(leaveX, leaveY)];
        if (enter >= leave || enter >= 1 || leave <= 0) continue;
        all.push({ column, row, height: this.heightAt(column, row), enter, leave, by: enterX > enterY ? 'x' : 'y' });
      }
    }
    return all.toSorted((a, b) => a.enter - b.enter);
  }

  groundUnder(box: Rect): number {
    return Math.max(...this.crossings(box, 0, 0).map(({ height }) => height));
  }

  /** Where a sliding move ends, and the axes that were stopped. */
  slide(box: Rect, dx: number, dy: number, stepHeight: number): Point & { stopped: string[] } {
    const all = this.crossings(box, dx, dy);
    const groundAt = (time: number): number =>
      Math.max(...all.filter(({ enter, leave }) => enter < time && leave > time).map(({ height }) => height));
    const step = all.find(({ enter, height }) => enter >= 0 && height - groundAt(enter) > stepHeight);
    if (!step) return { x: box.x + dx, y: box.y + dy, stopped: [] };
    // A little short of the step, so that the rest of the move is clear of its corner.
    const time = step.enter - 1e-9;
    const there = { ...box, x: box.x + dx * time, y: box.y + dy * time };
    const [restX, restY] = step.by === 'x' ? [0, dy * (1 - time)] : [dx * (1 - time), 0];
    const end = this.slide(there, restX, restY, stepHeight);
    return { ...end, stopped: [step.by, ...end.stopped] };
  }

  /** How far a place is from another, or from the nearest repeat of it. */
  distance(a: Point, b: Point): number {
    const shorten = (way: number): number => (this.world.edges === 'wrap' ? way - Math.round(way / SIDE) * SIDE : way);
    return Math.hypot(shorten(a.x - b.x), shorten(a.y - b.y));
  }
}

function span(start: number, size: number, delta: number, line: number): [number, number] {
  const [near, far] = [line * 16 - start - size, line * 16 + 16 - start];
  if (delta === 0) return near < 0 && far > 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return delta > 0 ? [near / delta, far / delta] : [far / delta, near / delta];
}

/** A length that meets no side or corner exactly. */
export function uneven(dice: Dice, least: number, most: number): number {
  return dice.length(least, most) + dice.pick([1, 2, 3, 5, 7, 11, 13]) ** 0.37 / dice.pick([17, 19, 23, 29, 31, 37]);
}
