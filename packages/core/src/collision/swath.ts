import { BARRIER, LADDER, type Piece, SENSOR, WALL } from '../geometry/solids/piece.js';
import { Area } from './area.js';
import { Axis } from './axis.js';
import type { Body } from './body.js';
import type { CollisionMap } from './collision-map.js';
import type { Crowd } from './crowd.js';
import { Finds } from './finds.js';
import type { Obstacle } from './hit.js';
import { Passage } from './passage.js';

const ANYTHING = WALL | BARRIER | LADDER | SENSOR;
/** Reading more squares than this in advance would cost more than it can save. */
const FEW_SQUARES = 24;
/** A slanting line round a wrapping map may never repeat nor meet anything, so it has to be cut off somewhere. */
export const MOST_LAPS = 64;

/**
 * A box on a straight move, and what lies near its way. Numbers travel in the fields of its axes, because V8 allocates
 * for each fraction passed to a call that it does not inline.
 */
export class Swath {
  readonly x: Axis;
  readonly y: Axis;
  readonly passage: Passage;
  readonly bodies = new Finds<Body>();
  /** A piece is here once for each of its squares that the box sweeps. */
  readonly pieces = new Finds<Piece>();
  /** Holds the way, as far as it matters. */
  readonly area = new Area();

  readonly collisionMap: CollisionMap;
  readonly #crowd: Crowd;
  readonly #shifted = new Area();
  /** Where the things that are sought can be, and the laps of a wrapping map in which `area` reaches there. */
  readonly #haunt = new Area();
  readonly #laps = new Area();

  constructor(collisionMap: CollisionMap, crowd: Crowd) {
    this.x = new Axis(true, collisionMap.cellWidth);
    this.y = new Axis(false, collisionMap.cellHeight);
    this.passage = new Passage(this.x, this.y);
    this.collisionMap = collisionMap;
    this.#crowd = crowd;
  }

  /** Takes the place and size of a body. */
  load(body: Body): void {
    this.x.start = body.x;
    this.y.start = body.y;
    this.x.size = body.width;
    this.y.size = body.height;
    this.fit();
  }

  /** Readies a box whose `start` and `size` are set. */
  fit(): void {
    const { x, y } = this;
    const collisionMap = this.collisionMap;
    collisionMap.sync();
    collisionMap.bound(x, y);
    if (!collisionMap.wraps) return;
    collisionMap.wrapStart(x);
    collisionMap.wrapStart(y);
    // The part of a box beyond one lap covers nothing new.
    x.size = Math.min(x.size, collisionMap.lengthOf(x));
    y.size = Math.min(y.size, collisionMap.lengthOf(y));
  }

  /** Readies the move that each axis's `delta` gives. */
  aim(): void {
    if (this.collisionMap.wraps) this.#limitLaps();
    this.x.goal = this.x.start + this.x.delta;
    this.y.goal = this.y.start + this.y.delta;
    this.#cover();
  }

  /** Readies the move to each axis's `goal`. */
  aimAtGoal(): void {
    this.x.delta = this.x.goal - this.x.start;
    this.y.delta = this.y.goal - this.y.start;
    this.#cover();
  }

  /** Readies a box that stays where it is. */
  rest(): void {
    this.x.delta = this.y.delta = 0;
    this.aim();
  }

  /** Spares later searches the way beyond an obstacle. */
  endAt({ time }: Obstacle): void {
    if (time >= 1) return;
    const { x, y, area } = this;
    if (x.sign > 0) area.right = x.lead + x.delta * time;
    else area.left = x.start + x.delta * time;
    if (y.sign > 0) area.bottom = y.lead + y.delta * time;
    else area.top = y.start + y.delta * time;
  }

  /** What may lie on the way, as the flags of `Solids`. Most moves learn from this alone that they are free. */
  survey(): number {
    const { area } = this;
    const { solids, bounds, extent, wraps, cellWidth, cellHeight } = this.collisionMap;
    if (!bounds.holds(area) || (wraps && !bounds.holds(extent))) return ANYTHING;
    const firstColumn = Math.floor(area.left / cellWidth) | 0;
    const firstRow = Math.floor(area.top / cellHeight) | 0;
    const lastColumn = Math.floor(area.right / cellWidth) | 0;
    const lastRow = Math.floor(area.bottom / cellHeight) | 0;
    if ((lastColumn - firstColumn + 1) * (lastRow - firstRow + 1) > FEW_SQUARES) return ANYTHING;
    let flags = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) flags |= solids.flagsAt(column, row);
    }
    return flags;
  }

  /** Fills `bodies`. */
  findBodies(except?: Body): void {
    const { bodies } = this;
    const collisionMap = this.collisionMap;
    bodies.count = 0;
    if (!collisionMap.wraps) return this.#crowd.search(this.area, except, bodies);
    const haunt = this.#haunt;
    const { left, top, right, bottom } = collisionMap.bounds;
    haunt.left = left;
    haunt.top = top;
    // A body can hang over the seam, as far as it is long. Further laps of it cover nothing new.
    haunt.right = right + Math.min(this.#crowd.largestSize, right - left);
    haunt.bottom = bottom + Math.min(this.#crowd.largestSize, bottom - top);
    const laps = this.#lapsOver(haunt);
    for (let down = laps.top; down <= laps.bottom; down++) {
      for (let across = laps.left; across <= laps.right; across++) {
        this.#crowd.search(this.#enterLap(bodies, across, down), except, bodies);
      }
    }
  }

  /** Fills `pieces` from the squares that have one of `flags`. */
  findPieces(flags: number): void {
    this.pieces.count = 0;
    if (!this.collisionMap.wraps) return this.#scanRows(this.area, flags);
    const laps = this.#lapsOver(this.collisionMap.extent);
    for (let down = laps.top; down <= laps.bottom; down++) {
      for (let across = laps.left; across <= laps.right; across++) {
        this.#scanRows(this.#enterLap(this.pieces, across, down), flags);
      }
    }
  }

  #cover(): void {
    const { x, y, area } = this;
    x.aim();
    y.aim();
    area.left = Math.min(x.start, x.goal);
    area.top = Math.min(y.start, y.goal);
    area.right = Math.max(x.start, x.goal) + x.size;
    area.bottom = Math.max(y.start, y.goal) + y.size;
  }

  #limitLaps(): void {
    const { x, y } = this;
    const width = this.collisionMap.lengthOf(x);
    const height = this.collisionMap.lengthOf(y);
    const laps = Math.max(Math.abs(x.delta) / width, Math.abs(y.delta) / height);
    if (laps <= MOST_LAPS) return;
    if (x.delta === 0 || y.delta === 0) {
      // Along one axis every lap is like the first.
      x.delta = (x.delta % width) + Math.sign(x.delta) * width;
      y.delta = (y.delta % height) + Math.sign(y.delta) * height;
    } else {
      x.delta *= MOST_LAPS / laps;
      y.delta *= MOST_LAPS / laps;
    }
  }

  #lapsOver(haunt: Area): Area {
    const { area } = this;
    const laps = this.#laps;
    const width = this.collisionMap.lengthOf(this.x);
    const height = this.collisionMap.lengthOf(this.y);
    // Adding 0 turns -0 into an integer, which loops can count without allocating.
    laps.left = Math.ceil((area.left - haunt.right) / width) + 0;
    laps.top = Math.ceil((area.top - haunt.bottom) / height) + 0;
    laps.right = Math.floor((area.right - haunt.left) / width);
    laps.bottom = Math.floor((area.bottom - haunt.top) / height);
    return laps;
  }

  /** Returns `area` as seen from the given lap. */
  #enterLap(finds: Finds<unknown>, across: number, down: number): Area {
    const { area } = this;
    const shifted = this.#shifted;
    finds.shiftX = across * this.collisionMap.lengthOf(this.x);
    finds.shiftY = down * this.collisionMap.lengthOf(this.y);
    shifted.left = area.left - finds.shiftX;
    shifted.top = area.top - finds.shiftY;
    shifted.right = area.right - finds.shiftX;
    shifted.bottom = area.bottom - finds.shiftY;
    return shifted;
  }

  /** Reads only the part of each row that the box sweeps, so that a long slanting move does not cost its whole area. */
  #scanRows(area: Area, flags: number): void {
    const { x, y, pieces } = this;
    const { solids, reach, cellWidth, cellHeight } = this.collisionMap;
    const lastRow = Math.min(Math.floor(area.bottom / cellHeight), reach.row + reach.rows - 1);
    for (let row = Math.max(Math.floor(area.top / cellHeight), reach.row); row <= lastRow; row++) {
      let { left, right } = area;
      if (x.sign !== 0 && y.sign !== 0) {
        const above = row * cellHeight + pieces.shiftY - y.start;
        const atTop = ((above - y.size - y.skin) / y.delta) * x.delta;
        const atBottom = ((above + cellHeight + y.skin) / y.delta) * x.delta;
        left = Math.max(left, x.start - pieces.shiftX + Math.min(atTop, atBottom) - x.skin);
        right = Math.min(right, x.start - pieces.shiftX + Math.max(atTop, atBottom) + x.size + x.skin);
      }
      const lastColumn = Math.min(Math.floor(right / cellWidth), reach.column + reach.columns - 1);
      for (let column = Math.max(Math.floor(left / cellWidth), reach.column); column <= lastColumn; column++) {
        if ((solids.flagsAt(column | 0, row | 0) & flags) === 0) continue;
        const found = solids.piecesAt(column | 0, row | 0);
        for (let index = 0; index < found.length; index++) {
          if (!this.collisionMap.isOpened(found[index]!)) pieces.add(found[index]!);
        }
      }
    }
  }
}
