import { Actor, actorInternals } from '../world/actor.js';
import type { Place } from '../world/place.js';
import type { Point } from '../maths/rect.js';
import type { QueryOptions } from '../world/queries.js';
import { type World, queriesOf } from '../world/world.js';
import { EPSILON } from './endpoints.js';
import { ScratchBox, ScratchPoint } from './scratch.js';

export const MAP_ONLY: QueryOptions = { mask: 0 };
/**
 * A box that moves inside a solid is tested this many times per cell, as its nearest way out changes along the move.
 */
const SUBSTEPS_PER_CELL = 4;

/** The size of a body, in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly sizeZ: number;
  /** See `isHovering`. */
  readonly hovers?: boolean;
}

/** Whether an actor is in the air with nothing to pull it down, so that it moves at one height. */
export function isHovering(actor: Actor): boolean {
  const body = actorInternals.bodyOf(actor);
  return !body.onGround && body.gravityZ === 0 && actorInternals.hasHeight(actor);
}

/** Tests a box's straight move, given as the start and end of its centre. One instance is reused for many tests. */
export class Segment {
  width = 0;
  height = 0;
  sizeZ = 0;
  hovers = false;
  /** In a world with height, the z of its feet at the start, and at the end of the last move that was clear. */
  z = -Infinity;
  endZ = 0;
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  /** The normal of whatever stopped the last `freeFraction`, or 0, 0. */
  readonly normal = new ScratchPoint();
  readonly #box = new ScratchBox();
  readonly #oneWays = { mask: 0, mapMask: -1, traits: ['oneWay'] as const };

  readonly #way = new ScratchPoint();

  sized(size: Size): this {
    this.width = size.width;
    this.height = size.height;
    this.sizeZ = size.sizeZ;
    this.hovers = size instanceof Actor ? isHovering(size) : size.hovers === true;
    return this;
  }

  /** Without a `z` it starts on the ground. */
  at({ z = -Infinity }: Place): this {
    this.z = z;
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
    const box = this.#sizeBox();
    box.x = this.toX - this.width / 2;
    box.y = this.toY - this.height / 2;
    return world.isFree(box, obstacles);
  }

  /** Whether the box can make the move, and is free at its end. It may start inside something. */
  isClear(world: World, obstacles: QueryOptions): boolean {
    if (world.gravityZ > 0) return this.#walks(world, obstacles);
    // The overlap test comes first because it allocates nothing, while a sweep that hits allocates a contact.
    if (!this.fitsAtEnd(world, obstacles)) return false;
    const solid = this.#sweepMeets(world, obstacles);
    if (solid !== 'nothing') return solid === 'inside' && this.freeFraction(world, obstacles) === 1;
    // A sweep would report a one-way tile that the box starts in, which stops nothing, and miss the next.
    this.#oneWays.mapMask = obstacles.mapMask ?? -1;
    return !queriesOf(world)
      .about(this.#box, this.#oneWays)
      .obstacleTo(this.toX - this.fromX, this.toY - this.fromY);
  }

  /**
   * The fraction of the move that an actor could make, even one that starts inside an obstacle.
   * @param stopsOnceFree Whether to stop as soon as the box overlaps nothing.
   */
  freeFraction(world: World, obstacles: QueryOptions, stopsOnceFree = false): number {
    const box = this.#sizeBox();
    const { cellWidth, cellHeight } = world.map.grid;
    // A rounding error towards the middle of a wall would count as going deeper.
    const across = Math.abs(this.toX - this.fromX) > EPSILON ? this.toX - this.fromX : 0;
    const down = Math.abs(this.toY - this.fromY) > EPSILON ? this.toY - this.fromY : 0;
    const substeps = Math.ceil(SUBSTEPS_PER_CELL * Math.max(Math.abs(across) / cellWidth, Math.abs(down) / cellHeight));
    const barriers: QueryOptions = { ...obstacles, traits: ['solid', 'oneWay'] };
    this.normal.x = this.normal.y = 0;
    for (let done = 0; done < substeps; done++) {
      box.x = this.fromX - this.width / 2 + (across * done) / substeps;
      box.y = this.fromY - this.height / 2 + (down * done) / substeps;
      if (stopsOnceFree && world.isFree(box, obstacles)) return done / substeps;
      const obstacle = queriesOf(world)
        .about(box, barriers)
        .obstacleTo(across / substeps, down / substeps);
      if (!obstacle) continue;
      this.normal.x = obstacle.normalX;
      this.normal.y = obstacle.normalY;
      return (done + obstacle.fraction) / substeps;
    }
    return 1;
  }

  #walks(world: World, obstacles: QueryOptions): boolean {
    const box = this.#sizeBox();
    box.x = this.fromX - this.width / 2;
    box.y = this.fromY - this.height / 2;
    const queries = queriesOf(world).about(box, obstacles);
    this.endZ = queries.probe.band.feet;
    if (queries.isBlocked()) return this.fitsAtEnd(world, obstacles) && this.freeFraction(world, obstacles) === 1;
    this.#way.x = this.toX - this.fromX;
    this.#way.y = this.toY - this.fromY;
    const arrives = queries.walks(this.#way, this.hovers);
    this.endZ = queries.probe.band.feet;
    return arrives;
  }

  #sizeBox(): ScratchBox {
    const box = this.#box;
    box.width = this.width;
    box.height = this.height;
    box.sizeZ = this.sizeZ;
    box.z = this.z;
    return box;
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
