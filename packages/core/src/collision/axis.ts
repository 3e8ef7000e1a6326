/**
 * An overlap shallower than this, in pixels, is only a touch. Sums of fractions miss a wall's face by a rounding
 * error, and without the allowance a box resting on a floor would snag on the next tile.
 */
export const SKIN = 1e-7;

/**
 * An overlap this shallow can only be a rounding error, so a box is moved out of it without checking what is behind.
 */
export const ROUNDING_OVERLAP = SKIN / 64;

/**
 * A moving box projected onto x or onto y, so that each rule is written once for both axes.
 *
 * A "line" is a column on the x axis and a row on the y axis. A "lane" is a line of the other axis. Times run from 0 to
 * 1 over one straight move.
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
  /** The position of the leading edge. */
  lead = 0;
  /** Where the move would end with nothing in the way. */
  goal = 0;

  /** The near side of the obstacle under test: an edge of the map, `nextLine`, or another box. */
  face = 0;

  /** The range of lines that can hold a solid cell, inclusive. */
  leastLine = 0;
  mostLine = 0;
  /** The range of lines that the box overlaps, inclusive, as set by the last `locate` or `locateAtNextLineOf`. */
  firstLine = 0;
  lastLine = 0;
  /** The next line that the leading edge enters, and the time at which it is one skin deep in it. */
  nextLine = 0;
  nextTime = 0;

  constructor(horizontal: boolean, cellSize: number) {
    this.horizontal = horizontal;
    this.cellSize = cellSize;
  }

  /** Updates `skin`, `sign` and `lead`. Call it after setting `start`, `size` and `delta`. */
  aim(): void {
    // The skin shrinks for a tiny box, which would otherwise have no interior.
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

  /** Finds the first line ahead of the box, skipping any distance outside the map. */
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
