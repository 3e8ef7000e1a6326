import type { TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';

/** Cells along the side of a plot: the square by which views look for faces. */
export const PLOT_CELLS = 8;
/** Past this many plots, those that were seen long ago are forgotten with the rest. */
const MOST_PLOTS = 1 << 16;
const EMPTY = new Uint8Array(0);

const indexes = new WeakMap<TileMap, Map<number, Uint8Array>>();

/** The cells of a plot that hold a block, each as its row within the plot times `PLOT_CELLS` plus its column. */
export function blocksIn(map: TileMap, column: number, row: number): Uint8Array {
  const index = indexes.get(map) ?? createIndex(map);
  const key = keyOf(column, row);
  let blocks = index.get(key);
  if (blocks) return blocks;
  const found = [];
  for (let at = 0; at < PLOT_CELLS ** 2; at++) {
    if (geometryOf(map).structureAt(column + (at % PLOT_CELLS), row + Math.floor(at / PLOT_CELLS)).blockHeight > 0)
      found.push(at);
  }
  if (index.size === MOST_PLOTS) index.clear();
  index.set(key, (blocks = found.length > 0 ? Uint8Array.from(found) : EMPTY));
  return blocks;
}

function createIndex(map: TileMap): Map<number, Uint8Array> {
  const index = new Map<number, Uint8Array>();
  // The index lives exactly as long as the map, so it never needs to stop listening.
  geometryOf(map).changes.subscribeToChunks(PLOT_CELLS, (column, row) => void index.delete(keyOf(column, row)));
  indexes.set(map, index);
  return index;
}

function keyOf(column: number, row: number): number {
  return Math.floor(row / PLOT_CELLS) * 2 ** 19 + Math.floor(column / PLOT_CELLS);
}
