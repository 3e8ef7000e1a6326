import type { CellRect } from '../map/cell-rect.js';
import type { LayerChange, ObjectPlace } from '../map/map-observer.js';
import type { MapObject } from '../map/object-layer.js';
import type { TileLayer } from '../map/tile-layer.js';

export type GeometryChange =
  /** One cell of a layer has other tiles. */
  | { readonly kind: 'tile'; readonly cells: CellRect; readonly layer: TileLayer }
  /** Any cells in a rectangle of a layer may have other tiles, or the layer has come, gone or moved. */
  | { readonly kind: 'area'; readonly cells: CellRect; readonly layer: TileLayer }
  /** The ground of some cells has other heights. */
  | { readonly kind: 'ground'; readonly cells: CellRect }
  /** An object has come to a place, or has left one. A change to it is one of each: first as it was, then as it is. */
  | ({ readonly kind: 'object'; readonly object: MapObject; readonly isIn: boolean } & ObjectPlace)
  /** `map.tree` has changed. It has no cells: the areas and objects of these layers follow. */
  | ({ readonly kind: 'layers'; readonly cells: CellRect } & LayerChange)
  /** A tileset was added. If ids that were in use had no tile before, all layers then leave and come back. */
  | { readonly kind: 'tilesets'; readonly cells: CellRect }
  /** A level of a streamed map has arrived or left. */
  | { readonly kind: 'level'; readonly cells: CellRect; readonly isLoaded: boolean }
  /** `map.bounds` has changed. */
  | { readonly kind: 'bounds' };

/**
 * Tells caches what has changed in a map, whether by an edit, an undo or a restore. It reports each change as it is
 * made, before the game's own `onEdit` listeners run, so one of those that throws cannot leave a cache stale. A
 * subscriber must not edit the map.
 */
export class ChangeFeed {
  /** Goes up with each change. */
  revision = 0;
  readonly #sources: ((change: GeometryChange) => void)[] = [];
  readonly #listeners = new Set<(change: GeometryChange) => void>();

  /** Calls `listener` with each change, until the returned function is called. */
  subscribe(listener: (change: GeometryChange) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** For the map's own caches, which other subscribers read. They hear before those, and for as long as the map lasts. */
  subscribeFirst(listener: (change: GeometryChange) => void): void {
    this.#sources.push(listener);
  }

  /**
   * Calls `listener` with the first cell of each chunk that holds a changed cell or lies next to one, as a cell's faces
   * and panels depend on its neighbours. Only tiles and heights count.
   * @param size The cells along a chunk's side: a power of two. Chunks are counted from column 0 and row 0.
   */
  subscribeToChunks(size: number, listener: (column: number, row: number) => void): () => void {
    return this.subscribe((change) => {
      if (change.kind !== 'tile' && change.kind !== 'area' && change.kind !== 'ground') return;
      const { column, row, columns, rows } = change.cells;
      for (let top = (row - 1) & -size; top <= row + rows; top += size) {
        for (let left = (column - 1) & -size; left <= column + columns; left += size) listener(left, top);
      }
    });
  }

  publish(change: GeometryChange): void {
    this.revision++;
    for (const listener of this.#sources) listener(change);
    for (const listener of this.#listeners) listener(change);
  }
}
