import { HAIR } from '../paths/ends.js';
import { bringNear } from '../paths/laps.js';
import { Place } from '../paths/scratch.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';
import type { Errand } from './errand.js';

/** In cells: how far a quarry moves before that matters. Any less, and a chaser at its heels would stop and start. */
const SLACK = 0.25;

/** Compares where a quarry is with where its chaser is, and with where that is going. */
export class Sighting {
  readonly #quarry = new Place();
  readonly #chaser = new Place();

  /** Whether the two touch, or have touched and are still close. */
  isCaught(actor: Actor, world: World, quarry: Actor, { status }: Errand): boolean {
    const chaser = this.#chaser;
    chaser.x = actor.x + actor.width / 2;
    chaser.y = actor.y + actor.height / 2;
    const { x, y } = bringNear(world, this.#middleOf(quarry), chaser);
    const across = Math.abs(x - chaser.x) - (actor.width + quarry.width) / 2;
    const down = Math.abs(y - chaser.y) - (actor.height + quarry.height) / 2;
    return Math.max(across, down) <= (status === 'arrived' ? SLACK * world.map.grid.cellHeight : HAIR);
  }

  /** Whether it has left the place that was searched for. To a chaser that is there, any distance counts. */
  hasMoved(world: World, quarry: Actor, { goals, path, next }: Errand): boolean {
    const goal = goals[0]!;
    const { x, y } = bringNear(world, this.#middleOf(quarry), goal);
    const slack = next < path.length ? SLACK * world.map.grid.cellHeight : HAIR;
    return Math.max(Math.abs(x - goal.x), Math.abs(y - goal.y)) > slack;
  }

  #middleOf(quarry: Actor): { x: number; y: number } {
    this.#quarry.x = quarry.x + quarry.width / 2;
    this.#quarry.y = quarry.y + quarry.height / 2;
    return this.#quarry;
  }
}
