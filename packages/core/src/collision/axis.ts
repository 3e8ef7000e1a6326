import { skinOf } from './box.js';

/**
 * A moving box as seen along x or along y, so that each rule is written once for both.
 * A "line" is a column on the x axis and a row on the y axis. Times run from 0 to 1 over the straight move.
 */
export class Axis {
  readonly horizontal: boolean;
  readonly cellSize: number = 0;

  /** The box's left or top. */
  start = 0;
  size = 0;
  skin = 0;
  delta = 0;
  /** 1 towards right or down, -1 towards left or up, 0 at rest. */
  sign = 0;
  /** Where the move would end with nothing in the way. */
  goal = 0;
  /** The sign of the move that was stopped, or 0. */
  stopped = 0;

  /** The lines that can hold a solid cell, ends included. */
  leastLine = 0;
  mostLine = 0;
  /** The line that the leading edge enters next, and when it is more than a skin deep in it. */
  nextLine = 0;
  nextTime = 0;

  constructor(horizontal: boolean, cellSize: number) {
    this.horizontal = horizontal;
    this.cellSize = cellSize;
  }

  /** Readies a straight move of `delta` from `start`. */
  aim(): void {
    this.skin = skinOf(this.size);
    this.sign = this.delta > 0 ? 1 : this.delta < 0 ? -1 : 0;
  }

  /** The edge of the box that goes first. */
  get lead(): number {
    return this.sign > 0 ? this.start + this.size : this.start;
  }

  /** Whether the whole move would take the leading edge past `face`, by however little. */
  endsPast(face: number): boolean {
    return this.sign > 0 ? this.goal + this.size > face : this.sign < 0 && this.goal < face;
  }

  /** The first line that the box is in at `time`. A division, as multiplying by 1 / 49 picks the wrong line. */
  firstLineAt(time: number): number {
    return Math.max(this.leastLine, Math.floor((this.start + this.delta * time + this.skin) / this.cellSize));
  }

  /** The last line that the box is in at `time`. One that it only touches does not count. */
  lastLineAt(time: number): number {
    const end = this.start + this.delta * time + this.size;
    return Math.min(this.mostLine, Math.floor((end - this.skin) / this.cellSize));
  }

  /** The side of `nextLine` that the box meets. */
  get nextFace(): number {
    return (this.sign > 0 ? this.nextLine : this.nextLine + 1) * this.cellSize;
  }

  /** Finds the first line ahead of the box, leaping over any distance outside the map. */
  beginLines(): void {
    if (this.sign > 0) this.#approach(Math.max(this.leastLine, this.lastLineAt(0) + 1));
    else this.#approach(Math.min(this.mostLine, this.firstLineAt(0) - 1));
  }

  enterNextLine(): void {
    this.#approach(this.nextLine + this.sign);
  }

  #approach(line: number): void {
    this.nextLine = line;
    if (this.sign === 0 || line < this.leastLine || line > this.mostLine) this.nextTime = Infinity;
    else this.nextTime = (this.nextFace - this.lead + this.sign * this.skin) / this.delta;
  }
}
