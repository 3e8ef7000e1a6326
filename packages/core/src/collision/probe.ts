import { FLAG_OF, type Role, WALL } from '../geometry/solids/piece.js';
import type { Body } from './body.js';
import { startsBeyondEdge } from './embedding.js';
import type { Climber } from './height-field.js';
import type { Obstacle } from './hit.js';
import { MANY_SQUARES, SweptBox } from './swept-box.js';
import { sweepTiles } from './tile-sweep.js';

/** What a probe looks for. */
export interface ProbeFilter {
  readonly roles: readonly Role[];
  /** Whether to look at bodies at all. */
  readonly includesBodies: boolean;
  /** Whether to take every door for open. */
  readonly throughDoors: boolean;
  accepts(body: Body): boolean;
}

/** Whether a cast meets the pieces that have a role. Closed sides count as solid, though nothing can be inside one. */
export function looksFor({ roles }: ProbeFilter, role: Role): boolean {
  return roles.includes(role === 'side' ? 'solid' : role);
}

/** Asks what a box overlaps, or would meet first. It needs no body and moves nothing. */
export class Probe extends SweptBox {
  get isBeyondEdge(): boolean {
    return startsBeyondEdge(this.collisionMap, this.x) || startsBeyondEdge(this.collisionMap, this.y);
  }

  /**
   * Visits what the box overlaps, as `obstacle`, until `isEnough` returns true, and says whether it did. A thing may be
   * visited more than once. Without `isEnough` it stops at the first.
   */
  overlaps(filter: ProbeFilter, isEnough: (found: Obstacle) => boolean = always): boolean {
    const { impact, pieces, bodies, obstacle, collisionMap } = this;
    const flags = this.flagsOnPath();
    collisionMap.band = this.band;
    collisionMap.ignoresDoors = filter.throughDoors;
    const isInWall = (flags & WALL) !== 0 && filter.roles.includes('solid') && this.#overlapsWall(isEnough);
    if (!isInWall) this.#findPiecesOf(filter, flags);
    collisionMap.ignoresDoors = false;
    if (isInWall) return true;
    for (let index = 0; index < pieces.count; index++) {
      if (!filter.roles.includes(pieces.items[index]!.role) || !impact.meetsPiece(pieces, index)) continue;
      obstacle.setOverlap(undefined, pieces.items[index]);
      obstacle.shiftX = pieces.shiftsX[index]!;
      obstacle.shiftY = pieces.shiftsY[index]!;
      if (isEnough(obstacle)) return true;
    }
    this.#findBodiesOf(filter);
    for (let index = 0; index < bodies.count; index++) {
      if (!impact.meetsBody(bodies, index) || !filter.accepts(bodies.items[index]!)) continue;
      obstacle.setOverlap(bodies.items[index], undefined);
      obstacle.shiftX = bodies.shiftsX[index]!;
      obstacle.shiftY = bodies.shiftsY[index]!;
      if (isEnough(obstacle)) return true;
    }
    return false;
  }

  /** Finds the first obstacle on the move, for a box that starts free. What is one-way blocks only from its side. */
  cast(filter: ProbeFilter & Climber): boolean {
    const { impact, pieces, bodies, obstacle, collisionMap } = this;
    const flags = this.flagsOnPath();
    obstacle.clear();
    collisionMap.band = this.band;
    collisionMap.ignoresDoors = filter.throughDoors;
    if (flags & WALL && filter.roles.includes('solid')) sweepTiles(collisionMap, this.x, this.y, obstacle);
    if (!collisionMap.elevation.isLevel && filter.roles.includes('solid'))
      collisionMap.heightField.sweep(this, filter, obstacle);
    this.endAt(obstacle);
    this.#findPiecesOf(filter, flags);
    collisionMap.ignoresDoors = false;
    for (let index = 0; index < pieces.count; index++) {
      const { role } = pieces.items[index]!;
      if (!looksFor(filter, role) || !impact.meetsPiece(pieces, index)) continue;
      if ((role !== 'oneWay' && role !== 'side') || impact.isStoppedBy(pieces.items[index]!)) impact.offerTo(obstacle);
    }
    this.endAt(obstacle);
    this.#findBodiesOf(filter);
    for (let index = 0; index < bodies.count; index++) {
      const body = bodies.items[index]!;
      if (!impact.meetsBody(bodies, index) || (body.oneWay && (collisionMap.hasHeight || !impact.lands))) continue;
      if (filter.accepts(body)) impact.offerTo(obstacle);
    }
    // Ending less than a skin deep is only a touch.
    return obstacle.time <= 1;
  }

  #findPiecesOf({ roles }: ProbeFilter, present: number): void {
    let flags = 0;
    for (let index = 0; index < roles.length; index++) flags |= FLAG_OF[roles[index]!];
    this.pieces.count = 0;
    if (flags & present) this.findPieces(flags);
  }

  #findBodiesOf(filter: ProbeFilter): void {
    this.bodies.count = 0;
    if (filter.includesBodies) this.findBodies();
  }

  #overlapsWall(isEnough: (found: Obstacle) => boolean): boolean {
    const { x, y } = this;
    x.locate();
    y.locate();
    if ((x.lastLine - x.firstLine) * (y.lastLine - y.firstLine) > MANY_SQUARES)
      return this.#overlapsWallAmongMany(isEnough);
    for (let row = y.firstLine; row <= y.lastLine && x.firstLine <= x.lastLine; row++) {
      if (this.#overlapsWallInRow(row | 0, x.firstLine | 0, x.lastLine | 0, isEnough)) return true;
    }
    return false;
  }

  #overlapsWallAmongMany(isEnough: (found: Obstacle) => boolean): boolean {
    const { x, y } = this;
    const { solids, wraps, map } = this.collisionMap;
    const size = { columns: x.lastLine - x.firstLine + 1, rows: y.lastLine - y.firstLine + 1 };
    // The box starts on a wrapping map and is no larger, so it reaches at most the next copy each way.
    return (wraps ? [0, map.bounds.rows] : [0]).some((down) =>
      (wraps ? [0, map.bounds.columns] : [0]).some((across) =>
        solids.someOccupiedRow({ column: x.firstLine - across, row: y.firstLine - down, ...size }, (row, first, last) =>
          this.#overlapsWallInRow(row + down, first + across, last + across, isEnough),
        ),
      ),
    );
  }

  #overlapsWallInRow(row: number, first: number, last: number, isEnough: (found: Obstacle) => boolean): boolean {
    const { obstacle } = this;
    for (let column = first; column <= last; column++) {
      if (!this.collisionMap.isWall(column, row)) continue;
      obstacle.setOverlap(undefined, undefined);
      obstacle.isWall = true;
      obstacle.column = column;
      obstacle.row = row;
      if (isEnough(obstacle)) return true;
    }
    return false;
  }
}

function always(): boolean {
  return true;
}
