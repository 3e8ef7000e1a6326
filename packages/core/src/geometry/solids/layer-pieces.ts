import { type CellRect, forEachCell, intersect } from '../../map/cell-rect.js';
import { type TileLayer, cellKey } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Point } from '../../maths/rect.js';
import type { Traits } from '../../map/traits.js';
import { type Bounds, meets } from '../polygons/convex.js';
import { squaresMeeting } from './lattice.js';
import { type Piece, createPiece } from './piece.js';
import type { SolidSpan } from './solid-span.js';
import type { Sketch } from './square-table.js';
import { type TileCollider, TileColliders } from './tile-colliders.js';

/** The walls and pieces of one tile layer. A cell's pieces are made when first asked for, and kept until it is edited. */
export class LayerPieces {
  readonly #map: TileMap;
  readonly #layer: TileLayer;
  readonly #colliders: TileColliders;
  readonly #byCell = new Map<number, readonly Piece[]>();

  /** @param mayHaveShapes Shapes can stick out of their cell. Learning how far takes a reading of the whole layer. */
  constructor(map: TileMap, layer: TileLayer, mayHaveShapes: boolean) {
    this.#map = map;
    this.#layer = layer;
    this.#colliders = new TileColliders(map, layer);
    if (!mayHaveShapes) return;
    for (const { id, flips } of layer.tilesInUse()) this.#colliders.of(id, flips);
    for (const tile of layer.stackedTiles()) this.#colliders.ofStacked(tile);
  }

  /** Holds every square that the layer puts anything in. */
  get reach(): CellRect {
    const { extent } = this.#layer;
    return extent.columns === 0 || extent.rows === 0 ? extent : this.#reachOf(extent);
  }

  /** The same as small rectangles, however far apart the tiles are. */
  areasInUse(): CellRect[] {
    return this.#layer.areasInUse().map((cells) => this.#reachOf(cells));
  }

  /** How far the layer's offset moves its collisions, in world pixels. */
  get shift(): Point {
    return this.#colliders.shift;
  }

  isDoor(column: number, row: number): boolean {
    return this.doorsAt(column, row).length > 0;
  }

  /** The traits of the doors among a cell's tiles. */
  doorsAt(column: number, row: number): Traits[] {
    const layer = this.#layer;
    const ids = [layer.get(column, row), ...layer.stackAt(column, row).map(({ id }) => id)];
    return ids.map((id) => this.#map.traitsOfTile(layer, id)).filter(({ form }) => form === 'door');
  }

  isWall(column: number, row: number): boolean {
    return this.wallsAt(column, row).length > 0;
  }

  /** The spans of the solids that fill a square. */
  wallsAt(column: number, row: number): readonly SolidSpan[] {
    return this.#colliderAt(column, row).walls;
  }

  sketch(squares: CellRect, sketch: Sketch): void {
    this.#layer.forEachTile(this.#cellsReaching(squares), (column, row, id, flips) => {
      const { walls, parts, spread } = this.#colliders.at(column, row, id, flips);
      if (walls.length > 0) sketch.wall(column, row, walls);
      if (parts.length === 0) return;
      sketch.pieces({
        column: column + spread.column,
        row: row + spread.row,
        columns: spread.columns,
        rows: spread.rows,
      });
    });
  }

  /** Adds the pieces that overlap or touch an area to `found`. */
  collect(area: Bounds, found: Piece[]): void {
    const cells = this.#cellsReaching(squaresMeeting(this.#map.grid, area));
    this.#layer.forEachTile(cells, (column, row, id, flips) => {
      const collider = this.#colliders.at(column, row, id, flips);
      if (collider.parts.length === 0) return;
      let pieces = this.#byCell.get(cellKey(column, row));
      if (!pieces) this.#byCell.set(cellKey(column, row), (pieces = this.#place(collider, column, row)));
      for (const piece of pieces) if (meets(piece, area)) found.push(piece);
    });
  }

  /** The pieces that a cell's own tiles make. */
  piecesOf(column: number, row: number): Piece[] {
    return this.#place(this.#colliderAt(column, row), column, row);
  }

  /** Takes note of an edit, and gives the pieces that went and those that came. */
  refresh(column: number, row: number): readonly Piece[] {
    const gone = this.#byCell.get(cellKey(column, row)) ?? [];
    this.#byCell.delete(cellKey(column, row));
    return [...gone, ...this.piecesOf(column, row)];
  }

  /** The same for any cells of a rectangle. It gives the squares that their tiles reached or reach. */
  refreshArea(cells: CellRect, mayHaveShapes: boolean): CellRect {
    if (this.#byCell.size > 0) forEachCell(cells, (column, row) => this.#byCell.delete(cellKey(column, row)));
    if (mayHaveShapes)
      this.#layer.forEachTile(cells, (column, row, id, flips) => this.#colliders.at(column, row, id, flips));
    return this.#reachOf(cells);
  }

  #reachOf(cells: CellRect): CellRect {
    const { column, row, columns, rows } = this.#colliders.spread;
    return {
      column: cells.column + column,
      row: cells.row + row,
      columns: cells.columns + columns - 1,
      rows: cells.rows + rows - 1,
    };
  }

  #colliderAt(column: number, row: number): TileCollider {
    return this.#colliders.at(column, row, this.#layer.get(column, row), this.#layer.flipsAt(column, row));
  }

  #cellsReaching({ column, row, columns, rows }: CellRect): CellRect {
    const { spread } = this.#colliders;
    const [across, down] = [spread.columns - 1, spread.rows - 1];
    return intersect(this.#layer.extent, {
      column: column - spread.column - across,
      row: row - spread.row - down,
      columns: columns + across,
      rows: rows + down,
    });
  }

  #place({ parts }: TileCollider, column: number, row: number): Piece[] {
    if (parts.length === 0) return [];
    const { grid } = this.#map;
    const cell = Object.freeze({ column, row });
    const { x, y } = grid.cellsToWorld({ column, row, columns: 1, rows: 1 });
    // With cells of a fractional size, a sum would miss the next cell's side by a rounding error.
    const worldX = (local: number): number =>
      !grid.stagger && local === grid.cellWidth ? (column + 1) * local : x + local;
    const worldY = (local: number): number =>
      !grid.stagger && local === grid.cellHeight ? (row + 1) * local : y + local;
    return parts.map(({ role, left, top, right, bottom, slants, span, run }) =>
      createPiece({
        role,
        left: worldX(left),
        top: worldY(top),
        right: worldX(right),
        bottom: worldY(bottom),
        slants: slants.map(({ normalX, normalY, offset }) => ({
          normalX,
          normalY,
          offset: offset + (x * normalX + y * normalY),
        })),
        cell,
        span,
        run: run && { start: run.start + (span.ramp!.horizontal ? x : y), length: run.length },
      }),
    );
  }
}
