import { CHUNK_SIZE, chunkKey, squareAt } from './cell-chunks.js';
import { type CellRect, intersect } from './cell-rect.js';

const CHUNK_MASK = CHUNK_SIZE - 1;

/** A chunk's top-left cell, and a word for each of its rows, with a bit for each column. */
export interface Chunk {
  readonly column: number;
  readonly row: number;
  readonly words: Int32Array;
}

/** A set of cells at a bit each, so that it can hold all those of a large map. */
export class CellSet {
  readonly #chunks = new Map<number, Chunk>();

  has(column: number, row: number): boolean {
    const words = this.#chunks.get(chunkKey(column, row))?.words;
    return words !== undefined && (words[row & CHUNK_MASK]! & (1 << (column & CHUNK_MASK))) !== 0;
  }

  /** Whether it has any cell of the chunk that holds this one. */
  hasAnyInChunk(column: number, row: number): boolean {
    return this.#chunks.has(chunkKey(column, row));
  }

  /** The words of the chunk that holds a cell, if it has any cell of that. */
  wordsAt(column: number, row: number): Int32Array | undefined {
    return this.#chunks.get(chunkKey(column, row))?.words;
  }

  add(column: number, row: number): void {
    this.addWord(column, row, 1 << (column & CHUNK_MASK));
  }

  /** Adds the cells of a word, in the row of the chunk that holds this cell. */
  addWord(column: number, row: number, word: number): void {
    if (word === 0) return;
    let chunk = this.#chunks.get(chunkKey(column, row));
    if (!chunk) {
      chunk = { column: column & ~CHUNK_MASK, row: row & ~CHUNK_MASK, words: new Int32Array(CHUNK_SIZE) };
      this.#chunks.set(chunkKey(column, row), chunk);
    }
    chunk.words[row & CHUNK_MASK]! |= word;
  }

  addAll(other: CellSet): void {
    for (const { column, row, words } of other.#chunks.values()) {
      for (let down = 0; down < CHUNK_SIZE; down++) this.addWord(column, row + down, words[down]!);
    }
  }

  addRect({ column, row, columns, rows }: CellRect): void {
    const end = column + columns;
    for (let left = column; left < end; left = (left | CHUNK_MASK) + 1) {
      const word = maskOf(left, Math.min((left | CHUNK_MASK) + 1, end) - left);
      for (let y = row; y < row + rows; y++) this.addWord(left, y, word);
    }
  }

  deleteRect(cells: CellRect): void {
    for (const [key, chunk] of this.#chunks) {
      const { column, row, columns, rows } = intersect(cells, squareAt(chunk.column, chunk.row));
      for (let y = row; y < row + rows; y++) chunk.words[y & CHUNK_MASK]! &= ~maskOf(column, columns);
      if (chunk.words.every((word) => word === 0)) this.#chunks.delete(key);
    }
  }

  delete(column: number, row: number): void {
    const words = this.#chunks.get(chunkKey(column, row))?.words;
    if (!words) return;
    words[row & CHUNK_MASK]! &= ~(1 << (column & CHUNK_MASK));
    if (words.every((word) => word === 0)) this.#chunks.delete(chunkKey(column, row));
  }

  /** Row by row, whatever order they were added in. */
  chunks(): Chunk[] {
    return Array.from(Float64Array.from(this.#chunks.keys()).toSorted(), (key) => this.#chunks.get(key)!);
  }

  /** Visits the cells chunk by chunk and then row by row, whatever order they were added in. `visit` may delete. */
  forEach(visit: (column: number, row: number) => void): void {
    for (const { column, row, words } of this.chunks()) {
      for (let down = 0; down < CHUNK_SIZE; down++) forEachBit(words[down]!, column, row + down, visit);
    }
  }
}

/** Visits the cells of a word, whose lowest bit stands for this cell. */
export function forEachBit(
  bits: number,
  column: number,
  row: number,
  visit: (column: number, row: number) => void,
): void {
  for (let word = bits; word !== 0; word &= word - 1) visit(column + 31 - Math.clz32(word & -word), row);
}

/** The bits of one or more columns of a chunk. */
function maskOf(column: number, columns: number): number {
  return (-1 >>> (CHUNK_SIZE - columns)) << (column & CHUNK_MASK);
}
