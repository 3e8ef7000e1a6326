import type { CellRect, Rect, TileMap } from '@tileprism/core';
import { HAS_IRREGULAR_TILES } from '@tileprism/core/internal';
import type { RenderTexture, WebGLRenderer } from 'pixi.js';
import { PICTURE } from '../../gpu/basic-materials.js';
import { DrawContext } from '../../gpu/draw-context.js';
import { DrawState } from '../../gpu/draw-state.js';
import { enableColourWrites } from '../../gpu/pixi-internals.js';
import { QUAD_INDICES, QuadBatch } from '../../gpu/quad-batch.js';
import { QuadStyle } from '../../gpu/quad-style.js';
import { TargetSwitch } from '../../gpu/target-switch.js';
import { viewToClip } from '../../gpu/uniforms.js';
import { areaOf, cellsToEditor } from '../../layers/cells.js';
import { surveyOf } from '../../layers/survey.js';
import { Quad } from '../../maths/quad.js';
import { clip, createRect, widen } from '../../maths/rect.js';
import { INDEX_BITS, INDEX_CELLS, type LayerRun, overhangOf } from '../layer-run.js';
import type { TileIndex } from '../tile-index.js';
import type { TileIndexes } from '../tile-indexes.js';
import type { TilemapChunks } from '../tilemap-chunks.js';
import { SHRINK, TILEMAP, indexMaterial } from './bake-materials.js';
import { type BakedAtlas, type BakedPage, ENTRY_SIDE, createTarget } from './baked-atlas.js';
import type { BakedChunk } from './baked-chunk.js';
import { type LayerMeshes, type Placement, drawMeshes } from './mesh-baking.js';

/** What chunks are baked from: tile-index textures where tiles fit the grid, and meshes of tiles otherwise. */
export interface BakeSources {
  readonly indexes: TileIndexes;
  readonly tilemaps: TilemapChunks;
}

interface Job {
  readonly chunk: BakedChunk;
  /** The part of the picture to draw, in whole texels. */
  readonly area: Rect;
  /** Whether what is drawn may leave some of that uncovered. */
  readonly needsClearing: boolean;
  readonly indexes: readonly TileIndex[];
  readonly meshes: readonly LayerMeshes[];
}

/** Meshes are drawn up to this many levels finer than their chunk and then shrunk, which smooths the tiles' outlines. */
const MOST_SHRINKING = 2;
const CLEAR = [0, 0, 0, 0];

const part = /* @__PURE__ */ createRect();
const held = /* @__PURE__ */ createRect();
const cells = /* @__PURE__ */ createRect();

/** Gathers the chunks that a frame needs baked, and draws them all before the frame itself. */
export class Baker {
  /** Set when the tile atlas has proved too small. Meshes can use any number of textures. */
  avoidsIndexes = false;
  readonly #map: TileMap;
  readonly #sources: BakeSources;
  readonly #atlas: BakedAtlas;
  readonly #context: DrawContext;
  readonly #targets: TargetSwitch;
  /** The first `#jobCount` are planned. */
  readonly #jobs: Job[] = [];
  #jobCount = 0;
  /** For each animated chunk, the job that redraws its animated tiles. */
  readonly #animationJobs = new WeakMap<NonNullable<BakedChunk['animation']>, Job>();
  readonly #drafts = new Map<number, RenderTexture>();
  readonly #batch = new QuadBatch();
  readonly #quad = new Quad();
  readonly #style = new QuadStyle();
  readonly #state = new DrawState(PICTURE);
  /** The runs whose shaders have yet to be compiled. */
  readonly #toCompile = new Set<LayerRun>();

  constructor(renderer: WebGLRenderer, map: TileMap, sources: BakeSources, atlas: BakedAtlas) {
    this.#map = map;
    this.#sources = sources;
    this.#atlas = atlas;
    this.#context = new DrawContext(renderer);
    this.#targets = new TargetSwitch(renderer);
  }

  /** Has all the shaders that a run could be baked with compiled by the next `bake`. */
  precompile(run: LayerRun): void {
    this.#toCompile.add(run);
  }

  get hasWork(): boolean {
    return this.#jobCount > 0;
  }

  forgetPlans(): void {
    while (this.#jobCount > 0) this.#jobs[--this.#jobCount]!.chunk.isPlanned = false;
  }

  giveEntry(chunk: BakedChunk): void {
    chunk.entry = this.#atlas.allocate();
    chunk.style = undefined;
  }

  /** Prepares a chunk for the next `bake`. Only these squares of the grid of tile-index textures hold its tiles. */
  plan(chunk: BakedChunk, squares: readonly CellRect[]): void {
    const { run, level, paddedArea, damage } = chunk;
    const usesIndexes = this.#usesIndexes(run, level);
    const indexes = usesIndexes
      ? squares.map(({ column, row }) => this.#sources.indexes.at(run, column >> INDEX_BITS, row >> INDEX_BITS))
      : [];
    const meshes = usesIndexes ? [] : this.#meshesOf(chunk, squares);
    chunk.sources = chunk.animation?.ids.size ? [...indexes, ...meshes.map(({ source }) => source)] : [];
    if (!chunk.entry && indexes.length + meshes.length === 0) return markFresh(chunk);
    if (!chunk.entry) this.giveEntry(chunk);
    const isPartial = chunk.style === run.style && damage && (usesIndexes || level <= 0);
    const area = isPartial ? clip(inWholeTexels(damage, 2 ** level), paddedArea) : paddedArea;
    // An index is drawn only within the map's bounds, and a restore can take those back from under baked tiles.
    const onMap = clip(area, areaOf(this.#map));
    const needsClearing = !isPartial || !usesIndexes || onMap.width < area.width || onMap.height < area.height;
    const job = { chunk, area, needsClearing, indexes, meshes };
    this.#add(job);
    if (chunk.animation && chunk.isOnlyAnimating) this.#animationJobs.set(chunk.animation, job);
    else if (chunk.animation) this.#animationJobs.delete(chunk.animation);
  }

  /** Plans a step of a chunk's animation just as the last one. False if it needs a plan of its own. */
  planAgain(chunk: BakedChunk): boolean {
    const { animation, sources } = chunk;
    const { indexes, tilemaps } = this.#sources;
    const job = animation && chunk.isOnlyAnimating && this.#animationJobs.get(animation);
    if (!job) return false;
    for (let index = 0; index < sources.length; index++) {
      if (!indexes.cache.has(sources[index]!) && !tilemaps.cache.has(sources[index]!)) return false;
    }
    this.#add(job);
    return true;
  }

  /** Draws what was planned, and leaves the state as Pixi expects it. */
  bake(): void {
    if (this.#toCompile.size > 0) this.#compileRuns();
    if (!this.hasWork) return;
    const { renderer } = this.#context;
    const channels = enableColourWrites(renderer);
    try {
      for (let next = 0; next < this.#jobCount; next++) {
        const { chunk } = this.#jobs[next]!;
        if (!chunk.isFresh) this.#bakePage(chunk.entry!.page);
      }
    } finally {
      this.#context.end();
      this.#targets.restore();
      renderer.colorMask.setMask(channels);
      this.forgetPlans();
    }
  }

  destroy(): void {
    this.#context.destroy();
    this.#batch.destroy();
    for (const draft of this.#drafts.values()) draft.destroy(true);
  }

  #add(job: Job): void {
    this.#jobs[this.#jobCount++] = job;
    job.chunk.isPlanned = true;
  }

  #usesIndexes({ layers, role, isPlan, popped }: LayerRun, level: number): boolean {
    const map = this.#map;
    // Meshes hold whole tiles, so with them the art that has popped up stays on the ground too.
    if (popped) return !this.avoidsIndexes;
    // Meshes hold the editor's picture, which is a plan only on an orthogonal map.
    if (isPlan && map.grid.orientation !== 'orthogonal') return true;
    const fits = layers.every((layer) => {
      const { fitsGrid, isAllGround } = surveyOf(map, layer);
      // An index holds one role, and leaves out standing tiles whatever their size.
      return fitsGrid && (role === undefined || role === 'art' ? isAllGround : role !== 'standing');
    });
    // Only an index blends layers with one another. It can hold tiles that spill too, at some loss of detail.
    const blends = layers.slice(1).some((layer) => layer.blendMode !== 'normal');
    return (fits || blends || (isPlan && level > 0)) && !this.avoidsIndexes;
  }

  #meshesOf({ run, paddedArea }: BakedChunk, squares: readonly CellRect[]): Job['meshes'] {
    const map = this.#map;
    return run.layers.flatMap((layer) => {
      const windows = squares.map((square) =>
        clip(widen(cellsToEditor(map.grid, square), overhangOf(map, layer)), paddedArea),
      );
      const found = new Set(windows.flatMap((window) => [...this.#sources.tilemaps.inWindow(layer, run.role, window)]));
      return Array.from(found, (source) => ({ layer, source }));
    });
  }

  #compileRuns(): void {
    const context = this.#context.begin();
    const runs = [...this.#toCompile];
    this.#toCompile.clear();
    for (const run of runs) {
      for (const level of [0, 1]) {
        context.sampling = level > 0 ? 'smooth' : 'nearest';
        if (this.#usesIndexes(run, level)) {
          context.compile(this.#state.set(indexMaterial(this.#map, run, level === 0)));
        } else if (HAS_IRREGULAR_TILES) {
          context.compile(this.#state.set(TILEMAP));
          if (level > 0) context.compile(this.#state.set(SHRINK));
        }
      }
    }
  }

  /** Does all the jobs whose chunks lie on one texture of the atlas. */
  #bakePage(page: BakedPage): void {
    const target = page.target(this.#context.renderer);
    let placements: Placement[] | undefined;
    this.#bind(target, false);
    for (let next = 0; next < this.#jobCount; next++) {
      const job = this.#jobs[next]!;
      const { chunk, area, needsClearing, meshes } = job;
      if (chunk.entry!.page !== page) continue;
      if (HAS_IRREGULAR_TILES && meshes.length > 0 && chunk.level > 0) {
        this.#drawShrunk(job, target);
      } else if (needsClearing) {
        this.#clear(texelsOf(chunk, area, part));
        if (meshes.length > 0) (placements ??= []).push({ meshes, area, texels: { ...part } });
      }
      markFresh(chunk);
    }
    if (HAS_IRREGULAR_TILES && placements) drawMeshes(this.#context, this.#map, placements);
    for (let next = 0; next < this.#jobCount; next++) {
      const { chunk, indexes } = this.#jobs[next]!;
      if (chunk.entry!.page !== page) continue;
      for (let at = 0; at < indexes.length; at++) this.#drawIndex(indexes[at]!, next);
    }
  }

  #clear({ x, y, width, height }: Rect): void {
    const { gl } = this.#context.renderer;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(x, y, Math.max(width, 0), Math.max(height, 0));
    gl.clearBufferfv(gl.COLOR, 0, CLEAR);
    gl.disable(gl.SCISSOR_TEST);
  }

  /** One call draws an index for a job and for all later ones like it. It is skipped if an earlier job has done that. */
  #drawIndex(index: TileIndex, first: number): void {
    const { grid, bounds } = this.#map;
    const leader = this.#jobs[first]!.chunk;
    const left = Math.max(index.cells.column, bounds.column);
    const top = Math.max(index.cells.row, bounds.row);
    held.x = left * grid.cellWidth;
    held.y = top * grid.cellHeight;
    held.width = (Math.min(index.cells.column + INDEX_CELLS, bounds.column + bounds.columns) - left) * grid.cellWidth;
    held.height = (Math.min(index.cells.row + INDEX_CELLS, bounds.row + bounds.rows) - top) * grid.cellHeight;
    this.#batch.clear();
    for (let next = 0; next < this.#jobCount; next++) {
      const { chunk, area, indexes } = this.#jobs[next]!;
      const isAlike = chunk.entry!.page === leader.entry!.page && chunk.isFullSize === leader.isFullSize;
      if (!isAlike || !indexes.includes(index)) continue;
      if (next < first) return;
      const { x, y, width, height } = clip(held, area, part);
      if (width <= 0 || height <= 0) continue;
      cells.x = x / grid.cellWidth - index.cells.column;
      cells.y = y / grid.cellHeight - index.cells.row;
      cells.width = width / grid.cellWidth;
      cells.height = height / grid.cellHeight;
      this.#style.show(cells);
      this.#addQuad(texelsOf(chunk, part, part));
    }
    index.bind(this.#context.renderer);
    const material = indexMaterial(this.#map, leader.run, leader.isFullSize);
    this.#drawQuads(this.#state.set(material, index.atlas, 'none', 'opaque'));
  }

  #drawShrunk({ chunk, meshes }: Job, target: RenderTexture): void {
    const levels = Math.min(chunk.level, MOST_SHRINKING);
    const draft = this.#drafts.get(levels) ?? createTarget(ENTRY_SIDE * 2 ** levels);
    this.#drafts.set(levels, draft);
    this.#bind(draft, true);
    this.#context.sampling = chunk.level > levels ? 'smooth' : 'nearest';
    drawMeshes(this.#context, this.#map, [{ meshes, area: chunk.paddedArea, texels: draft.frame }]);
    this.#bind(target, false);
    this.#batch.clear();
    this.#style.show(draft.frame);
    this.#addQuad(texelsOf(chunk, chunk.paddedArea));
    this.#drawQuads(this.#state.set(SHRINK, { current: () => draft.source }, 'none', 'opaque'));
  }

  #addQuad({ x, y, width, height }: Rect): void {
    this.#quad.setRect(x, y, x + width, y + height);
    this.#batch.add(0, this.#quad, this.#style);
  }

  #drawQuads(state: DrawState): void {
    this.#batch.upload();
    this.#context.draw(state, this.#batch.geometry, 0, this.#batch.count * QUAD_INDICES);
  }

  #bind(target: RenderTexture, clear: boolean): void {
    this.#targets.bind(target, clear);
    this.#context.begin();
    viewToClip.set(2 / target.width, 0, 0, 2 / target.height, -1, -1);
  }
}

function markFresh(chunk: BakedChunk): void {
  chunk.style = chunk.run.style;
  chunk.damage = undefined;
}

/** The texels of the atlas that hold a part of a chunk's picture. */
function texelsOf(chunk: BakedChunk, { x, y, width, height }: Rect, out = createRect()): Rect {
  const scale = 2 ** -chunk.level;
  out.x = chunk.texelX(x);
  out.y = chunk.texelY(y);
  out.width = width * scale;
  out.height = height * scale;
  return out;
}

function inWholeTexels({ x, y, width, height }: Rect, texel: number): Rect {
  const [left, top] = [Math.floor(x / texel) * texel, Math.floor(y / texel) * texel];
  const [right, bottom] = [Math.ceil((x + width) / texel) * texel, Math.ceil((y + height) / texel) * texel];
  return { x: left, y: top, width: right - left, height: bottom - top };
}
