/**
 * An overlap shallower than this, in pixels, is only a touch. Sums of fractions miss a wall's face by a rounding
 * error, and without the allowance a box resting on a floor would snag on the next tile.
 */
export const SKIN = 1e-7;

/** An overlap this shallow comes of rounding alone, and a box backs out of it without looking behind. */
export const MENDABLE = SKIN / 64;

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
  /** The edge of the box that goes first. */
  lead = 0;
  /** Where the move would end with nothing in the way. */
  goal = 0;

  /** The near side of the obstacle under test: an edge of the map, `nextLine`, or another box. */
  face = 0;

  /** The lines that can hold a solid cell, ends included. */
  leastLine = 0;
  mostLine = 0;
  /** The first and last of those lines that the box is in, when last located. */
  firstLine = 0;
  lastLine = 0;
  /** The line that the leading edge enters next, and when it is more than a skin deep in it. */
  nextLine = 0;
  nextTime = 0;

  constructor(horizontal: boolean, cellSize: number) {
    this.horizontal = horizontal;
    this.cellSize = cellSize;
  }

  /** Readies a straight move of `delta` from `start`. */
  aim(): void {
    // Even a speck must have some inside.
    this.skin = Math.min(SKIN, this.size / 4);
    this.sign = this.delta > 0 ? 1 : this.delta < 0 ? -1 : 0;
    this.lead = this.sign > 0 ? this.start + this.size : this.start;
  }

  /** Whether the whole move would take the leading edge past `face`, by however little. */
  get endsPastFace(): boolean {
    return this.sign > 0 ? this.goal + this.size > this.face : this.sign < 0 && this.goal < this.face;
  }

  /** Finds the lines that the box is in at the start. One that it only touches does not count. */
  locate(): void {
    // These divide because multiplying by the inverse picks the wrong line for cells of 49 px.
    this.firstLine = Math.max(this.leastLine, Math.floor((this.start + this.skin) / this.cellSize));
    this.lastLine = Math.min(this.mostLine, Math.floor((this.start + this.size - this.skin) / this.cellSize));
  }

  /** Finds the lines that the box is in when `other` reaches its next line, or else when the move ends. */
  locateAtNextLineOf(other: Axis): void {
    const start = this.start + this.delta * Math.min(other.nextTime, 1);
    // The leading side is the last line entered. Working that out from the position too could round both ways at
    // an exact corner, and let the box slip between two tiles.
    if (this.sign > 0) {
      this.firstLine = Math.max(this.leastLine, Math.floor((start + this.skin) / this.cellSize));
      this.lastLine = this.nextLine - 1;
    } else if (this.sign < 0) {
      this.firstLine = this.nextLine + 1;
      this.lastLine = Math.min(this.mostLine, Math.floor((start + this.size - this.skin) / this.cellSize));
    }
  }

  /** Finds the first line ahead of the box, leaping over any distance outside the map. */
  beginLines(): void {
    if (this.sign > 0) this.#approach(Math.max(this.leastLine, this.lastLine + 1));
    else this.#approach(Math.min(this.mostLine, this.firstLine - 1));
  }

  enterNextLine(): void {
    this.#approach(this.nextLine + this.sign);
  }

  #approach(line: number): void {
    this.nextLine = line;
    this.face = (this.sign > 0 ? line : line + 1) * this.cellSize;
    if (this.sign === 0 || line < this.leastLine || line > this.mostLine) this.nextTime = Infinity;
    else this.nextTime = (this.face - this.lead + this.sign * this.skin) / this.delta;
  }
}
