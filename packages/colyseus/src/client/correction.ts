import type { Actor, Place, World } from '@tileprism/core';

/** The share of an error that is left after a tick. A tenth is left after a quarter of a second. */
const KEPT = 0.86;
/** In cells. A larger error is a teleport, and shows at once. */
const LARGEST = 3;
/** In pixels. */
const UNSEEN = 0.01;
const MAP_ONLY = { mask: 0 };

/** Hides the jump that the server's word gives a predicted actor, by drawing it at an offset that fades. */
export class Correction {
  readonly #actor: Actor;
  readonly #world: World;
  #offset = { x: 0, y: 0, z: 0 };
  /** Where it was drawn before the jump. */
  #before: Required<Place> | undefined;

  constructor(actor: Actor, world: World) {
    this.#actor = actor;
    this.#world = world;
  }

  /** Call before the actor may jump. */
  begin(): void {
    this.#before ??= this.#place();
  }

  /** Call after it. */
  end(): void {
    const before = this.#before;
    if (!before) return;
    const { x, y, z } = this.#actor;
    this.#before = undefined;
    this.#offset = { x: before.x - x, y: before.y - y, z: before.z - z };
    if (this.#size() > LARGEST * this.#world.map.grid.cellWidth) this.clear();
  }

  clear(): void {
    this.#offset = { x: 0, y: 0, z: 0 };
  }

  /** Lets a tick pass, and says where to draw the actor. The offset stops at a wall, so that is never in or beyond one. */
  fade(): Required<Place> {
    const offset = this.#offset;
    if (this.#size() < UNSEEN) this.clear();
    else {
      const free = this.#actor.kinematic
        ? 1
        : (this.#world.sweep(this.#actor, offset.x, offset.y, MAP_ONLY)?.time ?? 1);
      const share = Math.min(KEPT, free);
      this.#offset = { x: offset.x * share, y: offset.y * share, z: offset.z * KEPT };
    }
    return this.#place();
  }

  #size(): number {
    return Math.hypot(this.#offset.x, this.#offset.y, this.#offset.z);
  }

  #place(): Required<Place> {
    const { x, y, z } = this.#actor;
    return { x: x + this.#offset.x, y: y + this.#offset.y, z: z + this.#offset.z };
  }
}
