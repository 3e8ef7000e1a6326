import type { Point } from '../maths/rect.js';
import type { QueryOptions } from '../world/queries.js';
import { type World, queriesOf } from '../world/world.js';
import { HAIR } from './ends.js';
import { Box, Place } from './scratch.js';

export const MAP_ALONE: QueryOptions = { mask: 0 };
const ONE_WAYS: QueryOptions = { mask: 0, traits: ['oneWay'] };
/** Which way is deeper changes as a box moves inside a solid, so it is asked again this often in a cell. */
const STRIDES_A_CELL = 4;

/** A box on a straight move between two places of its middle. One is filled in again for each question. */
export class Leg {
  width = 0;
  height = 0;
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  /** Of what stopped the last `walk`, or 0, 0. */
  readonly normal = new Place();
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

  /** Whether the box can make the move, and is free at its end. It may start inside something. */
  isClear(world: World, obstacles: QueryOptions): boolean {
    // A sweep makes a contact when it meets something, and most refusals need none.
    if (!this.fitsAtEnd(world, obstacles)) return false;
    const solid = this.#sweepMeets(world, obstacles);
    if (solid !== 'nothing') return solid === 'inside' && this.walk(world, obstacles) === 1;
    if (this.toY <= this.fromY) return true;
    const platform = this.#sweepMeets(world, ONE_WAYS);
    return platform === 'nothing' || (platform === 'inside' && this.fitsAtEnd(world, ONE_WAYS));
  }

  /**
   * The share of the move that an actor could make, even one that is inside something.
   * @param stopsOnceFree Whether to end it as soon as the box is inside nothing.
   */
  walk(world: World, obstacles: QueryOptions, stopsOnceFree = false): number {
    const box = this.#box;
    const { cellWidth, cellHeight } = world.map.grid;
    // A rounding error towards the middle of a wall would count as going deeper.
    const across = Math.abs(this.toX - this.fromX) > HAIR ? this.toX - this.fromX : 0;
    const down = Math.abs(this.toY - this.fromY) > HAIR ? this.toY - this.fromY : 0;
    const strides = Math.ceil(STRIDES_A_CELL * Math.max(Math.abs(across) / cellWidth, Math.abs(down) / cellHeight));
    const barriers: QueryOptions = { ...obstacles, traits: ['solid', 'oneWay'] };
    box.width = this.width;
    box.height = this.height;
    this.normal.x = this.normal.y = 0;
    for (let done = 0; done < strides; done++) {
      box.x = this.fromX - this.width / 2 + (across * done) / strides;
      box.y = this.fromY - this.height / 2 + (down * done) / strides;
      if (stopsOnceFree && world.isFree(box, obstacles)) return done / strides;
      const obstacle = queriesOf(world)
        .about(box, barriers)
        .obstacleTo(across / strides, down / strides);
      if (!obstacle) continue;
      this.normal.x = obstacle.normalX;
      this.normal.y = obstacle.normalY;
      return (done + obstacle.share) / strides;
    }
    return 1;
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
