import type { Point } from '../geometry.js';
import { Leg } from '../paths/leg.js';
import { Obstacles } from '../paths/scratch.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';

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
}

function passes(actor: Actor, other: Actor): boolean {
  const { response } = actor;
  return (typeof response === 'function' ? response(actor, other) : response) === 'pass';
}
