import { finite, notNegative, whole } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import { ANYWHERE, CELL_LIMIT, CellChunks } from './cell-chunks.js';
import { type CellRect, enclose, intersect } from './cell-rect.js';
import { MAX_TILE_ID, flipsOf, idOf, packCell } from './flips.js';
import { BaseLayer, LAYER_SETTINGS, type LayerSettings } from './layer.js';
import { streamOf } from './map-stream.js';
import type { StackedTile, StackedTileOptions } from './stack.js';
import type { TileMap } from './tile-map.js';

/** A rectangle of cells, row by row, each a tile id with its flips in the top four bits, as Tiled stores them. */
export interface CellPatch extends CellRect {
  /** One number for each cell. */
  readonly cells: Uint32Array;
}

/** What a {@link TileLayer} is made with. */
export interface TileLayerOptions extends Partial<LayerSettings> {
  /** The layer's first content. It is copied. */
  readonly patches?: Iterable<CellPatch>;
  /** They replace what the patches have in their cells. */
  readonly stacked?: Iterable<StackedTileOptions>;
}

const checkOptions = /* @__PURE__ */ optionCheck<TileLayerOptions>({ ...LAYER_SETTINGS, patches: true, stacked: true });

const checkStacked = /* @__PURE__ */ optionCheck<StackedTileOptions>(
  { column: true, row: true, id: true, flips: true, offset: true, opacity: true, order: true },
  ['columns', 'rows'],
);

/** What a layer needs from the map that holds it. */
export interface LayerOwner {
  readonly map: TileMap;
  /** Where cells may be set. */
  readonly editable: CellRect;
  willEdit(column: number, row: number, cell: number, stack: readonly StackedTile[] | undefined): void;
  edited(layer: TileLayer, column: number, row: number): void;
}

const NO_STACK: readonly StackedTile[] = [];
const owners = new WeakMap<TileLayer, LayerOwner>();

/** Makes a layer report its edits. */
export function adoptLayer(layer: TileLayer, owner: LayerOwner): void {
  owners.set(layer, owner);
}

/** The map that has a layer, or once had it. */
export function mapOfLayer(layer: TileLayer): TileMap | undefined {
  return owners.get(layer)?.map;
}

/** An edit that can also leave a stack. `cell` is the top tile with its flips. */
export let fillCell: (
  layer: TileLayer,
  column: number,
  row: number,
  cell: number,
  stack: readonly StackedTile[] | undefined,
) => void;

/** Gives a rectangle of a layer what another layer has there, and tells nobody. */
export let copyArea: (layer: TileLayer, rect: CellRect, source: TileLayer) => void;

/** Cuts a layer's extent down to a rectangle that holds all its tiles. */
export let trimExtent: (layer: TileLayer, rect: CellRect) => void;

/** The squares of `areasInUse`, in the order that gives a copy of the layer the same order of `tilesInUse`. */
export let areasAsWritten: (layer: TileLayer) => CellRect[];

/**
 * A grid of tile ids. Get one with `map.layer(name)`.
 *
 * @example
 * const walls = map.layer('Walls');
 * walls.set(5, 7, walls.get(4, 7), Flip.horizontal);
 */
export class TileLayer extends BaseLayer {
  static {
    fillCell = (layer, column, row, cell, stack) => layer.#fill(column, row, cell, stack);
    copyArea = (layer, rect, source) => layer.#copyArea(rect, source);
    areasAsWritten = (layer) => layer.#cells.squaresAsWritten();
    trimExtent = (layer, rect) => void (layer.#extent = intersect(layer.#extent, rect));
  }

  /** Tells it from the other kinds of layer. */
  readonly kind = 'tiles';
  readonly #cells = new CellChunks();
  /** A stack never changes, so histories can share it. An edit gives its cell another. */
  readonly #stacks: Map<number, readonly StackedTile[]>;
  #extent: CellRect = { column: 0, row: 0, columns: 0, rows: 0 };

  constructor(options: TileLayerOptions = {}) {
    super(checkOptions("A tile layer's options", options));
    for (const { cells, column, row, columns, rows } of options.patches ?? []) {
      const rect = { column, row, columns, rows };
      whole("A patch's column", column, -CELL_LIMIT, CELL_LIMIT - columns);
      whole("A patch's row", row, -CELL_LIMIT, CELL_LIMIT - rows);
      whole("A patch's number of cells", cells.length, columns * rows, columns * rows);
      this.#cells.write(rect, cells);
      this.#extent = enclose(this.#extent, rect);
    }
    const stacks = new Map<number, StackedTile[]>();
    let order = -1;
    for (const tile of options.stacked ?? []) {
      order = checkStacked('A stacked tile', tile).order ?? order + 1;
      this.#stack(tile, finite("A stacked tile's order", order), stacks);
    }
    this.#stacks = stacks;
  }

  /** A rectangle that holds every tile of the layer. */
  get extent(): CellRect {
    return this.#extent;
  }

  /** The id of the tile in a cell, without its flips: the top one of a stack. 0 for an empty cell or one off the map. */
  get(column: number, row: number): number {
    return idOf(this.#cells.get(column, row));
  }

  /** The cell's `Flip` bits. */
  flipsAt(column: number, row: number): number {
    return flipsOf(this.#cells.get(column, row));
  }

  /** Whether any cell holds a stack. */
  get hasStacks(): boolean {
    return this.#stacks.size > 0;
  }

  /** All that a stacked cell holds, from the bottom up. It is empty for a plain cell. */
  stackAt(column: number, row: number): readonly StackedTile[] {
    return (this.hasStacks && this.#stacks.get(cellKey(column, row))) || NO_STACK;
  }

  /** Every stacked tile, in no promised order. */
  stackedTiles(): StackedTile[] {
    return [...this.#stacks.values()].flat();
  }

  /**
   * Replaces all that is in a cell with one tile, or empties it with 0. Collisions and views follow by themselves. A
   * finite map refuses a cell outside it, and an infinite one grows. On an LDtk IntGrid it changes the value alone:
   * {@link paintTerrain} runs the rules too.
   */
  set(column: number, row: number, id: number, flips = 0): void {
    const owner = owners.get(this);
    const area = owner?.editable ?? ANYWHERE;
    whole('column', column, area.column, area.column + area.columns - 1);
    whole('row', row, area.row, area.row + area.rows - 1);
    const cell = packCell(whole('A tile id', id, 0, MAX_TILE_ID), whole('flips', flips, 0, 15));
    const stream = owner && streamOf(owner.map);
    const layer = stream?.layerFor(this, column, row) ?? this;
    const isSame = cell === layer.#cells.get(column, row) && layer.stackAt(column, row).length === 0;
    if (isSame) stream?.noteUnchanged(layer, column, row);
    else layer.#fill(column, row, cell, undefined);
  }

  /** Visits each cell's top tile in a rectangle, in no promised order. Empty areas are skipped whole. */
  forEachTile(rect: CellRect, visit: (column: number, row: number, id: number, flips: number) => void): void {
    this.#cells.forEach(rect, (cell, column, row) => visit(column, row, idOf(cell), flipsOf(cell)));
  }

  /** A copy of a rectangle of cells, with the top tile of each stack. */
  copyPatch({ column, row, columns, rows }: CellRect): CellPatch {
    const rect = { column, row, columns, rows };
    return { ...rect, cells: this.#cells.read(rect) };
  }

  /** Small rectangles that do not overlap and together hold every tile, however far apart the tiles are. */
  areasInUse(): CellRect[] {
    return this.#cells.squares();
  }

  /** Each combination of id and flips that some cell holds, found by reading the whole layer. */
  tilesInUse(): { id: number; flips: number }[] {
    const cells = this.#cells.distinct();
    for (const { id, flips } of this.stackedTiles()) cells.add(packCell(id, flips));
    return Array.from(cells, (cell) => ({ id: idOf(cell), flips: flipsOf(cell) }));
  }

  /** What `JSON.stringify` writes: the layer's settings, with its cells as `patches` and its stacks as `stacked`. */
  toJSON(): object {
    const patches = this.areasInUse().flatMap((area) => {
      const { cells, ...rect } = this.copyPatch(intersect(area, this.#extent));
      return cells.length > 0 ? { ...rect, cells: Array.from(cells) } : [];
    });
    return { ...Object.fromEntries(Object.entries(this)), patches, stacked: this.stackedTiles() };
  }

  #fill(column: number, row: number, cell: number, stack: readonly StackedTile[] | undefined): void {
    const owner = owners.get(this);
    owner?.willEdit(column, row, cell, stack);
    if (stack) this.#stacks.set(cellKey(column, row), stack);
    else if (this.hasStacks) this.#stacks.delete(cellKey(column, row));
    this.#cells.set(column, row, cell);
    this.#extent = enclose(this.#extent, { column, row, columns: 1, rows: 1 });
    owner?.edited(this, column, row);
  }

  #copyArea(rect: CellRect, source: TileLayer): void {
    if (this.hasStacks) this.forEachTile(rect, (column, row) => this.#stacks.delete(cellKey(column, row)));
    for (const [key, stack] of source.#stacks) this.#stacks.set(key, stack);
    this.#cells.write(rect, source.#cells.read(rect));
    if (source.areasInUse().length > 0) this.#extent = enclose(this.#extent, rect);
  }

  #stack(
    { column, row, id, flips = 0, offset = { x: 0, y: 0 }, opacity = 1 }: StackedTileOptions,
    order: number,
    stacks: Map<number, StackedTile[]>,
  ): void {
    whole("A stacked tile's column", column, -CELL_LIMIT, CELL_LIMIT - 1);
    whole("A stacked tile's row", row, -CELL_LIMIT, CELL_LIMIT - 1);
    finite("A stacked tile's offset", offset.x + offset.y);
    notNegative("A stacked tile's opacity", opacity);
    this.#cells.set(
      column,
      row,
      packCell(whole("A stacked tile's id", id, 1, MAX_TILE_ID), whole('flips', flips, 0, 15)),
    );
    this.#extent = enclose(this.#extent, { column, row, columns: 1, rows: 1 });
    const stack = stacks.get(cellKey(column, row)) ?? [];
    stack.push({ column, row, id, flips, offset, opacity, order });
    stacks.set(cellKey(column, row), stack);
  }
}

export function cellKey(column: number, row: number): number {
  return row * 2 * CELL_LIMIT + column;
}
