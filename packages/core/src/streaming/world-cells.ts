import { forEachChunkPart } from '../map/cell-chunks.js';
import { type CellRect, forEachCell } from '../map/cell-rect.js';
import { CellSet } from '../map/cell-set.js';
import { idOf, packCell } from '../map/flips.js';
import type { Cell } from '../map/grid.js';
import { layCells, layHeights } from '../map/original-content.js';
import { type StackedTile, isSameStack } from '../map/stack.js';
import type { TileLayer } from '../map/tile-layer.js';
import { type TileMap, editorOf } from '../map/tile-map.js';
import type { CellContent, LevelContent } from './level-content.js';
import type { LevelIndex } from './level-index.js';
import { type LevelSlot, isAbsent } from './level-slot.js';

const EMPTY: CellContent = { cell: 0, stack: [] };

export type EditedCell = Cell & CellContent;
export type EditedHeight = Cell & { readonly z: number };

/** Edits in the terms of the present map. */
export interface GroundEdits {
  readonly cells: ReadonlyMap<TileLayer, readonly EditedCell[]>;
  readonly heights: readonly EditedHeight[];
}

export const NO_EDITS: GroundEdits = { cells: new Map(), heights: [] };

/**
 * Fills a streamed map's cells and heights from the levels that are in, and knows which of them the game has edited.
 * A cell belongs to the last level that covers it. While that is not in, setting the cell is an edit whatever it held.
 */
export class WorldCells {
  readonly #map: TileMap;
  readonly #index: LevelIndex<LevelSlot>;
  readonly #edited = new Map<TileLayer, CellSet>();
  readonly #editedHeights = new CellSet();

  constructor(map: TileMap, index: LevelIndex<LevelSlot>) {
    this.#map = map;
    this.#index = index;
  }

  /** Call after the game has set a cell, or tried to. */
  noteCell(layer: TileLayer, column: number, row: number): void {
    const isAsFirst =
      !this.#isAway(column, row) && isSame(contentAt(layer, column, row), this.firstCellAt(layer, column, row));
    if (isAsFirst) this.#edited.get(layer)?.delete(column, row);
    else this.#editedOn(layer).add(column, row);
  }

  /** Call after heights have changed somewhere in a rectangle. */
  noteHeights(cells: CellRect): void {
    const contents = this.#contentsIn(cells);
    forEachCell(cells, (column, row) => {
      const isAsFirst = this.#map.elevationAt(column, row) === heightAmong(contents, column, row);
      if (!isAsFirst) this.#editedHeights.add(column, row);
      else if (!this.#isAway(column, row) && !this.#hasEditedTile(column, row)) this.#editedHeights.delete(column, row);
    });
  }

  /** Call when the game sets all the heights of a rectangle, even to what they seem to be already. */
  claimHeights(cells: CellRect): void {
    if (!this.#index.some(cells, isAbsent)) return;
    forEachCell(cells, (column, row) => this.#isAway(column, row) && this.#editedHeights.add(column, row));
  }

  firstCellAt(layer: TileLayer, column: number, row: number): CellContent {
    const contents = this.#contentsIn({ column, row, columns: 1, rows: 1 });
    return contents.reduce((under, content) => content.cellAt(layer, column, row) ?? under, EMPTY);
  }

  firstHeightAt(column: number, row: number): number {
    return heightAmong(this.#contentsIn({ column, row, columns: 1, rows: 1 }), column, row);
  }

  /** The levels that have edited cells or heights in the map. `undefined` stands for the space between levels. */
  editedLevels(): Set<LevelSlot | undefined> {
    const owners = new Set<LevelSlot | undefined>();
    for (const set of [...this.#edited.values(), this.#editedHeights]) {
      set.forEach((column, row) => owners.add(this.#index.at(column, row)));
    }
    return owners;
  }

  /** The edits that the map holds to a level, or without one, to the space between levels. */
  editsTo(slot: LevelSlot | undefined): GroundEdits {
    const cells = new Map<TileLayer, EditedCell[]>();
    for (const [layer, set] of this.#edited) {
      const own = this.#cellsOf(slot, set).map(({ column, row }) => ({
        column,
        row,
        ...contentAt(layer, column, row),
      }));
      if (own.length > 0) cells.set(layer, own);
    }
    const withHeight = ({ column, row }: Cell): EditedHeight => ({
      column,
      row,
      z: this.#map.elevationAt(column, row),
    });
    return { cells, heights: this.#cellsOf(slot, this.#editedHeights).map(withHeight) };
  }

  /**
   * Fills a level's cells afresh, after it has arrived or left.
   * @param gone The edits that the map held to it.
   * @param come Those that it gets instead.
   */
  refill(slot: LevelSlot, layers: Iterable<TileLayer>, gone: GroundEdits, come: GroundEdits): void {
    this.forget(gone);
    const contents = this.#contentsIn(slot.cells);
    for (const layer of new Set([...layers, ...gone.cells.keys(), ...come.cells.keys()])) {
      this.#refillLayer(layer, slot.cells, contents, come.cells.get(layer) ?? []);
    }
    const isLevel = this.#map.elevation.isLevel && contents.every(({ source }) => source.elevation.isLevel);
    const heights = this.heightsWith(come);
    if (!isLevel || heights.length > 0) this.#refillHeights(slot.cells, contents, heights);
  }

  /**
   * The edited heights, once the edited cells are in place. Replacing a tile that has an `elevation` moves the ground,
   * but while its level was out there was no telling that it had one.
   */
  heightsWith({ cells, heights }: GroundEdits): EditedHeight[] {
    const map = this.#map;
    const moved = [...cells].flatMap(([layer, edits]) => {
      const elevationOf = ({ cell }: CellContent): number | undefined => map.traitsOfTile(layer, idOf(cell)).elevation;
      return edits.filter(
        (edit) =>
          !this.#isAway(edit.column, edit.row) &&
          elevationOf(edit) !== elevationOf(this.firstCellAt(layer, edit.column, edit.row)),
      );
    });
    const { ground } = editorOf(map);
    const stated = moved.map(({ column, row }) => ({ column, row, z: ground.statedAt(column, row) || 0 }));
    return [...stated.filter(({ column, row, z }) => z !== this.firstHeightAt(column, row)), ...heights];
  }

  forget({ cells, heights }: GroundEdits): void {
    for (const [layer, edits] of cells)
      for (const { column, row } of edits) this.#edited.get(layer)?.delete(column, row);
    for (const { column, row } of heights) this.#editedHeights.delete(column, row);
  }

  /** Call after putting edits in place, some of which may have changed nothing. */
  note({ cells, heights }: GroundEdits): void {
    for (const [layer, edits] of cells) for (const { column, row } of edits) this.noteCell(layer, column, row);
    for (const { column, row } of heights) this.#editedHeights.add(column, row);
  }

  forgetLayer(layer: TileLayer): void {
    this.#edited.delete(layer);
  }

  #refillLayer(layer: TileLayer, rect: CellRect, contents: LevelContent[], edits: readonly EditedCell[]): void {
    const cells = new Uint32Array(rect.columns * rect.rows);
    const stacks = new Map<number, readonly StackedTile[]>();
    for (const content of contents) content.layTiles(layer, rect, cells, stacks);
    const edited = this.#editedOn(layer);
    // The edits that are left are those of levels that overlap this one.
    const staying = cellsIn(edited, rect).map(({ column, row }) => ({ column, row, ...contentAt(layer, column, row) }));
    for (const { column, row, cell, stack } of [...staying, ...edits]) {
      const index = (row - rect.row) * rect.columns + column - rect.column;
      cells[index] = cell;
      stacks.set(index, stack);
      edited.add(column, row);
    }
    layCells(this.#map, layer, { ...rect, cells }, [...stacks.values()].flat());
  }

  #refillHeights(rect: CellRect, contents: LevelContent[], edits: readonly EditedHeight[]): void {
    const heights = new Float32Array(rect.columns * rect.rows);
    for (const content of contents) content.layHeights(rect, heights);
    const staying = cellsIn(this.#editedHeights, rect).map((cell) => ({
      ...cell,
      z: this.#map.elevationAt(cell.column, cell.row),
    }));
    for (const { column, row, z } of [...staying, ...edits]) {
      heights[(row - rect.row) * rect.columns + column - rect.column] = z;
      this.#editedHeights.add(column, row);
    }
    layHeights(this.#map, { ...rect, heights });
  }

  #cellsOf(slot: LevelSlot | undefined, set: CellSet): Cell[] {
    return cellsIn(set, slot?.cells).filter(({ column, row }) => this.#index.at(column, row) === slot);
  }

  #editedOn(layer: TileLayer): CellSet {
    if (!this.#edited.has(layer)) this.#edited.set(layer, new CellSet());
    return this.#edited.get(layer)!;
  }

  #contentsIn(cells: CellRect): LevelContent[] {
    return this.#index.within(cells).flatMap(({ content }) => content ?? []);
  }

  #hasEditedTile(column: number, row: number): boolean {
    for (const cells of this.#edited.values()) if (cells.has(column, row)) return true;
    return false;
  }

  #isAway(column: number, row: number): boolean {
    const owner = this.#index.at(column, row);
    return owner !== undefined && isAbsent(owner);
  }
}

export function contentAt(layer: TileLayer, column: number, row: number): CellContent {
  return { cell: packCell(layer.get(column, row), layer.flipsAt(column, row)), stack: layer.stackAt(column, row) };
}

export function isSame(a: CellContent, b: CellContent): boolean {
  return a.cell === b.cell && isSameStack(a.stack, b.stack);
}

function heightAmong(contents: readonly LevelContent[], column: number, row: number): number {
  return contents.reduce((under, content) => content.heightAt(column, row) ?? under, 0);
}

/** The cells of a set that are in a rectangle, or without one all of them. */
function cellsIn(set: CellSet, rect: CellRect | undefined): Cell[] {
  const cells: Cell[] = [];
  const add = (column: number, row: number): unknown => cells.push({ column, row });
  if (!rect) set.forEach(add);
  else {
    forEachChunkPart(rect, (part) => {
      if (set.hasAnyInChunk(part.column, part.row)) forEachCell(part, (x, y) => set.has(x, y) && add(x, y));
    });
  }
  return cells;
}
