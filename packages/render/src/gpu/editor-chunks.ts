import type { Rect, TileLayer, TileMap } from '@tileprism/core';
import { intersects } from '@tileprism/core/internal';
import type { WebGLRenderer } from 'pixi.js';
import { widen } from '../optics/rect.js';
import { cellsToEditor, cellsUnder, editorToWorld } from '../scene/cells.js';
import { tilesInDrawOrder } from '../scene/draw-order.js';
import { surveyOf } from '../scene/survey.js';
import { type TileRole, hasRoleAt } from '../scene/tile-roles.js';
import { FrameCache } from './frame-cache.js';
import type { SpriteAtlas } from './sprite-atlas.js';
import { type TilemapChunk, TilemapChunker } from './tilemap-chunk.js';

/** A chunk is this many tile widths by this many tile heights of the editor's picture. */
const CHUNK_TILES = 32;
const CHUNKS_KEPT = 128;

/** Layers that do not fit the grid, cut into rectangles of the editor's picture that are built when first seen. */
export class EditorChunks {
  readonly cache = new FrameCache<TilemapChunk>(CHUNKS_KEPT);
  readonly #map: TileMap;
  readonly #sprites: SpriteAtlas;
  readonly #renderer: WebGLRenderer;
  #chunker: TilemapChunker | undefined;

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
    const drawn = widen(cellsToEditor(map.grid, layer.extent), reachOf(map, layer));
    const right = Math.min(window.x + window.width, drawn.x + drawn.width);
    const bottom = Math.min(window.y + window.height, drawn.y + drawn.height);
    for (let y = Math.floor(Math.max(window.y, drawn.y) / height) * height; y < bottom; y += height) {
      for (let x = Math.floor(Math.max(window.x, drawn.x) / width) * width; x < right; x += width) {
        const key = [map.layers.indexOf(layer), role, x, y].join();
        yield this.cache.get(key, () => this.#build(layer, role, { x, y, width, height }));
      }
    }
  }

  /** Forgets the chunks that show an area of the editor's picture. */
  forget(reached: Rect): void {
    this.cache.drop(({ area }) => intersects(area, reached));
  }

  destroy(): void {
    this.cache.drop();
    this.#chunker?.destroy();
  }

  #build(layer: TileLayer, role: TileRole | undefined, area: Rect): TilemapChunk {
    const map = this.#map;
    const reach = reachOf(map, layer) + map.tileHeight;
    const stamps = tilesInDrawOrder(map, layer, cellsUnder(map, editorToWorld(map.grid, widen(area, reach))))
      .filter(({ id, column, row }) => !role || hasRoleAt(map, layer, id, column, row, role))
      .map((tile) => ({
        ...tile,
        region: this.#sprites.tile(tile.id, tile.flips),
        opacity: tile.stacked?.opacity ?? 1,
      }));
    this.#chunker ??= new TilemapChunker(this.#renderer);
    return this.#chunker.build(area, stamps);
  }
}

/** How far a layer's tiles may reach out of their cells. A tile of an odd size is a pixel larger than a staggered cell. */
export function reachOf(map: TileMap, layer: TileLayer): number {
  const { skew, stagger } = map.grid;
  return surveyOf(map, layer).overhang + (stagger ? 1 : 0) + (skew ? Math.abs(skew.x) + Math.abs(skew.y) : 0);
}
