import { ScratchBox } from '../paths/scratch.js';
import { type Actor, actorInternals } from '../world/actor.js';
import type { World } from '../world/world.js';

/** The thickness of the box that probes above the head or below the feet, as a fraction of the actor's size. */
const PROBE_THICKNESS = 1 / 64;

/**
 * The ladder queries of a platformer. Distances are passed in `gap`, as V8 would allocate for a returned non-integer.
 */
export class Ladders {
  /** In pixels. */
  gap = 0;
  readonly #box = new ScratchBox();
  readonly #ladders = { mask: 0, mapMask: -1, traits: ['ladder'] as const };
  readonly #walls = { mask: 0, mapMask: -1 };

  /** Whether the middle third of the actor is on a ladder. */
  isOnLadder(actor: Actor, world: World): boolean {
    this.#coverMiddle(actor);
    return !world.isFree(this.#box, this.#ladders);
  }

  /**
   * Whether the actor stands on a ladder's top. Never under negative gravity, as a ladder's lower end is no platform.
   */
  isUnderfoot(actor: Actor, world: World): boolean {
    if (actor.gravity < 0) return false;
    const box = this.#box;
    this.#coverMiddle(actor);
    box.y += actor.height;
    box.height *= PROBE_THICKNESS;
    return !world.isFree(box, this.#ladders);
  }

  /**
   * Shortens a climb of `gap` pixels so that the feet stop on the ladder's top and do not overshoot it. An upside-down
   * actor stops while it still overlaps the ladder's lower end.
   */
  limitRise(actor: Actor, world: World): void {
    const box = this.#box;
    this.#coverMiddle(actor);
    box.y += actor.gravity < 0 ? this.gap + actor.height * PROBE_THICKNESS : -this.gap;
    if (!world.isFree(box, this.#ladders)) return;
    this.gap *= actor.gravity < 0 ? 0 : 1 - (world.sweep(box, 0, this.gap, this.#ladders)?.time ?? 0);
  }

  /**
   * Sets `gap` to how far east (or west, if negative) the actor must move to fit a hole above its head or below its
   * feet.
   */
  findOpening(actor: Actor, world: World, below: boolean): void {
    const box = this.#box;
    this.gap = 0;
    this.#walls.mapMask = actorInternals.bodyOf(actor).mask;
    box.x = actor.x;
    box.width = actor.width;
    box.height = actor.height * PROBE_THICKNESS;
    box.y = below ? actor.y + actor.height : actor.y - box.height;
    if (world.isFree(box, this.#walls)) return;
    box.width = actor.width * PROBE_THICKNESS;
    const side = (actor.width - box.width) / 2;
    box.x += side;
    if (!world.isFree(box, this.#walls)) return;
    const west = world.sweep(box, -side, 0, this.#walls)?.time ?? 1;
    const east = world.sweep(box, side, 0, this.#walls)?.time ?? 1;
    if (west === 1 || east === 1) this.gap = (east - west) * side;
  }

  /** Sets the box to the middle third of the actor. */
  #coverMiddle(actor: Actor): void {
    const box = this.#box;
    this.#ladders.mapMask = actorInternals.bodyOf(actor).mask;
    box.width = actor.width / 3;
    box.height = actor.height;
    box.x = actor.x + box.width;
    box.y = actor.y;
  }
}
