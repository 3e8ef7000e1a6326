import { BARRIER, type Piece, type Role, WALL } from '../geometry/solids/piece.js';
import type { Body, CollisionResponse } from './body.js';
import { isTangible, responseBetween } from './pair-response.js';
import { hasWallBeside, holdInShiftedWalls, isShiftedWall, shiftedWallAround } from './shifted-walls.js';
import { SweptBox } from './swept-box.js';
import { sweepTiles } from './tile-sweep.js';

/** A shape cast: finds the first thing that blocks a body on one straight move. */
export class BoxCaster extends SweptBox {
  /** The body's response to that obstacle. */
  response: CollisionResponse = 'slide';
  ignoresOneWays = false;
  /**
   * Whether it can push every body that is not kinematic, as a moving platform does, and not only the pushable ones.
   */
  forceful = false;
  /** Bodies that can be pushed are not obstacles if they are met at this time or later. */
  yieldTime = Infinity;
  /** How many bodies the last cast skipped for that reason. */
  yielding = 0;
  /**
   * The last one-way piece that a cast entered from the side with its top only a lip above the feet. `Mover` resets it.
   */
  underLip: Piece | undefined = undefined;

  /** Casts the move set by `aim` or `aimAtGoal`, and says whether it hits an obstacle. */
  cast(body: Body): boolean {
    this.obstacle.clear();
    this.yielding = 0;
    this.response = body.wallResponse;
    if (body.wallResponse !== 'pass' && !body.kinematic) this.#meetMap(body);
    if (isTangible(body)) this.#meetBodies(body);
    return this.obstacle.exists;
  }

  /**
   * The response of `body` to the candidate at `index` in `bodies`, or `'pass'` if the move misses it. Sets `impact`.
   */
  responseTo(body: Body, index: number): CollisionResponse {
    const { impact, bodies } = this;
    const other = bodies.items[index]!;
    if (!impact.meetsBody(bodies, index)) return 'pass';
    // In a world with height, what is one-way is so along z.
    if ((other.oneWay || body.oneWay) && this.collisionMap.hasHeight) return 'pass';
    if (other.oneWay && (this.ignoresOneWays || !impact.lands)) return 'pass';
    if (body.oneWay && !impact.lifts) return 'pass';
    return responseBetween(body, other);
  }

  /** Whether `other` can be pushed out of the way. Call it straight after `responseTo` for that body. */
  yields(other: Body, response: CollisionResponse): boolean {
    if (other.kinematic || other.moving) return false;
    if (this.forceful) return true;
    if (this.impact.startsInside) return false;
    // Standing on a crate does not press it down, and a jump does not lift one.
    return other.pushable && response === 'slide' && (other.gravity === 0 || this.impact.axis.horizontal);
  }

  #meetMap(body: Body): void {
    const flags = this.flagsOnPath();
    const { isLevel } = this.collisionMap.elevation;
    if (flags === 0 && isLevel) return;
    const { obstacle, impact, pieces } = this;
    this.collisionMap.band = this.band;
    if (flags & WALL) sweepTiles(this.collisionMap, this.x, this.y, obstacle);
    if (!isLevel) this.collisionMap.heightField.sweep(this, body, obstacle);
    pieces.count = 0;
    if (flags & BARRIER) {
      this.endAt(obstacle);
      this.findPieces(BARRIER);
      const around = shiftedWallAround(this);
      if (around >= 0) holdInShiftedWalls(this, around, obstacle);
      for (let index = 0; index < pieces.count; index++) {
        const { role } = pieces.items[index]!;
        if (!this.#canBlock(role, body) || !impact.meetsPiece(pieces, index)) continue;
        if (around >= 0 && this.#isOnWayOut(pieces.items[index]!)) continue;
        if (role === 'solid' || impact.isStoppedBy(pieces.items[index]!)) impact.offerTo(obstacle);
        else if (!impact.startsInside && impact.axis.horizontal) this.#noteLip(index);
      }
    }
    this.endAt(obstacle);
  }

  /**
   * For a box inside shifted walls: whether to ignore this piece, as one that the box is in or that adjoins such a
   * wall.
   */
  #isOnWayOut(piece: Piece): boolean {
    const { collisionMap, impact } = this;
    if (!isShiftedWall(collisionMap, piece)) return false;
    return impact.startsInside || hasWallBeside(collisionMap, piece, impact.axis, -impact.axis.sign);
  }

  #noteLip(index: number): void {
    const { x, y, pieces, impact } = this;
    const piece = pieces.items[index]!;
    const side = x.sign > 0 ? piece.left : piece.right;
    let { top } = piece;
    for (let at = 0; at < piece.slants.length; at++) {
      const { normalX, normalY, offset } = piece.slants[at]!;
      if (normalY < 0) top = Math.max(top, (offset - side * normalX) / normalY);
    }
    const feet = y.start + y.size + y.delta * impact.enter - pieces.shiftsY[index]!;
    if (feet - top <= this.collisionMap.lip) this.underLip = piece;
  }

  #canBlock(role: Role, body: Body): boolean {
    if (role === 'solid' || role === 'side') return true;
    return !this.ignoresOneWays && (role === 'oneWay' || (role === 'ladderTop' && body.gravity > 0));
  }

  #meetBodies(body: Body): void {
    const { impact, bodies } = this;
    this.findBodies(body);
    for (let index = 0; index < bodies.count; index++) {
      const response = this.responseTo(body, index);
      if (response === 'pass') continue;
      const isLate = this.yieldTime === 0 || impact.enter >= this.yieldTime;
      if (isLate && this.yields(bodies.items[index]!, response)) this.yielding++;
      else if (impact.offerTo(this.obstacle)) this.response = response;
    }
  }
}
