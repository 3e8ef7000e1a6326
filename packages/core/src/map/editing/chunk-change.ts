import { CHUNK_SIZE, indexInChunk } from '../cell-chunks.js';
import type { CellRect } from '../cell-rect.js';
import { type StackedTile, isSameStack } from '../stack.js';
import { type TileLayer, fillCell } from '../tile-layer.js';
import { type TileMap, heightsOf, noteHeightsEdited } from '../tile-map.js';

/** About what the objects round a change's arrays take, and a stack of two tiles. */
const OVERHEAD_BYTES = 400;

/** What one chunk of a tile layer, or of the heights, held before a stroke. */
export class ChunkChange {
  readonly #map: TileMap;
  /** `undefined` for the heights. */
  readonly #layer: TileLayer | undefined;
  readonly #square: CellRect;
  /** By index in the chunk. */
  readonly #stacks = new Map<number, readonly StackedTile[]>();
  /** The cells that changed, by index in the chunk. Empty until the stroke has ended. */
  #indices = new Uint16Array(0);
  /** Tiles with their flips, or the bits of heights: of every cell at first, and then of those in `#indices`. */
  #words: Uint32Array;

  constructor(map: TileMap, layer: TileLayer | undefined, square: CellRect) {
    this.#map = map;
    this.#layer = layer;
    this.#square = square;
    this.#words = this.#read();
    if (!layer?.hasStacks) return;
    for (let row = square.row; row < square.row + square.rows; row++) {
      for (let column = square.column; column < square.column + square.columns; column++) {
        const stack = layer.stackAt(column, row);
        if (stack.length > 0) this.#stacks.set(indexInChunk(column, row), stack);
      }
    }
  }

  /** The memory that it takes once the stroke has ended. */
  get bytes(): number {
    return this.#indices.byteLength + this.#words.byteLength + OVERHEAD_BYTES * (1 + this.#stacks.size);
  }

  /** While the stroke lasts: the cells that differ from what they were. */
  changedCells(): number[] {
    const now = this.#read();
    const indices: number[] = [];
    for (let index = 0; index < now.length; index++) {
      const isSame = now[index] === this.#words[index] && isSameStack(this.#stackAt(index), this.#stacks.get(index));
      if (!isSame) indices.push(index);
    }
    return indices;
  }

  /** Forgets the cells that did not change, and says whether any are left. */
  end(): boolean {
    const indices = this.changedCells();
    const words = this.#words;
    this.#indices = new Uint16Array(indices);
    this.#words = new Uint32Array(indices.map((index) => words[index]!));
    for (const index of this.#stacks.keys()) if (!this.#indices.includes(index)) this.#stacks.delete(index);
    return indices.length > 0;
  }

  /** Trades what it holds for what the map holds, so that a second call undoes the first. */
  swap(): void {
    const layer = this.#layer;
    const now = this.#read();
    for (let at = 0; at < this.#indices.length; at++) {
      const index = this.#indices[at]!;
      const word = this.#words[at]!;
      this.#words[at] = now[index]!;
      now[index] = word;
      if (!layer) continue;
      const stack = this.#stackAt(index);
      fillCell(layer, this.#columnOf(index), this.#rowOf(index), word, this.#stacks.get(index));
      if (stack) this.#stacks.set(index, stack);
      else this.#stacks.delete(index);
    }
    if (!layer) noteHeightsEdited(this.#map, heightsOf(this.#map).write(this.#square, new Float32Array(now.buffer)));
  }

  #read(): Uint32Array {
    return this.#layer?.copyPatch(this.#square).cells ?? new Uint32Array(this.#map.elevation.copy(this.#square).buffer);
  }

  #stackAt(index: number): readonly StackedTile[] | undefined {
    const stack = this.#layer?.stackAt(this.#columnOf(index), this.#rowOf(index));
    return stack?.length ? stack : undefined;
  }

  #columnOf(index: number): number {
    return this.#square.column + (index % CHUNK_SIZE);
  }

  #rowOf(index: number): number {
    return this.#square.row + Math.floor(index / CHUNK_SIZE);
  }
}
