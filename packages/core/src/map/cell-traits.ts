import { CHUNK_SIZE, chunkKey, indexInChunk, isWithinLimit, squareAt } from './cell-chunks.js';
import type { TileLayer } from './tile-layer.js';
import { type Traits, resolveTraits, stackTraits } from './traits.js';

const OPEN = 0;
/** Stands for every chunk with nothing but open ground, and is never written to. */
const OPEN_CHUNK = new Uint16Array(CHUNK_SIZE * CHUNK_SIZE);

/**
 * The traits of every cell, all layers together. A map has few distinct sets of traits, so a cell stores a number
 * into a table of them. Chunks are worked out when first asked for.
 */
export class CellTraits {
  readonly #layers: readonly TileLayer[];
  readonly #resolve: (layer: TileLayer, id: number) => Traits;
  readonly #table: Traits[] = [];
  readonly #kindsByContent = new Map<string, number>();
  readonly #kindsOfTiles = new Map<TileLayer, Map<number, number>>();
  readonly #kindsOfStacks = new Map<number, number>();
  readonly #chunks = new Map<number, Uint16Array>();
  #recentKey = Number.NaN;
  #recentChunk: Uint16Array = OPEN_CHUNK;

  constructor(layers: readonly TileLayer[], resolve: (layer: TileLayer, id: number) => Traits, cellHeight: number) {
    this.#layers = layers;
    this.#resolve = resolve;
    this.#kindOf(resolveTraits(cellHeight));
  }

  at(column: number, row: number): Traits {
    if (!isWithinLimit(column, row)) return this.#table[OPEN]!;
    const key = chunkKey(column, row);
    if (key !== this.#recentKey) {
      this.#recentChunk = this.#chunks.get(key) ?? this.#buildChunk(column, row);
      this.#recentKey = key;
    }
    return this.#table[this.#recentChunk[indexInChunk(column, row)]!]!;
  }

  ofTile(layer: TileLayer, id: number): Traits {
    return this.#table[this.#kindOfTile(layer, id)]!;
  }

  /** Brings a cell up to date after an edit. */
  refresh(column: number, row: number): void {
    const key = chunkKey(column, row);
    const chunk = this.#chunks.get(key);
    this.#recentKey = Number.NaN;
    if (chunk === undefined || chunk === OPEN_CHUNK) {
      this.#chunks.delete(key);
      return;
    }
    const stackLayer = (kind: number, layer: TileLayer): number =>
      this.#stackCell(kind, layer, column, row, layer.get(column, row));
    chunk[indexInChunk(column, row)] = this.#layers.reduce(stackLayer, OPEN);
  }

  #buildChunk(anyColumn: number, anyRow: number): Uint16Array {
    const rect = squareAt(anyColumn, anyRow);
    let chunk = OPEN_CHUNK;
    for (const layer of this.#layers) {
      layer.forEachTile(rect, (column, row, id) => {
        const index = indexInChunk(column, row);
        const kind = this.#stackCell(chunk[index]!, layer, column, row, id);
        if (kind === OPEN) return;
        if (chunk === OPEN_CHUNK) chunk = OPEN_CHUNK.slice();
        chunk[index] = kind;
      });
    }
    this.#chunks.set(chunkKey(anyColumn, anyRow), chunk);
    return chunk;
  }

  #stackCell(lower: number, layer: TileLayer, column: number, row: number, topId: number): number {
    if (!layer.hasStacks) return this.#stack(lower, layer, topId);
    const below = layer.stackAt(column, row).reduce((kind, { id }) => this.#stack(kind, layer, id), lower);
    return this.#stack(below, layer, topId);
  }

  #stack(lower: number, layer: TileLayer, id: number): number {
    const upper = this.#kindOfTile(layer, id);
    if (upper === OPEN) return lower;
    const pair = lower * 0x10000 + upper;
    let kind = this.#kindsOfStacks.get(pair);
    if (kind === undefined) {
      kind = this.#kindOf(stackTraits(this.#table[lower]!, this.#table[upper]!));
      this.#kindsOfStacks.set(pair, kind);
    }
    return kind;
  }

  #kindOfTile(layer: TileLayer, id: number): number {
    if (id === 0) return OPEN;
    let kinds = this.#kindsOfTiles.get(layer);
    if (!kinds) this.#kindsOfTiles.set(layer, (kinds = new Map()));
    let kind = kinds.get(id);
    if (kind === undefined) {
      kind = this.#kindOf(this.#resolve(layer, id));
      kinds.set(id, kind);
    }
    return kind;
  }

  #kindOf(traits: Traits): number {
    const content = JSON.stringify(traits);
    let kind = this.#kindsByContent.get(content);
    if (kind === undefined) {
      kind = this.#table.push(Object.freeze(traits)) - 1;
      this.#kindsByContent.set(content, kind);
    }
    return kind;
  }
}
