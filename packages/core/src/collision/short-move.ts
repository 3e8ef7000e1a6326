import { HAS_HEIGHT } from '../checks/optional-parts.js';
import { WINDOW as WALL_WINDOW } from '../geometry/solids/square-table.js';
import { Area } from './area.js';
import { ROUNDING_OVERLAP as AXIS_ROUNDING_OVERLAP, SKIN as AXIS_SKIN } from './axis.js';
import { AIRBORNE, type Body } from './body.js';
import type { BroadPhase } from './broad-phase.js';
import { Candidates } from './candidates.js';
import type { CollisionMap } from './collision-map.js';
import { CORNER_GAP as HIT_CORNER_GAP, type Hit, type HitPool } from './hit.js';
import { isTangible, responseBetween } from './pair-response.js';
import { ShortMoveHeights } from './short-move-heights.js';

/** Local copies: V8 inlines a module's own constants, but loads imported ones at each use. */
const SKIN = AXIS_SKIN;
const ROUNDING_OVERLAP = AXIS_ROUNDING_OVERLAP;
const CORNER_GAP = HIT_CORNER_GAP;
const WINDOW = WALL_WINDOW;
const MOST_BODIES = 16;

/**
 * The fast path for the commonest move: a few pixels, sliding among plain boxes. It works in local variables, and gives
 * bit for bit the same result as `Mover`, several times as fast. It declines anything more complex.
 */
export class ShortMove {
  /** The move. Set both before `attempt`. */
  dx = 0;
  dy = 0;
  /** The position of the first hit, in the last move that had one. */
  turnX = 0;
  turnY = 0;

  readonly heights: ShortMoveHeights | undefined;
  readonly #collisionMap: CollisionMap;
  readonly #broadPhase: BroadPhase;
  readonly #pool: HitPool;
  readonly #area = new Area();
  readonly #candidates = new Candidates<Body>();
  /** The left, top, right and bottom of each box in the way: first the walls, and then the bodies that block. */
  readonly #sides = new Float64Array(4 * (WINDOW * WINDOW + MOST_BODIES));
  readonly #squares = new Int32Array(2 * WINDOW * WINDOW);
  #walls = 0;
  #boxes = 0;

  constructor(collisionMap: CollisionMap, broadPhase: BroadPhase, pool: HitPool) {
    this.#collisionMap = collisionMap;
    this.#broadPhase = broadPhase;
    this.#pool = pool;
    this.heights = HAS_HEIGHT ? new ShortMoveHeights(collisionMap) : undefined;
  }

  /** Moves the body and sets what it met, or returns false and leaves its place alone. */
  attempt(body: Body): boolean {
    const collisionMap = this.#collisionMap;
    const { x, y, width, height } = body;
    collisionMap.sync();
    if (body.gravity !== 0 || body.kinematic || collisionMap.wraps || width < 4 * SKIN || height < 4 * SKIN)
      return false;
    const { dx, dy } = this;
    const goalX = x + dx;
    const goalY = y + dy;
    const area = this.#area;
    // Each half-sum is exactly the move or 0. A test of its sign would be mispredicted for every other actor.
    const left = (area.left = x + (dx - Math.abs(dx)) / 2);
    const top = (area.top = y + (dy - Math.abs(dy)) / 2);
    const right = (area.right = x + (dx + Math.abs(dx)) / 2 + width);
    const bottom = (area.bottom = y + (dy + Math.abs(dy)) / 2 + height);
    const { bounds, cellWidth, cellHeight } = collisionMap;
    if (!(left >= bounds.left && top >= bounds.top && right <= bounds.right && bottom <= bounds.bottom)) return false;

    const column = Math.floor(left / cellWidth) | 0;
    const row = Math.floor(top / cellHeight) | 0;
    const columns = (Math.floor(right / cellWidth) | 0) - column + 1;
    const rows = (Math.floor(bottom / cellHeight) | 0) - row + 1;
    if (columns > WINDOW || rows > WINDOW) return false;
    if (!collisionMap.elevation.isLevel && !this.#clearsGround(body, column, row, columns, rows)) return false;
    let walls = collisionMap.solids.wallsIn(column, row, columns, rows, body.mask);
    const candidates = this.#candidates;
    candidates.count = 0;
    if (isTangible(body)) this.#broadPhase.search(area, body, candidates);

    if (HAS_HEIGHT && collisionMap.readsSpans) walls = this.heights!.keepInWay(body, walls, column, row, candidates);
    if (body.hits) this.#pool.forgetHitsOf(body);
    if (walls === 0 && candidates.count === 0) {
      body.x = goalX;
      body.y = goalY;
    } else if (!(this.#listWalls(body, walls, column, row) && this.#listBodies(body) && this.#slide(body))) {
      return false;
    }
    body.groundSlope = AIRBORNE;
    this.#broadPhase.update(body);
    return true;
  }

  #clearsGround(body: Body, column: number, row: number, columns: number, rows: number): boolean {
    const { heightField, hasHeight } = this.#collisionMap;
    if (!HAS_HEIGHT || !hasHeight) return heightField.isSurelyClimbable(body, column, row, columns, rows);
    heightField.measureCells(column, row, columns, rows);
    return this.heights!.clearsGround(body);
  }

  #listWalls(body: Body, bits: number, firstColumn: number, firstRow: number): boolean {
    if (bits < 0 || body.wallResponse !== 'slide') return false;
    const { cellWidth, cellHeight, doors, readsSpans } = this.#collisionMap;
    const sides = this.#sides;
    let count = 0;
    for (
      let walls = doors.size === 0 || readsSpans ? bits : this.#withoutOpenDoors(bits, firstColumn, firstRow);
      walls !== 0;
      walls &= walls - 1, count++
    ) {
      const bit = 31 - Math.clz32(walls & -walls);
      const column = (this.#squares[2 * count] = firstColumn + (bit % WINDOW));
      const row = (this.#squares[2 * count + 1] = firstRow + ((bit / WINDOW) | 0));
      sides[4 * count] = column * cellWidth;
      sides[4 * count + 1] = row * cellHeight;
      sides[4 * count + 2] = (column + 1) * cellWidth;
      sides[4 * count + 3] = (row + 1) * cellHeight;
    }
    this.#walls = this.#boxes = count;
    return true;
  }

  #withoutOpenDoors(bits: number, firstColumn: number, firstRow: number): number {
    let shut = bits;
    for (let walls = bits; walls !== 0; walls &= walls - 1) {
      const bit = 31 - Math.clz32(walls & -walls);
      if (this.#collisionMap.isOpenDoor(firstColumn + (bit % WINDOW), firstRow + ((bit / WINDOW) | 0)))
        shut ^= 1 << bit;
    }
    return shut;
  }

  /**
   * Adds the bodies that block to `sides`, and packs them at the start of `candidates`. False if the fast path cannot
   * handle one.
   */
  #listBodies(body: Body): boolean {
    const candidates = this.#candidates;
    if (candidates.count === 0) return true;
    if (candidates.count > MOST_BODIES || body.oneWay || typeof body.response !== 'string') return false;
    const sides = this.#sides;
    for (let index = 0; index < candidates.count; index++) {
      const other = candidates.items[index]!;
      if (typeof other.response !== 'string') return false;
      const response = responseBetween(body, other);
      if (response === 'pass') continue;
      if (response !== 'slide' || other.pushable || other.oneWay) return false;
      candidates.items[this.#boxes - this.#walls] = other;
      const at = 4 * this.#boxes++;
      sides[at] = other.x;
      sides[at + 1] = other.y;
      sides[at + 2] = other.x + other.width;
      sides[at + 3] = other.y + other.height;
    }
    return true;
  }

  /** An inlined `TimeOfImpact` against every box. Each hit stops one axis, so there are at most two. */
  #slide(body: Body): boolean {
    const sides = this.#sides;
    const { width, height } = body;
    let { x, y } = body;
    let { dx, dy } = this;
    let goalX = x + dx;
    let goalY = y + dy;
    let time = 0;
    while (dx !== 0 || dy !== 0) {
      let first = -1;
      let firstTime = Infinity;
      let alongside = 0;
      let stopsX = false;
      for (let at = 0; at < 4 * this.#boxes; at += 4) {
        const beforeX = sides[at]! - (x + width) + SKIN;
        const afterX = sides[at + 2]! - x - SKIN;
        if (!(dx > 0 ? goalX + width > sides[at]! : dx < 0 ? goalX < sides[at + 2]! && beforeX < 0 : beforeX < 0))
          continue;
        if (dx >= 0 && afterX <= 0) continue;
        const beforeY = sides[at + 1]! - (y + height) + SKIN;
        const afterY = sides[at + 3]! - y - SKIN;
        if (!(dy > 0 ? goalY + height > sides[at + 1]! : dy < 0 ? goalY < sides[at + 3]! && beforeY < 0 : beforeY < 0))
          continue;
        if (dy >= 0 && afterY <= 0) continue;

        const enterX = dx === 0 ? -Infinity : (dx > 0 ? beforeX : afterX) / dx;
        const enterY = dy === 0 ? -Infinity : (dy > 0 ? beforeY : afterY) / dy;
        const isX = enterX > enterY;
        const enter = isX ? enterX : enterY;
        if (enter < 0) return false;
        if (enter > firstTime || (isX ? enterY : enterX) >= 1) continue;
        const drift = isX ? dy : dx;
        const wayPast = isX ? (dy > 0 ? afterY : beforeY) : dx > 0 ? afterX : beforeX;
        if (drift !== 0 && enter > wayPast / drift) continue;
        if (enter === firstTime && (stopsX || !isX)) {
          // Of two walls hit at once, report the second if the box's centre is nearer to it.
          if (stopsX !== isX || at >= 4 * this.#walls) continue;
          const middle = isX ? y + dy * Math.min(enter, 1) + height / 2 : x + dx * Math.min(enter, 1) + width / 2;
          const side = isX ? 1 : 0;
          if (2 * middle <= sides[first + side + 2]! + sides[at + side]!) continue;
        }
        first = at;
        firstTime = enter;
        alongside = isX ? enterY : enterX;
        stopsX = isX;
      }
      if (first < 0) break;
      if (body.cornerCorrection > 0 && first < 4 * this.#walls) return false;

      const delta = stopsX ? dx : dy;
      const size = stopsX ? width : height;
      const face = sides[first + (stopsX ? 0 : 1) + (delta > 0 ? 0 : 2)]!;
      let start = stopsX ? x : y;
      const lead = delta > 0 ? start + size : start;
      const fraction = Math.max(0, Math.min((face - lead) / delta, 1));
      if (fraction === 0 && Math.abs(face - lead) > ROUNDING_OVERLAP) return false;
      if ((alongside - fraction) * Math.max(Math.abs(dx), Math.abs(dy)) > CORNER_GAP) return false;
      if (face !== lead) start = delta > 0 ? face - size : face;
      if (delta > 0 && start + size > face) start -= (Math.abs(face) + size) * Number.EPSILON;
      x = stopsX ? (goalX = start) : x + dx * fraction;
      y = stopsX ? y + dy * fraction : (goalY = start);
      if (!body.hits) {
        this.turnX = x;
        this.turnY = y;
      }
      dx = goalX - x;
      dy = goalY - y;
      time += (1 - time) * fraction;
      this.#addHit(body, first >> 2, stopsX, delta > 0).time = time;
    }
    body.x = goalX;
    body.y = goalY;
    return true;
  }

  #addHit(body: Body, box: number, horizontal: boolean, forward: boolean): Hit {
    const { blocked } = body;
    const hit = this.#pool.take();
    if (body.hits) body.hits.next = hit;
    else body.hits = hit;
    const normal = forward ? -1 : 1;
    hit.normalX = horizontal ? normal : 0;
    hit.normalY = horizontal ? 0 : normal;
    hit.piece = undefined;
    hit.isWall = box < this.#walls;
    hit.body = hit.isWall ? undefined : this.#candidates.items[box - this.#walls];
    hit.column = hit.isWall ? this.#squares[2 * box]! : 0;
    hit.row = hit.isWall ? this.#squares[2 * box + 1]! : 0;
    if (horizontal) blocked.left = !(blocked.right = forward);
    else blocked.up = !(blocked.down = forward);
    return hit;
  }
}
