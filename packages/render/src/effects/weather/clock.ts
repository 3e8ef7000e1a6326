import type { World } from '@tileprism/core';
import { TICKS_PER_SECOND } from '../../camera/trail.js';

/** Particles repeat themselves after this many cycles, so that shaders need no large numbers. */
export const CYCLES = 65_536;

/** The world's time at the moment at which its actors are drawn, which lies between two ticks. */
export function drawnTime({ time, interpolation }: World): number {
  return time - (1 - interpolation) / TICKS_PER_SECOND;
}

/** Writes a count of cycles as the whole ones, and the share of one. */
export function setCycles(uniform: Float32Array, cycles: number): void {
  const whole = Math.floor(cycles);
  uniform[0] = whole & (CYCLES - 1);
  uniform[1] = cycles - whole;
}
