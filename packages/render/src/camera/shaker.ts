import type { Point, World } from '@tileprism/core';
import { numberBetween, numberFrom, optionCheck } from '../checks/arguments.js';
import { TICKS_PER_SECOND } from './trail.js';
import { reducedMotion } from './reduced-motion.js';

/** What {@link Camera.shake} takes. */
export interface ShakeOptions {
  /** How far the picture swings at first, in screen pixels. 6 by default. */
  readonly strength?: number;
  /** The seconds of the world's time in which it dies away. 0.4 by default. */
  readonly duration?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<ShakeOptions>({ strength: true, duration: true });

/** In radians a second: about 11 and 14 Hz. They share no short period, and 30 frames a second still show both. */
const RATES = { x: 71, y: 89 };
const STILL: Point = { x: 0, y: 0 };

/** The shakes under way. They run on the world's time, and draw nothing from its random numbers. */
export class Shaker {
  readonly #world: World;
  #shakes: { strength: number; duration: number; start: number }[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  add(options: ShakeOptions): void {
    checkOptions("shake's options", options);
    const strength = numberFrom('strength', options.strength ?? 6, 0);
    const duration = numberBetween('duration', options.duration ?? 0.4, 0);
    if (reducedMotion()?.matches) return;
    this.#dropSpent();
    this.#shakes.push({ strength, duration, start: this.#time });
  }

  /** How far the camera is thrown, in screen pixels. Shakes do not add up: the strongest one rules. */
  get offset(): Point {
    if (this.#shakes.length === 0) return STILL;
    const time = this.#time;
    let most = 0;
    this.#dropSpent();
    for (const { strength, duration, start } of this.#shakes) {
      most = Math.max(most, strength * Math.min(1 - (time - start) / duration, 1) ** 2);
    }
    return { x: most * Math.sin(RATES.x * time), y: most * Math.sin(RATES.y * time) };
  }

  get #time(): number {
    return this.#world.time + this.#world.interpolation / TICKS_PER_SECOND;
  }

  /** One that lies in the future belongs to a time that a restore has undone. Mixing `step` and `advance` loses a tick. */
  #dropSpent(): void {
    const time = this.#time;
    this.#shakes = this.#shakes.filter(
      ({ start, duration }) => time >= start - 1 / TICKS_PER_SECOND && time < start + duration,
    );
  }
}
