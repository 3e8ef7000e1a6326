import { whole } from '../arguments.js';
import { CELL_LIMIT, CellChunks, type CellRect, enclose } from './cell-chunks.js';
import { MAX_TILE_ID, flipsOf, idOf, packCell } from './flips.js';
import { BaseLayer, type LayerSettings } from './layer.js';

/** A rectangle of cells, row by row, each a tile id with its flips in the top four bits, as Tiled stores them. */
export interface CellPatch extends CellRect {
  readonly cells: Uint32Array;
}

export interface TileLayerOptions extends Partial<LayerSettings> {
  /** The layer's first content. It is copied. */
  readonly patches?: Iterable<CellPatch>;
}

/** What a layer needs from the map that holds it. */
export interface LayerOwner {
  /** Where cells may be set. */
  readonly editable: CellRect;
  edited(layer: TileLayer, column: number, row: number): void;
}

const ANYWHERE: CellRect = { column: -CELL_LIMIT, row: -CELL_LIMIT, columns: 2 * CELL_LIMIT, rows: 2 * CELL_LIMIT };
const owners = new WeakMap<TileLayer, LayerOwner>();

/** Makes a layer report its edits. Without `editable`, cells may be set anywhere. */
export function adoptLayer(layer: TileLayer, edited: LayerOwner['edited'], editable = ANYWHERE): void {
  owners.set(layer, { editable, edited });
}

/** A grid of tile ids. */
export class TileLayer extends BaseLayer {
  readonly kind = 'tiles';
  readonly #cells = new CellChunks();
  #extent: CellRect = { column: 0, row: 0, columns: 0, rows: 0 };

  constructor(options: TileLayerOptions = {}) {
    super(options);
    for (const { cells, column, row, columns, rows } of options.patches ?? []) {
      const rect = { column, row, columns, rows };
      whole("A patch's column", column, -CELL_LIMIT, CELL_LIMIT - columns);
      whole("A patch's row", row, -CELL_LIMIT, CELL_LIMIT - rows);
      whole("A patch's number of cells", cells.length, columns * rows, columns * rows);
      this.#cells.write(rect, cells);
      this.#extent = enclose(this.#extent, rect);
    }
  }

  /** A rectangle that holds every tile of the layer. */
  get extent(): CellRect {
    return this.#extent;
  }

  /** The id of the tile in a cell, without its flips. 0 for an empty cell or one outside the map. */
  get(column: number, row: number): number {
    return idOf(this.#cells.get(column, row));
  }

  /** The cell's `Flip` bits. */
  flipsAt(column: number, row: number): number {
    return flipsOf(this.#cells.get(column, row));
  }

  /** Puts a tile in a cell, or empties it with 0. Collisions and views follow by themselves. */
  set(column: number, row: number, id: number, flips = 0): void {
    const owner = owners.get(this);
    const area = owner?.editable ?? ANYWHERE;
    whole('column', column, area.column, area.column + area.columns - 1);
    whole('row', row, area.row, area.row + area.rows - 1);
    const cell = packCell(whole('A tile id', id, 0, MAX_TILE_ID), whole('flips', flips, 0, 15));
    if (cell === this.#cells.get(column, row)) return;
    this.#cells.set(column, row, cell);
    this.#extent = enclose(this.#extent, { column, row, columns: 1, rows: 1 });
    owner?.edited(this, column, row);
  }

  /** Visits the tiles in a rectangle, in no promised order. Empty areas are skipped whole. */
  forEachTile(rect: CellRect, visit: (column: number, row: number, id: number, flips: number) => void): void {
    this.#cells.forEach(rect, (cell, column, row) => visit(column, row, idOf(cell), flipsOf(cell)));
  }

  /** Each combination of id and flips that some cell holds, found by reading the whole layer. */
  tilesInUse(): { id: number; flips: number }[] {
    return Array.from(this.#cells.distinct(), (cell) => ({ id: idOf(cell), flips: flipsOf(cell) }));
  }
}
