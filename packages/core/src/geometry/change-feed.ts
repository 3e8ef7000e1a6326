import type { CellRect } from '../map/cell-rect.js';
import type { TileLayer } from '../map/tile-layer.js';

/** One cell of a layer has other tiles, the ground of some cells has other heights, or `map.bounds` has changed. */
export type GeometryChange =
  | { readonly kind: 'tile'; readonly cells: CellRect; readonly layer: TileLayer }
  | { readonly kind: 'ground'; readonly cells: CellRect }
  | { readonly kind: 'bounds' };

/**
 * Tells caches what has changed in a map, whether by an edit, an undo or a restore. It reports each change as it is
 * made, before the game's own `onEdit` listeners run, so one of those that throws cannot leave a cache stale. A
 * subscriber must not edit the map.
 */
export class ChangeFeed {
  readonly #listeners = new Set<(change: GeometryChange) => void>();

  /** Calls `listener` with each change, until the returned function is called. */
  subscribe(listener: (change: GeometryChange) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Calls `listener` with the first cell of each chunk that holds a changed cell or lies next to one, as a cell's faces
   * and panels depend on its neighbours. A change of bounds alone changes no chunk.
   * @param size The cells along a chunk's side: a power of two. Chunks are counted from column 0 and row 0.
   */
  subscribeToChunks(size: number, listener: (column: number, row: number) => void): () => void {
    return this.subscribe((change) => {
      if (change.kind === 'bounds') return;
      const { column, row, columns, rows } = change.cells;
      for (let top = (row - 1) & -size; top <= row + rows; top += size) {
        for (let left = (column - 1) & -size; left <= column + columns; left += size) listener(left, top);
      }
    });
  }

  publish(change: GeometryChange): void {
    for (const listener of this.#listeners) listener(change);
  }
}
