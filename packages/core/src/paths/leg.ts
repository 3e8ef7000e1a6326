import type { Point } from '../geometry.js';
import type { QueryOptions } from '../world/queries.js';
import type { World } from '../world/world.js';
import { Box } from './scratch.js';

export const MAP_ALONE: QueryOptions = { mask: 0 };
const ONE_WAYS: QueryOptions = { mask: 0, traits: ['oneWay'] };

/** A box on a straight move between two places of its middle. One is filled in again for each question. */
export class Leg {
  width = 0;
  height = 0;
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  readonly #box = new Box();

  sized({ width, height }: { readonly width: number; readonly height: number }): this {
    this.width = width;
    this.height = height;
    return this;
  }

  between(from: Point, to: Point): this {
    this.fromX = from.x;
    this.fromY = from.y;
    this.toX = to.x;
    this.toY = to.y;
    return this;
  }

  fitsAtEnd(world: World, obstacles: QueryOptions): boolean {
    const box = this.#box;
    box.width = this.width;
    box.height = this.height;
    box.x = this.toX - this.width / 2;
    box.y = this.toY - this.height / 2;
    return world.isFree(box, obstacles);
  }

  /** Whether the box can make the move. One that starts inside something only has to fit at the end. */
  isClear(world: World, obstacles: QueryOptions): boolean {
    // A sweep makes a contact when it meets something, and most refusals need none.
    if (!this.fitsAtEnd(world, obstacles)) return false;
    if (this.#sweepMeets(world, obstacles) === 'ahead') return false;
    if (this.toY <= this.fromY) return true;
    const platform = this.#sweepMeets(world, ONE_WAYS);
    return platform === 'nothing' || (platform === 'inside' && this.fitsAtEnd(world, ONE_WAYS));
  }

  #sweepMeets(world: World, obstacles: QueryOptions): 'nothing' | 'inside' | 'ahead' {
    const box = this.#box;
    box.x = this.fromX - this.width / 2;
    box.y = this.fromY - this.height / 2;
    const contact = world.sweep(box, this.toX - this.fromX, this.toY - this.fromY, obstacles);
    if (!contact) return 'nothing';
    return contact.normal.x === 0 && contact.normal.y === 0 ? 'inside' : 'ahead';
  }
}
