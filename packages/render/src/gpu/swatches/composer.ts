import type { CellRect, Rect } from '@tileprism/core';
import { intersect } from '@tileprism/core/internal';
import { type RenderTexture, State, type WebGLRenderer } from 'pixi.js';
import { Quad } from '../../optics/quad.js';
import { clip, widen } from '../../optics/rect.js';
import { cellsToEditor, cellsUnder } from '../../scene/cells.js';
import { surveyOf } from '../../scene/survey.js';
import { DrawCalls } from '../draw-calls.js';
import { type MeshDraw, QuadDraw } from '../draw-list.js';
import { reachOf } from '../editor-chunks.js';
import { Finish } from '../finish.js';
import type { MapTextures } from '../map-textures.js';
import { Programs } from '../programs.js';
import { QuadBatch } from '../quad-batch.js';
import { Skin } from '../skin.js';
import { type Run, type Swatch, TEXTURE_SIDE, createTarget } from './swatch.js';

/** Where no mipmap serves, a swatch is drawn up to this many levels finer and then shrunk. */
const MOST_SHRINKING = 2;
const ALL_CHANNELS = 0b1111;

interface Job {
  readonly look: string;
  readonly draws: readonly (QuadDraw | MeshDraw)[];
  /** The level at which the draws are made. */
  readonly level: number;
  /** Set if that is not the swatch's own. */
  readonly shrinking: QuadDraw | undefined;
}

/** Draws swatches: from the pages of the ground where their tiles fit the grid, and from meshes of tiles otherwise. */
export class Composer {
  /** Set when the ground's one atlas has proved too small. Meshes can use any number of textures. */
  avoidsPages = false;
  readonly #renderer: WebGLRenderer;
  readonly #textures: MapTextures;
  readonly #programs = new Programs();
  readonly #batch = new QuadBatch();
  readonly #jobs = new Map<Swatch, Job>();
  readonly #drafts = new Map<number, RenderTexture>();
  readonly #quad = new Quad();
  readonly #skin = new Skin().tint(0xffffffff);

  constructor(renderer: WebGLRenderer, textures: MapTextures) {
    this.#renderer = renderer;
    this.#textures = textures;
  }

  /** Forgets what was planned. */
  clear(): void {
    this.#jobs.clear();
    this.#batch.clear();
  }

  /** Prepares a swatch, of which only `pages` hold tiles, for the next `compose`. Says whether it shows anything. */
  plan(swatch: Swatch, look: string, pages: readonly CellRect[]): boolean {
    if (this.#jobs.has(swatch)) return true;
    const usesPages = this.#fitsPages(swatch.run);
    const coarsest = usesPages ? Math.log2(this.#textures.ground.slotSize) : 0;
    const level = swatch.level - Math.min(Math.max(swatch.level - coarsest, 0), MOST_SHRINKING);
    const sources: object[] = [];
    const draws = usesPages
      ? this.#pageDraws(swatch, level, pages, sources)
      : this.#meshDraws(swatch, level, pages, sources);
    swatch.sources = swatch.animated?.size ? sources : [];
    if (draws.length === 0 && swatch.isBlank) {
      swatch.markFresh(look);
      return false;
    }
    let shrinking: QuadDraw | undefined;
    if (level < swatch.level) {
      const side = TEXTURE_SIDE * 2 ** (swatch.level - level);
      this.#quad.setRect(0, 0, TEXTURE_SIDE, TEXTURE_SIDE);
      this.#batch.add(
        (shrinking = new QuadDraw('plain', Finish.none, 'normal')),
        this.#quad,
        this.#skin.map(0, 0, side, side),
      );
    }
    this.#jobs.set(swatch, { look, draws, level, shrinking });
    return true;
  }

  /** Draws what was planned, in the middle of Pixi's own drawing, and leaves the state as Pixi expects it. */
  compose(): void {
    if (this.#jobs.size === 0) return;
    const renderer = this.#renderer;
    const all = [...this.#jobs.values()].flatMap(({ draws, shrinking }) => [...draws, shrinking ?? []].flat());
    this.#batch.upload(all);
    this.#programs.uniforms.viewColour.fill(1);
    const previous = renderer.renderTarget.getBindState();
    // Pixi writes no colour while it draws a mask, and the view may be one. Asking WebGL for this state would stall.
    const channels = Number(renderer.colorMask['_colorMaskCache'] ?? ALL_CHANNELS);
    try {
      renderer.colorMask.setMask(ALL_CHANNELS);
      for (const [swatch, job] of this.#jobs) this.#run(swatch, job);
    } finally {
      renderer.gl.disable(renderer.gl.SCISSOR_TEST);
      renderer.colorMask.setMask(channels);
      renderer.renderTarget.bind(previous);
      renderer.state.set(State.default2d);
      renderer.texture.unbindIntegerTextures(0);
      this.clear();
    }
  }

  destroy(): void {
    this.#programs.destroy();
    this.#batch.destroy();
    for (const draft of this.#drafts.values()) draft.destroy(true);
  }

  #fitsPages({ layers, role }: Run): boolean {
    const { map } = this.#textures;
    const fits = layers.every((layer) => {
      const { fitsGrid, isAllGround } = surveyOf(map, layer);
      // Pages hold one role, and leave out standing tiles whatever their size.
      return fitsGrid && (role === undefined || role === 'art' ? isAllGround : role !== 'standing');
    });
    // Only the ground's shader blends layers with one another. Its pages take tiles that spill too, at more cost.
    const blends = layers.slice(1).some((layer) => layer.blendMode !== 'normal');
    return (fits || blends) && !this.avoidsPages;
  }

  #pageDraws({ run, paintedArea }: Swatch, level: number, pages: readonly CellRect[], sources: object[]): QuadDraw[] {
    const { map } = this.#textures;
    const cells = cellsUnder(map, paintedArea);
    return pages.flatMap((page) => {
      const part = intersect(page, cells);
      if (part.columns === 0) return [];
      const { x, y, width, height } = inTexels(map.grid.cellsToWorld(part), paintedArea, level);
      const material = this.#textures.page({ ...page, layers: run.layers, role: run.role ?? 'ground' });
      sources.push(material);
      const draw = new QuadDraw(material, Finish.none, 'normal');
      this.#quad.setRect(x, y, x + width, y + height);
      this.#batch.add(draw, this.#quad, this.#skin.mapCells(part));
      return draw;
    });
  }

  #meshDraws({ run, paintedArea }: Swatch, level: number, pages: readonly CellRect[], sources: object[]): MeshDraw[] {
    const { map, chunks } = this.#textures;
    return run.layers.flatMap((layer) => {
      const windows = pages.map((page) => clip(widen(cellsToEditor(map.grid, page), reachOf(map, layer)), paintedArea));
      const found = new Set(windows.flatMap((window) => [...chunks.inWindow(layer, run.role, window)]));
      for (const chunk of found) sources.push(chunk);
      return [...found].flatMap(({ area, meshes }) => {
        const { x, y } = inTexels(area, paintedArea, level);
        return meshes.map((mesh): MeshDraw => ({ mesh, layer, x, y, zoom: 2 ** -level }));
      });
    });
  }

  #run(swatch: Swatch, { look, draws, level, shrinking }: Job): void {
    const batch = this.#batch;
    const calls = new DrawCalls(this.#renderer, this.#textures, this.#programs, {
      blendMode: 'normal',
      clipped: false,
    });
    const draft = shrinking ? this.#draft(swatch.level - level) : swatch.texture;
    this.#confine(swatch.look === look && !shrinking ? swatch.damage : undefined, swatch);
    this.#bind(draft);
    calls.drawList({ draws, batch, sampling: level > 0 ? 'smooth' : 'nearest', fullSize: level <= 0 });
    if (shrinking) {
      this.#bind(swatch.texture);
      calls.drawShrunk(draft.source, batch, shrinking);
    }
    swatch.markFresh(look);
  }

  /** Keeps the clearing and the drawing to the texels that hold `damage`, if that is given. */
  #confine(damage: Rect | undefined, { paintedArea, level }: Swatch): void {
    const { gl } = this.#renderer;
    if (!damage) return gl.disable(gl.SCISSOR_TEST);
    const { x, y, width, height } = inTexels(clip(damage, paintedArea), paintedArea, level);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(Math.floor(x), Math.floor(y), Math.ceil(width) + 1, Math.ceil(height) + 1);
  }

  #draft(levels: number): RenderTexture {
    const draft = this.#drafts.get(levels) ?? createTarget(TEXTURE_SIDE * 2 ** levels);
    this.#drafts.set(levels, draft);
    return draft;
  }

  #bind(target: RenderTexture): void {
    // WebGL refuses to draw into a texture that a sampler can read.
    this.#renderer.texture.unbind(target);
    this.#renderer.renderTarget.bind({ target, clear: true, clearColor: [0, 0, 0, 0] });
    this.#programs.uniforms.viewToClip.set(2 / target.width, 0, 0, 2 / target.height, -1, -1);
  }
}

function inTexels({ x, y, width, height }: Rect, origin: Rect, level: number): Rect {
  const scale = 2 ** -level;
  return { x: (x - origin.x) * scale, y: (y - origin.y) * scale, width: width * scale, height: height * scale };
}
