import type { Cell, CellRect, Point, TileMap } from '@tileprism/core';
import { type SolidObject, geometryOf, solidObjectsIn } from '@tileprism/core/internal';
import type { LoadedLevels } from '../layers/loaded-levels.js';
import { SparseGrid } from '../maths/sparse-grid.js';

/** Objects are indexed by squares of 2⁴ cells a side. */
const CHUNK_SHIFT = 4;
const CHUNK = 1 << CHUNK_SHIFT;

/** A solid object that stops light as a block does. All but its heights is measured in cells. */
export class WallObject {
  /** The x and y of each corner in turn. A closed outline ends with its first corner again. */
  readonly corners: Float64Array;
  readonly isClosed: boolean;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** In world pixels: from the ground to its underside, and from there to its top. */
  readonly base: number;
  readonly height: number;
  readonly anchor: Cell;
  /** The last search that found it, as it may lie in several chunks. */
  search = 0;

  constructor({ outline: { points, closed }, span, anchor, left, top, right, bottom }: SolidObject, { grid }: TileMap) {
    const { cellWidth, cellHeight } = grid;
    const path = closed ? [...points, points[0]!] : points;
    this.corners = Float64Array.from(path.flatMap(({ x, y }) => [x / cellWidth, y / cellHeight]));
    this.isClosed = closed;
    this.left = left / cellWidth;
    this.top = top / cellHeight;
    this.right = right / cellWidth;
    this.bottom = bottom / cellHeight;
    this.base = span.bottom;
    this.height = span.top - span.bottom;
    this.anchor = anchor;
  }

  /** By the even-odd rule. A polyline contains nothing. */
  contains({ x, y }: Point): boolean {
    if (!this.isClosed || x < this.left || x > this.right || y < this.top || y > this.bottom) return false;
    const { corners } = this;
    let isInside = false;
    for (let at = 2; at < corners.length; at += 2) {
      const fromY = corners[at - 1]!;
      const toY = corners[at + 1]!;
      if (fromY > y === toY > y) continue;
      if (x < corners[at - 2]! + ((corners[at]! - corners[at - 2]!) * (y - fromY)) / (toY - fromY))
        isInside = !isInside;
    }
    return isInside;
  }
}

/** Finds a map's wall objects. Once a place has been searched, searching it again allocates nothing. */
export class WallObjects {
  /** The result of the last search: as many of these as it returned. */
  readonly found: WallObject[] = [];
  readonly #map: TileMap;
  readonly #walls = new WeakMap<SolidObject, WallObject>();
  readonly #chunks = new SparseGrid<WallObject[]>();
  #search = 0;

  constructor(map: TileMap) {
    this.#map = map;
  }

  /** Fills `found` with those whose bounds touch a rectangle of cells, and returns their number. */
  search(column: number, row: number, columns: number, rows: number): number {
    const search = ++this.#search;
    let count = 0;
    for (let y = row >> CHUNK_SHIFT; y <= (row + rows) >> CHUNK_SHIFT; y++) {
      for (let x = column >> CHUNK_SHIFT; x <= (column + columns) >> CHUNK_SHIFT; x++) {
        const walls = this.#chunks.get(x, y) ?? this.#load(x, y);
        for (let index = 0; index < walls.length; index++) {
          const wall = walls[index]!;
          if (wall.search === search || wall.right < column || wall.bottom < row) continue;
          wall.search = search;
          if (wall.left <= column + columns && wall.top <= row + rows) this.found[count++] = wall;
        }
      }
    }
    return count;
  }

  /** Call it when the solid objects that touch some cells have changed. */
  forget(cells: CellRect): void {
    this.#chunks.deleteOver(cells, CHUNK_SHIFT);
  }

  letGo(levels: LoadedLevels): void {
    this.#chunks.deleteWhere(CHUNK_SHIFT, (cells) => levels.areFarFrom(cells));
  }

  #load(x: number, y: number): WallObject[] {
    const map = this.#map;
    const { cellWidth, cellHeight } = map.grid;
    const [width, height] = [CHUNK * cellWidth, CHUNK * cellHeight];
    const walls: WallObject[] = [];
    for (const solid of solidObjectsIn(map, { x: x * width, y: y * height, width, height })) {
      const { layer } = solid.span;
      // A fence lets light through, whether it is a tile or an object.
      const isPanel = layer.kind === 'objects' && geometryOf(map).structureOfObject(layer, solid.object).panel;
      if (!solid.isWall || isPanel || solid.ramp) continue;
      if (!this.#walls.has(solid)) this.#walls.set(solid, new WallObject(solid, map));
      walls.push(this.#walls.get(solid)!);
    }
    return this.#chunks.set(x, y, walls);
  }
}
