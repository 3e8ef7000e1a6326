import { HAS_HEIGHT } from '../checks/optional-parts.js';
import { geometryOf } from '../geometry/geometry.js';
import { type Piece, WALL } from '../geometry/solids/piece.js';
import type { SolidSpan } from '../geometry/solids/solid-span.js';
import { Solids } from '../geometry/solids/solids.js';
import { isDoor } from '../geometry/structure.js';
import type { CellRect } from '../map/cell-rect.js';
import type { Elevation } from '../map/elevation.js';
import { type MapStream, streamOf } from '../map/map-stream.js';
import { finestDetail } from '../map/shape-traits.js';
import { cellKey } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import { wrapInto } from '../maths/rect.js';
import { Area } from './area.js';
import { type Axis, SKIN } from './axis.js';
import { Band } from './band.js';
import { type Climber, HeightField } from './height-field.js';

export const EDGES = ['solid', 'open', 'wrap'] as const;

/**
 * What lies beyond the map's bounds: a wall, empty space, or the map's other side.
 *
 * With `'wrap'`, an actor's `x` and `y` stay within the map, and walls and actors block across the seam. A staggered or
 * hexagonal map then needs an even number of its staggered rows or columns. Beyond `'open'` edges the ground is at 0.
 *
 * A `'solid'` edge is straight. On a staggered or hexagonal map the notches between it and the outer cells are open
 * ground, so a body that fits them, up to half a tile on a staggered map, can pass along the edge between cells that
 * are not neighbours. Draw a wall round such a map.
 */
export type Edges = (typeof EDGES)[number];

/** In pixels: more than welding leaves of an error between neighbours, and less than a step that is drawn on purpose. */
const HIGHEST_LIP = 0.75;

/** The solids of a map, and what its edges do. Call `sync` before reading a field: an infinite map grows with edits. */
export class CollisionMap {
  readonly map: TileMap;
  /** Only for a streamed map. */
  readonly stream: MapStream | undefined;
  readonly solids: Solids;
  readonly elevation: Elevation;
  readonly heightField: HeightField;
  readonly edges: Edges;
  readonly cellWidth: number = 0;
  readonly cellHeight: number = 0;
  /** The most by which a solid may stick out of its neighbour and stop nothing, in world pixels. */
  readonly lip: number = 0;

  /** An infinite map with nothing drawn has no other side to wrap to. */
  wraps = false;
  /** Where the edges are, in pixels. */
  readonly bounds = new Area();
  /** The squares that can hold anything, and the pixels that they cover. */
  reach: CellRect;
  readonly extent = new Area();
  /** The world's doors that may be open, by the keys of their cells. */
  doors: ReadonlyMap<number, { readonly isOpen: boolean }> = new Map();
  /** Set while a query that takes every door for open reads the map. */
  ignoresDoors = false;
  /** Whether actors can leave the ground, and pass over what has a stated height. */
  readonly hasHeight: boolean;
  /** The heights of the box that is reading the map, which sets this. Solids at other heights are not there for it. */
  band = new Band();
  /** The results of `readGround` and `measureWall`. They are fields because V8 allocates to return a non-integer. */
  ground = 0;
  wallTop = 0;

  constructor(map: TileMap, edges: Edges, hasHeight: boolean) {
    this.hasHeight = hasHeight;
    this.map = map;
    this.stream = streamOf(map);
    this.solids = Solids.of(map);
    this.elevation = map.elevation;
    this.heightField = new HeightField(this);
    this.edges = edges;
    this.cellWidth = map.grid.cellWidth;
    this.cellHeight = map.grid.cellHeight;
    this.lip = HIGHEST_LIP * finestDetail(map);
    this.reach = this.solids.reach;
    this.#measure();
  }

  sync(): void {
    if (this.reach === this.solids.reach) return;
    this.reach = this.solids.reach;
    this.#measure();
  }

  /** The map's left or top, in pixels. */
  startOf(axis: Axis): number {
    return axis.horizontal ? this.bounds.left : this.bounds.top;
  }

  /** The map's right or bottom, in pixels. */
  endOf(axis: Axis): number {
    return axis.horizontal ? this.bounds.right : this.bounds.bottom;
  }

  /** The map's width or height, in pixels. */
  lengthOf(axis: Axis): number {
    return this.endOf(axis) - this.startOf(axis);
  }

  /** Tells the axes which lines are worth reading. */
  bound(x: Axis, y: Axis): void {
    const { column, row, columns, rows } = this.reach;
    const beyond = this.wraps ? Infinity : 0;
    x.leastLine = column - beyond;
    x.mostLine = column + columns - 1 + beyond;
    y.leastLine = row - beyond;
    y.mostLine = row + rows - 1 + beyond;
  }

  /** Brings a point onto a wrapping map. */
  wrap(point: { x: number; y: number }): void {
    const { left, top, right, bottom } = this.bounds;
    if (point.x < left || point.x >= right) point.x = wrapInto(point.x, left, right - left);
    if (point.y < top || point.y >= bottom) point.y = wrapInto(point.y, top, bottom - top);
  }

  /** Brings the start of a move onto a wrapping map. */
  wrapStart(axis: Axis): void {
    if (axis.start >= this.startOf(axis) && axis.start < this.endOf(axis)) return;
    axis.start = wrapInto(axis.start, this.startOf(axis), this.lengthOf(axis));
  }

  wrapColumn(column: number): number {
    return this.wraps ? wrapInto(column, this.map.bounds.column, this.map.bounds.columns) : column;
  }

  wrapRow(row: number): number {
    return this.wraps ? wrapInto(row, this.map.bounds.row, this.map.bounds.rows) : row;
  }

  /** Makes `axis.delta` the shortest way that leads to the same place. */
  shorten(axis: Axis): void {
    if (this.wraps) axis.delta -= Math.round(axis.delta / this.lengthOf(axis)) * this.lengthOf(axis);
  }

  /** Whether a square is solid from side to side, at the heights of `band`. */
  isWall(anyColumn: number, anyRow: number): boolean {
    const column = this.wrapColumn(anyColumn);
    const row = this.wrapRow(anyRow);
    if ((this.solids.flagsAt(column, row) & WALL) === 0) return false;
    return HAS_HEIGHT && this.readsSpans ? this.measureWall(column, row) : !this.isOpenDoor(column, row);
  }

  /** Whether a wall may be out of a box's way by its height. Read it after the flags of the squares in question. */
  get readsSpans(): boolean {
    return HAS_HEIGHT && (this.hasHeight || this.solids.hasRaisedWalls);
  }

  /** Whether a square has a wall in `band`. Sets `wallTop` to the highest top of those, or else to its ground. */
  measureWall(column: number, row: number): boolean {
    if (!HAS_HEIGHT) return true;
    const spans = this.solids.spansAt(column, row);
    let isWall = false;
    this.readGround(column, row);
    this.wallTop = this.ground;
    for (let index = 0; index < spans.length; index++) {
      const span = spans[index]!;
      if (!this.isInBand(span) || this.opens(span, column, row)) continue;
      this.wallTop = Math.max(this.wallTop, this.ground + span.top);
      isWall = true;
    }
    return isWall;
  }

  /** Call `readGround` first. Without height, a solid blocks however low it is, and raised floors are ignored. */
  isInBand({ bottom, top }: SolidSpan): boolean {
    const { band, ground } = this;
    if (!HAS_HEIGHT || !this.hasHeight) return bottom < band.head - SKIN && bottom < top;
    return ground + bottom < band.head - SKIN && ground + top > band.feet + SKIN;
  }

  /** The highest step over which a body's feet keep to the floor. It is limited for one that climbs anything. */
  footingStepOf({ stepHeight }: Climber): number {
    return Math.min(stepHeight, this.cellHeight / 2);
  }

  readGround(column: number, row: number): void {
    this.ground = this.elevation.isLevel || !this.hasHeight ? 0 : this.map.elevationAt(column, row);
  }

  readGroundOf({ cell, span }: Piece): void {
    const under = cell ?? span.anchor;
    if (under) this.readGround(under.column, under.row);
    else this.ground = 0;
  }

  isDoor(column: number, row: number): boolean {
    return isDoor(geometryOf(this.map).structureAt(column, row));
  }

  isOpenDoor(column: number, row: number): boolean {
    if (this.ignoresDoors) return this.isDoor(column, row);
    return this.doors.size > 0 && this.doors.get(cellKey(column, row))?.isOpen === true;
  }

  isOpened({ role, cell, span }: Piece): boolean {
    return role === 'solid' && cell !== undefined && this.opens(span, cell.column, cell.row);
  }

  /** An open door takes away the solids of every tile in its cell and on its storey, since authors lay doors over walls. */
  opens(span: SolidSpan, column: number, row: number): boolean {
    if (!this.isOpenDoor(column, row)) return false;
    const shapes = this.solids.shapesOf(this.solids.doorwayAt(column, row));
    for (let index = 0; index < shapes.length; index++) {
      if (span.bottom < shapes[index]!.top && span.top > shapes[index]!.bottom) return true;
    }
    return false;
  }

  /** Whether a piece is there for a box with the heights and the mask of `band`. It sets `ground` to the piece's. */
  isInWay(piece: Piece): boolean {
    if (HAS_HEIGHT) this.readGroundOf(piece);
    return this.band.heeds(piece.span) && this.isInBand(piece.span) && !this.isOpened(piece);
  }

  /** The square on `line` of this axis and `lane` of the other. */
  isWallAlong(axis: Axis, line: number, lane: number): boolean {
    return axis.horizontal ? this.isWall(line, lane) : this.isWall(lane, line);
  }

  /** Whether `line` lies beyond a solid edge. */
  isFencedOff(axis: Axis, line: number): boolean {
    const position = line * axis.cellSize;
    return this.edges === 'solid' && (position < this.startOf(axis) || position >= this.endOf(axis));
  }

  #measure(): void {
    const { bounds, grid } = this.map;
    this.wraps = this.edges === 'wrap' && bounds.columns > 0 && bounds.rows > 0;
    this.#coverSquares(this.extent, this.reach);
    // Staggered and hexagonal cells overhang their lattice. Edges enclose the overhang, but wrapped copies must
    // interlock.
    if (this.wraps) this.#coverSquares(this.bounds, bounds);
    else this.bounds.cover(grid.cellsToWorld(bounds));
  }

  #coverSquares(area: Area, { column, row, columns, rows }: CellRect): void {
    area.left = column * this.cellWidth;
    area.top = row * this.cellHeight;
    area.right = (column + columns) * this.cellWidth;
    area.bottom = (row + rows) * this.cellHeight;
  }
}
