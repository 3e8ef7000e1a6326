import { packCell } from '../../map/flips.js';
import type { StackedTileOptions } from '../../map/stack.js';
import type { CellPatch } from '../../map/tile-layer.js';
import type { Rect } from '../../maths/rect.js';
import type { LevelGrid } from './level-grid.js';
import type { PlacedTile } from './placed-tiles.js';

/**
 * Sorts tiles into plain cells, which views draw fastest, and stacked tiles, which they draw afterwards. So a tile can
 * be plain only if no earlier one lies under it.
 */
export function arrangeTiles(
  tiles: readonly PlacedTile[],
  grid: LevelGrid,
): { patches: CellPatch[]; stacked: StackedTileOptions[] } {
  if (tiles.length === 0) return { patches: [], stacked: [] };
  const { cellSize, columns, rows } = grid;
  const homes = tiles.map(({ footprint }) => homeOf(footprint, grid));
  const tenants = new Uint8Array(columns * rows);
  for (const home of homes) tenants[home] = Math.min(tenants[home]! + 1, 2);

  const cells = new Uint32Array(columns * rows);
  const drawnOn = new Uint8Array(columns * rows);
  const stacked: StackedTileOptions[] = [];
  for (const [index, { tile, flips, opacity, picture }] of tiles.entries()) {
    const home = homes[index]!;
    const [column, row] = [home % columns, Math.floor(home / columns)];
    const offset = { x: picture.x - column * cellSize, y: picture.y + picture.height - (row + 1) * cellSize };
    let isPlain = tenants[home] === 1 && offset.x === 0 && offset.y === 0 && opacity === 1;
    forEachCellUnder(picture, 0, grid, (cell) => {
      if (drawnOn[cell]) isPlain = false;
      drawnOn[cell] = 1;
    });
    if (isPlain) cells[home] = packCell(tile.id, flips);
    else stacked.push({ column, row, id: tile.id, flips, offset, opacity });
  }
  return { patches: [{ column: 0, row: 0, columns, rows, cells }], stacked };
}

/** Each tile's id in every cell whose centre its footprint covers. */
export function fillFootprints(tiles: readonly PlacedTile[], grid: LevelGrid): CellPatch {
  const { columns, rows } = grid;
  const cells = new Uint32Array(columns * rows);
  for (const { tile, footprint } of tiles) forEachCellUnder(footprint, 0.5, grid, (cell) => (cells[cell] = tile.id));
  return { column: 0, row: 0, columns, rows, cells };
}

/** The index of the cell that holds a tile: the one at the bottom-left of its footprint, or the nearest in the map. */
function homeOf({ x, y, width, height }: Rect, { cellSize, columns, rows }: LevelGrid): number {
  const inset = Math.min(width, cellSize) / 2;
  const cellAt = (position: number, count: number): number =>
    Math.min(Math.max(Math.floor(position / cellSize), 0), count - 1);
  return cellAt(y + height - inset, rows) * columns + cellAt(x + inset, columns);
}

/** @param reach How far into a cell the rectangle must come, as a fraction of it. */
function forEachCellUnder(rect: Rect, reach: number, grid: LevelGrid, visit: (cell: number) => void): void {
  const { cellSize, columns, rows } = grid;
  const first = (start: number): number => Math.max(Math.floor(start / cellSize + reach), 0);
  const end = (stop: number, count: number): number => Math.min(Math.ceil(stop / cellSize - reach), count);
  const [left, right] = [first(rect.x), end(rect.x + rect.width, columns)];
  const [top, bottom] = [first(rect.y), end(rect.y + rect.height, rows)];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) visit(row * columns + column);
  }
}
