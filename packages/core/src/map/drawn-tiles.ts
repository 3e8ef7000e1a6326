import type { CellRect } from './cell-rect.js';
import type { StackedTile } from './stack.js';
import type { TileLayer } from './tile-layer.js';

type TileVisitor = (column: number, row: number, id: number, flips: number, stacked?: StackedTile) => void;

/** Visits all the tiles in a rectangle of cells, each of a stack too. */
export function forEachDrawnTile(layer: TileLayer, cells: CellRect, visit: TileVisitor): void {
  layer.forEachTile(cells, (column, row, id, flips) => {
    const stack = layer.stackAt(column, row);
    if (stack.length === 0) visit(column, row, id, flips);
    else for (const tile of stack) visit(column, row, tile.id, tile.flips, tile);
  });
}
