import type { Slant } from '../geometry/polygons/convex.js';
import type { Piece } from '../geometry/solids/piece.js';
import type { Point } from '../maths/rect.js';
import { type Axis, SKIN } from './axis.js';
import type { Body } from './body.js';

/** In pixels: a box that stops this close to its obstacle counts as touching it corner to corner. */
export const CORNER_GAP = 4 * SKIN;

/**
 * One collision in a move: with a body, a piece, a wall or, if none is set, an edge of the map. A move's hits form a
 * linked list.
 */
export class Hit {
  /** Of length 1, pointing from the obstacle to the mover. */
  normalX = 0;
  normalY = 0;
  /** 1 for a landing and -1 for a bump of the head, where the other two are 0. */
  normalZ = 0;
  /** The fraction of the move that was done at the moment of the hit. */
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
    hit.normalZ = 0;
    return hit;
  }

  /** Returns a whole list to the pool. */
  release(first: Hit | undefined): void {
    for (let hit = first; hit !== undefined;) {
      const { next } = hit;
      hit.body = undefined;
      hit.next = this.#free;
      this.#free = hit;
      hit = next;
    }
  }

  /** Takes back what a body's last move met. No side is blocked without a hit. */
  forgetHitsOf(body: Body): void {
    const { blocked } = body;
    blocked.left = blocked.right = blocked.up = blocked.down = false;
    this.release(body.hits);
    body.hits = undefined;
  }
}

/**
 * The earliest obstacle found so far on a straight move. When `offer` or `hold` accepts one, the caller fills in what
 * it is.
 */
export class Obstacle {
  /**
   * The time at which the box would be one skin deep in it, by which candidates are compared. `Infinity` if there is
   * none.
   */
  time = Infinity;
  /** The fraction of the move that brings the box flush with it. */
  fraction = 1;
  /** The time at which the box starts to overlap it on the other axis. Set this before `waitUntilAlongside`. */
  alongside = 0;
  normalX = 0;
  normalY = 0;
  /** For a horizontal or vertical face, the axis that it blocks. `face` is its position on that axis. */
  axis: Axis | undefined = undefined;
  face = 0;
  /** For a sloped face, how deep the box already is in it because of rounding. */
  depth = 0;
  /** Whether the box began inside it. */
  startedInside = false;

  body: Body | undefined = undefined;
  piece: Piece | undefined = undefined;
  isWall = false;
  /** A wall's square, not wrapped. */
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
    this.fraction = 1;
    this.axis = undefined;
  }

  /** Accepts an obstacle at `axis.face` if it is earlier than the present one, and says whether it was. */
  offer(axis: Axis): boolean {
    const time = (axis.face - axis.lead + axis.sign * axis.skin) / axis.delta;
    // In a tie, x wins. A corner hit at exactly 45° blocks y, and together with a wall hit at that instant would stop
    // both axes.
    if (time > this.time || (time === this.time && (!axis.horizontal || this.axis === axis))) return false;
    this.#faceAxis(axis);
    this.time = Math.min(time, Number.MAX_VALUE);
    this.face = axis.face;
    this.fraction = Math.max(0, Math.min((axis.face - axis.lead) / axis.delta, 1));
    return true;
  }

  /**
   * A move that is almost parallel to a face can reach its plane long before it reaches the obstacle. This delays the
   * stop until then.
   */
  waitUntilAlongside(x: Axis, y: Axis): void {
    const ahead = (this.alongside - this.fraction) * Math.max(Math.abs(x.delta), Math.abs(y.delta));
    if (ahead > CORNER_GAP) this.fraction = Math.min(this.alongside, 1);
  }

  /** Stops the box where it is, for one that is already inside the obstacle. */
  hold(axis: Axis): boolean {
    this.#faceAxis(axis);
    this.time = this.fraction = 0;
    this.face = axis.lead;
    return (this.startedInside = true);
  }

  /** Replaces the obstacle with a sloped face. The caller sets `time` and `fraction`. */
  faceSlant(slant: Slant): void {
    this.#forget();
    this.axis = undefined;
    this.normalX = slant.normalX;
    this.normalY = slant.normalY;
  }

  /** Replaces the obstacle with something that the box overlaps, which has no normal. */
  setOverlap(body: Body | undefined, piece: Piece | undefined): void {
    this.#forget();
    this.axis = undefined;
    this.time = this.fraction = this.normalX = this.normalY = 0;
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
    this.isWall = this.startedInside = false;
  }
}
