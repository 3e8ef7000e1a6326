import type { Point } from '@tileprism/core';
import { ScratchPoint } from '../../maths/vectors.js';
import { anchor } from '../../passes/world-material.js';
import type { Effect } from '../../scene/effect.js';
import type { Frame } from '../../scene/frame.js';
import { drawnTime } from './clock.js';

export interface Wind {
  readonly strength: number;
  /** The unit vector along which it blows. */
  readonly x: number;
  readonly y: number;
}

const CALM: Wind = { strength: 0, x: 1, y: 0 };

/**
 * In turns: what a cell downwind, a cell across the wind and a second add to the phase of each of three waves. The first
 * is the gusts, the second bends their fronts, and the third makes some of them stronger than others.
 */
const WAVES = [
  { along: 0.125, across: 0.02, time: -0.42 },
  { along: 0.035, across: 0.11, time: -0.07 },
  { along: 0.043, across: -0.052, time: -0.13 },
] as const;

/** The uniforms of `gusts.glsl`. */
export const GUST_UNIFORMS = {
  uGustEast: /* @__PURE__ */ new Float32Array(3),
  uGustSouth: /* @__PURE__ */ new Float32Array(3),
  uGustPhase: /* @__PURE__ */ new Float32Array(3),
};

/** What each `wind` effect blows. */
export const winds = /* @__PURE__ */ new WeakMap<Effect, Wind>();

export function windOf({ effects }: Frame): Wind {
  for (let index = 0; index < effects.length; index++) {
    const wind = winds.get(effects[index]!);
    if (wind) return wind;
  }
  return CALM;
}

/** How hard the wind blows from place to place at one moment. `gusts.glsl` has the same sums. */
export class Gusts {
  /** The result of `measure`, from 0 to 1. */
  force = 0;
  /** For each wave: what a pixel east and a pixel south add to its phase, and its phase at the world's origin. */
  readonly #waves = new Float64Array(3 * WAVES.length);
  readonly #point = new ScratchPoint();
  readonly #turns = new Float64Array(WAVES.length);

  set({ map: { grid }, world }: Frame, { x, y }: Wind): this {
    for (let index = 0; index < WAVES.length; index++) {
      const { along, across, time } = WAVES[index]!;
      this.#waves[3 * index] = (along * x - across * y) / grid.cellHeight;
      this.#waves[3 * index + 1] = (along * y + across * x) / grid.cellHeight;
      this.#waves[3 * index + 2] = time * drawnTime(world);
    }
    return this;
  }

  measure({ x, y }: Point): void {
    this.#point.x = x;
    this.#point.y = y;
    const turns = this.#findTurns();
    toWave(turns, 1);
    toWave(turns, 2);
    turns[0]! += 0.4 * turns[1]!;
    toWave(turns, 0);
    this.force = turns[0]! * (0.25 + 0.75 * turns[2]!);
  }

  /** Call it after `setAnchor`. */
  setUniforms(): void {
    this.#point.x = anchor.x;
    this.#point.y = anchor.y;
    const turns = this.#findTurns();
    for (let index = 0; index < WAVES.length; index++) {
      GUST_UNIFORMS.uGustEast[index] = this.#waves[3 * index]!;
      GUST_UNIFORMS.uGustSouth[index] = this.#waves[3 * index + 1]!;
      GUST_UNIFORMS.uGustPhase[index] = turns[index]! % 1;
    }
  }

  /** The phase of each wave at `#point`. */
  #findTurns(): Float64Array {
    const { x, y } = this.#point;
    const waves = this.#waves;
    for (let index = 0; index < WAVES.length; index++)
      this.#turns[index] = waves[3 * index]! * x + waves[3 * index + 1]! * y + waves[3 * index + 2]!;
    return this.#turns;
  }
}

/** Replaces a phase with its wave's height, from 0 to 1. It works in place, as V8 would allocate a fraction that it returned. */
function toWave(turns: Float64Array, index: number): void {
  const ramp = Math.abs(2 * (turns[index]! - Math.floor(turns[index]!)) - 1);
  turns[index] = ramp * ramp * (3 - 2 * ramp);
}
