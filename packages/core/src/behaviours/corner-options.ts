import type { Actor } from '../world/actor.js';
import { amount } from '../world/magnitudes.js';

/** The option with which a behaviour sets its actors' {@link ColliderOptions.cornerCorrection}. */
export interface CornerOptions {
  /** How many pixels the actor is eased round a corner that it clips. By default a third of its smaller side. */
  readonly cornerCorrection?: number;
}

/** Checks the option, and returns a function that applies it to an actor. */
export function cornerSetter({ cornerCorrection }: CornerOptions): (actor: Actor) => void {
  if (cornerCorrection !== undefined) amount('cornerCorrection', cornerCorrection);
  return (actor) => {
    actor.cornerCorrection = cornerCorrection ?? Math.min(actor.width, actor.height) / 3;
  };
}
