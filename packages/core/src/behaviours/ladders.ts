import { MAP_ALONE } from '../paths/leg.js';
import { Box } from '../paths/scratch.js';
import type { Actor } from '../world/actor.js';
import type { QueryOptions } from '../world/queries.js';
import type { World } from '../world/world.js';

const LADDERS: QueryOptions = { mask: 0, traits: ['ladder'] };
/** As a share of the actor's size: how thick the box is with which it feels past its head or feet. */
const FEEL = 1 / 64;

/** Asks the map what a climber needs to know. The answers that are lengths are left in `gap`. */
export class Ladders {
  /** In pixels. */
  gap = 0;
  readonly #box = new Box();

  /** Whether the middle third of the actor is on a ladder. */
  isHeld(actor: Actor, world: World): boolean {
    this.#grip(actor);
    return !world.isFree(this.#box, LADDERS);
  }

  /** A ladder has a top to stand on, but nothing to stand on upside down. */
  isUnderfoot(actor: Actor, world: World): boolean {
    if (actor.gravity < 0) return false;
    const box = this.#box;
    this.#grip(actor);
    box.y += actor.height;
    box.height *= FEEL;
    return !world.isFree(box, LADDERS);
  }

  /**
   * Shortens a rise of `gap` so that it ends with the feet on the ladder's top, and not in a hop above it. An actor
   * that is upside down stops while it still holds the ladder's lower end.
   */
  limitRise(actor: Actor, world: World): void {
    const box = this.#box;
    this.#grip(actor);
    box.y += actor.gravity < 0 ? this.gap + actor.height * FEEL : -this.gap;
    if (!world.isFree(box, LADDERS)) return;
    this.gap *= actor.gravity < 0 ? 0 : 1 - (world.sweep(box, 0, this.gap, LADDERS)?.time ?? 0);
  }

  /** Sets `gap` to how far east the actor must go to clear the rim of an opening above its head or below its feet. */
  findOpening(actor: Actor, world: World, below: boolean): void {
    const box = this.#box;
    this.gap = 0;
    box.x = actor.x;
    box.width = actor.width;
    box.height = actor.height * FEEL;
    box.y = below ? actor.y + actor.height : actor.y - box.height;
    if (world.isFree(box, MAP_ALONE)) return;
    box.width = actor.width * FEEL;
    const side = (actor.width - box.width) / 2;
    box.x += side;
    if (!world.isFree(box, MAP_ALONE)) return;
    const west = world.sweep(box, -side, 0, MAP_ALONE)?.time ?? 1;
    const east = world.sweep(box, side, 0, MAP_ALONE)?.time ?? 1;
    if (west === 1 || east === 1) this.gap = (east - west) * side;
  }

  #grip(actor: Actor): void {
    const box = this.#box;
    box.width = actor.width / 3;
    box.height = actor.height;
    box.x = actor.x + box.width;
    box.y = actor.y;
  }
}
