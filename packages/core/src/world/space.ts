import type { Blocked } from '../collision/box.js';
import { Crowd } from '../collision/crowd.js';
import { Mover } from '../collision/mover.js';
import { type Edges, Terrain, wrapInto } from '../collision/terrain.js';
import type { TileMap } from '../map/tile-map.js';
import type { Body } from './body.js';
import { type Clock, TICK_SECONDS } from './clock.js';

/** Where a move would end, and what would stop it. */
export interface MoveResult {
  readonly x: number;
  readonly y: number;
  readonly blocked: Readonly<Blocked>;
}

/** The bodies of a world among its walls. Every change of position passes through here, which keeps the grid right. */
export class Space {
  readonly #terrain: Terrain;
  readonly #clock: Clock;
  readonly #crowd = new Crowd();
  readonly #mover: Mover;

  constructor(map: TileMap, edges: Edges, clock: Clock) {
    this.#terrain = new Terrain(map, edges);
    this.#clock = clock;
    this.#mover = new Mover(this.#terrain, this.#crowd);
  }

  add(body: Body): void {
    this.#crowd.add(body);
  }

  remove(body: Body): void {
    this.#crowd.remove(body);
    body.removed = true;
  }

  /** Puts a body somewhere at once, whatever is there. */
  place(body: Body, x: number, y: number): void {
    const terrain = this.#terrain;
    const mover = this.#mover;
    body.x = terrain.wraps ? wrapInto(x, terrain.startOf(mover.x), terrain.lengthOf(mover.x)) : x;
    body.y = terrain.wraps ? wrapInto(y, terrain.startOf(mover.y), terrain.lengthOf(mover.y)) : y;
    this.#crowd.update(body);
  }

  check(body: Body, dx: number, dy: number): MoveResult {
    const { x, y } = this.#mover;
    const blocked = { left: false, right: false, up: false, down: false };
    x.delta = dx;
    y.delta = dy;
    this.#mover.slide(body, blocked);
    return { x: x.start, y: y.start, blocked };
  }

  move(body: Body, dx: number, dy: number): void {
    this.#mover.x.delta = dx;
    this.#mover.y.delta = dy;
    this.#slide(body);
  }

  /** Moves a body by its velocity for one tick. It loses the part of its velocity that is stopped. */
  coast(body: Body): void {
    const { x, y } = this.#mover;
    x.delta = body.vx * TICK_SECONDS;
    y.delta = body.vy * TICK_SECONDS;
    this.#slide(body);
    if (x.stopped !== 0) body.vx = 0;
    if (y.stopped !== 0) body.vy = 0;
  }

  isEmbedded(body: Body): boolean {
    return this.#mover.isEmbedded(body);
  }

  /** Whether the middle of a body is in a solid cell. */
  isBuried(body: Body): boolean {
    const { grid } = this.#terrain.map;
    const { column, row } = grid.worldToCell(body.x + body.width / 2, body.y + body.height / 2);
    return this.#terrain.map.traitsAt(column, row).solid;
  }

  #slide(body: Body): void {
    const mover = this.#mover;
    mover.slide(body, body.blocked);
    body.x = mover.x.start;
    body.y = mover.y.start;
    this.#crowd.update(body);
    // Views blend across a tick. A move between ticks, or over the seam, has to show at once.
    if (mover.wrapped || !this.#clock.ticking) {
      body.previousX = body.x;
      body.previousY = body.y;
    }
  }
}
