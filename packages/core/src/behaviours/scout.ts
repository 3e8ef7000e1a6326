import type { Point } from '../maths/rect.js';
import { type Escape, findEscapes } from '../paths/escape.js';
import { Leg } from '../paths/leg.js';
import { Obstacles } from '../paths/scratch.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';
import { Shelf } from './shelf.js';

/** The most places that a search for a way out explores. That finds one from about 16 cells deep. */
const ESCAPE_LIMIT = 4096;
/** In seconds: how long an actor that has found no way out waits before it looks again. */
const RETRY_TIME = 0.5;
const NO_ESCAPES: readonly Escape[] = [];

const failures = /* @__PURE__ */ new Shelf<{ retryAt: number }>('escape', () => ({ retryAt: 0 }));

/** Whether `other`, which is solid, would stop `actor` from every side. */
export function isObstacle(actor: Actor, other: Actor): boolean {
  if (other === actor || other.oneWay || !actor.solid || actor.sensor) return false;
  if ((actor.mask & other.layer) === 0 || (other.mask & actor.layer) === 0) return false;
  return !passes(actor, other) && !passes(other, actor);
}

/** Tries moves for an actor. Unlike `world.check` it leaves no garbage, and it counts a crate as an obstacle. */
export class Scout {
  /** The last move that was tried. */
  readonly leg = new Leg();
  #actor: Actor | undefined;
  readonly #obstacles = new Obstacles((other) => isObstacle(this.#actor!, other));

  /** Whether the actor could make the whole of a move from where it is, or the rest of it from the end of `done`. */
  canMove(actor: Actor, world: World, move: Point, done?: Point): boolean {
    const { leg } = this;
    leg.width = actor.width;
    leg.height = actor.height;
    leg.fromX = actor.x + leg.width / 2;
    leg.fromY = actor.y + leg.height / 2;
    leg.toX = leg.fromX + move.x;
    leg.toY = leg.fromY + move.y;
    if (done) {
      leg.fromX += done.x;
      leg.fromY += done.y;
    }
    this.#obstacles.stepHeight = actor.stepHeight;
    this.#actor = actor;
    const isClear = leg.isClear(world, this.#obstacles);
    // A behaviour may outlive many worlds, and must not keep one alive.
    this.#actor = undefined;
    return isClear;
  }

  /** The ways out of whatever the actor is inside, with the shortest first. There are none if it is inside nothing. */
  escapesOf(actor: Actor, world: World): readonly Escape[] {
    const failure = failures.peek(actor);
    if (failure && world.time < failure.retryAt) return NO_ESCAPES;
    this.#obstacles.stepHeight = actor.stepHeight;
    this.#actor = actor;
    const isFree = world.isFree(actor, this.#obstacles);
    const escapes = isFree ? NO_ESCAPES : findEscapes(world, actor, actor.middle, this.#obstacles, ESCAPE_LIMIT);
    this.#actor = undefined;
    if (!isFree && escapes.length === 0) failures.of(actor).retryAt = world.time + RETRY_TIME;
    return escapes;
  }
}

function passes(actor: Actor, other: Actor): boolean {
  const { response } = actor;
  return (typeof response === 'function' ? response(actor, other) : response) === 'pass';
}
