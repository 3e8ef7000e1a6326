import type { Rect, TileLayer, TileMap } from '@tileprism/core';
import { intersects, refuseWithout } from '@tileprism/core/internal';
import type { WebGLRenderer } from 'pixi.js';
import { widen } from '../maths/rect.js';
import { cellsToEditor, cellsUnder, editorToWorld } from '../layers/cells.js';
import { tilesInDrawOrder } from '../layers/draw-order.js';
import { type TileRole, hasRoleAt } from '../layers/tile-roles.js';
import { ChunkCache } from '../maths/chunk-cache.js';
import { overhangOf } from './layer-run.js';
import type { SpriteAtlas } from './sprite-atlas.js';
import { type TilemapChunk, TilemapPacker } from './tilemap-packer.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_IRREGULAR_TILES: boolean | undefined;

/** A chunk is this many tile widths by this many tile heights of the editor's picture. */
const CHUNK_TILES = 32;
const CHUNKS_KEPT = 128;

/** Layers that do not fit the grid, cut into rectangles of the editor's picture that are built when first seen. */
export class TilemapChunks {
  readonly cache = new ChunkCache<TilemapChunk>(CHUNKS_KEPT, (chunk) => chunk.destroy());
  readonly #map: TileMap;
  readonly #sprites: SpriteAtlas;
  readonly #renderer: WebGLRenderer;
  /** The kind of a chunk, by its layer and its role. */
  readonly #kinds = new WeakMap<TileLayer, Map<TileRole | undefined, number>>();
  #kindCount = 0;
  #packer: TilemapPacker | undefined;

  constructor(renderer: WebGLRenderer, map: TileMap, sprites: SpriteAtlas) {
    this.#renderer = renderer;
    this.#map = map;
    this.#sprites = sprites;
  }

  /** The chunks that show a layer in a window of the editor's picture. */
  *inWindow(layer: TileLayer, role: TileRole | undefined, window: Rect): Iterable<TilemapChunk> {
    const map = this.#map;
    const width = CHUNK_TILES * map.tileWidth;
    const height = CHUNK_TILES * map.tileHeight;
    const drawn = widen(cellsToEditor(map.grid, layer.extent), overhangOf(map, layer));
    const right = Math.min(window.x + window.width, drawn.x + drawn.width);
    const bottom = Math.min(window.y + window.height, drawn.y + drawn.height);
    const kinds = this.#kinds.get(layer) ?? this.#kinds.set(layer, new Map()).get(layer)!;
    const kind = kinds.get(role) ?? kinds.set(role, this.#kindCount++).get(role)!;
    for (let y = Math.floor(Math.max(window.y, drawn.y) / height); y * height < bottom; y++) {
      for (let x = Math.floor(Math.max(window.x, drawn.x) / width); x * width < right; x++) {
        const area = { x: x * width, y: y * height, width, height };
        yield this.cache.find(kind, x, y) ?? this.cache.add(kind, x, y, this.#build(layer, role, area));
      }
    }
  }

  /** Forgets the chunks that show an area of the editor's picture. */
  forget(reached: Rect): void {
    this.cache.drop(({ area }) => intersects(area, reached));
  }

  destroy(): void {
    this.cache.drop();
    this.#packer?.destroy();
  }

  #build(layer: TileLayer, role: TileRole | undefined, area: Rect): TilemapChunk {
    if (typeof TILEPRISM_IRREGULAR_TILES !== 'undefined' && !TILEPRISM_IRREGULAR_TILES)
      return refuseWithout('irregularTiles', `Drawing the layer "${layer.name}" tile by tile`);
    const map = this.#map;
    const reach = overhangOf(map, layer) + map.tileHeight;
    const quads = tilesInDrawOrder(map, layer, cellsUnder(map, editorToWorld(map.grid, widen(area, reach))))
      .filter(({ id, column, row }) => !role || hasRoleAt(map, layer, id, column, row, role))
      .map((tile) => ({
        ...tile,
        region: this.#sprites.fixedTile(tile.id, tile.flips),
        opacity: tile.stacked?.opacity ?? 1,
      }));
    this.#packer ??= new TilemapPacker(this.#renderer);
    return this.#packer.build(area, quads);
  }
}
