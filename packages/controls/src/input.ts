import type { BuiltInAction } from './bindings.js';

/**
 * What the player has done with one action since the last read. A tap between two reads sets all three flags.
 *
 * An action follows the strongest of its inputs. A stick or a trigger goes down at 0.5, and comes up below 0.35.
 */
export interface ActionState {
  /** It is down, or was tapped. */
  held: boolean;
  /** It went down. */
  pressed: boolean;
  /** It came up. */
  released: boolean;
  /** From 0 to 1: how far a stick or trigger is pushed. A key gives 0 or 1. */
  value: number;
}

/** What the player is asking for. Overhead views use `x` and `y`; turning views use `y`, `turn` and `strafe`. */
export interface Input<Action extends string = never> {
  /** From -1 to 1. Positive is right. */
  x: number;
  /** From -1 to 1. Positive is down, or backwards. */
  y: number;
  /** From -1 to 1. Positive is clockwise. While `look` is off, the right stick feeds it too. */
  turn: number;
  /** From -1 to 1. Positive is a step to the right. */
  strafe: number;
  /** Whether the jump button is down. */
  jump: boolean;
  /**
   * Radians looked clockwise since the last read, so do not multiply it by the frame's time. 0 unless the option `look`
   * is on.
   *
   * Pass it to `hero.turn`, which shows in the same frame at any frame rate. That also ends the blending of a turn by
   * keys, so call it only when this is not 0.
   */
  yaw: number;
  /** Radians looked up since the last read. 0 unless the option `look` is on. */
  pitch: number;
  /** Every action, the built-in ones and the game's own. */
  actions: Record<BuiltInAction | Action, ActionState>;
}
