import { flipsOf, idOf, packCell } from '../map/flips.js';
import { type StackedTile, isSameStack } from '../map/stack.js';
import { type TileLayer, fillCell } from '../map/tile-layer.js';

/**
 * Edits cells, and skips those that are right already. A listener that throws must not leave a border half mended, so
 * its error waits for `finish`.
 */
export class CellWriter {
  readonly #thrown: unknown[] = [];

  /** @param cell A tile with its flips. */
  set(layer: TileLayer, column: number, row: number, cell: number): void {
    this.#attempt(() => layer.set(column, row, idOf(cell), flipsOf(cell)));
  }

  stack(layer: TileLayer, stack: readonly StackedTile[]): void {
    const { column, row, id, flips } = stack.at(-1)!;
    if (isSameStack(stack, layer.stackAt(column, row))) return;
    this.#attempt(() => fillCell(layer, column, row, packCell(id, flips), stack));
  }

  finish(): void {
    if (this.#thrown.length > 0) throw this.#thrown[0];
  }

  #attempt(edit: () => void): void {
    try {
      edit();
    } catch (error) {
      this.#thrown.push(error);
    }
  }
}
