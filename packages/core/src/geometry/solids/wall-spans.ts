import { type CellRect, containsCell } from '../../map/cell-rect.js';
import {
  CHUNK_SHIFT,
  CHUNK_SIZE,
  chunkKey,
  forEachChunkPart,
  indexInChunk,
  isEmpty,
  squareAt,
} from '../../map/cell-chunks.js';
import type { SolidSpan } from './solid-span.js';
import type { Sketch } from './square-table.js';

/** The side of the square of chunks that are found without hashing. It repeats across the world. */
const RECENT_SIDE = 16;
/** Stands for every chunk without a wall, and is never written to. */
const NO_WALLS = /* @__PURE__ */ new Uint16Array(CHUNK_SIZE * CHUNK_SIZE);

/**
 * The spans of the solids that fill each square. A map has few distinct lists of them, so a square stores an index. Only
 * a world with height or with raised walls reads this, and chunks are worked out when first read.
 */
export class WallSpans {
  readonly #sketch: (squares: CellRect, sketch: Sketch) => void;
  readonly #lists: (readonly SolidSpan[])[] = [[]];
  readonly #indexes = new Map<string, number>([['', 0]]);
  readonly #chunks = new Map<number, Uint16Array>();
  readonly #recentKeys = new Float64Array(RECENT_SIDE * RECENT_SIDE).fill(Number.NaN);
  readonly #recent: Uint16Array[] = Array.from(this.#recentKeys, () => new Uint16Array(0));

  constructor(sketch: (squares: CellRect, sketch: Sketch) => void) {
    this.#sketch = sketch;
  }

  at(column: number, row: number): readonly SolidSpan[] {
    const key = chunkKey(column, row);
    const slot =
      ((row >> CHUNK_SHIFT) & (RECENT_SIDE - 1)) * RECENT_SIDE + ((column >> CHUNK_SHIFT) & (RECENT_SIDE - 1));
    if (this.#recentKeys[slot] !== key) {
      this.#recent[slot] = this.#chunks.get(key) ?? this.#build(column, row);
      this.#recentKeys[slot] = key;
    }
    return this.#lists[this.#recent[slot]![indexInChunk(column, row)]!]!;
  }

  /** Call after an edit, with what the square now has. */
  refresh(column: number, row: number, spans: readonly SolidSpan[]): void {
    const chunk = this.#chunks.get(chunkKey(column, row));
    if (!chunk) return;
    const index = indexInChunk(column, row);
    if (chunk !== NO_WALLS) chunk[index] = this.#indexOf(spans);
    if (chunk[index] === 0 && isEmpty(chunk, index)) this.forget({ column, row, columns: 1, rows: 1 });
  }

  /** Has the chunks that these squares reach into worked out again. */
  forget(squares: CellRect): void {
    this.#recentKeys.fill(Number.NaN);
    forEachChunkPart(squares, ({ column, row }) => this.#chunks.delete(chunkKey(column, row)));
  }

  #build(anyColumn: number, anyRow: number): Uint16Array {
    const chunk = new Uint16Array(CHUNK_SIZE * CHUNK_SIZE);
    const squares = squareAt(anyColumn, anyRow);
    const sums = new Map<readonly SolidSpan[], number[]>();
    const wall = (column: number, row: number, spans: readonly SolidSpan[]): void => {
      if (!containsCell(squares, column, row)) return;
      const at = indexInChunk(column, row);
      const known = sums.get(spans) ?? sums.set(spans, []).get(spans)!;
      chunk[at] = known[chunk[at]!] ??= this.#indexOf([...this.#lists[chunk[at]!]!, ...spans]);
    };
    this.#sketch(squares, { wall, pieces() {} });
    const kept = sums.size > 0 ? chunk : NO_WALLS;
    this.#chunks.set(chunkKey(anyColumn, anyRow), kept);
    return kept;
  }

  #indexOf(spans: readonly SolidSpan[]): number {
    const key = spans.map(({ bottom, top }) => `${bottom} ${top}`).join();
    return this.#indexes.get(key) ?? this.#indexes.set(key, this.#lists.push(spans) - 1).get(key)!;
  }
}
