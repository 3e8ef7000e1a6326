import { CHUNK_SIZE, chunkKey } from './cell-chunks.js';

const CHUNK_MASK = CHUNK_SIZE - 1;

/** A chunk's top-left cell, and a word for each of its rows, with a bit for each column. */
interface Chunk {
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

  add(column: number, row: number): void {
    let chunk = this.#chunks.get(chunkKey(column, row));
    if (!chunk) {
      chunk = { column: column & ~CHUNK_MASK, row: row & ~CHUNK_MASK, words: new Int32Array(CHUNK_SIZE) };
      this.#chunks.set(chunkKey(column, row), chunk);
    }
    chunk.words[row & CHUNK_MASK]! |= 1 << (column & CHUNK_MASK);
  }

  delete(column: number, row: number): void {
    const words = this.#chunks.get(chunkKey(column, row))?.words;
    if (!words) return;
    words[row & CHUNK_MASK]! &= ~(1 << (column & CHUNK_MASK));
    if (words.every((word) => word === 0)) this.#chunks.delete(chunkKey(column, row));
  }

  /** Visits the cells chunk by chunk and then row by row, whatever order they were added in. `visit` may delete. */
  forEach(visit: (column: number, row: number) => void): void {
    for (const key of Float64Array.from(this.#chunks.keys()).toSorted()) {
      const { column, row, words } = this.#chunks.get(key)!;
      for (let down = 0; down < CHUNK_SIZE; down++) {
        for (let word = words[down]!; word !== 0; word &= word - 1) {
          visit(column + 31 - Math.clz32(word & -word), row + down);
        }
      }
    }
  }
}
