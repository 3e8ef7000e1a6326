import { SKIN } from '../collision/axis.js';
import type { CollisionMap } from '../collision/collision-map.js';
import type { Convex } from '../geometry/polygons/convex.js';
import { BARRIER, type Piece, WALL } from '../geometry/solids/piece.js';
import type { SolidSpan } from '../geometry/solids/solid-span.js';
import { WINDOW } from '../geometry/solids/square-table.js';
import type { Point } from '../maths/rect.js';
import type { Place } from '../world/place.js';
import { collisionMapOf } from '../world/world.js';
import { gapsIn } from './gaps.js';
import { type NavGrid, isSameFloor } from './nav-grid.js';
import type { Waypoint } from './waypoints.js';

const NONE: readonly Place[] = [];

/** Finds the places in a cell at which a body can stand. */
export class Surveyor {
  readonly #nav: NavGrid;
  readonly #collisionMap: CollisionMap;
  /** The squares that `#cover` last chose. */
  #left = 0;
  #top = 0;
  #right = 0;
  #bottom = 0;

  constructor(nav: NavGrid) {
    this.#nav = nav;
    this.#collisionMap = collisionMapOf(nav.world);
  }

  /**
   * Whether the body has only whole walls to mind at a waypoint, and even ground. If it fits at two such waypoints that
   * are side by side and equally high, it can walk between them, and no sweep is needed to show that.
   */
  isPlain(waypoint: Waypoint): boolean {
    const collisionMap = this.#collisionMap;
    if (collisionMap.map.grid.stagger) return false;
    this.#cover(waypoint, -SKIN / 2);
    if (this.#flags() & (collisionMap.hasHeight ? BARRIER | WALL : BARRIER)) return false;
    if (collisionMap.elevation.isLevel) return true;
    const ground = this.groundAt(waypoint.column, waypoint.row);
    return this.#gather((column, row) => this.groundAt(column, row)).every((other) => other === ground);
  }

  /** Whether a waypoint is plain, has nothing under it and has no gap near it. Most are, and need no query at all. */
  isInTheOpen(waypoint: Waypoint): boolean {
    const { bounds, edges, hasHeight } = this.#collisionMap;
    const { width, height, hovers } = this.#nav.traveller;
    const { x, y } = waypoint;
    const isAcross = x - width / 2 >= bounds.left && x + width / 2 <= bounds.right;
    const isInside = isAcross && y - height / 2 >= bounds.top && y + height / 2 <= bounds.bottom;
    if (hovers || (edges === 'solid' && !isInside) || !this.isPlain(waypoint)) return false;
    return (hasHeight || (this.#flags() & WALL) === 0) && !this.#isNearBarrier(waypoint);
  }

  groundAt(column: number, row: number): number {
    const collisionMap = this.#collisionMap;
    return collisionMap.map.elevationAt(collisionMap.wrapColumn(column), collisionMap.wrapRow(row));
  }

  /** Where the body can stand with its middle over a point, lowest first. */
  floorsAt({ x, y }: Point): Place[] {
    const nav = this.#nav;
    if (!this.#collisionMap.hasHeight) return nav.fits({ x, y }) ? [{ x, y }] : [];
    const heights = nav.traveller.hoversAt === undefined ? this.#heightsUnder({ x, y }) : [nav.traveller.hoversAt];
    return heights
      .flatMap((z) => nav.standingAt({ x, y, z }) ?? [])
      .toSorted((a, b) => a.z - b.z)
      .filter((floor, index, floors) => index === 0 || !isSameFloor(floor, floors[index - 1]!));
  }

  /** The places in a waypoint's cell that lead through gaps off the grid. */
  gapsAt(waypoint: Waypoint): readonly Place[] {
    const { cellWidth, cellHeight, map } = this.#collisionMap;
    if (!this.#isNearBarrier(waypoint)) return NONE;
    // On a grid of diamonds or hexagons every wall is a piece, and waypoints already lead between those.
    const isOffGrid = ({ role, object }: Piece): boolean => role === 'solid' && !(map.grid.stagger && !object);
    const pieces = [...new Set(this.#gather((column, row) => this.#piecesAt(column, row)).flat())].filter(isOffGrid);
    if (pieces.length === 0) return NONE;
    const walls = this.#gather((column, row): Convex[] => {
      if ((this.#flagsAt(column, row) & WALL) === 0) return [];
      const [left, top] = [column * cellWidth, row * cellHeight];
      return [{ left, top, right: left + cellWidth, bottom: top + cellHeight, slants: [] }];
    });
    return gapsIn(this.#nav, waypoint, [...pieces, ...walls.flat()], (point) => this.floorsAt(point));
  }

  /** Whether any piece is near enough to bound a gap in a waypoint's cell. It leaves those squares chosen. */
  #isNearBarrier(waypoint: Waypoint): boolean {
    const { cellWidth, cellHeight, solids, wraps } = this.#collisionMap;
    this.#cover(waypoint, Math.max(cellWidth, cellHeight));
    const columns = this.#right + 1 - this.#left;
    const rows = this.#bottom + 1 - this.#top;
    if (wraps || columns > WINDOW || rows > WINDOW) return (this.#flags() & BARRIER) !== 0;
    return solids.wallsIn(this.#left, this.#top, columns, rows) < 0;
  }

  /** The heights from which to set the body down so that it finds every floor: the ground, and both ends of each solid. */
  #heightsUnder(point: Point): number[] {
    const collisionMap = this.#collisionMap;
    const endsOf = ({ bottom, top }: SolidSpan): number[] => [collisionMap.ground + bottom, collisionMap.ground + top];
    this.#cover(point, 0);
    const heights = this.#gather((anyColumn, anyRow) => {
      const [column, row] = [collisionMap.wrapColumn(anyColumn), collisionMap.wrapRow(anyRow)];
      collisionMap.readGround(column, row);
      const walls = this.#flagsAt(column, row) & WALL ? collisionMap.solids.spansAt(column, row).flatMap(endsOf) : [];
      const pieces = this.#piecesAt(column, row).flatMap((piece) => {
        collisionMap.readGroundOf(piece);
        return endsOf(piece.span);
      });
      return [...walls, ...pieces];
    });
    return [-Infinity, ...new Set(heights.flat().filter(Number.isFinite))];
  }

  /** Chooses the squares that are under the body at a point, or within a margin of it. */
  #cover({ x, y }: Point, margin: number): void {
    const { cellWidth, cellHeight } = this.#collisionMap;
    const across = Math.max(this.#nav.traveller.width / 2 + margin, 0);
    const down = Math.max(this.#nav.traveller.height / 2 + margin, 0);
    this.#left = Math.floor((x - across) / cellWidth) | 0;
    this.#top = Math.floor((y - down) / cellHeight) | 0;
    this.#right = Math.floor((x + across) / cellWidth) | 0;
    this.#bottom = Math.floor((y + down) / cellHeight) | 0;
  }

  #flags(): number {
    let flags = 0;
    for (let row = this.#top; row <= this.#bottom; row++) {
      for (let column = this.#left; column <= this.#right; column++) flags |= this.#flagsAt(column, row);
    }
    return flags;
  }

  #gather<Value>(read: (column: number, row: number) => Value): Value[] {
    const values: Value[] = [];
    for (let row = this.#top; row <= this.#bottom; row++) {
      for (let column = this.#left; column <= this.#right; column++) values.push(read(column, row));
    }
    return values;
  }

  #flagsAt(anyColumn: number, anyRow: number): number {
    const collisionMap = this.#collisionMap;
    const column = collisionMap.wrapColumn(anyColumn);
    const row = collisionMap.wrapRow(anyRow);
    const flags = collisionMap.solids.flagsAt(column, row);
    return collisionMap.wraps && this.#isUnderOverhang(column, row) ? flags | BARRIER : flags;
  }

  /** Whether something that sticks out of the far side of a wrapping map may come in over a square. */
  #isUnderOverhang(column: number, row: number): boolean {
    const { reach, map } = this.#collisionMap;
    const { columns, rows } = map.bounds;
    const isAcross = column + columns < reach.column + reach.columns || column - columns >= reach.column;
    return isAcross || row + rows < reach.row + reach.rows || row - rows >= reach.row;
  }

  #piecesAt(column: number, row: number): readonly Piece[] {
    const collisionMap = this.#collisionMap;
    return collisionMap.solids.piecesAt(collisionMap.wrapColumn(column), collisionMap.wrapRow(row));
  }
}
