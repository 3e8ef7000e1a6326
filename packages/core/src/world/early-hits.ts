import type { Blocked, Body } from '../collision/body.js';
import type { Hit, HitPool, Obstacle } from '../collision/hit.js';
import { MoveRecord, type MoveTrace } from '../collision/move-record.js';

interface Entry extends Blocked {
  body: Body | undefined;
  hits: Hit | undefined;
}

/**
 * What bodies have met in a tick before they move by their velocities. That move replaces a body's hits, so these are
 * kept aside and added after it.
 */
export class EarlyHits {
  readonly #pool: HitPool;
  readonly #record: MoveRecord;
  /** Reused. Only the first `#count` are valid. */
  readonly #entries: Entry[] = [];
  #count = 0;

  constructor(pool: HitPool) {
    this.#pool = pool;
    this.#record = new MoveRecord(pool);
  }

  /**
   * Takes the hits of the move that a body has just made.
   * @param down If it is not 0, the way that the body falls. Its own move then decides whether it stands on anything.
   */
  takeFrom(body: Body, down: number): void {
    const { blocked, hits } = body;
    if (!hits) return;
    const entry = this.#add(body);
    entry.left = blocked.left;
    entry.right = blocked.right;
    entry.up = blocked.up && down >= 0;
    entry.down = blocked.down && down <= 0;
    entry.hits = this.#without(hits, (hit) => hit.normalY * down < 0 && !(entry.left || entry.right));
    body.hits = undefined;
    blocked.left = blocked.right = blocked.up = blocked.down = false;
  }

  /** Notes an obstacle that keeps a body from setting out, and returns that as a move of no length, which is reused. */
  bump(body: Body, obstacle: Obstacle): MoveTrace {
    const record = this.#record;
    const entry = this.#add(body);
    // The last bump's hit is some body's by now, and must not go back to the pool.
    record.swapHits(undefined);
    record.clear();
    record.meet(obstacle);
    record.points[record.length++] = body.x;
    record.points[record.length++] = body.y;
    record.feet[0] = body.z;
    entry.hits = record.hits;
    entry.left = obstacle.normalX > 0;
    entry.right = obstacle.normalX < 0;
    entry.up = obstacle.normalY > 0;
    entry.down = obstacle.normalY < 0;
    return record;
  }

  /** Puts the hits in front of each body's own, but for those that it has made again. */
  handBack(): void {
    while (this.#count > 0) {
      const entry = this.#entries[--this.#count]!;
      const body = entry.body!;
      const first = this.#without(entry.hits, (hit) => isAmong(hit, body.hits));
      let last = first;
      while (last?.next) last = last.next;
      if (last) last.next = body.hits;
      body.hits = first ?? body.hits;
      body.blocked.left ||= entry.left;
      body.blocked.right ||= entry.right;
      body.blocked.up ||= entry.up;
      body.blocked.down ||= entry.down;
      entry.body = entry.hits = undefined;
    }
  }

  #add(body: Body): Entry {
    const entry = (this.#entries[this.#count++] ??= {
      body,
      hits: undefined,
      left: false,
      right: false,
      up: false,
      down: false,
    });
    entry.body = body;
    return entry;
  }

  /** A list of hits, with those that fail a test given back to the pool. */
  #without(hit: Hit | undefined, isDropped: (hit: Hit) => boolean): Hit | undefined {
    if (!hit) return undefined;
    const rest = this.#without(hit.next, isDropped);
    const drops = isDropped(hit);
    hit.next = drops ? undefined : rest;
    if (drops) this.#pool.release(hit);
    return drops ? rest : hit;
  }
}

function isAmong({ body, normalX, normalY, normalZ }: Hit, first: Hit | undefined): boolean {
  for (let hit = first; hit; hit = hit.next) {
    if (hit.body === body && hit.normalX === normalX && hit.normalY === normalY && hit.normalZ === normalZ) return true;
  }
  return false;
}
