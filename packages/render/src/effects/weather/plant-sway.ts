import type { Point } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { reducedMotion } from '../../camera/reduced-motion.js';
import { cellAt } from '../../layers/cells.js';
import type { Quad } from '../../maths/quad.js';
import { ScratchPoint } from '../../maths/vectors.js';
import type { Frame, Sway } from '../../scene/frame.js';
import { findRight } from '../../sprites/billboard.js';
import type { Sprite } from '../../sprites/sprite.js';
import { drawnTime } from './clock.js';
import { isFoliage } from './foliage.js';
import { Gusts, type Wind } from './gusts.js';

/** How far a plant of one cell leans in a full gust at a strength of 1, as a share of its height. Taller ones lean less. */
const LEAN = 0.065;
/** In radians a second: how fast such a plant swings. Taller ones are slower. */
const SWING = 3.4;

/** How one plant sways. */
class Plant {
  /** In radians, and radians a second. */
  readonly phase: number;
  readonly pace: number;
  /** Its lean in a full gust at a strength of 1. */
  readonly give: number;
  /** How far it is moved east and south for each pixel of height, and in which recording that was found. */
  leanX = 0.5;
  leanY = 0.5;
  recording = -1;

  constructor({ x, y, billboard }: Sprite, cellHeight: number) {
    const stiffness = Math.sqrt(Math.max((billboard.height * billboard.worldScale) / cellHeight, 1));
    this.phase = 1000 * Math.sin(12.9898 * x + 78.233 * y);
    this.pace = (SWING * (1 + 0.15 * Math.sin(this.phase))) / stiffness;
    this.give = LEAN / stiffness;
  }
}

/** Shears the pictures of one view's plants about their feet. */
export class PlantSway implements Sway {
  readonly gusts = new Gusts();
  /** Asking for it in each frame would allocate. */
  readonly reducedMotion = reducedMotion();
  /** The level unit vector that runs to the right on screen. */
  readonly #right = new ScratchPoint();
  /** `null` for scenery that is no plant. */
  readonly #plants = new WeakMap<Sprite, Plant | null>();
  readonly #cell = { column: 0, row: 0 };
  readonly #now = { time: 0.5 };
  #recording = 0;
  #frame: Frame | undefined;
  #wind: Wind | undefined;

  begin(frame: Frame, wind: Wind): this {
    this.#recording++;
    this.#frame = frame;
    this.#wind = wind;
    this.#now.time = drawnTime(frame.world);
    findRight(frame.camera, this.#right);
    this.gusts.set(frame, wind);
    return this;
  }

  bend(sprite: Sprite, { corners: whole }: Quad, { corners }: Quad, right: Point = this.#right): void {
    const plant = sprite.actor ? null : this.#plantOf(sprite);
    if (!plant) return;
    // A plant is bent for its shadow, and again for each slice of its picture.
    if (plant.recording !== this.#recording) this.#findLean(sprite, plant);
    const { billboard } = sprite;
    const shear = (plant.leanX * right.x + plant.leanY * right.y) / billboard.width;
    // A picture has the same depth from left to right, so only x and y move, on screen as in the world.
    const stepX = (whole[4]! - whole[0]!) * shear;
    const stepY = (whole[5]! - whole[1]!) * shear;
    for (let at = 0; at < 16; at += 4) {
      const down = corners === whole ? at >> 3 : (corners[at + 1]! - whole[1]!) / (whole[9]! - whole[1]!);
      const height = -(billboard.y + down * billboard.height);
      corners[at]! += stepX * height;
      corners[at + 1]! += stepY * height;
    }
  }

  destroy(): void {}

  #plantOf(sprite: Sprite): Plant | null {
    let plant = this.#plants.get(sprite);
    if (plant !== undefined) return plant;
    const { textures, map } = this.#frame!;
    plant = isFoliage(sprite, textures.art) ? new Plant(sprite, map.grid.cellHeight) : null;
    this.#plants.set(sprite, plant);
    return plant;
  }

  #isSheltered(sprite: Sprite): boolean {
    const { map, layers, storeys } = this.#frame!;
    if (layers.ceilings.length === 0 && !storeys.exist) return false;
    const { column, row } = cellAt(map.grid, sprite, this.#cell);
    const roof = Math.max(geometryOf(map).ceilingAt(layers.ceilings, column, row), storeys.peakAt(column, row));
    return roof > sprite.ground + map.grid.cellHeight / 2;
  }

  /** A gust presses a plant downwind, and sets it swinging in its own time, along the wind and across it. */
  #findLean(sprite: Sprite, plant: Plant): void {
    const { strength, x, y } = this.#wind!;
    const { phase, pace, give } = plant;
    plant.recording = this.#recording;
    plant.leanX = plant.leanY = 0;
    if (this.#isSheltered(sprite)) return;
    this.gusts.measure(sprite);
    const { force } = this.gusts;
    const angle = phase + this.#now.time * pace;
    const along = 0.7 * force + (0.2 + 0.25 * force) * Math.sin(angle);
    const across = (0.25 + 0.3 * force) * Math.sin(0.77 * angle + phase);
    plant.leanX = (along * x - across * y) * give * strength;
    plant.leanY = (along * y + across * x) * give * strength;
  }
}
