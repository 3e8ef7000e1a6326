import { notNegative } from '../arguments.js';
import type { Behaviour } from '../world/behaviour.js';
import { showGait } from './gait.js';

export interface WalkerOptions {
  /** In pixels a second, the same in every direction. */
  readonly speed: number;
  /** In radians a second, for intents that have a `turn`. Half a turn a second by default. */
  readonly turnSpeed?: number;
}

/**
 * Walks an actor over the ground as its `intent` says, and plays the clips `walk` and `idle` if its sheet has them.
 * It sets `vx` and `vy` each tick, so it is not for worlds with gravity. One walker can drive many actors.
 */
export function walker({ speed, turnSpeed = Math.PI }: WalkerOptions): Behaviour {
  notNegative('speed', speed);
  notNegative('turnSpeed', turnSpeed);
  return {
    update(actor, world, seconds) {
      const { x, y, turn } = actor.intent;
      const length = Math.sqrt(x * x + y * y);
      const pace = speed / Math.max(length, 1);
      actor.vx = x * pace;
      actor.vy = y * pace;
      if (turn !== undefined) actor.turn(Math.max(-1, Math.min(turn, 1)) * turnSpeed * seconds);
      else if (length > 0) actor.heading = Math.atan2(y, x);
      showGait(actor, world, length * speed > 0);
    },
  };
}
