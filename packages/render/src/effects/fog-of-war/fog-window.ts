import type { CellRect, World } from '@tileprism/core';
import { type FogCells, wrapInto } from '@tileprism/core/internal';
import { clamp } from '../../maths/vectors.js';

/** The cells along the side of a square. It is the side of a `CellSet`'s chunk, so a word is a row of one. */
export const SQUARE = 32;

/** What is known of a cell. A greater one shows more. */
export const Known = { unseen: 0, remembered: 1, seen: 2 } as const;

const words = /* @__PURE__ */ new Int32Array(2 * SQUARE);

/** One square of a window. */
export class Square {
  column = Number.NaN;
  row = Number.NaN;
  /** Its explored cells and then its seen ones, a word for each row. `undefined` until it has had any. */
  words: Int32Array | undefined;
  /** Whether what stands in it must be worked out again, and whether its texels have yet to reach their values. */
  isStale = false;
  isEasing = false;
  /** Whether it has just come into the window, and so has nothing to ease from. */
  isNew = false;
}

/**
 * The fog of the cells around a camera. A cell's place in its arrays is its column and row modulo its side, so moving
 * it loads only the squares that come in. A wrapping map repeats in it.
 */
export class FogWindow {
  /** A power of two. */
  readonly side: number;
  column = Number.NaN;
  row = Number.NaN;
  /** A `Known` for each cell, and one for what stands on it. */
  readonly ground: Uint8Array;
  readonly standing: Uint8Array;
  /** 1 where a popped-up thing has its foot, if any part of that thing is known. */
  readonly isFootOfKnown: Uint8Array;
  readonly squares: readonly Square[];
  /** The cells that the world repeats, if it wraps. */
  wrapped: CellRect | undefined;
  /** The map's cells, if its edges are solid. */
  #enclosed: CellRect | undefined;
  #cells: FogCells | undefined;

  constructor(side: number) {
    this.side = side;
    this.ground = new Uint8Array(side * side);
    this.standing = new Uint8Array(side * side);
    this.isFootOfKnown = new Uint8Array(side * side);
    this.squares = Array.from({ length: (side / SQUARE) ** 2 }, () => new Square());
  }

  indexOf(column: number, row: number): number {
    return (row & (this.side - 1)) * this.side + (column & (this.side - 1));
  }

  has(column: number, row: number): boolean {
    return column >= this.column && row >= this.row && column < this.column + this.side && row < this.row + this.side;
  }

  /** The place of any copy of a cell, or -1 if it is outside. `fog-of-war.glsl` takes the same copy. */
  find(anyColumn: number, anyRow: number): number {
    const { wrapped, side } = this;
    const column = wrapped
      ? wrapInto(anyColumn, this.column + ((side - wrapped.columns) >> 1), wrapped.columns)
      : anyColumn;
    const row = wrapped ? wrapInto(anyRow, this.row + ((side - wrapped.rows) >> 1), wrapped.rows) : anyRow;
    return this.has(column, row) ? this.indexOf(column, row) : -1;
  }

  groundAt(column: number, row: number): number {
    return this.has(column, row) ? this.ground[this.indexOf(column, row)]! : Known.unseen;
  }

  /** Puts its corner at a square's, and returns whether any square may have changed. */
  follow({ edges, map }: World, cells: FogCells, column: number, row: number): boolean {
    if (cells === this.#cells && column === this.column && row === this.row) return false;
    this.#cells = cells;
    this.column = column;
    this.row = row;
    this.wrapped = edges === 'wrap' && map.bounds.columns > 0 ? map.bounds : undefined;
    this.#enclosed = edges === 'solid' ? map.bounds : undefined;
    for (let top = row; top < row + this.side; top += SQUARE) {
      for (let left = column; left < column + this.side; left += SQUARE) this.#load(cells, left, top);
    }
    return true;
  }

  /** Notes that what stands near a square's cells must be worked out again. */
  spoilAround(column: number, row: number): void {
    for (let top = row - SQUARE; top <= row + SQUARE; top += SQUARE) {
      for (let left = column - SQUARE; left <= column + SQUARE; left += SQUARE) {
        if (this.has(left, top)) this.#squareAt(left, top).isStale = true;
      }
    }
  }

  /** Makes what stands in a square as well known as its own cell, and no better. */
  resetStanding({ column, row }: Square): void {
    for (let y = row; y < row + SQUARE; y++) {
      const at = this.indexOf(column, y);
      this.standing.set(this.ground.subarray(at, at + SQUARE), at);
      this.isFootOfKnown.fill(0, at, at + SQUARE);
    }
  }

  /** False only if nothing is explored in a square or those around it. */
  isExploredAround({ column, row }: Square): boolean {
    for (let top = row - SQUARE; top <= row + SQUARE; top += SQUARE) {
      for (let left = column - SQUARE; left <= column + SQUARE; left += SQUARE) {
        if (this.has(left, top) && this.#squareAt(left, top).words) return true;
      }
    }
    return false;
  }

  #squareAt(column: number, row: number): Square {
    const { side } = this;
    return this.squares[
      Math.floor((row & (side - 1)) / SQUARE) * (side / SQUARE) + Math.floor((column & (side - 1)) / SQUARE)
    ]!;
  }

  #load({ explored, seen }: FogCells, column: number, row: number): void {
    const square = this.#squareAt(column, row);
    if (square.column !== column || square.row !== row) square.isNew = square.isStale = true;
    square.column = column;
    square.row = row;
    if (!square.words && !this.wrapped && !hasAnyBeside(explored, column, row)) return;
    this.#read(explored, column, row, 0);
    this.#read(seen, column, row, SQUARE);
    const known = (square.words ??= new Int32Array(words.length));
    if (words.every((word, index) => word === known[index])) return;
    known.set(words);
    for (let down = 0; down < SQUARE; down++) {
      for (let across = 0, at = this.indexOf(column, row + down); across < SQUARE; across++) {
        this.ground[at++] = ((words[down]! >>> across) & 1) + ((words[SQUARE + down]! >>> across) & 1);
      }
    }
    this.spoilAround(column, row);
  }

  /** Puts a square of a set into `words`. */
  #read(cells: FogCells['seen'], column: number, row: number, start: number): void {
    const { wrapped } = this;
    words.fill(0, start, start + SQUARE);
    if (this.#enclosed) readRim(cells, this.#enclosed, column, row, start);
    const own = wrapped ? undefined : cells.wordsAt(column, row);
    if (own) for (let down = 0; down < SQUARE; down++) words[start + down]! |= own[down]!;
    if (!wrapped) return;
    for (let down = 0; down < SQUARE; down++) {
      const y = wrapInto(row + down, wrapped.row, wrapped.rows);
      for (let across = 0, count = 0; across < SQUARE; across += count) {
        const x = wrapInto(column + across, wrapped.column, wrapped.columns);
        count = Math.min(SQUARE - across, SQUARE - (x & (SQUARE - 1)), wrapped.column + wrapped.columns - x);
        const word = cells.wordsAt(x, y)?.[y & (SQUARE - 1)] ?? 0;
        words[start + down]! |= ((word >>> x) & (-1 >>> (SQUARE - count))) << across;
      }
    }
  }
}

/** Whether a set has cells in a square or in those around it. */
function hasAnyBeside(cells: FogCells['seen'], column: number, row: number): boolean {
  for (let y = row - SQUARE; y <= row + SQUARE; y += SQUARE) {
    for (let x = column - SQUARE; x <= column + SQUARE; x += SQUARE) if (cells.hasAnyInChunk(x, y)) return true;
  }
  return false;
}

/** A solid edge is a wall, which is seen with the cell before it. Otherwise the fog's soft edge would lie on the floor. */
function readRim(cells: FogCells['seen'], bounds: CellRect, column: number, row: number, start: number): void {
  const [right, bottom] = [bounds.column + bounds.columns, bounds.row + bounds.rows];
  for (let y = Math.max(row, bounds.row - 1); y < row + SQUARE && y <= bottom; y++) {
    const isAlongEdge = y < bounds.row || y === bottom;
    const first = isAlongEdge ? Math.max(column, bounds.column - 1) : bounds.column - 1;
    for (let x = first; x < column + SQUARE && x <= right; x += isAlongEdge ? 1 : bounds.columns + 1) {
      if (x >= column && cells.has(clamp(x, bounds.column, right - 1), clamp(y, bounds.row, bottom - 1)))
        words[start + y - row]! |= 1 << x;
    }
  }
}
