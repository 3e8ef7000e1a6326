import { HAIR } from '../paths/ends.js';
import { bringNear } from '../paths/laps.js';
import { Place } from '../paths/scratch.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';

/** The share of a full stride that counts as getting nearer. */
const HEADWAY = 0.25;
/** The `nearest` of an aim that has not been walked to yet. */
const UNTRIED = -1;

/** A place that an actor's middle is going to, and how that is going. */
export type Aim = {
  x: number;
  y: number;
  /** The least distance so far, in pixels. */
  nearest: number;
  /** Ticks since it last got nearer. */
  stalled: number;
};

export function createAim(): Aim {
  // A first key of its own keeps it from sharing a layout with other points, as the class of a `Place` does.
  return { nearest: UNTRIED, stalled: 0, x: 0, y: 0 };
}

/** Call after giving an aim a new place. */
export function renew(aim: Aim): void {
  aim.nearest = UNTRIED;
  aim.stalled = 0;
}

/** One tick's worth of walking, spent on one aim after another, so that the pace is steady and no corner is cut. */
export class Stride {
  /** From the actor's middle to the aim, as last measured. */
  readonly way = new Place();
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
    bringNear(world, aim, way);
    way.x = aim.x - way.x;
    way.y = aim.y - way.y;
    this.distance = Math.sqrt(way.x * way.x + way.y * way.y);
  }

  /** Whether something else has taken the actor further from its aim than its own walking could. */
  hasStrayed(actor: Actor, world: World, aim: Aim): boolean {
    this.measure(actor, world, aim);
    return aim.nearest !== UNTRIED && this.distance > aim.nearest + this.#full + world.map.grid.cellHeight / 2;
  }

  /** Moves the actor onto the aim and returns true, or sets its velocity to spend the rest of the tick on the way. */
  reaches(actor: Actor, world: World, aim: Aim, faces: boolean): boolean {
    const { way } = this;
    this.measure(actor, world, aim);
    if (aim.nearest === UNTRIED || this.distance <= aim.nearest - HEADWAY * this.#full) {
      aim.nearest = this.distance;
      aim.stalled = 0;
    } else {
      aim.stalled++;
    }
    if (faces && this.distance > HAIR) actor.face(way);
    if (this.distance > this.#left + HAIR) {
      const pace = this.#left > 0 ? (this.#speed * this.#left) / this.#full / this.distance : 0;
      actor.vx = way.x * pace;
      actor.vy = way.y * pace;
      return false;
    }
    this.#left = Math.max(this.#left - this.distance, 0);
    world.move(actor, way.x, way.y);
    this.measure(actor, world, aim);
    return this.distance <= HAIR;
  }
}
