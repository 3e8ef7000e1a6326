import { refuse } from '../checks/arguments.js';
import { type Actor, actorInternals } from '../world/actor.js';
import { amount, positiveAmount } from '../world/magnitudes.js';
import { MemorySlot } from './memory-slot.js';

/** Keeps the speed of take-off within what an actor accepts. */
const HIGHEST_JUMP = 1e20;

/**
 * How a {@link walker} jumps. They count only in a world with `gravityZ`. Lengths are in pixels and times in seconds.
 */
export interface JumpOptions {
  /** Exactly how high `intent.jump` takes it while the button is held. Without it, it does not jump. */
  readonly jumpHeight?: number;
  /** How high it goes if the button is up again at take-off. A quarter of `jumpHeight` by default. */
  readonly minJumpHeight?: number;
  /** Coyote time: how long after leaving the ground it can still jump. 0.1 by default. */
  readonly graceTime?: number;
  /** How long before landing a press of the button still counts. 0.1 by default. */
  readonly jumpBuffer?: number;
}

export const JUMP_NAMES = { jumpHeight: true, minJumpHeight: true, graceTime: true, jumpBuffer: true } as const;

/** Snapshots store this, so its keys must not change. */
type State = {
  /** Whether the button was down in the last tick. */
  held: boolean;
  /** For how many more ticks the last press counts, and it can still jump. */
  buffer: number;
  grace: number;
  /** In a jump that letting go would cut short, the upward speed at take-off. Otherwise 0. */
  takeOff: number;
};

const states = /* @__PURE__ */ new MemorySlot<State>('jump', () => ({
  held: false,
  buffer: 0,
  grace: 0,
  takeOff: 0,
}));

/** The jump of an actor that is seen from above. */
export class Jumping {
  readonly #height: number = 0;
  /** The share of its upward speed that a jump keeps when the button is released. */
  readonly #cut: number = 0;
  readonly #graceTime: number = 0;
  readonly #bufferTime: number = 0;

  /** `undefined` without a `jumpHeight`. It checks the options all the same. */
  static from(options: JumpOptions): Jumping | undefined {
    const jumping = new Jumping(options);
    return options.jumpHeight === undefined ? undefined : jumping;
  }

  private constructor(options: JumpOptions) {
    const { jumpHeight = HIGHEST_JUMP, graceTime = 0.1, jumpBuffer = 0.1 } = options;
    this.#height = positiveAmount('jumpHeight', jumpHeight, HIGHEST_JUMP);
    const { minJumpHeight = jumpHeight / 4 } = options;
    if (amount('minJumpHeight', minJumpHeight) > jumpHeight) {
      refuse('minJumpHeight', `at most jumpHeight, ${jumpHeight}`, minJumpHeight);
    }
    this.#cut = Math.sqrt(minJumpHeight / jumpHeight);
    this.#graceTime = amount('graceTime', graceTime, HIGHEST_JUMP);
    this.#bufferTime = amount('jumpBuffer', jumpBuffer, HIGHEST_JUMP);
  }

  /** @param isClimbing Whether it is on a ladder, where the button climbs instead. */
  update(actor: Actor, seconds: number, isClimbing: boolean): void {
    const body = actorInternals.bodyOf(actor);
    const state = states.of(actor);
    const { jump = false } = actor.intent;
    if (jump && !state.held) state.buffer = Math.round(this.#bufferTime / seconds) + 1;
    state.held = jump;
    // A speed above that of take-off is the game's doing, such as a spring's, and the button leaves it alone.
    if (body.vz <= 0 || body.vz > state.takeOff) state.takeOff = 0;
    if (body.onGround && body.vz <= 0) state.grace = Math.round(this.#graceTime / seconds) + 1;
    if (isClimbing) {
      state.buffer = state.grace = state.takeOff = 0;
    }
    if (state.buffer > 0 && state.grace > 0 && body.gravityZ > 0) {
      // A rising lift adds its speed, or a fast one would catch the actor up at once.
      const speed =
        actorInternals.footholdsOf(actor).liftSpeedOf(body) + takeOffSpeed(this.#height, body.gravityZ, seconds);
      state.buffer = state.grace = 0;
      if (speed > body.vz) body.vz = state.takeOff = speed;
    }
    if (state.takeOff > 0 && !jump) {
      // A tick takes off all its gravity before it moves, so half of that is not yet part of the rise.
      const lag = (body.gravityZ * seconds) / 2;
      body.vz = (body.vz - lag) * this.#cut + lag;
      state.takeOff = 0;
    }
    state.buffer = Math.max(state.buffer - 1, 0);
    state.grace = Math.max(state.grace - 1, 0);
  }
}

/**
 * The upward speed that peaks at exactly a height. Each tick takes `gravity × seconds` off the speed and then moves, so
 * the rise is the sum of an arithmetic series, over the fewest ticks that can reach so high.
 */
export function takeOffSpeed(height: number, gravity: number, seconds: number): number {
  const loss = gravity * seconds;
  const ticks = Math.max(Math.ceil((Math.sqrt(1 + (8 * height) / (loss * seconds)) - 1) / 2), 1);
  return height / (ticks * seconds) + (loss * (ticks + 1)) / 2;
}
