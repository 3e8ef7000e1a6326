import type { Blocked } from './body.js';
import type { Hit, HitPool, Obstacle } from './hit.js';

/** Where a move turned and what it met. */
export class Trail {
  /** The x and y of each turn, ends included, not wrapped. Only the first `length` numbers count. */
  readonly points: number[] = [0.5];
  length = 0;
  hits: Hit | undefined = undefined;
}

/** What became of a move. One is reused for every move. */
export class Path extends Trail {
  readonly blocked: Blocked = { left: false, right: false, up: false, down: false };
  /** The share of the whole move that is behind it. */
  time = 0;
  /** Whether it went over the seam of a wrapping map. */
  wrapped = false;

  readonly #pool: HitPool;
  #last: Hit | undefined;

  constructor(pool: HitPool) {
    super();
    this.#pool = pool;
  }

  clear(): void {
    const { blocked } = this;
    if (this.hits) this.#pool.release(this.hits);
    this.hits = this.#last = undefined;
    this.length = this.time = 0;
    this.wrapped = blocked.left = blocked.right = blocked.up = blocked.down = false;
  }

  /** Notes an obstacle that is met on the present leg, unless it only repeats the last one. */
  meet(obstacle: Obstacle): void {
    const last = this.#last;
    // Reading a fraction through `?.` would allocate.
    if (last && last.body === obstacle.body && last.normalX === obstacle.normalX && last.normalY === obstacle.normalY) {
      return;
    }
    const hit = (this.#last = this.#pool.take());
    if (last) last.next = hit;
    else this.hits = hit;
    hit.normalX = obstacle.normalX;
    hit.normalY = obstacle.normalY;
    hit.time = this.time + (1 - this.time) * obstacle.share;
    hit.body = obstacle.body;
    hit.piece = obstacle.piece;
    hit.isWall = obstacle.isWall;
    hit.column = obstacle.column;
    hit.row = obstacle.row;
  }

  /** Hands over the hits, in return for an old chain. */
  swapHits(old: Hit | undefined): Hit | undefined {
    const { hits } = this;
    this.hits = old;
    return hits;
  }
}
