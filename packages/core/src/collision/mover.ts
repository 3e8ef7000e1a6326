import { Backing } from './backing.js';
import { AIRBORNE, type Body, downOf } from './body.js';
import { Caster } from './caster.js';
import type { CollisionMap } from './collision-map.js';
import { CornerCorrection } from './corner-correction.js';
import type { Crowd } from './crowd.js';
import { Deflection } from './deflection.js';
import { Descent } from './descent.js';
import type { HitPool } from './hit.js';
import { Path } from './path.js';
import { Pusher } from './pusher.js';
import type { Rehearsal } from './rehearsal.js';

/** A move that has turned this often ends there. */
const MOST_LEGS = 64;

/** What all the movers of a world share. */
export interface Arena {
  readonly collisionMap: CollisionMap;
  readonly crowd: Crowd;
  readonly hits: HitPool;
  readonly rehearsal: Rehearsal;
  /** It is not called in a rehearsal. */
  didMove(body: Body, path: Path): void;
  /** A kinematic body has pushed this one, and there was no room. */
  squash(body: Body, by: Body): void;
}

/** Moves a body along a straight line to the first obstacle, and on from there as its response says. */
export class Mover {
  /** Set `caster.x.delta` and `caster.y.delta` before a move. */
  readonly caster: Caster;
  readonly path: Path;
  /** Set its `vx` and `vy` before a move, and read what became of them after. */
  readonly deflection: Deflection;
  /** Whether the body is pushed or carried. It then slides, whatever it does on its own moves. */
  passive = false;
  /** What pushes the body, if anything does. */
  cause: Pusher | undefined = undefined;
  /** The kinematic body that causes the move, if any. */
  force: Body | undefined = undefined;

  readonly #arena: Arena;
  readonly #backing: Backing;
  readonly #corners: CornerCorrection;
  readonly #descent: Descent;
  #pusher: Pusher | undefined;

  constructor(arena: Arena) {
    const { collisionMap, crowd } = arena;
    this.#arena = arena;
    this.caster = new Caster(collisionMap, crowd);
    this.path = new Path(arena.hits);
    this.deflection = new Deflection(this.caster, this.path);
    this.#backing = new Backing(this.caster, new Caster(collisionMap, crowd));
    this.#corners = new CornerCorrection(this.caster, new Caster(collisionMap, crowd), collisionMap.lip);
    this.#descent = new Descent(this.caster, this.deflection, this.path, collisionMap.lip);
  }

  move(body: Body): void {
    const { caster, path, deflection } = this;
    const { x, y } = caster;
    path.clear();
    caster.load(body);
    caster.underLip = undefined;
    caster.forceful = this.force !== undefined;
    caster.aim();
    deflection.begin(body);
    this.#mark();
    const mayDescend = body.gravity !== 0 && x.sign !== 0 && y.sign * downOf(body) >= 0;
    const mayStepUp = body.gravity > 0 && body.footing !== AIRBORNE && (mayDescend || (y.sign > 0 && !this.passive));
    for (let leg = 0; leg < MOST_LEGS && (x.sign !== 0 || y.sign !== 0); leg++) {
      if (!this.#travel(body)) break;
      caster.aimAtGoal();
    }
    if (mayDescend && deflection.bounces === 0 && this.#descent.keepToGround(body)) this.#mark();
    if (mayStepUp && deflection.bounces === 0 && this.#descent.stepOntoOneWay(body)) this.#mark();
    this.#commit(body);
    path.wrapped = body.x !== x.start || body.y !== y.start;
    if (!this.#arena.rehearsal.isUnderWay) this.#arena.didMove(body, path);
  }

  /** Goes one straight leg, and says whether an obstacle or a crest ended it. */
  #travel(body: Body): boolean {
    const { caster, path, deflection } = this;
    const { obstacle } = caster;
    caster.yieldTime = 0;
    caster.cast(body);
    if (caster.yielding > 0) this.#pushAside(body);
    if (deflection.climbing && deflection.levelOut()) {
      this.#mark();
      return true;
    }
    this.#backing.limit(body);
    caster.advance();
    this.#mark();
    if (!obstacle.exists) return false;

    const response = body.kinematic ? 'stop' : this.passive ? 'slide' : caster.response;
    const mayEase = body.cornerCorrection > 0 && response === 'slide' && !this.passive;
    if (this.#corners.crossLip(body) || (mayEase && this.#corners.easeRound(body))) {
      this.#mark();
    } else {
      path.meet(obstacle);
      deflection.turn(body, response);
    }
    path.time += (1 - path.time) * obstacle.share;
    return true;
  }

  /** Pushes what gives way as far as the leg would go without it, and casts again to meet whatever would not budge. */
  #pushAside(body: Body): void {
    const { caster, deflection } = this;
    const { x, y } = caster;
    this.#commit(body);
    this.#pusher ??= new Pusher(this.#arena, this, new Mover(this.#arena), this.cause);
    deflection.measureLeg();
    caster.yieldTime = deflection.legShare;
    this.#pusher.clearWay(body);
    caster.aimAtGoal();
    caster.cast(body);
    deflection.measureLeg();
    // The pushes may have moved the obstacle too, and the way beyond where it stood has not been cleared.
    const beyond = deflection.legShare - caster.yieldTime;
    if (beyond * Math.abs(x.delta) > x.skin / 2 || beyond * Math.abs(y.delta) > y.skin / 2) {
      caster.yieldTime = Infinity;
      caster.aimAtGoal();
      caster.cast(body);
    }
    this.#pusher.recordContacts();
  }

  #mark(): void {
    const { path, caster } = this;
    path.points[path.length++] = caster.x.start;
    path.points[path.length++] = caster.y.start;
  }

  #commit(body: Body): void {
    const arena = this.#arena;
    const { x, y } = this.caster;
    arena.rehearsal.note(body);
    body.x = x.start;
    body.y = y.start;
    if (arena.collisionMap.wraps) arena.collisionMap.wrap(body);
    arena.crowd.update(body);
  }
}
