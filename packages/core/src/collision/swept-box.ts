import { HAS_HEIGHT } from '../checks/optional-parts.js';
import { BARRIER, LADDER, LEDGE, type Piece, SENSOR, WALL } from '../geometry/solids/piece.js';
import { Area } from './area.js';
import { Axis } from './axis.js';
import { Band } from './band.js';
import { Ramp } from './ramp.js';
import type { Body } from './body.js';
import type { BroadPhase, Interest } from './broad-phase.js';
import { Candidates } from './candidates.js';
import type { CollisionMap } from './collision-map.js';
import { Obstacle } from './hit.js';
import { TimeOfImpact } from './time-of-impact.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

const ANYTHING = WALL | BARRIER | LADDER | SENSOR | LEDGE;
/** Above this many squares, `flagsOnPath` would cost more than it saves. */
const FEW_SQUARES = 24;
/** Above this many, it pays to skip the empty parts of an area. */
export const MANY_SQUARES = 4096;
/**
 * The most times that one move goes round a wrapping map. A diagonal line may never repeat or hit anything, so it needs
 * a limit.
 */
export const MOST_WRAPS = 64;
const ONLY_THE_ORIGINAL = /* @__PURE__ */ new Area();

/**
 * A box swept along a straight line, and the bodies and pieces near that line. Numbers are passed in the fields of its
 * axes, because V8 allocates for each non-integer passed to a call that it does not inline.
 */
export class SweptBox {
  readonly x: Axis;
  readonly y: Axis;
  /** Searches leave out what is at other heights. */
  readonly band = new Band();
  readonly impact: TimeOfImpact;
  /** The last thing that a cast or a search has found. */
  readonly obstacle = new Obstacle();
  readonly bodies = new Candidates<Body>();
  /** A piece is here once for each of its squares that the box sweeps. */
  readonly pieces = new Candidates<Piece>();
  /** The bounding box of the sweep, cut short at the earliest known obstacle. */
  readonly area = new Area();

  readonly collisionMap: CollisionMap;
  readonly broadPhase: BroadPhase;
  readonly #shifted = new Area();
  /**
   * On a wrapping map: the region that holds the things searched for, and the range of wrapped copies of it that `area`
   * overlaps.
   */
  readonly #region = new Area();
  readonly #copies = new Area();

  constructor(collisionMap: CollisionMap, broadPhase: BroadPhase) {
    this.x = new Axis(true, collisionMap.cellWidth);
    this.y = new Axis(false, collisionMap.cellHeight);
    this.impact = new TimeOfImpact(this.x, this.y);
    this.collisionMap = collisionMap;
    this.broadPhase = broadPhase;
  }

  /** Takes the place and size of a body. */
  load(body: Body): void {
    this.x.start = body.x;
    this.y.start = body.y;
    this.x.size = body.width;
    this.y.size = body.height;
    this.band.load(body);
    this.fit();
  }

  /** Call after setting `start` and `size`. Wraps the box onto the map and limits its axes to the map's lines. */
  fit(): void {
    const { x, y } = this;
    const collisionMap = this.collisionMap;
    collisionMap.sync();
    collisionMap.bound(x, y);
    if (!collisionMap.wraps) return;
    collisionMap.wrapStart(x);
    collisionMap.wrapStart(y);
    // Any part of a box beyond the map's own size covers nothing new.
    x.size = Math.min(x.size, collisionMap.lengthOf(x));
    y.size = Math.min(y.size, collisionMap.lengthOf(y));
  }

  /** Sets up the move given by each axis's `delta`. */
  aim(): void {
    if (this.collisionMap.wraps) this.#limitWraps();
    this.x.goal = this.x.start + this.x.delta;
    this.y.goal = this.y.start + this.y.delta;
    this.#cover();
  }

  /** Sets up the move to each axis's `goal`. */
  aimAtGoal(): void {
    this.x.delta = this.x.goal - this.x.start;
    this.y.delta = this.y.goal - this.y.start;
    this.#cover();
  }

  /** Sets up an overlap test, with no move. */
  rest(): void {
    this.x.delta = this.y.delta = 0;
    this.aim();
  }

  /** Takes the box to the obstacle, or to its goal if there is none. */
  advance(): void {
    const { x, y, obstacle } = this;
    const { axis, fraction, face } = obstacle;
    if (!obstacle.exists) {
      x.start = x.goal;
      y.start = y.goal;
    } else if (!axis) {
      x.start += x.delta * fraction + obstacle.normalX * obstacle.depth;
      y.start += y.delta * fraction + obstacle.normalY * obstacle.depth;
    } else {
      const other = axis === x ? y : x;
      other.start += other.delta * fraction;
      if (face !== axis.lead) axis.start = axis.sign > 0 ? face - axis.size : face;
      // `face - size + size` can round to just above `face`, which would leave an overlap.
      if (axis.sign > 0 && axis.start + axis.size > face) axis.start -= (Math.abs(face) + axis.size) * Number.EPSILON;
    }
  }

  /** Cuts `area` short at an obstacle, so that later searches skip what lies beyond it. */
  endAt({ time }: Obstacle): void {
    if (time >= 1) return;
    const { x, y, area } = this;
    if (x.sign > 0) area.right = x.lead + x.delta * time;
    else area.left = x.start + x.delta * time;
    if (y.sign > 0) area.bottom = y.lead + y.delta * time;
    else area.top = y.start + y.delta * time;
  }

  /**
   * The union of the `Solids` flags in `area`, or every flag if that is costly to find. For most moves it is 0, and the
   * map needs no more tests.
   */
  flagsOnPath(): number {
    const { area } = this;
    const { solids, bounds, extent, wraps, cellWidth, cellHeight } = this.collisionMap;
    if (!bounds.contains(area) || (wraps && !bounds.contains(extent))) return ANYTHING;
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

  /** Fills `bodies`: see `BroadPhase.search`. */
  findBodies(seeker?: Body, interest?: Interest): void {
    const { bodies, broadPhase } = this;
    bodies.count = 0;
    if (this.collisionMap.wraps) {
      const copies = this.#copiesOfBodies();
      for (let down = copies.top; down <= copies.bottom; down++) {
        for (let across = copies.left; across <= copies.right; across++) {
          broadPhase.search(this.#enterCopy(bodies, across, down), seeker, bodies, interest);
        }
      }
    } else {
      broadPhase.search(this.area, seeker, bodies, interest);
    }
    if (HAS_HEIGHT && this.collisionMap.hasHeight) this.#keepBodiesInBand();
  }

  /** Whether the sweep meets this body. It costs the same however many others are near. */
  meets(body: Body): boolean {
    const { bodies, impact } = this;
    if (HAS_HEIGHT && this.collisionMap.hasHeight && !this.band.holds(body)) return false;
    const copies = this.collisionMap.wraps ? this.#copiesOfBodies() : ONLY_THE_ORIGINAL;
    for (let down = copies.top; down <= copies.bottom; down++) {
      for (let across = copies.left; across <= copies.right; across++) {
        this.#enterCopy(bodies, across, down);
        bodies.count = 0;
        bodies.add(body);
        if (impact.meetsBody(bodies, 0)) return true;
      }
    }
    return false;
  }

  #keepBodiesInBand(): void {
    const { bodies, band } = this;
    let kept = 0;
    for (let index = 0; index < bodies.count; index++) {
      if (!band.holds(bodies.items[index]!)) continue;
      bodies.items[kept] = bodies.items[index]!;
      bodies.shiftsX[kept] = bodies.shiftsX[index]!;
      bodies.shiftsY[kept++] = bodies.shiftsY[index]!;
    }
    bodies.count = kept;
  }

  #copiesOfBodies(): Area {
    const region = this.#region;
    const { left, top, right, bottom } = this.collisionMap.bounds;
    region.left = left;
    region.top = top;
    // A body can overhang the seam by its own size. An overhang longer than the map covers nothing new.
    region.right = right + Math.min(this.broadPhase.largestSize, right - left);
    region.bottom = bottom + Math.min(this.broadPhase.largestSize, bottom - top);
    return this.#copiesOf(region);
  }

  /** Fills `pieces` from the squares that have one of `flags`. */
  findPieces(flags: number): void {
    this.pieces.count = 0;
    this.collisionMap.band = this.band;
    if (!this.collisionMap.wraps) return this.#scanRows(this.area, flags);
    const copies = this.#copiesOf(this.collisionMap.extent);
    for (let down = copies.top; down <= copies.bottom; down++) {
      for (let across = copies.left; across <= copies.right; across++) {
        this.#scanRows(this.#enterCopy(this.pieces, across, down), flags);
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

  #limitWraps(): void {
    const { x, y } = this;
    const width = this.collisionMap.lengthOf(x);
    const height = this.collisionMap.lengthOf(y);
    const wraps = Math.max(Math.abs(x.delta) / width, Math.abs(y.delta) / height);
    if (wraps <= MOST_WRAPS) return;
    if (x.delta === 0 || y.delta === 0) {
      // Along one axis, each time round the map is the same as the first, so once round plus the remainder is enough.
      x.delta = (x.delta % width) + Math.sign(x.delta) * width;
      y.delta = (y.delta % height) + Math.sign(y.delta) * height;
    } else {
      x.delta *= MOST_WRAPS / wraps;
      y.delta *= MOST_WRAPS / wraps;
    }
  }

  #copiesOf(region: Area): Area {
    const { area } = this;
    const copies = this.#copies;
    const width = this.collisionMap.lengthOf(this.x);
    const height = this.collisionMap.lengthOf(this.y);
    // Adding 0 turns -0 into an integer, which loops can count without allocating.
    copies.left = Math.ceil((area.left - region.right) / width) + 0;
    copies.top = Math.ceil((area.top - region.bottom) / height) + 0;
    copies.right = Math.floor((area.right - region.left) / width);
    copies.bottom = Math.floor((area.bottom - region.top) / height);
    return copies;
  }

  /**
   * Sets the shift of the candidates to that of one wrapped copy of the map, and returns `area` relative to that copy.
   */
  #enterCopy(candidates: Candidates<unknown>, across: number, down: number): Area {
    const { area } = this;
    const shifted = this.#shifted;
    candidates.shiftX = across * this.collisionMap.lengthOf(this.x);
    candidates.shiftY = down * this.collisionMap.lengthOf(this.y);
    shifted.left = area.left - candidates.shiftX;
    shifted.top = area.top - candidates.shiftY;
    shifted.right = area.right - candidates.shiftX;
    shifted.bottom = area.bottom - candidates.shiftY;
    return shifted;
  }

  /** Reads only the part of each row that the box sweeps, so that a long slanting move does not cost its whole area. */
  #scanRows(area: Area, flags: number): void {
    const { x, y, pieces } = this;
    const { reach, cellWidth, cellHeight } = this.collisionMap;
    const squares = ((area.right - area.left) / cellWidth) * ((area.bottom - area.top) / cellHeight);
    if (squares > MANY_SQUARES && (x.sign === 0 || y.sign === 0)) return this.#scanOccupiedRows(area, flags);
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
      const firstColumn = Math.max(Math.floor(left / cellWidth), reach.column);
      if (firstColumn <= lastColumn) this.#scanRow(row | 0, firstColumn | 0, lastColumn | 0, flags);
    }
  }

  #scanOccupiedRows({ left, top, right, bottom }: Area, flags: number): void {
    const { solids, cellWidth, cellHeight } = this.collisionMap;
    const [column, row] = [Math.floor(left / cellWidth), Math.floor(top / cellHeight)];
    const [columns, rows] = [Math.floor(right / cellWidth) - column + 1, Math.floor(bottom / cellHeight) - row + 1];
    solids.someOccupiedRow({ column, row, columns, rows }, (line, first, last) => {
      this.#scanRow(line, first, last, flags);
      return false;
    });
  }

  #scanRow(row: number, firstColumn: number, lastColumn: number, flags: number): void {
    const { collisionMap } = this;
    for (let column = firstColumn; column <= lastColumn; column++) {
      if ((collisionMap.solids.flagsAt(column, row) & flags) === 0) continue;
      const found = collisionMap.solids.piecesAt(column, row);
      for (let index = 0; index < found.length; index++) {
        if (collisionMap.isInWay(found[index]!)) this.#addPiece(found[index]!);
      }
    }
  }

  #addPiece(piece: Piece): void {
    const ramp =
      (typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) &&
      this.collisionMap.hasHeight &&
      piece.run &&
      Ramp.of(piece);
    if (!ramp) return this.pieces.add(piece);
    ramp.ground = this.collisionMap.ground;
    this.pieces.add(ramp.cutAbove(this));
  }
}
