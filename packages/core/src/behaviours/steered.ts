import type { Actor } from '../world/actor.js';
import type { Behaviour } from '../world/behaviour.js';
import type { World } from '../world/world.js';
import { type CornerOptions, cornerSetter } from './corner-options.js';
import { playWalkOrIdle } from './walk-clips.js';

export interface Steering {
  /** Runs one tick, and says whether the actor walks in it. */
  update(actor: Actor, world: World, seconds: number): boolean;
}

/** The part of a follower that walks its actors, seen from above, and plays their clips. */
export function steeredBy(steering: Steering, options: CornerOptions): Behaviour {
  const setCorners = cornerSetter(options);
  return {
    start(actor) {
      actor.gravity = 0;
      setCorners(actor);
    },
    update(actor, world, seconds) {
      playWalkOrIdle(actor, world, steering.update(actor, world, seconds));
    },
  };
}
