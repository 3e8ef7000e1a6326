import { FLAG_OF, type Role, WALL } from '../geometry/solids/piece.js';
import type { Body } from './body.js';
import { startsBeyondEdge } from './embedding.js';
import { Obstacle } from './hit.js';
import type { Climber } from './relief.js';
import { Swath } from './swath.js';
import { sweepTiles } from './tile-sweep.js';

/** What a probe looks for. */
export interface Quarry {
  readonly roles: readonly Role[];
  /** Whether to look at bodies at all. */
  readonly seeksBodies: boolean;
  /** Whether to take every door for open. */
  readonly throughDoors: boolean;
  accepts(body: Body): boolean;
}

/** Asks what a box overlaps, or would meet first. It needs no body and moves nothing. */
export class Probe extends Swath {
  /** What was last found. */
  readonly obstacle = new Obstacle();

  get isBeyondEdge(): boolean {
    return startsBeyondEdge(this.collisionMap, this.x) || startsBeyondEdge(this.collisionMap, this.y);
  }

  /**
   * Makes each thing that the placed box overlaps the `obstacle` in turn, some more than once, until `isEnough` says so.
   * Returns whether it did. Without `isEnough`, the first is enough.
   */
  overlaps(quarry: Quarry, isEnough: (found: Obstacle) => boolean = always): boolean {
    const { passage, pieces, bodies, obstacle, collisionMap } = this;
    const flags = this.survey();
    collisionMap.ignoresDoors = quarry.throughDoors;
    const isInWall = (flags & WALL) !== 0 && quarry.roles.includes('solid') && this.#overlapsWall(isEnough);
    if (!isInWall) this.#findPiecesOf(quarry, flags);
    collisionMap.ignoresDoors = false;
    if (isInWall) return true;
    for (let index = 0; index < pieces.count; index++) {
      if (!quarry.roles.includes(pieces.things[index]!.role) || !passage.meetsPiece(pieces, index)) continue;
      obstacle.point(undefined, pieces.things[index]);
      obstacle.shiftX = pieces.shiftsX[index]!;
      obstacle.shiftY = pieces.shiftsY[index]!;
      if (isEnough(obstacle)) return true;
    }
    this.#findBodiesOf(quarry);
    for (let index = 0; index < bodies.count; index++) {
      if (!passage.meetsBody(bodies, index) || !quarry.accepts(bodies.things[index]!)) continue;
      obstacle.point(bodies.things[index], undefined);
      obstacle.shiftX = bodies.shiftsX[index]!;
      obstacle.shiftY = bodies.shiftsY[index]!;
      if (isEnough(obstacle)) return true;
    }
    return false;
  }

  /** Finds the first thing on the move that is aimed, for a box that starts free. One-ways count only from above. */
  cast(quarry: Quarry & Climber): boolean {
    const { passage, pieces, bodies, obstacle, collisionMap } = this;
    const flags = this.survey();
    obstacle.clear();
    collisionMap.ignoresDoors = quarry.throughDoors;
    if (flags & WALL && quarry.roles.includes('solid')) sweepTiles(collisionMap, this.x, this.y, obstacle);
    if (!collisionMap.elevation.isLevel && quarry.roles.includes('solid'))
      collisionMap.relief.sweep(this, quarry, obstacle);
    this.endAt(obstacle);
    this.#findPiecesOf(quarry, flags);
    collisionMap.ignoresDoors = false;
    for (let index = 0; index < pieces.count; index++) {
      const { role } = pieces.things[index]!;
      if (!quarry.roles.includes(role) || !passage.meetsPiece(pieces, index)) continue;
      if (role !== 'oneWay' || passage.lands) passage.offerTo(obstacle);
    }
    this.endAt(obstacle);
    this.#findBodiesOf(quarry);
    for (let index = 0; index < bodies.count; index++) {
      const body = bodies.things[index]!;
      if (!passage.meetsBody(bodies, index) || (body.oneWay && !passage.lands)) continue;
      if (quarry.accepts(body)) passage.offerTo(obstacle);
    }
    // Ending less than a skin deep is only a touch.
    return obstacle.time <= 1;
  }

  #findPiecesOf({ roles }: Quarry, present: number): void {
    let flags = 0;
    for (let index = 0; index < roles.length; index++) flags |= FLAG_OF[roles[index]!];
    this.pieces.count = 0;
    if (flags & present) this.findPieces(flags);
  }

  #findBodiesOf(quarry: Quarry): void {
    this.bodies.count = 0;
    if (quarry.seeksBodies) this.findBodies();
  }

  #overlapsWall(isEnough: (found: Obstacle) => boolean): boolean {
    const { x, y, obstacle } = this;
    x.locate();
    y.locate();
    for (let row = y.firstLine; row <= y.lastLine; row++) {
      for (let column = x.firstLine; column <= x.lastLine; column++) {
        if (!this.collisionMap.isWall(column | 0, row | 0)) continue;
        obstacle.point(undefined, undefined);
        obstacle.isWall = true;
        obstacle.column = column | 0;
        obstacle.row = row | 0;
        if (isEnough(obstacle)) return true;
      }
    }
    return false;
  }
}

function always(): boolean {
  return true;
}
