import { CHUNK_SHIFT, CHUNK_SIZE } from '../map/cell-chunks.js';
import type { CellRect } from '../map/cell-rect.js';
import { type CellSet, forEachBit } from '../map/cell-set.js';
import { wrapInto } from '../maths/rect.js';

/** The cells that are seen from a point. It is a copy, which later changes to the world leave as it is. */
export interface SeenCells {
  /** How many there are. Each reading counts them. */
  readonly size: number;
  /** Whether a cell is seen. */
  has(column: number, row: number): boolean;
  /** Visits each cell once. */
  forEach(visit: (column: number, row: number) => void): void;
}

/** Making a typed array takes longer than a small field of view does, so those share one of this many words. */
const SLAB_WORDS = 4096;
let slab = /* @__PURE__ */ new Int32Array(0);
let slabUsed = 0;

/** A bit for each cell of a rectangle. Its words line up with those of a `CellSet`. */
export class CellBitmap implements CellRect, SeenCells {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
  /** The column of each row's first bit, and the number of words in a row. */
  readonly firstColumn: number;
  readonly stride: number;
  /** Its own begin at `start`. */
  readonly words: Int32Array;
  readonly start: number;

  constructor(column: number, row: number, columns: number, rows: number) {
    this.column = column;
    this.row = row;
    this.columns = columns;
    this.rows = rows;
    this.firstColumn = column & -CHUNK_SIZE;
    this.stride = (column + columns - this.firstColumn + CHUNK_SIZE - 1) >> CHUNK_SHIFT;
    const length = this.stride * rows;
    if (slabUsed + length > slab.length && length <= SLAB_WORDS) {
      slab = new Int32Array(SLAB_WORDS);
      slabUsed = 0;
    }
    this.words = length <= SLAB_WORDS ? slab : new Int32Array(length);
    this.start = length <= SLAB_WORDS ? (slabUsed += length) - length : 0;
  }

  get size(): number {
    let size = 0;
    this.forEach(() => size++);
    return size;
  }

  has(column: number, row: number): boolean {
    const across = column - this.column;
    const down = row - this.row;
    if (!(across >= 0 && across < this.columns && down >= 0 && down < this.rows)) return false;
    return (this.words[this.#indexOf(Math.floor(column), Math.floor(row))]! & (1 << Math.floor(column))) !== 0;
  }

  /** The cell must be in the rectangle. */
  add(column: number, row: number): void {
    this.words[this.#indexOf(column, row)]! |= 1 << column;
  }

  forEach(visit: (column: number, row: number) => void): void {
    const { words, stride, firstColumn } = this;
    for (let row = this.row, at = this.start; row < this.row + this.rows; row++) {
      for (let index = 0; index < stride; index++)
        forEachBit(words[at++]!, firstColumn + index * CHUNK_SIZE, row, visit);
    }
  }

  /** With `wrapped`, each cell is first brought into that rectangle. */
  addTo(cells: CellSet, wrapped: CellRect | undefined): void {
    if (wrapped) {
      const { column: left, row: top, columns, rows } = wrapped;
      return this.forEach((column, row) => cells.add(wrapInto(column, left, columns), wrapInto(row, top, rows)));
    }
    const { words, stride, firstColumn } = this;
    for (let row = this.row, at = this.start; row < this.row + this.rows; row++) {
      for (let index = 0; index < stride; index++) cells.addWord(firstColumn + index * CHUNK_SIZE, row, words[at++]!);
    }
  }

  #indexOf(column: number, row: number): number {
    return this.start + (row - this.row) * this.stride + ((column - this.firstColumn) >> CHUNK_SHIFT);
  }
}
