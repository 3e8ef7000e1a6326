import type { Point } from '../maths/rect.js';
import { type Escape, findEscapes } from '../paths/escape.js';
import { ObstacleQuery } from '../paths/scratch.js';
import { Segment, isHovering } from '../paths/segment.js';
import { type Actor, actorInternals } from '../world/actor.js';
import type { QueryOptions } from '../world/queries.js';
import { type World, queriesOf } from '../world/world.js';
import { MemorySlot } from './memory-slot.js';

/** The most positions that a search for an escape route explores: enough to get out from about 16 cells deep. */
const ESCAPE_LIMIT = 4096;
/** In seconds: how long an actor that has found no way out waits before it looks again. */
const RETRY_TIME = 0.5;
const NO_ESCAPES: readonly Escape[] = [];

const failures = /* @__PURE__ */ new MemorySlot<{ retryAt: number }>('escape', () => ({ retryAt: 0 }));

/** Whether `other`, which is solid, would stop `actor` from every side. */
export function isObstacle(actor: Actor, other: Actor): boolean {
  if (other === actor || other.oneWay || !actor.solid || actor.sensor) return false;
  if ((actor.mask & other.layer) === 0 || (other.mask & actor.layer) === 0) return false;
  return !passes(actor, other) && !passes(other, actor);
}

/**
 * Tests whether an actor could make a move. Unlike `world.check`, it allocates nothing and treats pushable actors as
 * obstacles.
 */
export class MoveTester {
  /** The last move that was tried. */
  readonly segment = new Segment();
  #actor: Actor | undefined;
  readonly #obstacles = new ObstacleQuery((other) => isObstacle(this.#actor!, other));
  readonly #barriers: QueryOptions = { traits: ['solid', 'oneWay'], filter: this.#obstacles.filter };

  /** Whether the actor could get to the offset `move`, from where it is or else from the offset `done`. */
  canMove(actor: Actor, world: World, move: Point, done?: Point): boolean {
    const { segment } = this;
    segment.width = actor.width;
    segment.height = actor.height;
    segment.sizeZ = actor.sizeZ;
    segment.hovers = isHovering(actor);
    segment.z = actorInternals.bodyOf(actor).z;
    segment.fromX = actor.x + segment.width / 2;
    segment.fromY = actor.y + segment.height / 2;
    segment.toX = segment.fromX + move.x;
    segment.toY = segment.fromY + move.y;
    if (done) {
      segment.fromX += done.x;
      segment.fromY += done.y;
    }
    this.#beginFor(actor);
    const isClear = segment.isClear(world, this.#obstacles);
    // A behaviour may outlive many worlds, and must not keep one alive.
    this.#actor = undefined;
    return isClear;
  }

  /** Has the actor meet, in this tick, whatever would stop a move that it does not make. */
  bump(actor: Actor, world: World, move: Point): void {
    this.#actor = actor;
    const obstacle = queriesOf(world).about(actor, this.#barriers).obstacleTo(move.x, move.y);
    this.#actor = undefined;
    if (obstacle) actorInternals.bump(actor, obstacle);
  }

  /** The escape routes out of whatever the actor is inside, shortest first. Empty if it is free. */
  escapesOf(actor: Actor, world: World): readonly Escape[] {
    const failure = failures.peek(actor);
    if (failure && world.time < failure.retryAt) return NO_ESCAPES;
    this.#beginFor(actor);
    const isFree = world.isFree(actor, this.#obstacles);
    const escapes = isFree
      ? NO_ESCAPES
      : findEscapes(world, actor, { ...actor.middle, z: actor.z }, this.#obstacles, ESCAPE_LIMIT);
    this.#actor = undefined;
    if (!isFree && escapes.length === 0) failures.of(actor).retryAt = world.time + RETRY_TIME;
    return escapes;
  }

  #beginFor(actor: Actor): void {
    this.#obstacles.stepHeight = actor.stepHeight;
    this.#obstacles.mapMask = actorInternals.bodyOf(actor).mask;
    this.#actor = actor;
  }
}

function passes(actor: Actor, other: Actor): boolean {
  const { response } = actor;
  return (typeof response === 'function' ? response(actor, other) : response) === 'pass';
}
