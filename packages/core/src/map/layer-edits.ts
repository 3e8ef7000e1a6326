import { CellChunks, forEachChunkPart } from './cell-chunks.js';
import type { CellRect } from './cell-rect.js';
import { CellSet } from './cell-set.js';
import { flipsOf, idOf, packCell } from './flips.js';
import { type StackedTile, isSameStack } from './stack.js';
import { type TileLayer, cellKey, fillCell } from './tile-layer.js';

/** Cells side by side, from this one eastwards. */
export interface CellRun {
  column: number;
  row: number;
  /** Each is a tile id with its flips in the top four of 32 bits, as Tiled stores them, or 0 for an empty cell. */
  cells: number[];
  /** All the tiles of a stacked cell, from the bottom up. Such a cell is a run of its own. */
  stack?: Omit<StackedTile, 'column' | 'row'>[];
}

/** A cell that is right already is not touched. */
export function writeRun(layer: TileLayer, { column, row, cells, stack }: CellRun): void {
  const tiles = stack?.map((tile) => ({ column, row, ...tile }));
  if (!tiles) for (const [index, cell] of cells.entries()) layer.set(column + index, row, idOf(cell), flipsOf(cell));
  else if (!isSameStack(tiles, layer.stackAt(column, row))) fillCell(layer, column, row, cells[0]!, tiles);
}

export function withoutCell({ id, flips, offset, opacity, order }: StackedTile): Omit<StackedTile, 'column' | 'row'> {
  return { id, flips, offset: { ...offset }, opacity, order };
}

/** How a layer differs from what it held when its map was made. */
export class LayerEdits {
  readonly layer: TileLayer;
  readonly #changed = new CellSet();
  /** What the changed cells first held. */
  readonly #firstCells = new CellChunks();
  readonly #firstStacks = new Map<number, readonly StackedTile[]>();

  constructor(layer: TileLayer) {
    this.layer = layer;
  }

  /** Call before a cell is filled. */
  note(column: number, row: number, cell: number, stack: readonly StackedTile[] | undefined): void {
    if (this.#changed.has(column, row)) {
      const isAsFirst =
        cell === this.#firstCells.get(column, row) && isSameStack(stack, this.#firstStackAt(column, row));
      if (isAsFirst) this.#changed.delete(column, row);
      return;
    }
    const first = this.#cellAt(column, row);
    const firstStack = this.layer.stackAt(column, row);
    if (first !== 0) this.#firstCells.set(column, row, first);
    if (firstStack.length > 0) this.#firstStacks.set(cellKey(column, row), firstStack);
    this.#changed.add(column, row);
  }

  /** Takes the layer to have been empty at first. */
  countAllAsEdits(): void {
    this.layer.forEachTile(this.layer.extent, (column, row) => this.#changed.add(column, row));
  }

  /** The top tile that a cell first held, with its flips. */
  firstCellAt(column: number, row: number): number {
    return this.#changed.has(column, row) ? this.#firstCells.get(column, row) : this.#cellAt(column, row);
  }

  /** The same for a rectangle of cells, row by row. */
  firstCellsIn(rect: CellRect): Uint32Array {
    const { cells } = this.layer.copyPatch(rect);
    forEachChunkPart(rect, (part) => {
      if (!this.#changed.hasAnyInChunk(part.column, part.row)) return;
      for (let row = part.row; row < part.row + part.rows; row++) {
        for (let column = part.column; column < part.column + part.columns; column++) {
          cells[(row - rect.row) * rect.columns + column - rect.column] = this.firstCellAt(column, row);
        }
      }
    });
    return cells;
  }

  /** Small rectangles that together hold every tile that the layer first had. They may overlap. */
  firstAreas(): CellRect[] {
    return [...this.layer.areasInUse(), ...this.#firstCells.squares()];
  }

  /** What the changed cells hold now. */
  runs(): CellRun[] {
    const runs: CellRun[] = [];
    this.#changed.forEach((column, row) => {
      const last = runs.at(-1);
      const cell = this.#cellAt(column, row);
      const stack = this.layer.stackAt(column, row);
      if (stack.length > 0) runs.push({ column, row, cells: [cell], stack: stack.map(withoutCell) });
      else if (last?.row === row && !last.stack && last.column + last.cells.length === column) last.cells.push(cell);
      else runs.push({ column, row, cells: [cell] });
    });
    return runs;
  }

  /** Makes these the layer's only changes. A cell that is right already is not touched. */
  replaceWith(runs: readonly CellRun[]): void {
    const kept = new CellSet();
    for (const run of runs) {
      const { column, row, cells } = run;
      for (const index of cells.keys()) kept.add(column + index, row);
      writeRun(this.layer, run);
    }
    this.#changed.forEach((column, row) => {
      if (kept.has(column, row)) return;
      fillCell(this.layer, column, row, this.#firstCells.get(column, row), this.#firstStackAt(column, row));
    });
  }

  #cellAt(column: number, row: number): number {
    return packCell(this.layer.get(column, row), this.layer.flipsAt(column, row));
  }

  #firstStackAt(column: number, row: number): readonly StackedTile[] | undefined {
    return this.#firstStacks.get(cellKey(column, row));
  }
}
