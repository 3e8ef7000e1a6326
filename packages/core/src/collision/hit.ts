import type { Slant } from '../geometry/polygons/convex.js';
import type { Piece } from '../geometry/solids/piece.js';
import type { Point } from '../maths/rect.js';
import { type Axis, SKIN } from './axis.js';
import type { Body } from './body.js';

/** In pixels: a box that is stopped no further than this from its obstacle has met it by a corner. */
export const CORNER_GAP = 4 * SKIN;

/** Something that a move met: a body, a piece, a wall or else an edge of the map. A move's hits are chained in order. */
export class Hit {
  /** Of length 1, pointing from the obstacle to the mover. */
  normalX = 0;
  normalY = 0;
  /** The share of the move that was done. */
  time = 0;
  body: Body | undefined = undefined;
  piece: Piece | undefined = undefined;
  isWall = false;
  column = 0;
  row = 0;
  next: Hit | undefined = undefined;
}

/** Whether a surface has this normal, give or take rounding. */
export function facesAlike(surface: Hit | Obstacle, normal: Point): boolean {
  return Math.abs(surface.normalX - normal.x) + Math.abs(surface.normalY - normal.y) < 1e-9;
}

/** Hits that are free for reuse, so that a steady tick allocates none. */
export class HitPool {
  #free: Hit | undefined;

  take(): Hit {
    const hit = this.#free ?? new Hit();
    this.#free = hit.next;
    hit.next = undefined;
    return hit;
  }

  /** Takes back a whole chain. */
  release(first: Hit | undefined): void {
    for (let hit = first; hit !== undefined;) {
      const { next } = hit;
      hit.body = undefined;
      hit.next = this.#free;
      this.#free = hit;
      hit = next;
    }
  }
}

/** The earliest obstacle found so far on a straight move. Whoever offers one that is kept then says what it is. */
export class Obstacle {
  /** When the box would be a skin deep in it, which orders rivals. `Infinity` while the way is clear. */
  time = Infinity;
  /** How much of the move brings the box flush with it. */
  share = 1;
  /** When the box comes alongside it. Set this before `waitUntilAlongside`. */
  alongside = 0;
  normalX = 0;
  normalY = 0;
  /** The axis that a level or upright side stops, and that side's position along it. */
  axis: Axis | undefined = undefined;
  face = 0;
  /** How far rounding has already let the box into a slant. */
  depth = 0;
  /** Whether the box began inside it. */
  holds = false;

  body: Body | undefined = undefined;
  piece: Piece | undefined = undefined;
  isWall = false;
  /** A wall's square, in the lap where it was met. */
  column = 0;
  row = 0;
  /** From a piece to where it was met, on a wrapping map. */
  shiftX = 0;
  shiftY = 0;

  get exists(): boolean {
    return this.time !== Infinity;
  }

  clear(): void {
    this.time = Infinity;
    this.share = 1;
    this.axis = undefined;
  }

  /** Keeps the obstacle at `axis.face` if none comes before it. */
  offer(axis: Axis): boolean {
    const time = (axis.face - axis.lead + axis.sign * axis.skin) / axis.delta;
    // A corner met head on at 45° stops y. A wall met in the same instant must win, or the box stops both ways.
    if (time > this.time || (time === this.time && (!axis.horizontal || this.axis === axis))) return false;
    this.#faceAxis(axis);
    this.time = Math.min(time, Number.MAX_VALUE);
    this.face = axis.face;
    this.share = Math.max(0, Math.min((axis.face - axis.lead) / axis.delta, 1));
    return true;
  }

  /** A move that is almost parallel to a side can be flush with its line while the obstacle is still far ahead. */
  waitUntilAlongside(x: Axis, y: Axis): void {
    const ahead = (this.alongside - this.share) * Math.max(Math.abs(x.delta), Math.abs(y.delta));
    if (ahead > CORNER_GAP) this.share = Math.min(this.alongside, 1);
  }

  /** Stops the box where it is, for one that is already inside the obstacle. */
  hold(axis: Axis): boolean {
    this.#faceAxis(axis);
    this.time = this.share = 0;
    this.face = axis.lead;
    return (this.holds = true);
  }

  /** Starts over with a slant. The caller sets the times. */
  faceSlant(slant: Slant): void {
    this.#forget();
    this.axis = undefined;
    this.normalX = slant.normalX;
    this.normalY = slant.normalY;
  }

  /** Starts over with a thing that the box is inside, and so has no side. */
  point(body: Body | undefined, piece: Piece | undefined): void {
    this.#forget();
    this.axis = undefined;
    this.time = this.share = this.normalX = this.normalY = 0;
    this.body = body;
    this.piece = piece;
  }

  #faceAxis(axis: Axis): void {
    this.#forget();
    this.axis = axis;
    this.normalX = axis.horizontal ? -axis.sign : 0;
    this.normalY = axis.horizontal ? 0 : -axis.sign;
  }

  #forget(): void {
    this.body = this.piece = undefined;
    this.isWall = this.holds = false;
  }
}
