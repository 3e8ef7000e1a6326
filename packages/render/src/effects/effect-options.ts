import { numberFrom } from '../checks/arguments.js';
import type { Effect } from '../scene/effect.js';

/** What every effect takes. */
export interface EffectOptions {
  /** How much of the effect there is, from 0 to 4. 1 by default. At 0 it is off, and costs nothing. */
  readonly strength?: number;
}

export function readStrength({ strength = 1 }: EffectOptions): number {
  return numberFrom('strength', strength, 0, 4);
}

/** An effect that does nothing at a strength of 0, but still takes the place of its namesake. */
export function defineEffect(name: Effect['name'], strength: number, hooks: Omit<Effect, 'name' | 'isEffect'>): Effect {
  return Object.freeze({ name, isEffect: true, ...(strength > 0 && hooks) });
}
