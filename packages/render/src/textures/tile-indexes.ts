import { type CellRect, type TileLayer, TileprismError } from '@tileprism/core';
import type { TileArt } from '../art/tile-art.js';
import { ChunkCache } from '../maths/chunk-cache.js';
import { INDEX_CELLS, type LayerRun } from './layer-run.js';
import { TileAtlas } from './tile-atlas.js';
import { TileIndex } from './tile-index.js';

const INDEXES_KEPT = 96;
/** Even where the GPU allows more, a larger atlas takes too much memory. */
const MAX_ATLAS_SIZE = 8192;

/** A map's tile-index textures, each built when first needed, and the atlas that they share. */
export class TileIndexes {
  readonly cache = new ChunkCache<TileIndex>(INDEXES_KEPT, (index) => index.destroy());
  atlas: TileAtlas;
  readonly #art: TileArt;
  readonly #maxSize: number;

  constructor(art: TileArt, maxSize: number) {
    this.#art = art;
    this.#maxSize = Math.min(maxSize, MAX_ATLAS_SIZE);
    this.atlas = new TileAtlas(art, this.#maxSize);
  }

  /** By its place in the grid of indexes. */
  at(run: LayerRun, x: number, y: number): TileIndex {
    const known = this.cache.find(run.id, x, y);
    if (known) return known;
    return this.cache.add(
      run.id,
      x,
      y,
      new TileIndex(this.#art.map, this.atlas, run, x * INDEX_CELLS, y * INDEX_CELLS),
    );
  }

  followEdit(layer: TileLayer, cells: CellRect): void {
    this.cache.drop((index) => index.isOutgrownBy(layer));
    this.cache.forEach((index) => index.refresh(layer, cells));
  }

  /** Starts again with an empty atlas, which will then hold only what is asked for. */
  reset(): void {
    this.destroy();
    this.atlas = new TileAtlas(this.#art, this.#maxSize);
  }

  overflowError(): Error {
    const problem = `More than ${this.atlas.capacity} different tiles of this size lie around the camera.`;
    return new TileprismError('limit-exceeded', `${problem} Use fewer or smaller tiles.`);
  }

  destroy(): void {
    this.cache.drop();
    this.atlas.destroy();
  }
}
