import type { CellRect, Rect, TileLayer, TileMap } from '@tileprism/core';
import { forEachDrawnTile, intersect, intersects } from '@tileprism/core/internal';
import type { WebGLRenderer } from 'pixi.js';
import { boundsOf, cornersOf, widen } from '../../optics/rect.js';
import { cellsToEditor, cellsUnder, editorToWorld } from '../../scene/cells.js';
import { pagesInUse } from '../../scene/occupancy.js';
import { hasStandInFloor, sharedRole, surveyOf } from '../../scene/survey.js';
import { placeTile } from '../../scene/tile-placement.js';
import { Animations } from '../animations.js';
import { reachOf } from '../editor-chunks.js';
import { FrameCache } from '../frame-cache.js';
import type { MapTextures } from '../map-textures.js';
import { Composer } from './composer.js';
import { type Run, SWATCH_TEXELS, Swatch } from './swatch.js';

/** About 68 MB, besides those that the last frame drew. An eye that turns right round sees some 200. */
const SWATCHES_KEPT = 256;
/** A swatch is shown at this share of its size or more. Any smaller, and a linear filter would skip texels. */
const SMALLEST_SCALE = 0.6;

/** What a layer's tiles ask of swatches. Edits only add kinds of tile, so the count says whether this is up to date. */
interface Demands {
  readonly kinds: number;
  readonly animated: ReadonlySet<number>;
  /** Below 0 if some art is shown smaller than it is, and so has more detail than the editor's picture. */
  readonly finestLevel: number;
}

export interface Square {
  readonly swatch: Swatch;
  readonly isShown: boolean;
}

/**
 * Tile layers, kept as composed squares. A frame then costs one texture read a pixel
 * however many layers there are, and a filter sees across the borders of tiles, so there is nowhere for a seam to be.
 */
export class Swatches {
  readonly cache = new FrameCache<Swatch>(SWATCHES_KEPT);
  readonly composer: Composer;
  readonly animations: Animations;
  readonly #textures: MapTextures;
  readonly #demands = new Map<TileLayer, Demands>();
  readonly #watched = new Set<number>();

  constructor(renderer: WebGLRenderer, textures: MapTextures) {
    this.#textures = textures;
    this.composer = new Composer(renderer, textures);
    this.animations = new Animations(textures.art);
  }

  /** The swatches that show a window of the editor's picture, at `scale` device pixels to one of the picture's. */
  inWindow(run: Run, window: Rect, scale: number, isInSight?: (area: Rect) => boolean): Swatch[] {
    const level = Math.max(Math.ceil(Math.log2(SMALLEST_SCALE / scale)), this.finestLevelOf(run));
    return this.atLevel(run, window, level, isInSight).flatMap(({ swatch, isShown }) => (isShown ? swatch : []));
  }

  /** The level that keeps all the detail of the art. */
  finestLevelOf({ layers }: Run): number {
    return Math.min(...layers.map((layer) => this.#demandsOf(layer).finestLevel));
  }

  /** Whether its swatches are composed in one pass, and then stay as they are. */
  isCheap({ layers }: Run): boolean {
    const { map } = this.#textures;
    return layers.every((layer) => surveyOf(map, layer).fitsGrid && this.#demandsOf(layer).animated.size === 0);
  }

  /** The swatches of one level that reach into a window, each with whether it shows anything. */
  atLevel(run: Run, window: Rect, level: number, isInSight?: (area: Rect) => boolean): Square[] {
    const { map } = this.#textures;
    const squareAt = this.finder(run);
    const side = SWATCH_TEXELS * 2 ** level;
    const drawn = widen(cellsToEditor(map.grid, map.bounds), this.#reachOf(run));
    const right = Math.min(window.x + window.width, drawn.x + drawn.width);
    const bottom = Math.min(window.y + window.height, drawn.y + drawn.height);
    const found: Square[] = [];
    for (let down = Math.floor(Math.max(window.y, drawn.y) / side); down * side < bottom; down++) {
      for (let across = Math.floor(Math.max(window.x, drawn.x) / side); across * side < right; across++) {
        if (isInSight?.({ x: across * side, y: down * side, width: side, height: side }) === false) continue;
        found.push(squareAt(level, across, down));
      }
    }
    return found;
  }

  /** What gives a run's swatch by its level and its place among those of that level. It is good for one frame. */
  finder(run: Run): (level: number, across: number, down: number) => Square {
    const { map } = this.#textures;
    const role = sharedRole(map, run.layers, run.role);
    const name = `${role} ${run.layers.map((layer) => map.layers.indexOf(layer)).join()}`;
    const look = run.layers.map((layer) => lookOf(map, layer)).join();
    return (level, across, down) => {
      const swatch = this.cache.get(`${name} ${level} ${across} ${down}`, () => {
        const side = SWATCH_TEXELS * 2 ** level;
        return new Swatch({ ...run, role }, level, { x: across * side, y: down * side, width: side, height: side });
      });
      const isShown = swatch.look === look && !swatch.damage ? !swatch.isBlank : this.#refresh(swatch, look);
      for (const source of swatch.sources) this.#textures.keep(source);
      return { swatch, isShown };
    };
  }

  /** Has an area of the editor's picture composed again. */
  followEdit(reached: Rect): void {
    this.cache.forEach((swatch) => {
      if (!intersects(swatch.paintedArea, reached)) return;
      swatch.damage = swatch.damage ? boundsOf([swatch.damage, reached].flatMap(cornersOf)) : reached;
    });
  }

  destroy(): void {
    this.cache.drop();
    this.composer.destroy();
  }

  #refresh(swatch: Swatch, look: string): boolean {
    const { map } = this.#textures;
    const cells = cellsUnder(map, editorToWorld(map.grid, widen(swatch.paintedArea, this.#reachOf(swatch.run))));
    const pages = pagesInUse(map, swatch.run.layers, cells);
    if (!swatch.animated || swatch.damage) {
      const areas = pages.map((page) => intersect(page, cells));
      swatch.animated = this.#animatedIn(swatch.run, areas);
    }
    return this.composer.plan(swatch, look, pages);
  }

  #reachOf({ layers }: Run): number {
    return Math.max(...layers.map((layer) => reachOf(this.#textures.map, layer)));
  }

  #animatedIn({ layers }: Run, areas: readonly CellRect[]): Set<number> {
    const found = new Set<number>();
    for (const layer of layers) {
      const { animated } = this.#demandsOf(layer);
      if (animated.size === 0) continue;
      for (const area of areas) forEachDrawnTile(layer, area, (_column, _row, id) => animated.has(id) && found.add(id));
    }
    for (const id of found) this.#watch(id);
    return found;
  }

  #watch(id: number): void {
    if (this.#watched.has(id)) return;
    this.#watched.add(id);
    this.animations.watch(id, () => {
      this.cache.forEach((swatch) => {
        if (swatch.animated?.has(id)) swatch.look = undefined;
      });
    });
  }

  #demandsOf(layer: TileLayer): Demands {
    const { map, art } = this.#textures;
    const { ids } = surveyOf(map, layer);
    let demands = this.#demands.get(layer);
    if (demands?.kinds === ids.size) return demands;
    let finestLevel = 0;
    for (const id of ids) {
      const { width, height } = placeTile(map, id, 0);
      const picture = map.tile(id)?.art ?? { width, height };
      const shrunk = Math.min(width / picture.width, height / picture.height);
      // Art that is enlarged by a fraction has borders between the picture's pixels.
      const isWhole = width % picture.width === 0 && height % picture.height === 0;
      if (!isWhole) finestLevel = Math.min(finestLevel, Math.floor(Math.log2(Math.min(shrunk, 1))) - 2);
    }
    demands = { kinds: ids.size, animated: new Set([...ids].filter((id) => art.isAnimated(id))), finestLevel };
    this.#demands.set(layer, demands);
    return demands;
  }
}

/** All that can change a layer's picture without an edit to the cells that show the change. */
function lookOf(map: TileMap, layer: TileLayer): string {
  const { tint, opacity } = layer.effective;
  const floor = hasStandInFloor(map, layer) ? Object.values(map.bounds).join() : '';
  return `${layer.blendMode} ${tint.rgb} ${tint.alpha * opacity} ${floor}`;
}
