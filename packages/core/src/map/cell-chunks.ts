import { type CellRect, intersect } from './cell-rect.js';

export const CHUNK_SHIFT = 5;
export const CHUNK_SIZE = 1 << CHUNK_SHIFT;
const CHUNK_MASK = CHUNK_SIZE - 1;
const CHUNK_CELLS = CHUNK_SIZE * CHUNK_SIZE;
const MOST_SLAB_CHUNKS = 128;
/** So many unused chunks may always be kept, so that setting and erasing a few cells allocates nothing. */
const SPARE_CHUNKS = 8;

/** Columns and rows run from `-CELL_LIMIT` to `CELL_LIMIT - 1`, which keeps chunk keys distinct. */
export const CELL_LIMIT = 1 << 20;
const CHUNKS_ACROSS = (2 * CELL_LIMIT) >> CHUNK_SHIFT;

export const ANYWHERE: CellRect = {
  column: -CELL_LIMIT,
  row: -CELL_LIMIT,
  columns: 2 * CELL_LIMIT,
  rows: 2 * CELL_LIMIT,
};

export function isWithinLimit(column: number, row: number): boolean {
  return column >= -CELL_LIMIT && column < CELL_LIMIT && row >= -CELL_LIMIT && row < CELL_LIMIT;
}

/** Names the chunk that holds a cell. */
export function chunkKey(column: number, row: number): number {
  return (row >> CHUNK_SHIFT) * CHUNKS_ACROSS + (column >> CHUNK_SHIFT);
}

/** The cells of the chunk that holds a cell. */
export function squareAt(column: number, row: number): CellRect {
  return { column: column & ~CHUNK_MASK, row: row & ~CHUNK_MASK, columns: CHUNK_SIZE, rows: CHUNK_SIZE };
}

export function indexInChunk(column: number, row: number): number {
  return ((row & CHUNK_MASK) << CHUNK_SHIFT) | (column & CHUNK_MASK);
}

/** One 32-bit value a cell. An empty chunk is not stored, and a uniform one is a single number. */
export class CellChunks {
  readonly #chunks = new Map<number, Uint32Array | number>();
  readonly #spare: Uint32Array[] = [];
  #recentKey = Number.NaN;
  #recentChunk: Uint32Array | number = 0;

  get(column: number, row: number): number {
    if (!isWithinLimit(column, row)) return 0;
    const chunk = this.#chunks.get(chunkKey(column, row)) ?? 0;
    return typeof chunk === 'number' ? chunk : chunk[indexInChunk(column, row)]!;
  }

  /** Whether the chunk with this key holds anything but zeros. */
  has(key: number): boolean {
    return this.#chunks.has(key);
  }

  /** As `get`, into `word[0]`. The engine allocates a large value that is returned. */
  getInto(word: Int32Array, column: number, row: number): void {
    const chunk = isWithinLimit(column, row) ? this.#chunkAt(chunkKey(column, row)) : 0;
    // Without `| 0` on both sides, V8 allocates a number to merge them.
    word[0] = typeof chunk === 'number' ? chunk | 0 : chunk[indexInChunk(column, row)]! | 0;
  }

  set(column: number, row: number, value: number): void {
    const key = chunkKey(column, row);
    const index = indexInChunk(column, row);
    const chunk = this.#expand(key);
    chunk[index] = value;
    if (value === 0 && isEmpty(chunk, index)) this.#shrink(key, chunk);
  }

  /** Stores a rectangle of values, given row by row. */
  write(rect: CellRect, values: Uint32Array): void {
    forEachChunkPart(rect, (part) => {
      const key = chunkKey(part.column, part.row);
      const chunk = this.#expand(key);
      for (let row = part.row; row < part.row + part.rows; row++) {
        const start = (row - rect.row) * rect.columns + part.column - rect.column;
        chunk.set(values.subarray(start, start + part.columns), indexInChunk(part.column, row));
      }
      this.#shrink(key, chunk);
    });
  }

  /** A copy of the values in a rectangle, row by row. */
  read(rect: CellRect): Uint32Array {
    const values = new Uint32Array(rect.columns * rect.rows);
    forEachChunkPart(rect, (part) => {
      const chunk = isWithinLimit(part.column, part.row) && this.#chunks.get(chunkKey(part.column, part.row));
      if (!chunk) return;
      for (let row = part.row; row < part.row + part.rows; row++) {
        const start = (row - rect.row) * rect.columns + part.column - rect.column;
        const from = indexInChunk(part.column, row);
        if (typeof chunk === 'number') values.fill(chunk, start, start + part.columns);
        else values.set(chunk.subarray(from, from + part.columns), start);
      }
    });
    return values;
  }

  /** The square of each stored chunk, row by row. */
  squares(): CellRect[] {
    return [...this.#chunks.keys()].toSorted((a, b) => a - b).map(squareOfKey);
  }

  /** The same squares in the order in which they were first written, which is the order that `distinct` reads them in. */
  squaresAsWritten(): CellRect[] {
    return [...this.#chunks.keys()].map(squareOfKey);
  }

  /** Visits each non-zero value in a rectangle, chunk by chunk, without entering empty chunks. */
  forEach(rect: CellRect, visit: (value: number, column: number, row: number) => void): void {
    this.#forEachStoredPart(rect, (part) => {
      const chunk = isWithinLimit(part.column, part.row) && this.#chunks.get(chunkKey(part.column, part.row));
      if (!chunk) return;
      for (let row = part.row; row < part.row + part.rows; row++) {
        for (let column = part.column; column < part.column + part.columns; column++) {
          const value = typeof chunk === 'number' ? chunk : chunk[indexInChunk(column, row)]!;
          if (value !== 0) visit(value, column, row);
        }
      }
    });
  }

  /** Every non-zero value that some cell holds. */
  distinct(): Set<number> {
    const values = new Set<number>();
    // A value that is found here is in the set already, and asking the set costs ten times as much.
    const recent = new Uint32Array(4096);
    for (const chunk of this.#chunks.values()) {
      if (typeof chunk === 'number') values.add(chunk);
      else noteValues(chunk, recent, values);
    }
    values.delete(0);
    return values;
  }

  /** Bytes held in arrays. */
  get byteLength(): number {
    let bytes = 0;
    for (const chunk of this.#chunks.values()) if (typeof chunk !== 'number') bytes += chunk.byteLength;
    return bytes;
  }

  /** May also visit parts that are not stored. Its cost follows the rectangle or the content, whichever is smaller. */
  #forEachStoredPart(rect: CellRect, visit: (part: CellRect) => void): void {
    if (rect.columns * rect.rows <= (this.#chunks.size + 16) * CHUNK_CELLS) return forEachChunkPart(rect, visit);
    for (const square of this.squares()) {
      const part = intersect(square, rect);
      if (part.columns > 0 && part.rows > 0) visit(part);
    }
  }

  /** Neighbouring cells are mostly read together, so it remembers the last chunk. */
  #chunkAt(key: number): Uint32Array | number {
    if (key !== this.#recentKey) this.#recentChunk = this.#chunks.get(key) ?? 0;
    this.#recentKey = key;
    return this.#recentChunk;
  }

  #expand(key: number): Uint32Array {
    const stored = this.#chunks.get(key) ?? 0;
    if (typeof stored !== 'number') return stored;
    const chunk = this.#takeSpare().fill(stored);
    this.#chunks.set(key, chunk);
    this.#recentKey = Number.NaN;
    return chunk;
  }

  #takeSpare(): Uint32Array {
    if (this.#spare.length === 0) {
      // Each buffer is slow to make, so chunks are cut from a few that grow with the layer.
      const slab = new Uint32Array(Math.min((this.#chunks.size >> 2) + 1, MOST_SLAB_CHUNKS) * CHUNK_CELLS);
      for (let end = slab.length; end > 0; end -= CHUNK_CELLS) this.#spare.push(slab.subarray(end - CHUNK_CELLS, end));
    }
    return this.#spare.pop()!;
  }

  #shrink(key: number, chunk: Uint32Array): void {
    const first = chunk[0]!;
    for (let i = 1; i < chunk.length; i++) if (chunk[i] !== first) return;
    this.#spare.push(chunk);
    this.#recentKey = Number.NaN;
    if (first === 0) this.#chunks.delete(key);
    else this.#chunks.set(key, first);
    if (this.#spare.length > 2 * this.#chunks.size + SPARE_CHUNKS) this.#compact();
  }

  /** One chunk in use keeps its whole slab alive, so memory is given back by moving them all to new slabs. */
  #compact(): void {
    this.#spare.length = 0;
    for (const [key, chunk] of this.#chunks) {
      if (typeof chunk === 'number') continue;
      const moved = this.#takeSpare();
      moved.set(chunk);
      this.#chunks.set(key, moved);
    }
  }
}

/** Whether a chunk holds only zeros. It looks outwards from a cell that was erased, as a tile is mostly near another. */
export function isEmpty(chunk: Uint32Array | Uint16Array | Uint8Array, from: number): boolean {
  for (let step = 1; step <= CHUNK_CELLS / 2; step++) {
    if (chunk[(from + step) & (CHUNK_CELLS - 1)] !== 0 || chunk[(from - step) & (CHUNK_CELLS - 1)] !== 0) return false;
  }
  return chunk[from] === 0;
}

function squareOfKey(key: number): CellRect {
  const down = Math.floor(key / CHUNKS_ACROSS + 0.5);
  const across = key - down * CHUNKS_ACROSS;
  return { column: across << CHUNK_SHIFT, row: down << CHUNK_SHIFT, columns: CHUNK_SIZE, rows: CHUNK_SIZE };
}

function noteValues(chunk: Uint32Array, recent: Uint32Array, values: Set<number>): void {
  for (let index = 0; index < chunk.length; index++) {
    const value = chunk[index]!;
    // The flips, in the top bits, choose a place too.
    const place = (value ^ (value >>> 20)) & (recent.length - 1);
    if (recent[place] !== value) values.add((recent[place] = value));
  }
}

/** Cuts a rectangle along chunk borders. */
export function forEachChunkPart(rect: CellRect, visit: (part: CellRect) => void): void {
  const endColumn = rect.column + rect.columns;
  const endRow = rect.row + rect.rows;
  for (let row = rect.row; row < endRow; row = (row | CHUNK_MASK) + 1) {
    const rows = Math.min((row | CHUNK_MASK) + 1, endRow) - row;
    for (let column = rect.column; column < endColumn; column = (column | CHUNK_MASK) + 1) {
      visit({ column, row, columns: Math.min((column | CHUNK_MASK) + 1, endColumn) - column, rows });
    }
  }
}

/** The cells of all the chunks that a rectangle reaches into, which is the memory that it takes. */
export function cellsTakenBy({ column, row, columns, rows }: CellRect): number {
  return chunksAlong(column, columns) * chunksAlong(row, rows) * CHUNK_SIZE ** 2;
}

function chunksAlong(start: number, length: number): number {
  return Math.ceil((start + length) / CHUNK_SIZE) - Math.floor(start / CHUNK_SIZE);
}
