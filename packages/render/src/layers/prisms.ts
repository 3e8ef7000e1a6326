// Solid objects rise as walls. They are cut along the grid, so that each part is meshed, hidden and picked with its cell.

import type { Point, Rect, TileMap } from '@tileprism/core';
import { type Convex, type SolidObject, cutOutline, geometryOf, isInside } from '@tileprism/core/internal';
import { ENDS, SIDES } from '../maths/box.js';
import { boundsOf } from '../maths/rect.js';
import { SparseGrid } from '../maths/sparse-grid.js';
import { around } from './cells.js';
import { isOfSolidObject } from './changes.js';
import { type LoadedLevels, trimmablePrisms } from './loaded-levels.js';
import { CHUNK_BITS, CHUNK_CELLS } from './occupancy.js';
import { isSlab, risingObjectsOf, risingPartsOf } from './rising-objects.js';

/** An upright face along the ground. Its left end is `from`, as seen from outside. */
export interface Wall {
  readonly from: Point;
  readonly to: Point;
}

/** The part of a solid object that lies in one cell. Points are in cells, from that cell's north-west corner. */
export interface Prism {
  readonly object: SolidObject;
  readonly span: SolidObject['span'];
  /** Convex polygons, clockwise. A polyline has none. */
  readonly tops: Point[][];
  readonly walls: Wall[];
}

/** What the solid objects build on one cell. Heights are above its ground. */
export interface CellPrisms {
  readonly prisms: Prism[];
  /** The height of the tallest. */
  height: number;
  /** The height of the tallest that fills the whole cell, as a block does, or 0. */
  filledHeight: number;
  /** The part of the cell that holds them all, in cells. */
  area: Rect;
}

/** In cells. Lengths below this come from rounding. */
const NOISE = 1e-6;
/** Clockwise. */
export const UNIT_SQUARE = [0, 1, 3, 2].map((bits) => ({ x: bits & 1, y: bits >> 1 }));
export const WHOLE_CELL = { x: 0, y: 0, width: 1, height: 1 };
/** In the order of `SIDES`. */
export const CELL_WALLS: readonly Wall[] = /* @__PURE__ */ SIDES.map((side) => {
  const { leftX, leftY, rightX, rightY } = ENDS[side];
  return { from: { x: leftX, y: leftY }, to: { x: rightX, y: rightY } };
});

const byMap = new WeakMap<TileMap, Prisms>();

/** The objects that rise from the ground to a level top. */
export function prismsOf(map: TileMap): Prisms {
  let prisms = byMap.get(map);
  if (prisms) return prisms;
  byMap.set(map, (prisms = new Prisms(map, (object) => !isSlab(object))));
  trimmablePrisms.set(map, prisms);
  return prisms;
}

/** Some of a map's solid objects, cut a chunk at a time when first read. The map's cells must be rectangles. */
export class Prisms {
  /** None has been taller. */
  tallest = 0;
  readonly #map: TileMap;
  readonly #chunks = new SparseGrid<(CellPrisms | undefined)[]>();
  readonly #pieces = new WeakMap<SolidObject, readonly Convex[]>();
  readonly #includes: (object: SolidObject) => boolean;

  constructor(map: TileMap, includes: (object: SolidObject) => boolean) {
    this.#map = map;
    this.#includes = includes;
    this.#measure(risingObjectsOf(map));
    // It lives exactly as long as the map, so it never needs to stop listening.
    geometryOf(map).changes.subscribe((change) => {
      if (!isOfSolidObject(change)) return;
      this.#chunks.deleteOver(around(change.cells, 1), CHUNK_BITS);
      if (change.isIn) this.#measure(risingPartsOf(map, change));
    });
  }

  at(column: number, row: number): CellPrisms | undefined {
    if (this.tallest === 0) return undefined;
    const x = column >> CHUNK_BITS;
    const y = row >> CHUNK_BITS;
    const cells = this.#chunks.get(x, y) ?? this.#cutChunk(x * CHUNK_CELLS, y * CHUNK_CELLS);
    return cells.length === 0 ? undefined : cells[(row - y * CHUNK_CELLS) * CHUNK_CELLS + column - x * CHUNK_CELLS];
  }

  letGo(levels: LoadedLevels): void {
    this.#chunks.deleteWhere(CHUNK_BITS, (cells) => levels.areFarFrom(cells));
  }

  #measure(objects: readonly SolidObject[]): void {
    for (const object of objects) if (this.#includes(object)) this.tallest = Math.max(this.tallest, object.span.top);
  }

  #cutChunk(column: number, row: number): (CellPrisms | undefined)[] {
    const { grid } = this.#map;
    const chunk = { column, row, columns: CHUNK_CELLS, rows: CHUNK_CELLS };
    const area = grid.cellsToWorld(chunk);
    const objects = risingObjectsOf(this.#map, chunk).filter(this.#includes);
    const cells = Array.from<CellPrisms | undefined>({ length: objects.length > 0 ? CHUNK_CELLS ** 2 : 0 });
    const inCells = ({ x, y }: Point): Point => ({ x: x / grid.cellWidth - column, y: y / grid.cellHeight - row });
    for (const object of objects) {
      const own = new Map<number, Prism>();
      const prismAt = (cell: number): Prism =>
        own.get(cell) ?? own.set(cell, { object, span: object.span, tops: [], walls: [] }).get(cell)!;
      if (!this.#pieces.has(object)) this.#pieces.set(object, cutOutline(object.outline));
      for (const piece of this.#pieces.get(object)!) {
        if (piece.right <= area.x || piece.left >= area.x + area.width) continue;
        if (piece.bottom <= area.y || piece.top >= area.y + area.height) continue;
        const polygon = cornersOfConvex(piece).map(inCells);
        for (const { cell, top } of cutTop(polygon)) prismAt(cell).tops.push(top);
      }
      const { points, closed } = object.outline;
      for (const { cell, wall } of cutWalls(points.map(inCells), closed)) prismAt(cell).walls.push(wall);
      for (const [cell, prism] of own) {
        const built = (cells[cell] ??= { prisms: [], height: 0, filledHeight: 0, area: WHOLE_CELL });
        built.prisms.push(prism);
        built.height = Math.max(built.height, prism.span.top);
        if (fillsCell(prism)) built.filledHeight = Math.max(built.filledHeight, prism.span.top);
      }
    }
    for (const built of cells) if (built) built.area = boundsOf(built.prisms.flatMap(cornersOfPrism));
    return this.#chunks.set(column >> CHUNK_BITS, row >> CHUNK_BITS, cells);
  }
}

export function hasStatedHeight({ span }: Prism): boolean {
  return span.isHeightStated;
}

export function fillsCell({ tops }: Prism): boolean {
  return tops.reduce((sum, top) => sum + areaOf(top), 0) > 1 - NOISE;
}

export function cornersOfPrism({ tops, walls }: Prism): Point[] {
  return [...tops.flat(), ...walls.flatMap(({ from, to }) => [from, to])];
}

function cornersOfConvex({ left, top, right, bottom, slants }: Convex): Point[] {
  const box = UNIT_SQUARE.map(({ x, y }) => ({ x: x ? right : left, y: y ? bottom : top }));
  return slants.reduce((polygon, { normalX, normalY, offset }) => clipPolygon(polygon, normalX, normalY, offset), box);
}

/** The parts of a convex polygon in each cell of a chunk. */
function* cutTop(polygon: readonly Point[]): Iterable<{ cell: number; top: Point[] }> {
  const { y: north, height } = boundsOf(polygon);
  for (let row = Math.max(Math.floor(north), 0); row < Math.min(north + height, CHUNK_CELLS); row++) {
    const strip = clipPolygon(clipPolygon(polygon, 0, -1, -row), 0, 1, row + 1);
    const { x: west, width } = boundsOf(strip);
    for (let column = Math.max(Math.floor(west), 0); column < Math.min(west + width, CHUNK_CELLS); column++) {
      const part = clipPolygon(clipPolygon(strip, -1, 0, -column), 1, 0, column + 1);
      const top = part.map(({ x, y }) => ({ x: x - column, y: y - row }));
      if (areaOf(top) > NOISE) yield { cell: row * CHUNK_CELLS + column, top };
    }
  }
}

/** The walls along an outline in each cell of a chunk. A line with nothing solid behind it has a wall on both sides. */
function* cutWalls(points: readonly Point[], closed: boolean): Iterable<{ cell: number; wall: Wall }> {
  for (let index = closed ? 0 : 1; index < points.length; index++) {
    for (const edge of splitAtCells(points.at(index - 1)!, points[index]!)) {
      for (const { from, to } of [edge, { from: edge.to, to: edge.from }]) {
        const step = NOISE / Math.hypot(to.x - from.x, to.y - from.y);
        const beside = (sign: number): Point => ({
          x: (from.x + to.x) / 2 - sign * step * (to.y - from.y),
          y: (from.y + to.y) / 2 + sign * step * (to.x - from.x),
        });
        if (closed && isInside(beside(1), points)) continue;
        const behind = beside(-1);
        const [column, row] = [Math.floor(behind.x), Math.floor(behind.y)];
        if (Math.min(column, row) < 0 || Math.max(column, row) >= CHUNK_CELLS) continue;
        const inCell = ({ x, y }: Point): Point => ({ x: x - column, y: y - row });
        yield { cell: row * CHUNK_CELLS + column, wall: { from: inCell(from), to: inCell(to) } };
      }
    }
  }
}

/** Cuts a line wherever it crosses the grid of a chunk. */
function splitAtCells(from: Point, to: Point): Wall[] {
  const misses = (axis: keyof Point): boolean =>
    Math.max(from[axis], to[axis]) < 0 || Math.min(from[axis], to[axis]) > CHUNK_CELLS;
  if (misses('x') || misses('y')) return [];
  const crossings = (axis: keyof Point): number[] =>
    Array.from({ length: CHUNK_CELLS + 1 }, (_, line) => (line - from[axis]) / (to[axis] - from[axis]));
  const shares = [0, 1, ...crossings('x'), ...crossings('y')].filter((share) => share >= 0 && share <= 1);
  const ends = shares.toSorted((a, b) => a - b).map((share) => between(from, to, share));
  return ends
    .slice(1)
    .map((end, index) => ({ from: ends[index]!, to: end }))
    .filter((part) => Math.hypot(part.to.x - part.from.x, part.to.y - part.from.y) > NOISE);
}

/** The part of a convex polygon where `x * normalX + y * normalY` is at most `offset`. */
function clipPolygon(polygon: readonly Point[], normalX: number, normalY: number, offset: number): Point[] {
  const depthOf = ({ x, y }: Point): number => offset - x * normalX - y * normalY;
  return polygon.flatMap((point, index) => {
    const next = polygon[(index + 1) % polygon.length]!;
    const [here, there] = [depthOf(point), depthOf(next)];
    return [...(here >= 0 ? [point] : []), ...(here * there < 0 ? [between(point, next, here / (here - there))] : [])];
  });
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function areaOf(polygon: readonly Point[]): number {
  return (
    polygon.reduce((sum, { x, y }, index) => sum + polygon.at(index - 1)!.x * y - polygon.at(index - 1)!.y * x, 0) / 2
  );
}
