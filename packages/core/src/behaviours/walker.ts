import { notNegative, record } from '../arguments.js';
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
export function walker(options: WalkerOptions): Behaviour {
  const { speed, turnSpeed = Math.PI } = record("A walker's options", options);
  notNegative('speed', speed);
  notNegative('turnSpeed', turnSpeed);
  return {
    update(actor, world, seconds) {
      const { intent } = actor;
      actor.go(intent, speed);
      if (intent.turn === undefined) actor.face(intent);
      else actor.turn(Math.max(-1, Math.min(intent.turn, 1)) * turnSpeed * seconds);
      showGait(actor, world, speed > 0 && (intent.x !== 0 || intent.y !== 0));
    },
  };
}
