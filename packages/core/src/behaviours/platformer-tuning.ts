import { refuse, share } from '../checks/arguments.js';
import type { Grid } from '../map/grid.js';
import { amount, positiveAmount } from '../world/magnitudes.js';
import type { CornerOptions } from './corner-options.js';

/** Keeps the gravity and speeds that are derived from the options within what an actor accepts. */
const LARGEST_OPTION = 1e20;

/**
 * The options of {@link platformer}. Lengths are in pixels and times in seconds. Defaults go by the map's cells, and so
 * suit any tile size.
 */
export interface PlatformerOptions extends CornerOptions {
  /** The top running speed. 8 cells a second by default. */
  readonly speed?: number;
  /** How long it takes on the ground from rest to top speed, and back. 0.1 by default. */
  readonly timeToSpeed?: number;
  /** The share of that acceleration that it has in the air. 0.65 by default. */
  readonly airControl?: number;
  /** How high a jump goes while the button is held. 3.25 cells by default. */
  readonly jumpHeight?: number;
  /** How high it goes if the button is up again at take-off. A quarter of `jumpHeight` by default. */
  readonly minJumpHeight?: number;
  /**
   * How long the full jump rises, to the nearest tick. 0.4 by default. The jump is then exactly `jumpHeight` high, and
   * gravity is `2 × jumpHeight / timeToPeak²`.
   */
  readonly timeToPeak?: number;
  /** The top falling speed. By default one and a half times the speed of take-off. */
  readonly fallSpeed?: number;
  /** The speed on a ladder. 4 cells a second by default. */
  readonly climbSpeed?: number;
  /** Coyote time: how long after leaving the ground it can still jump. 0.1 by default. */
  readonly graceTime?: number;
  /** How long before landing a press of the button still counts. 0.1 by default. */
  readonly jumpBuffer?: number;
}

/** A platformer's options with their defaults, converted to per-tick values for one map's cell size. */
export class Tuning {
  speed = 0;
  /** The most by which `vx` changes in a tick. */
  groundAcceleration = 0;
  airAcceleration = 0;
  gravity = 0;
  /** What gravity adds to `vy` in a tick. */
  gravityPerTick = 0;
  takeOffSpeed = 0;
  /** The fraction of its upward speed that a jump keeps when the button is released. */
  jumpCut = 0;
  fallSpeed = 0;
  climbSpeed = 0;
  graceTicks = 0;
  bufferTicks = 0;
  readonly #options: PlatformerOptions;
  #cellWidth = 0;
  #cellHeight = 0;

  constructor(options: PlatformerOptions) {
    this.#options = { ...options };
    for (const [name, check] of CHECKS) if (options[name] !== undefined) check(name, options[name], LARGEST_OPTION);
    const { jumpHeight = Infinity, minJumpHeight = 0 } = options;
    if (minJumpHeight > jumpHeight) refuse('minJumpHeight', `at most jumpHeight, ${jumpHeight}`, minJumpHeight);
  }

  fit({ cellWidth, cellHeight }: Grid, seconds: number): void {
    if (cellWidth === this.#cellWidth && cellHeight === this.#cellHeight) return;
    this.#cellWidth = cellWidth;
    this.#cellHeight = cellHeight;
    this.#derive(seconds);
  }

  #derive(seconds: number): void {
    const { speed = 8 * this.#cellWidth, timeToSpeed = 0.1, airControl = 0.65 } = this.#options;
    const { jumpHeight = 3.25 * this.#cellHeight, minJumpHeight = jumpHeight / 4, timeToPeak = 0.4 } = this.#options;
    const { fallSpeed, climbSpeed = 4 * this.#cellHeight, graceTime = 0.1, jumpBuffer = 0.1 } = this.#options;
    const rising = Math.max(Math.round(timeToPeak / seconds), 1) * seconds;
    this.speed = speed;
    this.groundAcceleration =
      timeToSpeed > 0 ? Math.min((speed * seconds) / timeToSpeed, Number.MAX_VALUE) : Number.MAX_VALUE;
    this.airAcceleration = this.groundAcceleration * airControl;
    this.takeOffSpeed = (2 * jumpHeight) / rising;
    this.gravity = this.takeOffSpeed / rising;
    this.gravityPerTick = this.gravity * seconds;
    this.jumpCut = Math.sqrt(Math.min(minJumpHeight / jumpHeight, 1));
    this.fallSpeed = fallSpeed ?? 1.5 * this.takeOffSpeed;
    this.climbSpeed = climbSpeed;
    this.graceTicks = Math.round(graceTime / seconds);
    this.bufferTicks = Math.round(jumpBuffer / seconds);
  }
}

const CHECKS = [
  ['speed', amount],
  ['timeToSpeed', amount],
  ['airControl', share],
  ['jumpHeight', positiveAmount],
  ['minJumpHeight', amount],
  ['timeToPeak', positiveAmount],
  ['fallSpeed', positiveAmount],
  ['climbSpeed', amount],
  ['graceTime', amount],
  ['jumpBuffer', amount],
] as const;
