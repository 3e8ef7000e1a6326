import { EPSILON } from '../paths/endpoints.js';
import { ScratchPoint } from '../paths/scratch.js';
import { moveToNearestCopy } from '../paths/wrapping.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';

/** Getting nearer by this fraction of one tick's distance counts as progress. */
const LEAST_PROGRESS = 0.25;
/** The value of `nearest` before the first tick of walking. */
const UNTRIED = -1;

/**
 * The point that an actor's centre is walking to, and its progress. Snapshots store it, so its keys must not change.
 */
export type Aim = {
  x: number;
  y: number;
  /** The least distance so far, in pixels. */
  nearest: number;
  /** Ticks since it last got nearer. */
  stalled: number;
};

export function createAim(): Aim {
  // Starting with a key other than `x` gives it a hidden class of its own in V8. See `paths/scratch.ts` for why.
  return { nearest: UNTRIED, stalled: 0, x: 0, y: 0 };
}

/** Call after changing an aim's `x` or `y`. */
export function resetProgress(aim: Aim): void {
  aim.nearest = UNTRIED;
  aim.stalled = 0;
}

/** Spends one tick's walking distance on one aim after another, so that the speed stays even and no corner is cut. */
export class Locomotion {
  /** From the actor's middle to the aim, as last measured. */
  readonly way = new ScratchPoint();
  distance = 0;
  readonly #speed: number = 0;
  #full = 0;
  #left = 0;

  constructor(speed: number) {
    this.#speed = speed;
  }

  /** Starts a tick, with the actor at rest. */
  begin(actor: Actor, seconds: number): void {
    this.#left = this.#full = this.#speed * seconds;
    actor.vx = actor.vy = 0;
  }

  measure(actor: Actor, world: World, aim: Aim): void {
    const { way } = this;
    way.x = actor.x + actor.width / 2;
    way.y = actor.y + actor.height / 2;
    moveToNearestCopy(world, aim, way);
    way.x = aim.x - way.x;
    way.y = aim.y - way.y;
    this.distance = Math.sqrt(way.x * way.x + way.y * way.y);
  }

  /** Whether a push or a teleport has put the actor further from its aim than its own walking could. */
  wasDisplaced(actor: Actor, world: World, aim: Aim): boolean {
    this.measure(actor, world, aim);
    return aim.nearest !== UNTRIED && this.distance > aim.nearest + this.#full + world.map.grid.cellHeight / 2;
  }

  /**
   * If the aim is within this tick's distance, moves the actor there and says whether it arrived. Otherwise sets its
   * velocity towards the aim and returns false.
   */
  reaches(actor: Actor, world: World, aim: Aim, faces: boolean): boolean {
    const { way } = this;
    this.measure(actor, world, aim);
    if (aim.nearest === UNTRIED || this.distance <= aim.nearest - LEAST_PROGRESS * this.#full) {
      aim.nearest = this.distance;
      aim.stalled = 0;
    } else {
      aim.stalled++;
    }
    if (faces && this.distance > EPSILON) actor.face(way);
    if (this.distance > this.#left + EPSILON) {
      const pace = this.#left > 0 ? (this.#speed * this.#left) / this.#full / this.distance : 0;
      actor.vx = way.x * pace;
      actor.vy = way.y * pace;
      return false;
    }
    this.#left = Math.max(this.#left - this.distance, 0);
    world.move(actor, way.x, way.y);
    this.measure(actor, world, aim);
    return this.distance <= EPSILON;
  }
}
