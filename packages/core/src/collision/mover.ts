import { HAS_HEIGHT } from '../checks/optional-parts.js';
import { AIRBORNE, type Body, downOf } from './body.js';
import { BoxCaster } from './box-caster.js';
import type { BroadPhase } from './broad-phase.js';
import type { CollisionMap } from './collision-map.js';
import { CornerCorrection } from './corner-correction.js';
import { Deflection } from './deflection.js';
import { Depenetration } from './depenetration.js';
import type { DryRun } from './dry-run.js';
import { GroundSnap } from './ground-snap.js';
import type { HitPool } from './hit.js';
import { MoveRecord } from './move-record.js';
import { Stepper } from './stepper.js';
import { Pusher } from './pusher.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** A move is a series of straight legs, and ends after this many, not counting those that end in a step up. */
export const MOST_LEGS = 64;

/** What all the movers of a world share. */
export interface MoveContext {
  readonly collisionMap: CollisionMap;
  readonly broadPhase: BroadPhase;
  readonly hits: HitPool;
  readonly dryRun: DryRun;
  /** Called after each move, except in a dry run. */
  didMove(body: Body, record: MoveRecord): void;
  /** A kinematic body has pushed this one, and there was no room. */
  squash(body: Body, by: Body): void;
}

/**
 * Move and slide: takes a body along a straight line to the first obstacle, applies its response, and repeats with the
 * rest.
 */
export class Mover {
  /** Set `caster.x.delta` and `caster.y.delta` before a move. */
  readonly caster: BoxCaster;
  readonly record: MoveRecord;
  /** Set its `vx` and `vy` before a move. Afterwards they hold the new velocity. */
  readonly deflection: Deflection;
  /** Whether the body is being pushed or carried. It then slides, whatever its own response is. */
  passive = false;
  /** What pushes the body, if anything does. */
  cause: Pusher | undefined = undefined;
  /** The kinematic body that causes the move, if any. */
  force: Body | undefined = undefined;

  readonly #context: MoveContext;
  readonly #depenetration: Depenetration;
  readonly #corners: CornerCorrection;
  readonly #groundSnap: GroundSnap;
  /** Only in a world with height. */
  readonly #stepper: Stepper | undefined;
  #pusher: Pusher | undefined;

  constructor(context: MoveContext) {
    const { collisionMap, broadPhase } = context;
    this.#context = context;
    this.caster = new BoxCaster(collisionMap, broadPhase);
    this.record = new MoveRecord(context.hits);
    this.deflection = new Deflection(this.caster, this.record);
    this.#depenetration = new Depenetration(this.caster, new BoxCaster(collisionMap, broadPhase));
    this.#stepper =
      (typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) && collisionMap.hasHeight
        ? new Stepper(this.caster, collisionMap, broadPhase)
        : undefined;
    this.record.hasSteps = collisionMap.hasHeight;
    this.#corners = new CornerCorrection(this.caster, new BoxCaster(collisionMap, broadPhase), this.#stepper);
    this.#groundSnap = new GroundSnap(this.caster, this.deflection, this.record, collisionMap.lip);
  }

  move(body: Body): void {
    const { caster, record, deflection } = this;
    const { x, y } = caster;
    record.clear();
    caster.load(body);
    caster.underLip = undefined;
    caster.forceful = this.force !== undefined;
    caster.aim();
    deflection.begin(body);
    this.#mark();
    record.feet[0] = body.z;
    if (HAS_HEIGHT && this.#stepper) this.#beginSteps(body, this.#stepper);
    const mayDescend = body.gravity !== 0 && x.sign !== 0 && y.sign * downOf(body) >= 0;
    const mayStepUp =
      body.gravity > 0 && body.groundSlope !== AIRBORNE && (mayDescend || (y.sign > 0 && !this.passive));
    for (let leg = 0; leg < MOST_LEGS && (x.sign !== 0 || y.sign !== 0);) {
      const { feet } = caster.band;
      if (!this.#travel(body)) break;
      if (caster.band.feet <= feet) leg++;
      caster.aimAtGoal();
    }
    this.#stepper?.setDown();
    if (mayDescend && deflection.bounces === 0 && this.#groundSnap.keepToGround(body)) this.#mark();
    if (mayStepUp && deflection.bounces === 0 && this.#groundSnap.stepOntoOneWay(body)) this.#mark();
    this.#commit(body);
    record.wrapped = body.x !== x.start || body.y !== y.start;
    if (!this.#context.dryRun.isUnderWay) this.#context.didMove(body, record);
  }

  #beginSteps(body: Body, stepper: Stepper): void {
    this.#context.dryRun.note(body);
    stepper.stepHeight = body.onGround ? body.stepHeight : 0;
    // A shot hits a ramp, and does not run up it.
    stepper.maxSlope = body.onGround || body.wallResponse === 'slide' ? body.maxSlope : 0;
    stepper.begin(body);
  }

  /** Whether the box has gone up or down, so that the obstacle may be out of its way. */
  #stepsPast(body: Body, stepper: Stepper): boolean {
    const { caster } = this;
    const { obstacle } = caster;
    if (body.kinematic) return false;
    const mayClimb = !obstacle.body || caster.response === 'slide';
    return (mayClimb && stepper.climb(obstacle, caster)) || stepper.duck(obstacle);
  }

  /** Moves one straight leg, and says whether an obstacle or the top of a slope cut it short. */
  #travel(body: Body): boolean {
    const { caster, record, deflection } = this;
    const { obstacle } = caster;
    caster.yieldTime = 0;
    caster.cast(body);
    if (caster.yielding > 0) this.#pushAside(body);
    if (deflection.climbing && deflection.levelOut()) {
      this.#mark();
      return true;
    }
    this.#depenetration.limit(body);
    caster.advance();
    this.#mark();
    if (!obstacle.exists) return false;

    const response = body.kinematic ? 'stop' : this.passive ? 'slide' : caster.response;
    const mayEase = body.cornerCorrection > 0 && response === 'slide' && !this.passive;
    const stepsPast = HAS_HEIGHT && this.#stepper !== undefined && this.#stepsPast(body, this.#stepper);
    if (stepsPast || this.#corners.crossLip(body) || (mayEase && this.#corners.easeRound(body))) {
      this.#mark();
    } else {
      record.meet(obstacle);
      deflection.turn(body, response);
    }
    record.time += (1 - record.time) * obstacle.fraction;
    return true;
  }

  /**
   * Pushes the pushable bodies on this leg out of the way, then casts again so that any that did not move become
   * obstacles.
   */
  #pushAside(body: Body): void {
    const { caster, deflection } = this;
    const { x, y } = caster;
    this.#commit(body);
    this.#pusher ??= new Pusher(this.#context, this, new Mover(this.#context), this.cause);
    deflection.measureLeg();
    caster.yieldTime = deflection.legFraction;
    this.#pusher.clearWay(body);
    caster.aimAtGoal();
    caster.cast(body);
    deflection.measureLeg();
    // The pushes may have moved the original obstacle too. Nothing beyond its old position was pushed, so bodies there
    // must block.
    const beyond = deflection.legFraction - caster.yieldTime;
    if (beyond * Math.abs(x.delta) > x.skin / 2 || beyond * Math.abs(y.delta) > y.skin / 2) {
      caster.yieldTime = Infinity;
      caster.aimAtGoal();
      caster.cast(body);
    }
    this.#pusher.recordContacts();
  }

  #mark(): void {
    const { record, caster } = this;
    if (HAS_HEIGHT && this.#stepper) record.feet[record.length >> 1] = caster.band.feet;
    record.points[record.length++] = caster.x.start;
    record.points[record.length++] = caster.y.start;
  }

  #commit(body: Body): void {
    const context = this.#context;
    const { x, y } = this.caster;
    context.dryRun.note(body);
    body.x = x.start;
    body.y = y.start;
    if (context.collisionMap.wraps) context.collisionMap.wrap(body);
    context.broadPhase.update(body);
  }
}
