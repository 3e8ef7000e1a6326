import {
  CHUNK_SIZE,
  chunkKey,
  forEachChunkPart,
  indexInChunk,
  isEmpty,
  isWithinLimit,
  squareAt,
} from './cell-chunks.js';
import type { CellRect } from './cell-rect.js';
import type { LayerChange } from './map-observer.js';
import type { TileLayer } from './tile-layer.js';
import type { TileMap } from './tile-map.js';

const EMPTY = 0;
/** Half of the values that a cell's index can name. */
const CROWDED = 0x8000;
/** Stands for every chunk whose cells are all empty, and is never written to. */
const EMPTY_CHUNK = new Uint16Array(CHUNK_SIZE * CHUNK_SIZE);

/** How the tiles of a cell add up to one value. */
export interface CellRules<Value> {
  /** The value of a cell with no tiles. Laying it on another changes nothing. */
  readonly empty: Value;
  ofTile(layer: TileLayer, id: number): Value;
  /** What a cell is once `upper` is laid on it. */
  stack(lower: Value, upper: Value): Value;
  /** The same text for equal values, and for no others. */
  keyOf(value: Value): string;
}

/**
 * A value for every cell, all layers together. A map has few distinct values, so a cell stores an index into a palette
 * of them. Chunks are worked out when first asked for.
 */
export class CellTable<Value extends object> {
  readonly #map: TileMap;
  readonly #rules: CellRules<Value>;
  readonly #palette: Value[] = [];
  readonly #kindsByContent = new Map<string, number>();
  #kindsOfTiles = new WeakMap<TileLayer, Map<number, number>>();
  readonly #kindsOfStacks = new Map<number, number>();
  readonly #chunks = new Map<number, Uint16Array>();
  /** The chunks of the layers that have left since the palette was begun. Its values may hold on to those layers. */
  #chunksLeft = 0;
  #recentKey = Number.NaN;
  #recentChunk: Uint16Array = EMPTY_CHUNK;

  constructor(map: TileMap, rules: CellRules<Value>) {
    this.#map = map;
    this.#rules = rules;
    this.#kindOf(rules.empty);
  }

  at(column: number, row: number): Value {
    if (!isWithinLimit(column, row)) return this.#palette[EMPTY]!;
    const key = chunkKey(column, row);
    if (key !== this.#recentKey) {
      this.#recentChunk = this.#chunks.get(key) ?? this.#buildChunk(column, row);
      this.#recentKey = key;
    }
    return this.#palette[this.#recentChunk[indexInChunk(column, row)]!]!;
  }

  ofTile(layer: TileLayer, id: number): Value {
    return this.#palette[this.#kindOfTile(layer, id)]!;
  }

  /** Brings a cell up to date after an edit. */
  refresh(column: number, row: number): void {
    const key = chunkKey(column, row);
    const chunk = this.#chunks.get(key);
    this.#recentKey = Number.NaN;
    if (chunk === undefined || chunk === EMPTY_CHUNK) {
      this.#chunks.delete(key);
      return;
    }
    const stackLayer = (kind: number, layer: TileLayer): number =>
      this.#stackCell(kind, layer, column, row, layer.get(column, row));
    const index = indexInChunk(column, row);
    chunk[index] = this.#map.tileLayers.reduce(stackLayer, EMPTY);
    if (chunk[index] === EMPTY && isEmpty(chunk, index)) this.#chunks.delete(key);
  }

  /** Has the chunks that a rectangle reaches into worked out again. */
  forget(cells: CellRect): void {
    this.#recentKey = Number.NaN;
    forEachChunkPart(cells, ({ column, row }) => this.#chunks.delete(chunkKey(column, row)));
  }

  /** Forgets what layers that came, went or moved have any part in. */
  forgetLayers({ left, came, moved }: LayerChange): void {
    for (const layer of [...left, ...came, ...moved]) {
      if (layer.kind !== 'tiles') continue;
      this.#kindsOfTiles.delete(layer);
      for (const area of layer.areasInUse()) this.forget(area);
    }
    for (const layer of left) if (layer.kind === 'tiles') this.#chunksLeft += layer.areasInUse().length + 1;
    // Working every chunk out again then costs no more than those layers did.
    if (this.#chunksLeft > this.#chunks.size || (left.length > 0 && this.#palette.length > CROWDED))
      this.#startAfresh();
  }

  #startAfresh(): void {
    for (const table of [this.#kindsByContent, this.#kindsOfStacks, this.#chunks]) table.clear();
    this.#kindsOfTiles = new WeakMap();
    this.#palette.length = this.#chunksLeft = 0;
    this.#recentKey = Number.NaN;
    this.#kindOf(this.#rules.empty);
  }

  #buildChunk(anyColumn: number, anyRow: number): Uint16Array {
    const rect = squareAt(anyColumn, anyRow);
    let chunk = EMPTY_CHUNK;
    for (const layer of this.#map.tileLayers) {
      layer.forEachTile(rect, (column, row, id) => {
        const index = indexInChunk(column, row);
        const kind = this.#stackCell(chunk[index]!, layer, column, row, id);
        if (kind === EMPTY) return;
        if (chunk === EMPTY_CHUNK) chunk = EMPTY_CHUNK.slice();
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
    if (upper === EMPTY) return lower;
    const pair = lower * 0x10000 + upper;
    let kind = this.#kindsOfStacks.get(pair);
    if (kind === undefined) {
      kind = this.#kindOf(this.#rules.stack(this.#palette[lower]!, this.#palette[upper]!));
      this.#kindsOfStacks.set(pair, kind);
    }
    return kind;
  }

  #kindOfTile(layer: TileLayer, id: number): number {
    if (id === 0) return EMPTY;
    let kinds = this.#kindsOfTiles.get(layer);
    if (!kinds) this.#kindsOfTiles.set(layer, (kinds = new Map()));
    let kind = kinds.get(id);
    if (kind === undefined) {
      kind = this.#kindOf(this.#rules.ofTile(layer, id));
      kinds.set(id, kind);
    }
    return kind;
  }

  #kindOf(value: Value): number {
    const content = this.#rules.keyOf(value);
    let kind = this.#kindsByContent.get(content);
    if (kind === undefined) {
      kind = this.#palette.push(Object.freeze(value)) - 1;
      this.#kindsByContent.set(content, kind);
    }
    return kind;
  }
}
