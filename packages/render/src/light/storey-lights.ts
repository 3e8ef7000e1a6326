import type { Point, Rect, World } from '@tileprism/core';
import type { FrameLight, LevelLight } from '../gpu/draw-list.js';
import type { Concealing } from '../layers/concealment.js';
import { storeysOf } from '../layers/storeys.js';
import { createRect } from '../maths/rect.js';
import { LightAtlas } from './light-atlas.js';
import { LightMap } from './light-map.js';
import type { LightPass } from './light-pass.js';
import { storeyAreaOf } from './storey-area.js';

/** The light maps of one scale: that of the ground, and one for each level of storeys. They differ only at floors. */
export class StoreyLights implements FrameLight {
  readonly density: number;
  readonly atlas: LightAtlas;
  /** The map's `levels` when they were made. */
  readonly bases: readonly number[];
  readonly levels: readonly LevelLight[];
  readonly period: Point;
  readonly #world: World;
  readonly #maps: readonly LightMap[];
  readonly #storeyArea = createRect();

  /** @param maxSize The longest side that a texture may have. */
  constructor(world: World, density: number, side: number, maxSize: number, concealing: Concealing = {}) {
    const { cellWidth, cellHeight } = world.map.grid;
    this.#world = world;
    this.density = density;
    this.bases = storeysOf(world.map).levels;
    this.atlas = new LightAtlas(side, this.bases.length, maxSize);
    const { texture, origins, width, height } = this.atlas;
    this.levels = origins.map(({ x, y }) => ({ texture, u: x / width, v: y / height }));
    this.period = { x: (width / density) * cellWidth, y: (height / density) * cellHeight };
    this.#maps = origins.map((_, level) => new LightMap(world, density, this.atlas, level, concealing));
  }

  get area(): Rect {
    return this.#maps[0]!.area;
  }

  get ambient(): number {
    return this.#maps[0]!.ambient;
  }

  get indoors(): number {
    return this.#maps[0]!.indoors;
  }

  /** Brings the ground's light up to date over part of the world. If there are storeys, `updateStoreys` draws it. */
  update(seen: Rect, ambient: number, indoors: number, pass: LightPass): void {
    this.#maps[0]!.update(seen, ambient, indoors, pass);
    if (this.#maps.length === 1) this.#draw(1, pass);
  }

  /**
   * Follows that, for the levels above it that have their bits set.
   * @param isFlat In other views a sprite may share a draw with any storey, and so read its light anywhere.
   */
  updateStoreys(levels: number, isFlat: boolean, pass: LightPass): void {
    const maps = this.#maps;
    const { ambient, indoors, area } = maps[0]!;
    const shown = isFlat && !storeyAreaOf(this.#world.map).clip(area, this.#storeyArea) ? 1 : levels | 1;
    for (let level = 1; level < maps.length; level++) {
      if (shown & (1 << level)) maps[level]!.update(isFlat ? this.#storeyArea : area, ambient, indoors, pass);
    }
    this.#draw(shown, pass);
  }

  destroy(): void {
    for (const map of this.#maps) map.destroy();
    this.atlas.texture.destroy();
  }

  /** Draws what has changed on the levels that have their bits set, all in one batch. */
  #draw(levels: number, pass: LightPass): void {
    const maps = this.#maps;
    pass.batch.clear();
    for (let level = 0; level < maps.length; level++) if (levels & (1 << level)) maps[level]!.addAmbient(pass.batch);
    if (pass.batch.isEmpty) return;
    pass.begin(this.atlas, maps[0]!);
    try {
      for (let level = 0; level < maps.length; level++) if (levels & (1 << level)) maps[level]!.addLamps(pass);
      pass.draw();
    } finally {
      pass.end();
    }
  }
}
