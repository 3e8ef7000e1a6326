import type { Slant } from '../geometry/polygons/convex.js';
import { AIRBORNE, type Body, type CollisionResponse, downOf } from './body.js';
import type { Caster } from './caster.js';
import type { Obstacle } from './hit.js';
import type { Path } from './path.js';

/** A rebound that gravity would undo within two ticks comes to rest instead. */
const SETTLING_SECONDS = 2 / 60;
/** After this many rebounds the rest of a move slides, or a ball in a shaft of its own width would never get on. */
const MOST_BOUNCES = 32;

/** Whether a side faces against the body's gravity, and is no steeper than the body's `maxSlope`. */
export function isWalkable({ normalX, normalY }: Obstacle | Slant, body: Body): boolean {
  const upwards = -normalY * downOf(body);
  return upwards > 0 && Math.abs(normalX) <= upwards * body.maxSlope + 1e-9;
}

/**
 * Turns what is left of a move, and the velocity behind it, at each obstacle. Ground, feet and climbing are meant as
 * the body has them: under negative gravity its ground is a ceiling.
 */
export class Deflection {
  vx = 0;
  vy = 0;
  /** The gradient of the ground last met, or `AIRBORNE`. */
  footing = AIRBORNE;
  /** The steepest ground that was followed. */
  steepest = 0;
  bounces = 0;
  /** Whether the leg follows a slope upwards. */
  climbing = false;
  /** The share of the leg that comes before its obstacle, and before the top of the slope that it climbs. */
  legShare = 0;

  readonly #caster: Caster;
  readonly #path: Path;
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

  constructor(caster: Caster, path: Path) {
    this.#caster = caster;
    this.#path = path;
  }

  /** Readies a move that is aimed. */
  begin(body: Body): void {
    this.#down = downOf(body);
    this.footing = AIRBORNE;
    this.climbing = this.#following = false;
    this.bounces = this.steepest = this.#lastNormalX = this.#lastNormalY = 0;
    this.#firstX = this.#caster.x.delta;
    this.#firstY = this.#caster.y.delta;
  }

  /** Sets `legShare` for the leg that has been cast. */
  measureLeg(): void {
    const { y, obstacle } = this.#caster;
    const toCrest = this.climbing && y.sign * this.#down < 0 ? Math.max((this.#crest - y.start) / y.delta, 0) : 1;
    this.legShare = Math.min(obstacle.share, toCrest);
  }

  /** Ends a climb at the top of the slope, if that comes first. The box would otherwise fly on and bump its head. */
  levelOut(): boolean {
    const { x, y, obstacle } = this.#caster;
    this.measureLeg();
    const share = this.legShare;
    if (share === obstacle.share) return false;
    x.start += x.delta * share;
    y.start = y.goal = this.#down > 0 ? Math.min(y.start, this.#crest) : Math.max(y.start, this.#crest);
    this.#path.time += (1 - this.#path.time) * share;
    this.climbing = false;
    return true;
  }

  /** Whether the obstacle is ground that a body with gravity can stand and walk on. */
  isGround(body: Body): boolean {
    return body.gravity !== 0 && isWalkable(this.#caster.obstacle, body);
  }

  /** Sets the goal of a box that has advanced to its obstacle. */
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
    else if (this.#caster.forceful && !this.#following) this.#giveWay(body);
    else this.#slide(body);
    if (this.#isWedged()) {
      this.#halt();
      // A slope too steep to stand on still holds a body against something else, and it must be able to jump out.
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
    return this.#down > 0 ? this.#path.blocked.down : this.#path.blocked.up;
  }

  #blockFeet(): void {
    if (this.#down > 0) this.#path.blocked.down = true;
    else this.#path.blocked.up = true;
  }

  #block(body: Body, isGround: boolean): void {
    const { normalX, normalY } = this.#caster.obstacle;
    const { blocked } = this.#path;
    if (!isGround && normalX > 0) blocked.left = true;
    if (!isGround && normalX < 0) blocked.right = true;
    // Under gravity the side of the feet means ground, and a slope too steep to stand on is a wall.
    if (normalY > 0 && (isGround || body.gravity >= 0)) blocked.up = true;
    if (normalY < 0 && (isGround || body.gravity <= 0)) blocked.down = true;
  }

  #halt(): void {
    const { x, y } = this.#caster;
    x.goal = x.start;
    y.goal = y.start;
    this.vx = this.vy = 0;
  }

  /** Ground keeps the horizontal part of a move whole, so that a walk is as fast uphill as down, and nothing slips. */
  #follow(): void {
    const { x, y, obstacle } = this.#caster;
    const rise = -obstacle.normalX / obstacle.normalY;
    if (x.sign === 0) x.goal = x.start;
    y.goal = y.start + (x.goal - x.start) * rise;
    this.vy = this.#down > 0 ? Math.min(this.vy, 0) : Math.max(this.vy, 0);
    this.footing = Math.abs(rise);
    this.steepest = Math.max(this.steepest, this.footing);
    this.#following = true;
    this.climbing = (y.goal - y.start) * this.#down < 0;
    if (!this.climbing) return;
    const { piece, shiftY } = obstacle;
    this.#crest = this.#down > 0 ? piece!.top + shiftY - y.size : piece!.bottom + shiftY;
  }

  /** A moving solid does not slow down, so what it drives along a slant goes the whole way, or else is squashed. */
  #giveWay(body: Body): void {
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
      // The fall goes on as it was. Speed that it gained sideways would never wear off.
      const { vx, vy } = this;
      this.#reflect(body, false);
      this.vx = vx;
      this.vy = vy;
    }
  }

  /** Takes away the part that leads into the obstacle, and for a bounce adds it back the other way. */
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

  /** Whether the new way leads straight back into the last obstacle, or against the move. Both would make it jitter. */
  #isWedged(): boolean {
    const { x, y, obstacle } = this.#caster;
    if (this.bounces > 0) return false;
    const restX = x.goal - x.start;
    const restY = y.goal - y.start;
    const stuck = Math.abs(x.delta * obstacle.share) <= x.skin && Math.abs(y.delta * obstacle.share) <= y.skin;
    const back = restX * this.#lastNormalX + restY * this.#lastNormalY;
    if (stuck && back < -x.skin && (this.#lastNormalY * this.#down >= 0 || !this.#following)) return true;
    return this.footing === AIRBORNE && !obstacle.axis && restX * this.#firstX + restY * this.#firstY < 0;
  }
}
