import { HAS_HEIGHT } from '../checks/optional-parts.js';
import type { Body } from '../collision/body.js';
import type { MoveTrace } from '../collision/move-record.js';
import { type MoveContext, Mover } from '../collision/mover.js';
import { Riders } from '../collision/riders.js';
import { ShortMoveTrace } from '../collision/short-move-trace.js';
import { ShortMove } from '../collision/short-move.js';
import { TICKS_PER_SECOND, TICK_SECONDS } from './clock.js';
import type { Events } from './events.js';
import type { Squashes } from './squashes.js';
import type { Surroundings } from './surroundings.js';

/**
 * In pixels: how far `dropThrough` lowers a body. Too little to see, and enough to put its feet below a one-way
 * platform.
 */
export const DROP = 1 / 1024;

export interface MotionHost extends MoveContext {
  readonly events: Events;
  readonly surroundings: Surroundings;
  /** Begins the touches of a move. */
  track(body: Body, trace: MoveTrace): void;
}

/** Moves bodies along x and y on one map: by the fast path where it can, and otherwise leg by leg. */
export class PlanarMotion {
  /** The time for which `integrate` moves a body. */
  seconds = TICK_SECONDS;
  readonly mover: Mover;
  readonly short: ShortMove;
  readonly riders: Riders;
  readonly #host: MotionHost;
  readonly #squashes: Squashes;
  readonly #trace = new ShortMoveTrace();

  constructor(host: MotionHost, squashes: Squashes) {
    this.#host = host;
    this.#squashes = squashes;
    this.mover = new Mover(host);
    this.short = new ShortMove(host.collisionMap, host.broadPhase, host.hits);
    this.riders = new Riders(host);
  }

  /** Moves a body by `short.dx` and `short.dy`. True if it took the fast path, which does not call `didMove`. */
  move(body: Body): boolean {
    if (this.#attempt(body)) return true;
    this.moveByLegs(body);
    return false;
  }

  moveByLegs(body: Body): void {
    this.aim(this.short.dx, this.short.dy);
    this.#runAndRecord(body);
  }

  /** Sets up a move for `run`. */
  aim(dx: number, dy: number): void {
    const { caster, deflection } = this.mover;
    caster.x.delta = dx;
    caster.y.delta = dy;
    deflection.vx = dx * TICKS_PER_SECOND;
    deflection.vy = dy * TICKS_PER_SECOND;
  }

  /** Moves a body by its velocity. */
  integrate(body: Body): void {
    const short = this.short;
    short.dx = body.vx * this.seconds;
    short.dy = body.vy * this.seconds;
    if (!this.#attempt(body)) return this.#integrateByLegs(body);
    if (!body.hits) return;
    if (body.blocked.left || body.blocked.right) body.vx = 0;
    if (body.blocked.up || body.blocked.down) body.vy = 0;
  }

  #integrateByLegs(body: Body): void {
    const { caster, deflection } = this.mover;
    // Nothing inside a solid mass is a floor, so an actor buried in one would otherwise sink ever faster.
    if (body.gravity !== 0 && !this.#host.surroundings.isBuried(body)) body.vy += body.gravity * this.seconds;
    caster.x.delta = (deflection.vx = body.vx) * this.seconds;
    caster.y.delta = (deflection.vy = body.vy) * this.seconds;
    this.#runAndRecord(body);
    if (body.kinematic) return;
    body.vx = deflection.vx;
    body.vy = deflection.vy;
  }

  /** Makes the move, and leaves its outcome in the mover. */
  run(body: Body): void {
    this.mover.force = body.kinematic ? body : undefined;
    this.mover.move(body);
  }

  #runAndRecord(body: Body): void {
    if (HAS_HEIGHT) this.short.heights!.isFresh = false;
    const { caster, record, deflection } = this.mover;
    if (body.kinematic) {
      this.#squashes.aim(body, caster);
      this.riders.collect(body);
    }
    this.run(body);
    body.groundSlope = deflection.groundSlope;
    body.hits = record.swapHits(body.hits);
    const { blocked } = body;
    blocked.left = record.blocked.left;
    blocked.right = record.blocked.right;
    blocked.up = record.blocked.up;
    blocked.down = record.blocked.down;
    if (!body.kinematic) return;
    this.#squashes.press(this.mover, body);
    this.riders.carry();
  }

  #attempt(body: Body): boolean {
    if (!this.#host.events.tracksTouches) return this.short.attempt(body);
    if (!this.#trace.attempt(this.short, body)) return false;
    this.#host.track(body, this.#trace);
    return true;
  }
}
