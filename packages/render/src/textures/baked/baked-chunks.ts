import type { CellRect, Rect, TileMap } from '@tileprism/core';
import { forEachDrawnTile, intersect, intersects } from '@tileprism/core/internal';
import type { WebGLRenderer } from 'pixi.js';
import type { TileArt } from '../../art/tile-art.js';
import { maxTextureSize } from '../../gpu/webgl2.js';
import { cellsToEditor, cellsUnder, editorToWorld } from '../../layers/cells.js';
import type { LoadedLevels } from '../../layers/loaded-levels.js';
import { ChunkList, occupancyOf } from '../../layers/occupancy.js';
import { hasStandInFloor } from '../../layers/survey.js';
import { ChunkCache } from '../../maths/chunk-cache.js';
import { widen } from '../../maths/rect.js';
import { clamp } from '../../maths/vectors.js';
import { Animations } from '../animations.js';
import { INDEX_BITS, INDEX_CELLS, type LayerRun } from '../layer-run.js';
import { BakedAtlas } from './baked-atlas.js';
import { BakedChunk, sideOf } from './baked-chunk.js';
import { type BakeSources, Baker } from './baker.js';

/** The cache holds this many times what the fullest frame drew, since an eye that turns right round sees about that. */
const CAPACITY_FACTOR = 4;
/** From 17 to 54 MB, besides what the last frame drew. */
const CHUNKS_KEPT = { least: 64, most: 200 };
const HEADROOM = 1.25;
const LEVELS_IN_SIGHT = 4;
/** A chunk is shown at this share of its size or more. Any smaller, and a linear filter would skip texels. */
export const SMALLEST_SCALE = 0.6;
/** More than there are levels of detail, so that a run and a level make one number. */
const LEVELS = 128;

/**
 * Tile layers, kept as baked squares. A frame then costs one texture read a pixel however many layers there are, and a
 * filter sees across the borders of tiles, so there is nowhere for a seam to be.
 *
 * A square is 256 × 256 texels, drawn from tile-index textures or from @pixi/tilemap at about the size at which it is
 * shown. An edit, a step of an animation, or a change of a layer's tint or opacity bakes again those that it touches.
 * They share one atlas, so a frame bakes into one target and draws them in one call.
 */
export class BakedChunks {
  readonly baker: Baker;
  readonly animations: Animations;
  readonly #map: TileMap;
  readonly #sources: BakeSources;
  readonly #atlas: BakedAtlas;
  readonly #cache = new ChunkCache<BakedChunk>(CHUNKS_KEPT.least, ({ entry }) => entry && this.#atlas.free(entry));
  readonly #watched = new Set<number>();
  readonly #indexes = new ChunkList();
  /** For each run that has been drawn, how many chunks it has at all the levels that are likely to be asked for. */
  readonly #totals = new Map<LayerRun, number>();
  #total = 0;
  #used = 0;

  constructor(renderer: WebGLRenderer, art: TileArt, sources: BakeSources) {
    this.#map = art.map;
    this.#sources = sources;
    this.#atlas = new BakedAtlas(maxTextureSize(renderer));
    this.baker = new Baker(renderer, art.map, sources, this.#atlas);
    this.animations = new Animations(art);
  }

  /** The level of detail for a run that is shown at `scale` device pixels to one of its picture's. */
  levelFor(run: LayerRun, scale: number): number {
    return Math.max(Math.ceil(Math.log2(SMALLEST_SCALE / scale)), run.finestLevel) | 0;
  }

  /** Sets `out` to the chunks of a level that reach into a window of a run's picture. */
  findInWindow({ bounds }: LayerRun, level: number, window: Rect, out: ChunkList): ChunkList {
    const side = sideOf(level);
    const right = Math.min(window.x + window.width, bounds.x + bounds.width);
    const bottom = Math.min(window.y + window.height, bounds.y + bounds.height);
    out.count = 0;
    for (let y = Math.floor(Math.max(window.y, bounds.y) / side) | 0; y * side < bottom; y++) {
      for (let x = Math.floor(Math.max(window.x, bounds.x) / side) | 0; x * side < right; x++) out.add(x, y);
    }
    return out;
  }

  /**
   * A chunk, which will be up to date once the baker has run.
   * @param needsEntry Whether it must have a place in the atlas even if it holds no tile.
   */
  at(run: LayerRun, level: number, x: number, y: number, needsEntry = false): BakedChunk {
    const kind = run.id * LEVELS + level;
    const chunk = this.#cache.find(kind, x, y) ?? this.#cache.add(kind, x, y, new BakedChunk(run, level, x, y));
    if (needsEntry && !chunk.entry) this.baker.giveEntry(chunk);
    if (!chunk.isFresh && !chunk.isPlanned && !this.baker.planAgain(chunk)) this.#plan(chunk);
    for (let index = 0; index < chunk.sources.length; index++) {
      this.#sources.indexes.cache.keep(chunk.sources[index]!);
      this.#sources.tilemaps.cache.keep(chunk.sources[index]!);
    }
    this.#used++;
    return chunk;
  }

  /** Bakes what this frame has asked for. */
  bake(): void {
    const capacity = clamp(CAPACITY_FACTOR * this.#used, CHUNKS_KEPT.least, CHUNKS_KEPT.most);
    // The cache is trimmed only between frames, and a frame may show more than this one did.
    if (this.baker.hasWork) this.#atlas.reserve(Math.min(this.#total, Math.ceil(HEADROOM * capacity)));
    this.baker.bake();
  }

  nextFrame(views: number): void {
    const cache = this.#cache;
    cache.capacity = Math.max(cache.capacity, Math.min(CAPACITY_FACTOR * views * this.#used, CHUNKS_KEPT.most));
    cache.nextFrame(views);
    this.#used = 0;
  }

  /** Has the chunks that some edited cells show in baked again, as far as tiles may reach from them. */
  followEdit(cells: CellRect, overhang: number): void {
    const [inEditor, inPlan] = [false, true].map((isPlan) => this.#pictureOf(cells, overhang, isPlan));
    this.#cache.forEach((chunk) => {
      const reached = chunk.run.isPlan ? inPlan! : inEditor!;
      if (!intersects(chunk.paddedArea, reached)) return;
      chunk.addDamage(reached);
      chunk.animation = undefined;
    });
  }

  /** Has the ground of some cells baked again where it leaves out what has popped up. */
  followPopUp(cells: CellRect): void {
    const reached = this.#pictureOf(cells, 0, true);
    this.#cache.forEach((chunk) => {
      if (chunk.run.popped && intersects(chunk.paddedArea, reached)) chunk.addDamage(reached);
    });
  }

  /** Frees the chunks of a run that will not be drawn again. */
  forgetRun(run: LayerRun): void {
    this.#cache.drop((chunk) => chunk.run === run);
    this.#total -= this.#totals.get(run) ?? 0;
    this.#totals.delete(run);
  }

  letGo(levels: LoadedLevels): void {
    const { grid } = this.#map;
    this.#cache.drop(({ run, area }) =>
      levels.areFarFrom(grid.worldToCells(run.isPlan ? area : editorToWorld(grid, area))),
    );
  }

  /** Forgets all that is baked. */
  clear(): void {
    this.#cache.drop();
    this.#atlas.clear();
  }

  destroy(): void {
    this.clear();
    this.baker.destroy();
  }

  #plan(chunk: BakedChunk): void {
    const map = this.#map;
    const { run, paddedArea } = chunk;
    const counted = this.#totals.get(run) ?? 0;
    this.#totals.set(run, Math.max(counted, countChunks(run, chunk.level)));
    this.#total += this.#totals.get(run)! - counted;
    const area = run.isPlan
      ? widen(paddedArea, 2 * run.overhang)
      : editorToWorld(map.grid, widen(paddedArea, run.overhang));
    const cells = cellsUnder(map, area);
    const { places, count } = run.layers.some((layer) => hasStandInFloor(map, layer))
      ? this.#indexes.cover(cells, INDEX_BITS)
      : occupancyOf(map, run.layers, INDEX_BITS).find(cells, this.#indexes);
    const squares = Array.from({ length: count }, (_, index) => ({
      column: places[2 * index]! * INDEX_CELLS,
      row: places[2 * index + 1]! * INDEX_CELLS,
      columns: INDEX_CELLS,
      rows: INDEX_CELLS,
    }));
    chunk.animation ??= this.#findAnimation(
      run,
      squares.map((square) => intersect(square, cells)),
    );
    this.baker.plan(chunk, squares);
  }

  #findAnimation(
    { layers, animatedTiles, overhang, isPlan }: LayerRun,
    areas: readonly CellRect[],
  ): BakedChunk['animation'] {
    const ids = new Set<number>();
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const layer of animatedTiles.size > 0 ? layers : []) {
      for (const area of areas) {
        forEachDrawnTile(layer, area, (column, row, id) => {
          if (!animatedTiles.has(id)) return;
          ids.add(id);
          left = Math.min(left, column);
          top = Math.min(top, row);
          right = Math.max(right, column + 1);
          bottom = Math.max(bottom, row + 1);
        });
      }
    }
    for (const id of ids) this.#watch(id);
    return {
      ids,
      area: this.#pictureOf({ column: left, row: top, columns: right - left, rows: bottom - top }, overhang, isPlan),
    };
  }

  /** The part of a picture that the tiles of some cells can show in. */
  #pictureOf(cells: CellRect, overhang: number, isPlan: boolean): Rect {
    const { grid } = this.#map;
    const inEditor = widen(cellsToEditor(grid, cells), overhang);
    return isPlan ? editorToWorld(grid, inEditor) : inEditor;
  }

  #watch(id: number): void {
    if (this.#watched.has(id)) return;
    this.#watched.add(id);
    const damage = (chunk: BakedChunk): void => {
      // One that has been edited since it was baked may hold the tile anywhere.
      if (!chunk.animation) chunk.addDamage(chunk.paddedArea);
      else if (chunk.animation.ids.has(id)) chunk.addDamage(chunk.animation.area);
    };
    this.animations.watch(id, () => this.#cache.forEach(damage));
  }
}

/** How many chunks cover a run at a level, and at the coarser ones that a view in perspective shows with it. */
function countChunks({ bounds }: LayerRun, level: number): number {
  let count = 0;
  for (let side = sideOf(level); side <= sideOf(level + LEVELS_IN_SIGHT); side *= 2) {
    const span = (from: number, length: number): number => Math.ceil((from + length) / side) - Math.floor(from / side);
    count += span(bounds.x, bounds.width) * span(bounds.y, bounds.height);
  }
  return count;
}
