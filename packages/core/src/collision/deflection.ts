import type { Slant } from '../geometry/polygons/convex.js';
import { AIRBORNE, type Body, type CollisionResponse, downOf } from './body.js';
import type { BoxCaster } from './box-caster.js';
import type { MoveRecord } from './move-record.js';

/** A rebound that gravity would undo within two ticks comes to rest instead. */
export const SETTLING_SECONDS = 2 / 60;
/**
 * After this many bounces the rest of a move slides. Otherwise a ball in a shaft of its own width would never advance.
 */
const MOST_BOUNCES = 32;

/** Whether a side faces against the body's gravity, and is no steeper than the body's `maxSlope`. */
export function isWalkable({ normalX, normalY }: Pick<Slant, 'normalX' | 'normalY'>, body: Body): boolean {
  const upwards = -normalY * downOf(body);
  return upwards > 0 && Math.abs(normalX) <= upwards * body.maxSlope + 1e-9;
}

/**
 * Collision response: at each obstacle, redirects the rest of the move and the velocity. "Ground", "feet" and
 * "climbing" are relative to the body's gravity, so under negative gravity the ground is a ceiling.
 */
export class Deflection {
  vx = 0;
  vy = 0;
  /** The gradient of the ground last met, or `AIRBORNE`. */
  groundSlope = AIRBORNE;
  /** The steepest ground that was followed. */
  steepest = 0;
  bounces = 0;
  /** Whether the leg follows a slope upwards. */
  climbing = false;
  /** The fraction of the leg before its obstacle, or before the top of the slope that it climbs if that comes first. */
  legFraction = 0;

  readonly #caster: BoxCaster;
  readonly #record: MoveRecord;
  /** The way that the body falls along y. */
  #down = 1;
  /** Whether the vertical part of what is left comes from the ground that is followed. */
  #following = false;
  /** The box's y when its feet reach the top of the piece that it climbs. */
  #crest = 0;
  #firstX = 0;
  #firstY = 0;
  #lastNormalX = 0;
  #lastNormalY = 0;

  constructor(caster: BoxCaster, record: MoveRecord) {
    this.#caster = caster;
    this.#record = record;
  }

  /** Call at the start of a move, once the caster is aimed. */
  begin(body: Body): void {
    this.#down = downOf(body);
    this.groundSlope = AIRBORNE;
    this.climbing = this.#following = false;
    this.bounces = this.steepest = this.#lastNormalX = this.#lastNormalY = 0;
    this.#firstX = this.#caster.x.delta;
    this.#firstY = this.#caster.y.delta;
  }

  /** Sets `legFraction` for the leg that has been cast. */
  measureLeg(): void {
    const { y, obstacle } = this.#caster;
    const toCrest = this.climbing && y.sign * this.#down < 0 ? Math.max((this.#crest - y.start) / y.delta, 0) : 1;
    this.legFraction = Math.min(obstacle.fraction, toCrest);
  }

  /** Ends a climb at the top of the slope, if that comes first. The box would otherwise fly on and bump its head. */
  levelOut(): boolean {
    const { x, y, obstacle } = this.#caster;
    this.measureLeg();
    const fraction = this.legFraction;
    if (fraction === obstacle.fraction) return false;
    x.start += x.delta * fraction;
    y.start = y.goal = this.#down > 0 ? Math.min(y.start, this.#crest) : Math.max(y.start, this.#crest);
    this.#record.time += (1 - this.#record.time) * fraction;
    this.climbing = false;
    return true;
  }

  /** Whether the obstacle is ground that a body with gravity can stand and walk on. */
  isGround(body: Body): boolean {
    return body.gravity !== 0 && isWalkable(this.#caster.obstacle, body);
  }

  /** Applies the response: sets a new goal and velocity for a box that has advanced to its obstacle. */
  turn(body: Body, response: CollisionResponse): void {
    const { normalX, normalY } = this.#caster.obstacle;
    const down = this.#down;
    const isGround = this.isGround(body);
    const rebound = -(this.vx * normalX + this.vy * normalY) * body.bounciness;
    const settles = normalY * body.gravity < 0 && rebound < Math.abs(body.gravity) * SETTLING_SECONDS;
    this.#block(body, isGround);
    this.climbing = false;
    if (response === 'stop') this.#halt();
    else if (response === 'bounce' && !settles) this.#reflect(body, true);
    else if (isGround) this.#follow();
    else if (this.#caster.forceful && !this.#following) this.#squeezeAside(body);
    else this.#slide(body);
    if (this.#isWedged()) {
      this.#halt();
      // A body that is wedged between a steep slope and something else counts as standing, so that it can jump out.
      if (this.#firstY * down > 0 && (normalY * down < 0 || this.#lastNormalY * down < 0)) this.#blockFeet();
    }
    this.#lastNormalX = normalX;
    this.#lastNormalY = normalY;
  }

  /** Ends a move on ground that the box has been set down on. */
  land(): void {
    this.#blockFeet();
    this.#follow();
  }

  /** Whether the move has met ground. */
  get hasLanded(): boolean {
    return this.#down > 0 ? this.#record.blocked.down : this.#record.blocked.up;
  }

  #blockFeet(): void {
    if (this.#down > 0) this.#record.blocked.down = true;
    else this.#record.blocked.up = true;
  }

  #block(body: Body, isGround: boolean): void {
    const { normalX, normalY } = this.#caster.obstacle;
    const { blocked } = this.#record;
    if (!isGround && normalX > 0) blocked.left = true;
    if (!isGround && normalX < 0) blocked.right = true;
    // Under gravity, being blocked at the feet means standing on ground. A slope too steep to stand on counts as a
    // wall.
    if (normalY > 0 && (isGround || body.gravity >= 0)) blocked.up = true;
    if (normalY < 0 && (isGround || body.gravity <= 0)) blocked.down = true;
  }

  #halt(): void {
    const { x, y } = this.#caster;
    x.goal = x.start;
    y.goal = y.start;
    this.vx = this.vy = 0;
  }

  /**
   * Follows the ground. The horizontal part of the move is kept whole, so a walk is as fast uphill as down and nothing
   * slips.
   */
  #follow(): void {
    const { x, y, obstacle } = this.#caster;
    const rise = -obstacle.normalX / obstacle.normalY;
    if (x.sign === 0) x.goal = x.start;
    y.goal = y.start + (x.goal - x.start) * rise;
    this.vy = this.#down > 0 ? Math.min(this.vy, 0) : Math.max(this.vy, 0);
    this.groundSlope = Math.abs(rise);
    this.steepest = Math.max(this.steepest, this.groundSlope);
    this.#following = true;
    this.climbing = (y.goal - y.start) * this.#down < 0;
    if (!this.climbing) return;
    const { piece, shiftY } = obstacle;
    this.#crest = this.#down > 0 ? piece!.top + shiftY - y.size : piece!.bottom + shiftY;
  }

  /**
   * For a body that a kinematic one pushes against a slope. The pusher never slows down, so the body must cover the
   * whole distance by sliding sideways. If the slope is too steep for that, it stops and is squashed.
   */
  #squeezeAside(body: Body): void {
    const { x, y, obstacle } = this.#caster;
    const { normalX, normalY } = obstacle;
    const sideways = this.#firstY === 0 ? -normalX / normalY : -normalY / normalX;
    if (Math.abs(sideways) > body.maxSlope) this.#halt();
    else if (this.#firstY === 0) y.goal = y.start + (x.goal - x.start) * sideways;
    else x.goal = x.start + (y.goal - y.start) * sideways;
  }

  #slide(body: Body): void {
    const { x, y, obstacle } = this.#caster;
    if (this.#following) y.goal = y.start;
    this.#following = false;
    if (body.gravity === 0 || obstacle.normalY * this.#down >= 0) {
      this.#reflect(body, false);
    } else if (x.sign * obstacle.normalX < 0) {
      // Pressing on a slope that is too steep must not climb it.
      x.goal = x.start;
      this.vx = this.#firstX = 0;
    } else {
      // Slide down the slope, but keep the velocity: sideways speed gained here would never decay.
      const { vx, vy } = this;
      this.#reflect(body, false);
      this.vx = vx;
      this.vy = vy;
    }
  }

  /** Removes the component of the move and the velocity that points into the obstacle. A bounce reverses it instead. */
  #reflect(body: Body, rebounds: boolean): void {
    const { x, y, obstacle } = this.#caster;
    const { normalX, normalY } = obstacle;
    const strength = rebounds ? 1 + body.bounciness : 1;
    const restX = x.goal - x.start;
    const restY = y.goal - y.start;
    const into = Math.min(restX * normalX + restY * normalY, 0) * (this.bounces < MOST_BOUNCES ? strength : 1);
    // An axis that the obstacle does not face keeps its goal and its speed to the last bit.
    if (normalX !== 0) x.goal = x.start + (restX - into * normalX);
    if (normalY !== 0) y.goal = y.start + (restY - into * normalY);
    const speedInto = Math.min(this.vx * normalX + this.vy * normalY, 0) * strength;
    if (normalX !== 0) this.vx -= speedInto * normalX;
    if (normalY !== 0) this.vy -= speedInto * normalY;
    if (rebounds) this.bounces++;
  }

  /**
   * Whether the new direction points back into the previous obstacle, or against the original move. Either would
   * jitter.
   */
  #isWedged(): boolean {
    const { x, y, obstacle } = this.#caster;
    if (this.bounces > 0) return false;
    const restX = x.goal - x.start;
    const restY = y.goal - y.start;
    const stuck = Math.abs(x.delta * obstacle.fraction) <= x.skin && Math.abs(y.delta * obstacle.fraction) <= y.skin;
    const back = restX * this.#lastNormalX + restY * this.#lastNormalY;
    if (stuck && back < -x.skin && (this.#lastNormalY * this.#down >= 0 || !this.#following)) return true;
    return this.groundSlope === AIRBORNE && !obstacle.axis && restX * this.#firstX + restY * this.#firstY < 0;
  }
}
