import type { Axis } from '../collision/axis.js';
import { startsBeyondEdge } from '../collision/embedding.js';
import type { Obstacle } from '../collision/hit.js';
import { type Probe, looksFor } from '../collision/probe.js';
import { Ramp } from '../collision/ramp.js';
import { FLAG_OF, type Piece, WALL, createPiece } from '../geometry/solids/piece.js';
import type { Point } from '../maths/rect.js';
import { type Occupant, occupantOf } from './contact.js';
import type { Queries } from './queries.js';

/** Where a line goes into a solid or an actor. */
export interface HeightHit extends Occupant {
  /** The fraction of the line before the hit. */
  readonly fraction: number;
  /** Of a side, or 0, 0. */
  readonly normal: Point;
  readonly face: 'top' | 'bottom' | undefined;
}

/** The z values of a solid's underside, and of its top where the line comes over it and where it leaves. */
interface Heights {
  readonly bottom: number;
  readonly topAtEntry: number;
  readonly topAtExit: number;
}

/** In pixels: the most by which rounding may make a ray miss a floor that it crosses at a seam. */
const GRAZE = 1e-9;
const NO_NORMAL = { x: 0, y: 0 };

/**
 * A ray in a world with height. The probe sweeps a point along it as seen from above, which gives the stretch of the
 * line that is over each thing. The ray meets the thing if its z comes within the thing's heights on that stretch.
 */
export class HeightRay {
  readonly #queries: Queries;
  readonly #probe: Probe;
  readonly #z: number;
  readonly #dz: number;
  #nearest: HeightHit | undefined;

  /** @param queries Its probe is aimed along the line. */
  constructor(queries: Queries, z: number, dz: number) {
    this.#queries = queries;
    this.#probe = queries.probe;
    this.#z = z;
    this.#dz = dz;
  }

  cast(): HeightHit | undefined {
    const { filter } = this.#queries;
    const probe = this.#probe;
    const { collisionMap, obstacle } = probe;
    probe.band.open();
    collisionMap.ignoresDoors = filter.throughDoors;
    if (filter.roles.includes('solid')) this.#meetWalls();
    obstacle.time = this.#nearest?.fraction ?? Infinity;
    probe.endAt(obstacle);
    probe.findPieces(filter.roles.reduce((flags, role) => flags | FLAG_OF[role], 0));
    collisionMap.ignoresDoors = false;
    for (let index = 0; index < probe.pieces.count; index++) this.#meetPiece(index);
    if (filter.includesBodies) this.#meetBodies();
    return this.#nearest;
  }

  /** Reads the squares in the order in which the line crosses them, and ends at the first hit. */
  #meetWalls(): void {
    const { x, y } = this.#probe;
    for (const axis of [x, y]) this.#meetEdge(axis);
    x.locate();
    y.locate();
    x.beginLines();
    y.beginLines();
    for (;;) {
      const axis = x.nextTime <= y.nextTime ? x : y;
      const [columns, rows] = [linesOf(x), linesOf(y)];
      for (const row of rows) for (const column of columns) this.#meetSquare(column, row);
      if (axis.nextTime > Math.min(this.#nearest?.fraction ?? 1, 1)) return;
      axis.enterNextLine();
    }
  }

  #meetEdge(axis: Axis): void {
    const { collisionMap } = this.#probe;
    if (collisionMap.edges !== 'solid') return;
    const [start, end] = [collisionMap.startOf(axis), collisionMap.endOf(axis)];
    const isBeyond = startsBeyondEdge(collisionMap, axis);
    const fraction = isBeyond ? 0 : ((axis.sign > 0 ? end : start) - axis.lead) / axis.delta;
    if (!isBeyond && (axis.sign === 0 || fraction >= (this.#nearest?.fraction ?? 1))) return;
    const normal = isBeyond ? NO_NORMAL : axis.horizontal ? { x: -axis.sign, y: 0 } : { x: 0, y: -axis.sign };
    this.#nearest = { actor: undefined, cell: undefined, object: undefined, fraction, normal, face: undefined };
  }

  #meetSquare(anyColumn: number, anyRow: number): void {
    const { collisionMap, pieces } = this.#probe;
    const { cellWidth, cellHeight } = collisionMap;
    const cell = { column: collisionMap.wrapColumn(anyColumn), row: collisionMap.wrapRow(anyRow) };
    if ((collisionMap.solids.flagsAt(cell.column, cell.row) & WALL) === 0) return;
    const [left, right] = [anyColumn * cellWidth, (anyColumn + 1) * cellWidth];
    const [top, bottom] = [anyRow * cellHeight, (anyRow + 1) * cellHeight];
    for (const span of collisionMap.solids.spansAt(cell.column, cell.row)) {
      if (collisionMap.opens(span, cell.column, cell.row)) continue;
      pieces.count = pieces.shiftX = pieces.shiftY = 0;
      pieces.add(createPiece({ left, top, right, bottom, cell, span }));
      this.#meetPiece(0);
    }
  }

  #meetPiece(index: number): void {
    const { pieces, impact, collisionMap } = this.#probe;
    const piece = pieces.items[index]!;
    const { role, span } = piece;
    if (!looksFor(this.#queries.filter, role) || !impact.meetsPiece(pieces, index)) return;
    if ((role === 'oneWay' || role === 'side') && (span.stops ? !impact.isStoppedBy(piece) : this.#dz >= 0)) return;
    collisionMap.readGroundOf(piece);
    const { ground } = collisionMap;
    const topAt = (time: number): number => (span.ramp ? this.#rampTop(piece, index, time) : ground + span.top);
    const [entry, exit] = this.#stretch();
    this.#offer({ bottom: ground + span.bottom, topAtEntry: topAt(entry), topAtExit: topAt(exit) }, () => true, piece);
  }

  #rampTop(piece: Piece, index: number, time: number): number {
    const probe = this.#probe;
    const ramp = Ramp.of(piece);
    // Shifting the ramp back is the same as moving the probe on.
    const shiftX = probe.pieces.shiftsX[index]! - probe.x.delta * time;
    const shiftY = probe.pieces.shiftsY[index]! - probe.y.delta * time;
    ramp.ground = probe.collisionMap.ground;
    ramp.measureUnder(probe, { shiftX, shiftY });
    return ramp.surface;
  }

  #meetBodies(): void {
    const { bodies, impact } = this.#probe;
    this.#probe.findBodies();
    for (let index = 0; index < bodies.count; index++) {
      const body = bodies.items[index]!;
      if (!impact.meetsBody(bodies, index) || (body.oneWay && this.#dz >= 0)) continue;
      const top = body.z + body.sizeZ;
      const counts = (): boolean => this.#queries.filter.accepts(body);
      this.#offer({ bottom: body.z, topAtEntry: top, topAtExit: top }, counts, undefined, body);
    }
  }

  /** The times between which the line is over the thing last measured. */
  #stretch(): [entry: number, exit: number] {
    const { enter, leave } = this.#probe.impact;
    return [Math.max(enter, 0), Math.min(leave, 1)];
  }

  #offer(heights: Heights, counts: () => boolean, piece: Piece | undefined, body?: Obstacle['body']): void {
    const { impact, obstacle, collisionMap } = this.#probe;
    const [entry, exit] = this.#stretch();
    const [first, last] = [this.#z + this.#dz * entry, this.#z + this.#dz * exit];
    const [overFirst, overLast] = [first - heights.topAtEntry, last - heights.topAtExit];
    const face = overFirst >= 0 ? 'top' : first < heights.bottom ? 'bottom' : undefined;
    // A level ray passes along a top. One that slopes meets even an edge, so that none slips between two floors.
    if (face === 'top' && (overLast > GRAZE || overLast >= overFirst)) return;
    if (face === 'bottom' && (last < heights.bottom - GRAZE || last <= first)) return;
    const share =
      face === 'top' ? overFirst / (overFirst - overLast) : face ? (heights.bottom - first) / (last - first) : 0;
    const fraction = entry + (exit - entry) * Math.min(share, 1);
    if (entry > 1 || fraction >= (this.#nearest?.fraction ?? Infinity) || !counts()) return;
    obstacle.clear();
    const isSide = !face && !impact.startsInside && impact.offerTo(obstacle);
    const normal = isSide ? { x: obstacle.normalX, y: obstacle.normalY } : NO_NORMAL;
    obstacle.setOverlap(body, piece);
    this.#nearest = { ...occupantOf(obstacle, collisionMap), fraction, normal, face };
  }
}

/** The line that the probe's front is in, and the one behind, so that it cannot slip between two walls at a corner. */
function linesOf({ sign, firstLine, lastLine, nextLine }: Axis): number[] {
  if (sign === 0) return firstLine === lastLine ? [firstLine] : [firstLine, lastLine];
  return [nextLine - 2 * sign, nextLine - sign];
}
