import type { CellRect, TileLayer, TileMap } from '@tileprism/core';
import { intersect } from '@tileprism/core/internal';
import type { Piece } from '../art/cell-picture.js';
import { widen } from '../optics/rect.js';
import { cellsToEditor, cellsUnder, editorToWorld } from '../scene/cells.js';
import { tilesInDrawOrder } from '../scene/draw-order.js';
import { PAGE_CELLS } from '../scene/occupancy.js';
import { hasStandInFloor, surveyOf } from '../scene/survey.js';
import { type TileRole, hasRole } from '../scene/tile-roles.js';
import { DataTexture } from './data-texture.js';
import { EMPTY_SLOT, type GroundAtlas } from './ground-atlas.js';

const COATS_PER_TEXEL = 4;

export interface PageContents {
  readonly layers: readonly TileLayer[];
  readonly role: TileRole;
  /** The page's top-left cell. */
  readonly column: number;
  readonly row: number;
}

/** One coat of a page: what the tiles of a layer put on the cells so many columns and rows from their own. */
export interface Coat {
  readonly layer: TileLayer;
  readonly columnsAway: number;
  readonly rowsAway: number;
}

/**
 * Isometric art that reaches out of its diamond is finished by its neighbours, in this order, which is the editor's.
 * Nearly every cell has different neighbours, so each is a coat of its own, and the shader puts them together.
 */
const ISOMETRIC_COATS = [
  [1, 1],
  [1, 0],
  [0, 1],
  [0, 0],
  [0, -1],
  [-1, 0],
  [-1, -1],
] as const;
const OWN_CELL = [[0, 0]] as const;

function reachOf(map: TileMap, layer: TileLayer): readonly (readonly [columnsAway: number, rowsAway: number])[] {
  return map.grid.orientation === 'isometric' && surveyOf(map, layer).overhang > 0 ? ISOMETRIC_COATS : OWN_CELL;
}

/** A square of the map as a data texture: a texel holds a cell's slots in four coats, and further coats lie below. */
export class GroundPage {
  readonly coats: readonly Coat[];
  readonly cells: CellRect;
  readonly texture: DataTexture;
  readonly #role: TileRole;
  readonly #map: TileMap;
  readonly #atlas: GroundAtlas;
  readonly #slots: Uint16Array;

  constructor(map: TileMap, atlas: GroundAtlas, { layers, role, column, row }: PageContents) {
    this.coats = layers.flatMap((layer) =>
      reachOf(map, layer).map(([columnsAway, rowsAway]) => ({ layer, columnsAway, rowsAway })),
    );
    const height = PAGE_CELLS * Math.max(1, Math.ceil(this.coats.length / COATS_PER_TEXEL));
    this.cells = { column, row, columns: PAGE_CELLS, rows: PAGE_CELLS };
    this.#role = role;
    this.#map = map;
    this.#atlas = atlas;
    this.#slots = new Uint16Array(PAGE_CELLS * height * COATS_PER_TEXEL);
    this.texture = new DataTexture(this.#slots, PAGE_CELLS, height, { format: 'rgba16uint' });
    for (const coat of this.coats) this.#fill(coat, this.cells);
  }

  /** Whether an edit has given a layer art that needs more coats than the page has for it. */
  isOutgrownBy(layer: TileLayer): boolean {
    const coats = this.coats.filter((coat) => coat.layer === layer).length;
    return coats > 0 && coats < reachOf(this.#map, layer).length;
  }

  /** Follows an edit anywhere on the map. */
  refresh(layer: TileLayer, column: number, row: number): void {
    for (const coat of this.coats) {
      if (coat.layer !== layer) continue;
      const cell = { column: column + coat.columnsAway, row: row + coat.rowsAway, columns: 1, rows: 1 };
      this.#fill(coat, intersect(this.cells, this.#spills(layer) ? this.#withinReach(layer, cell) : cell));
    }
  }

  destroy(): void {
    this.texture.destroy();
  }

  #fill(coat: Coat, cells: CellRect): void {
    if (cells.columns === 0) return;
    const { layer, columnsAway, rowsAway } = coat;
    const index = this.coats.indexOf(coat);
    const firstRow = Math.floor(index / COATS_PER_TEXEL) * PAGE_CELLS - this.cells.row;
    const texelOf = (column: number, row: number): number => (firstRow + row) * PAGE_CELLS + column - this.cells.column;
    const write = (column: number, row: number, slot: number): void => {
      this.#slots[texelOf(column, row) * COATS_PER_TEXEL + (index % COATS_PER_TEXEL)] = slot;
    };

    const isFloor = this.#role !== 'overhead' && this.#role !== 'ceiling';
    const bare = isFloor && hasStandInFloor(this.#map, layer) ? this.#atlas.tile(0, 0) : EMPTY_SLOT;
    for (let row = cells.row; row < cells.row + cells.rows; row++) {
      for (let column = cells.column; column < cells.column + cells.columns; column++) write(column, row, bare);
    }
    if (this.#spills(layer)) {
      for (const { column, row, pieces } of this.#piecesOn(layer, cells))
        write(column, row, this.#atlas.collage(pieces));
    } else {
      const sources = { ...cells, column: cells.column - columnsAway, row: cells.row - rowsAway };
      layer.forEachTile(sources, (column, row, id, flips) => {
        if (!hasRole(this.#map, layer, id, this.#role)) return;
        write(column + columnsAway, row + rowsAway, this.#atlas.tile(id, flips, columnsAway, rowsAway));
      });
    }
    this.texture.changed(texelOf(cells.column, cells.row), (cells.rows - 1) * PAGE_CELLS + cells.columns);
  }

  /** Whether tiles that are not diamonds share cells. Each cell then gets a slot with all that falls on it. */
  #spills(layer: TileLayer): boolean {
    return this.#map.grid.orientation !== 'isometric' && !surveyOf(this.#map, layer).fitsGrid;
  }

  #withinReach(layer: TileLayer, cells: CellRect): CellRect {
    const map = this.#map;
    return cellsUnder(
      map,
      editorToWorld(map.grid, widen(cellsToEditor(map.grid, cells), surveyOf(map, layer).overhang)),
    );
  }

  #piecesOn(layer: TileLayer, cells: CellRect): Iterable<{ column: number; row: number; pieces: Piece[] }> {
    const covered = new Map<number, { column: number; row: number; pieces: Piece[] }>();
    for (const tile of tilesInDrawOrder(this.#map, layer, this.#withinReach(layer, cells))) {
      if (!hasRole(this.#map, layer, tile.id, this.#role)) continue;
      const under = intersect(cells, cellsUnder(this.#map, editorToWorld(this.#map.grid, tile)));
      for (let row = under.row; row < under.row + under.rows; row++) {
        for (let column = under.column; column < under.column + under.columns; column++) {
          const key = row * PAGE_CELLS + column;
          const cell = covered.get(key) ?? { column, row, pieces: [] };
          cell.pieces.push({
            id: tile.id,
            flips: tile.flips,
            columnsAway: column - tile.column,
            rowsAway: row - tile.row,
            stacked: tile.stacked,
          });
          covered.set(key, cell);
        }
      }
    }
    return covered.values();
  }
}
