import { geometryOf } from '../geometry/geometry.js';
import { type SolidObject, solidObjectsIn } from '../geometry/solids/solid-objects.js';
import type { Span, Structure } from '../geometry/structure.js';
import { CHUNK_SIZE } from '../map/cell-chunks.js';
import { type CellRect, intersect } from '../map/cell-rect.js';
import { streamOf } from '../map/map-stream.js';
import { type Outline, isInside } from '../map/outline.js';
import type { TileLayer } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import { tileOf } from '../map/trait-sources.js';
import type { Point, Rect } from '../maths/rect.js';
import { isSeeThrough } from './see-through.js';
import { BLOCK, CLOSED, type ChunkDoor, Plane, type WallChunk } from './wall-chunk.js';

/** Where a cell is sampled: next to its middle, so that no outline that an author draws runs exactly through there. */
const MIDDLE: Point = { x: 0.500_013_7, y: 0.500_029_3 };

/** What a tile is to sight. A mark stands for whatever art is in its cell, and `nothing` is never that art. */
type TileRole = 'wall' | 'markedWall' | 'clear' | 'art' | 'nothing';

/** Finds what stops sight at one height. Solid objects are snapped to the grid. */
export class WallReader {
  readonly #map: TileMap;
  readonly #eye: number;
  readonly #roles = new Map<TileLayer, Map<number, TileRole>>();

  /** @param eye In world pixels above the ground. */
  constructor(map: TileMap, eye: number) {
    this.#map = map;
    this.#eye = eye;
  }

  /** Adds to a chunk the walls of the 32 × 32 cells that begin at this one, and returns their doors. */
  read(chunk: WallChunk, column: number, row: number): Omit<ChunkDoor, 'planes'>[] {
    const map = this.#map;
    const doors: Omit<ChunkDoor, 'planes'>[] = [];
    const geometry = geometryOf(map);
    const square = { column, row, columns: CHUNK_SIZE, rows: CHUNK_SIZE };
    forEachCell(intersect(square, map.bounds), (x, y) => {
      const structure = geometry.structureAt(x, y);
      if (this.#hasBlock(structure) && this.#isOpaque(x, y)) chunk.set(BLOCK, x - column, y - row);
      else if (this.#hasDoor(structure)) doors.push({ column: x, row: y, across: x - column, down: y - row });
    });
    for (const level of streamOf(map)?.absentAreasIn(square) ?? []) {
      forEachCell(intersect(level, square), (x, y) => chunk.set(CLOSED, x - column, y - row));
    }

    const withMargin = { column: column - 1, row: row - 1, columns: CHUNK_SIZE + 2, rows: CHUNK_SIZE + 2 };
    for (const solid of this.objectsIn(map.grid.cellsToWorld(withMargin))) {
      chunk.hasObjects = true;
      if (solid.outline.closed) this.#fill(chunk, square, solid);
      this.#trace(chunk, square, solid, true);
      this.#trace(chunk, square, solid, false);
    }
    return doors;
  }

  /** The solid objects that stop sight and touch an area of the world. */
  objectsIn(area: Rect): SolidObject[] {
    const map = this.#map;
    return solidObjectsIn(map, area).filter(({ isWall, ramp, span, object }) => {
      const { layer } = span;
      if (!isWall || ramp || layer.kind !== 'objects' || !this.#crossesEye(span)) return false;
      if (geometryOf(map).structureOfObject(layer, object).panel) return false;
      return !isSeeThrough(map, { layer, object, tile: tileOf(map, object) });
    });
  }

  /** As in collisions, a wall with no stated height is as tall as the sky. */
  #crossesEye({ bottom, top, isHeightStated }: Span): boolean {
    const isLow = top - bottom <= this.#map.grid.cellHeight / 2;
    return bottom <= this.#eye && (!isHeightStated || (top > this.#eye && !isLow));
  }

  #hasBlock({ spans, storeys }: Structure): boolean {
    for (const span of spans) if (this.#crossesEye(span)) return true;
    for (const storey of storeys) if (this.#hasBlock(storey)) return true;
    return false;
  }

  #hasDoor({ panel, storeys }: Structure): boolean {
    for (const storey of storeys) if (this.#hasDoor(storey)) return true;
    return panel !== undefined && panel.isDoor && this.#crossesEye(panel);
  }

  #isOpaque(column: number, row: number): boolean {
    let isMarked = false;
    for (const layer of this.#map.tileLayers) {
      const stack = layer.stackAt(column, row);
      const role = this.#roleOf(layer, layer.get(column, row));
      if (role === 'wall' || stack.some(({ id }) => this.#roleOf(layer, id) === 'wall')) return true;
      isMarked ||= role === 'markedWall' || stack.some(({ id }) => this.#roleOf(layer, id) === 'markedWall');
    }
    return isMarked && !this.#showsClear(column, row);
  }

  /** Whether a cell's topmost art, of that which is not over the actors, is seen through. */
  #showsClear(column: number, row: number): boolean {
    const layers = this.#map.tileLayers;
    for (let index = layers.length - 1; index >= 0; index--) {
      const role = this.#roleOf(layers[index]!, layers[index]!.get(column, row));
      if (role !== 'nothing' && role !== 'markedWall') return role === 'clear';
    }
    return false;
  }

  #roleOf(layer: TileLayer, id: number): TileRole {
    if (id === 0) return 'nothing';
    let roles = this.#roles.get(layer);
    if (!roles) this.#roles.set(layer, (roles = new Map()));
    let role = roles.get(id);
    if (!role) roles.set(id, (role = this.#findRole(layer, id)));
    return role;
  }

  #findRole(layer: TileLayer, id: number): TileRole {
    const map = this.#map;
    const { mark, overhead } = map.traitsOfTile(layer, id);
    const isClear = isSeeThrough(map, { layer, tile: map.tile(id) });
    if (!isClear && this.#hasBlock(geometryOf(map).structureOfTile(layer, id))) return mark ? 'markedWall' : 'wall';
    if (mark || overhead) return 'nothing';
    return isClear ? 'clear' : 'art';
  }

  /** An object with no picture stands for the art under it, as a mark does. */
  #hides({ object, span }: SolidObject, column: number, row: number): boolean {
    return object.shape.kind === 'tile' || span.isHeightStated || !this.#showsClear(column, row);
  }

  /** Makes a block of each cell whose middle is in an object. */
  #fill(chunk: WallChunk, square: CellRect, solid: SolidObject): void {
    const { grid } = this.#map;
    const { left, top, right, bottom, outline } = solid;
    const cells = intersect(square, grid.worldToCells({ x: left, y: top, width: right - left, height: bottom - top }));
    forEachCell(cells, (column, row) => {
      const middle = { x: (column + MIDDLE.x) * grid.cellWidth, y: (row + MIDDLE.y) * grid.cellHeight };
      if (isInside(middle, outline.points) && this.#hides(solid, column, row))
        chunk.set(BLOCK, column - square.column, row - square.row);
    });
  }

  /** Puts a thin wall between each two neighbours whose middles an object's outline parts: in rows, or else in columns. */
  #trace(chunk: WallChunk, square: CellRect, solid: SolidObject, isInRows: boolean): void {
    const { cellWidth, cellHeight } = this.#map.grid;
    // The middles lie at whole numbers, on lines that are those rows or columns.
    const toLines = ({ x, y }: Point): [line: number, place: number] => {
      const across = x / cellWidth - MIDDLE.x - square.column;
      const down = y / cellHeight - MIDDLE.y - square.row;
      return isInRows ? [down, across] : [across, down];
    };
    forEachSide(solid.outline, (from, to) => {
      const [[fromLine, fromPlace], [toLine, toPlace]] = [toLines(from), toLines(to)];
      const end = Math.min(Math.max(fromLine, toLine), CHUNK_SIZE);
      for (let line = Math.max(Math.ceil(Math.min(fromLine, toLine)), 0); line < end; line++) {
        const place = Math.ceil(fromPlace + ((line - fromLine) * (toPlace - fromPlace)) / (toLine - fromLine));
        if (place < 0 || place > CHUNK_SIZE) continue;
        const [across, down] = isInRows ? [place, line] : [line, place];
        const [backAcross, backDown] = isInRows ? [place - 1, line] : [line, place - 1];
        const hides = (x: number, y: number): boolean => this.#hides(solid, square.column + x, square.row + y);
        if (!hides(across, down) || !hides(backAcross, backDown)) continue;
        chunk.set([isInRows ? Plane.eastwards : Plane.southwards], across, down);
        chunk.set([isInRows ? Plane.westwards : Plane.northwards], backAcross, backDown);
      }
    });
  }
}

export function forEachSide({ points, closed }: Outline, visit: (from: Point, to: Point) => void): void {
  for (let index = closed ? 0 : 1; index < points.length; index++) visit(points.at(index - 1)!, points[index]!);
}

function forEachCell({ column, row, columns, rows }: CellRect, visit: (column: number, row: number) => void): void {
  for (let y = row; y < row + rows; y++) for (let x = column; x < column + columns; x++) visit(x, y);
}
