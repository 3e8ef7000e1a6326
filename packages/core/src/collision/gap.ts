import { BARRIER, type Piece, WALL } from '../geometry/solids/piece.js';
import { SKIN } from './axis.js';
import type { Body } from './body.js';
import type { BroadPhase } from './broad-phase.js';
import type { CollisionMap } from './collision-map.js';
import { Obstacle } from './hit.js';
import { isTangible, responseBetween } from './pair-response.js';
import { Ramp } from './ramp.js';
import type { ShortMoveHeights } from './short-move-heights.js';
import { SweptBox } from './swept-box.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** In pixels: how far rounding can leave feet in a floor, or a head in a ceiling. On a ramp it is many skins. */
export const SLACK = 100 * SKIN;

/** The room above and below a box in a world with height: the floor that it would land on, and the ceiling over it. */
export class Gap extends SweptBox {
  /** These are z values. The floor is above the feet if the box is in the ground, in a ramp or in a low step. */
  floor = 0;
  ceiling = 0;
  /** The slope of the floor, as rise over run. */
  gradient = 0;
  /** What the floor and the ceiling belong to. */
  readonly below = new Obstacle();
  readonly above = new Obstacle();
  feet = 0;
  head = 0;
  /** A z. A solid of the map that the box is in counts as a floor if its top is no higher than this. */
  knees = 0;
  /** Of something that the box is in, what lies above this z is a ceiling, and what lies below may be a floor. */
  #waist = 0;
  /** The heights of the solid under test. They are fields because V8 allocates for non-integer arguments. */
  #bottom = 0;
  #top = 0;
  readonly #shift = new Obstacle();

  /** Measures all that stops a body where it is. */
  measureBody(body: Body): this {
    this.load(body);
    this.begin();
    this.knees += this.collisionMap.footingStepOf(body);
    return this.measureFor(body);
  }

  /** A faster `measureBody` for use straight after a short move, which has already found the walls and bodies nearby. */
  measureAfter(body: Body, { hasWalls, passed }: ShortMoveHeights): this {
    const { collisionMap } = this;
    const { cellWidth, cellHeight } = collisionMap;
    const { x, y, z, width, height } = body;
    this.feet = z;
    this.head = z + body.sizeZ;
    this.knees = z + SLACK + collisionMap.footingStepOf(body);
    if (!collisionMap.elevation.isLevel) this.load(body);
    this.#clear();
    this.below.column = Math.floor((x + width / 2) / cellWidth) | 0;
    this.below.row = Math.floor((y + height / 2) / cellHeight) | 0;
    if (hasWalls) {
      const lastColumn = Math.floor((x + width - SKIN) / cellWidth) | 0;
      const lastRow = Math.floor((y + height - SKIN) / cellHeight) | 0;
      for (let row = Math.floor((y + SKIN) / cellHeight) | 0; row <= lastRow; row++) {
        for (let column = Math.floor((x + SKIN) / cellWidth) | 0; column <= lastColumn; column++) {
          if (collisionMap.solids.flagsAt(column, row) & WALL) this.#measureSquare(column, row);
        }
      }
    }
    this.knees = z + SLACK;
    for (let index = 0; index < passed.count; index++) {
      const other = passed.items[index]!;
      if (other.x - (x + width) + SKIN >= 0 || other.x + other.width - x - SKIN <= 0) continue;
      if (other.y - (y + height) + SKIN < 0 && other.y + other.height - y - SKIN > 0) this.#measureOther(body, other);
    }
    return this;
  }

  /** Takes the place, size and heights of another box, and begins. */
  beginAt({ x, y, band }: SweptBox): this {
    this.x.start = x.start;
    this.y.start = y.start;
    this.x.size = x.size;
    this.y.size = y.size;
    this.band.feet = band.feet;
    this.band.head = band.head;
    this.band.mask = band.mask;
    this.fit();
    return this.begin();
  }

  /** Call once the box is in place. It starts with the ground for a floor, and no ceiling. */
  begin(): this {
    const { band, below, x, y } = this;
    this.feet = band.feet;
    this.knees = band.feet + SLACK;
    this.head = band.head;
    band.open();
    this.rest();
    this.#clear();
    below.column = Math.floor((x.start + x.size / 2) / x.cellSize) | 0;
    below.row = Math.floor((y.start + y.size / 2) / y.cellSize) | 0;
    return this;
  }

  /** Narrows the gap by what a body meets. Without one, that is the map alone. */
  measureFor(body: Body | undefined): this {
    if (!body || (body.wallResponse !== 'pass' && !body.kinematic)) this.#measureMap();
    if (body && isTangible(body)) this.#measureBodies(body);
    return this;
  }

  #clear(): void {
    const { collisionMap, below, above } = this;
    this.floor = collisionMap.elevation.isLevel ? 0 : collisionMap.heightField.measureGround(this).highestGround;
    this.ceiling = Infinity;
    this.gradient = 0;
    this.#waist = Math.max((this.feet + this.head) / 2, this.feet + SLACK);
    below.body = below.piece = above.body = above.piece = undefined;
    below.isWall = true;
  }

  #measureMap(): void {
    const { x, y, pieces, collisionMap } = this;
    let flags = collisionMap.wraps ? BARRIER : 0;
    x.locate();
    y.locate();
    for (let row = y.firstLine; row <= y.lastLine; row++) {
      for (let column = x.firstLine; column <= x.lastLine; column++) {
        const own = collisionMap.solids.flagsAt(collisionMap.wrapColumn(column | 0), collisionMap.wrapRow(row | 0));
        if (own & WALL) this.#measureSquare(collisionMap.wrapColumn(column | 0), collisionMap.wrapRow(row | 0));
        flags |= own;
      }
    }
    if ((flags & BARRIER) === 0) return;
    this.findPieces(BARRIER);
    for (let index = 0; index < pieces.count; index++) {
      const piece = pieces.items[index]!;
      const holdsUp = piece.role === 'solid' || (piece.role === 'oneWay' && !piece.span.stops);
      if (!holdsUp || !this.impact.meetsPiece(pieces, index)) continue;
      this.#shift.shiftX = pieces.shiftsX[index]!;
      this.#shift.shiftY = pieces.shiftsY[index]!;
      this.#measurePiece(piece);
    }
  }

  #measureSquare(column: number, row: number): void {
    const { collisionMap } = this;
    const spans = collisionMap.solids.spansAt(column, row);
    collisionMap.readGround(column, row);
    for (let index = 0; index < spans.length; index++) {
      const span = spans[index]!;
      this.#bottom = collisionMap.ground + span.bottom;
      this.#top = collisionMap.ground + span.top;
      const side = collisionMap.opens(span, column, row) ? undefined : this.#narrow();
      if (!side) continue;
      side.setOverlap(undefined, undefined);
      side.isWall = true;
      side.column = column;
      side.row = row;
    }
  }

  #measurePiece(piece: Piece): void {
    const { collisionMap, below } = this;
    const { span, role } = piece;
    collisionMap.readGroundOf(piece);
    this.#bottom = collisionMap.ground + span.bottom;
    this.#top = collisionMap.ground + span.top;
    if (role === 'oneWay' && this.#top > this.feet + SLACK) return;
    if (!span.ramp || this.#bottom > this.feet + SLACK) return this.#narrow()?.setOverlap(undefined, piece);
    const ramp = Ramp.of(piece);
    ramp.ground = collisionMap.ground;
    ramp.measureUnder(this, this.#shift);
    if (ramp.surface < this.floor) return;
    this.floor = ramp.surface;
    this.gradient = ramp.gradient;
    below.setOverlap(undefined, piece);
  }

  #measureBodies(body: Body): void {
    const { bodies, impact } = this;
    this.knees = this.feet + SLACK;
    this.findBodies(body);
    for (let index = 0; index < bodies.count; index++) {
      if (impact.meetsBody(bodies, index)) this.#measureOther(body, bodies.items[index]!);
    }
  }

  #measureOther(body: Body, other: Body): void {
    this.#bottom = other.z;
    this.#top = other.z + other.sizeZ;
    // Actors that overlap must not sink further in, so one that the feet are in holds them where they are.
    if (this.#top > this.knees && this.#top <= this.#waist && other.z < this.feet - SLACK && !other.oneWay) {
      this.#top = this.feet;
    }
    const isBelow = this.#top <= this.knees;
    if (isBelow ? body.oneWay || this.#top <= this.floor : other.oneWay || other.z <= this.#waist) return;
    if (responseBetween(body, other) !== 'pass') this.#narrow()?.setOverlap(other, undefined);
  }

  /** Makes the solid under test the floor or the ceiling, if it is nearer, and returns `below` or `above` to be filled in. */
  #narrow(): Obstacle | undefined {
    if (this.#top <= this.knees && this.#bottom <= this.#waist) {
      if (this.#top <= this.floor) return undefined;
      this.floor = this.#top;
      this.gradient = 0;
      return this.below;
    }
    if (this.#bottom <= this.#waist || this.#bottom >= this.ceiling) return undefined;
    this.ceiling = this.#bottom;
    return this.above;
  }
}

/** `undefined` in a world with no height. */
export function gapFor(collisionMap: CollisionMap, broadPhase: BroadPhase): Gap | undefined {
  return (typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) && collisionMap.hasHeight
    ? new Gap(collisionMap, broadPhase)
    : undefined;
}
