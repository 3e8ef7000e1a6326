import { type CellRect, containsCell } from '../../map/cell-rect.js';
import { CHUNK_SHIFT, CHUNK_SIZE, chunkKey, forEachChunkPart, indexInChunk, squareAt } from '../../map/cell-chunks.js';
import type { LayerPieces } from './layer-pieces.js';
import type { SolidSpan } from './solid-span.js';

/** The side of the square of chunks that are found without hashing. It repeats across the world. */
const RECENT_SIDE = 16;

/**
 * The spans of the solids that fill each square. A map has few distinct lists of them, so a square stores an index. Only
 * a world with height or with raised walls reads this, and chunks are worked out when first read.
 */
export class WallSpans {
  readonly #layers: ReadonlyMap<unknown, LayerPieces>;
  readonly #lists: (readonly SolidSpan[])[] = [[]];
  readonly #indexes = new Map<string, number>([['', 0]]);
  readonly #chunks = new Map<number, Uint16Array>();
  readonly #recentKeys = new Float64Array(RECENT_SIDE * RECENT_SIDE).fill(Number.NaN);
  readonly #recent: Uint16Array[] = Array.from(this.#recentKeys, () => new Uint16Array(0));

  constructor(layers: ReadonlyMap<unknown, LayerPieces>) {
    this.#layers = layers;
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
    if (chunk) chunk[indexInChunk(column, row)] = this.#indexOf(spans);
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
    for (const layer of this.#layers.values()) layer.sketch(squares, { wall, pieces() {} });
    this.#chunks.set(chunkKey(anyColumn, anyRow), chunk);
    return chunk;
  }

  #indexOf(spans: readonly SolidSpan[]): number {
    const key = spans.map(({ bottom, top }) => `${bottom} ${top}`).join();
    return this.#indexes.get(key) ?? this.#indexes.set(key, this.#lists.push(spans) - 1).get(key)!;
  }
}
