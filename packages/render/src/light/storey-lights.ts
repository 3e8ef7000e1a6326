import type { Point, Rect, World } from '@tileprism/core';
import type { FrameLight, LevelLight } from '../gpu/draw-list.js';
import { storeysOf } from '../layers/storeys.js';
import { createRect } from '../maths/rect.js';
import { LightMap } from './light-map.js';
import type { LightPass } from './light-pass.js';
import { storeyAreaOf } from './storey-area.js';

/** The light maps of one scale: that of the ground, and one for each level of storeys. They differ only at floors. */
export class StoreyLights implements FrameLight {
  readonly density: number;
  readonly side: number;
  levels: readonly LevelLight[] = [];
  readonly #world: World;
  #maps: readonly LightMap[] = [];
  #levels: readonly number[] | undefined;
  readonly #storeyArea = createRect();

  constructor(world: World, density: number, side: number) {
    this.#world = world;
    this.density = density;
    this.side = side;
  }

  get period(): Point {
    return this.#maps[0]!.period;
  }

  get area(): Rect {
    return this.#maps[0]!.area;
  }

  get ambient(): number {
    return this.#maps[0]!.ambient;
  }

  /** As for a `LightMap`, and only for the ground. */
  update(seen: Rect, ambient: number, indoors: number, pass: LightPass): void {
    const { levels } = storeysOf(this.#world.map);
    if (levels !== this.#levels) this.#startAgain(levels);
    this.#maps[0]!.update(seen, ambient, indoors, pass);
  }

  /**
   * Follows that, for the levels above it that have their bits set.
   * @param isFlat In other views a sprite may share a draw with any storey, and so read its light anywhere.
   */
  updateStoreys(levels: number, isFlat: boolean, pass: LightPass): void {
    const maps = this.#maps;
    const { ambient, indoors, area } = maps[0]!;
    if (isFlat && !storeyAreaOf(this.#world.map).clip(area, this.#storeyArea)) return;
    for (let level = 1; level < maps.length; level++) {
      if (levels & (1 << level)) maps[level]!.update(isFlat ? this.#storeyArea : area, ambient, indoors, pass);
    }
  }

  destroy(): void {
    for (const map of this.#maps) map.destroy();
  }

  #startAgain(levels: readonly number[]): void {
    this.destroy();
    this.#levels = levels;
    this.#maps = levels.map((_, level) => new LightMap(this.#world, this.density, this.side, level));
    this.levels = this.#maps.map(({ texture }) => ({ texture, u: 0, v: 0 }));
  }
}
