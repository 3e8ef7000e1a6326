import { BARRIER, type Piece, type Role, WALL } from '../geometry/solids/piece.js';
import type { Body, CollisionResponse } from './body.js';
import { Obstacle } from './hit.js';
import { isTangible, responseBetween } from './pairs.js';
import { hasWallBeside, holdInShiftedWalls, isShiftedWall, shiftedWallAround } from './shifted-walls.js';
import { Swath } from './swath.js';
import { sweepTiles } from './tile-sweep.js';

/** Finds the first thing that blocks a body on one straight move. */
export class Caster extends Swath {
  readonly obstacle = new Obstacle();
  /** What the body does there. */
  response: CollisionResponse = 'slide';
  ignoresOneWays = false;
  /** Whether every body that is not kinematic gives way, and not only the pushable ones. */
  forceful = false;
  /** Bodies that give way are no obstacle if they are met at this time or later. */
  yieldTime = Infinity;
  /** How many such bodies the last cast passed over. */
  yielding = 0;
  /** The last one-way piece that a cast went into from the side, by a lip above the feet. Whoever reads it clears it. */
  underLip: Piece | undefined = undefined;

  /** Casts the move that is aimed, and says whether there is an obstacle. */
  cast(body: Body): boolean {
    this.obstacle.clear();
    this.yielding = 0;
    this.response = body.wallResponse;
    if (body.wallResponse !== 'pass' && !body.kinematic) this.#meetMap(body);
    if (isTangible(body)) this.#meetBodies(body);
    return this.obstacle.exists;
  }

  /** How `body` responds to one of the `bodies` found, or `'pass'` if the move does not meet it. Sets `passage`. */
  meeting(body: Body, index: number): CollisionResponse {
    const { passage, bodies } = this;
    const other = bodies.things[index]!;
    if (!passage.meetsBody(bodies, index)) return 'pass';
    if (other.oneWay && (this.ignoresOneWays || !passage.lands)) return 'pass';
    if (body.oneWay && !passage.lifts) return 'pass';
    return responseBetween(body, other);
  }

  /** Whether the body of the last `meeting` can be pushed out of the way. */
  yields(other: Body, response: CollisionResponse): boolean {
    if (other.kinematic || other.moving) return false;
    if (this.forceful) return true;
    if (this.passage.startsInside) return false;
    // Standing on a crate does not press it down, and a jump does not lift one.
    return other.pushable && response === 'slide' && (other.gravity === 0 || this.passage.axis.horizontal);
  }

  /** Takes the box to the obstacle, or to its goal if there is none. */
  advance(): void {
    const { x, y, obstacle } = this;
    const { axis, share, face } = obstacle;
    if (!obstacle.exists) {
      x.start = x.goal;
      y.start = y.goal;
    } else if (!axis) {
      x.start += x.delta * share + obstacle.normalX * obstacle.depth;
      y.start += y.delta * share + obstacle.normalY * obstacle.depth;
    } else {
      const other = axis === x ? y : x;
      other.start += other.delta * share;
      if (face !== axis.lead) axis.start = axis.sign > 0 ? face - axis.size : face;
      // Taking a fraction away and adding it back can come out one bit too high.
      if (axis.sign > 0 && axis.start + axis.size > face) axis.start -= (Math.abs(face) + axis.size) * Number.EPSILON;
    }
  }

  #meetMap(body: Body): void {
    const flags = this.survey();
    const { isLevel } = this.collisionMap.elevation;
    if (flags === 0 && isLevel) return;
    const { obstacle, passage, pieces } = this;
    if (flags & WALL) sweepTiles(this.collisionMap, this.x, this.y, obstacle);
    if (!isLevel) this.collisionMap.relief.sweep(this, body, obstacle);
    pieces.count = 0;
    if (flags & BARRIER) {
      this.endAt(obstacle);
      this.findPieces(BARRIER);
      const around = shiftedWallAround(this);
      if (around >= 0) holdInShiftedWalls(this, around, obstacle);
      for (let index = 0; index < pieces.count; index++) {
        const { role } = pieces.things[index]!;
        if (!this.#canBlock(role, body) || !passage.meetsPiece(pieces, index)) continue;
        if (around >= 0 && this.#isOnWayOut(pieces.things[index]!)) continue;
        if (role === 'solid' || passage.lands) passage.offerTo(obstacle);
        else if (!passage.startsInside && passage.axis.horizontal) this.#noteLip(index);
      }
    }
    this.endAt(obstacle);
  }

  /** For a box inside shifted walls: whether the piece just met is one that it is in, or one behind a seam. */
  #isOnWayOut(piece: Piece): boolean {
    const { collisionMap, passage } = this;
    if (!isShiftedWall(collisionMap, piece)) return false;
    return passage.startsInside || hasWallBeside(collisionMap, piece, passage.axis, -passage.axis.sign);
  }

  #noteLip(index: number): void {
    const { x, y, pieces, passage } = this;
    const piece = pieces.things[index]!;
    const side = x.sign > 0 ? piece.left : piece.right;
    let { top } = piece;
    for (let at = 0; at < piece.slants.length; at++) {
      const { normalX, normalY, offset } = piece.slants[at]!;
      if (normalY < 0) top = Math.max(top, (offset - side * normalX) / normalY);
    }
    const feet = y.start + y.size + y.delta * passage.enter - pieces.shiftsY[index]!;
    if (feet - top <= this.collisionMap.lip) this.underLip = piece;
  }

  #canBlock(role: Role, body: Body): boolean {
    if (role === 'solid') return true;
    return !this.ignoresOneWays && (role === 'oneWay' || (role === 'ladderTop' && body.gravity > 0));
  }

  #meetBodies(body: Body): void {
    const { passage, bodies } = this;
    this.findBodies(body);
    for (let index = 0; index < bodies.count; index++) {
      const response = this.meeting(body, index);
      if (response === 'pass') continue;
      const isLate = this.yieldTime === 0 || passage.enter >= this.yieldTime;
      if (isLate && this.yields(bodies.things[index]!, response)) this.yielding++;
      else if (passage.offerTo(this.obstacle)) this.response = response;
    }
  }
}
