import { type CellRect, containsCell } from '../../map/cell-rect.js';
import { packCell } from '../../map/flips.js';
import type { Cell } from '../../map/grid.js';
import type { LayerGrid } from '../../map/auto-rules.js';
import type { StackedTile } from '../../map/stack.js';
import type { CellPatch } from '../../map/tile-layer.js';
import type { Tile } from '../../map/tileset.js';
import { COLLISION_TRAITS, type StatedTraits } from '../../map/traits.js';
import type { Rect } from '../../maths/rect.js';
import type { PlacedTile } from './tile-pictures.js';

/** With one of these, actors meet a tile. */
const FOOTPRINT_TRAITS = [...COLLISION_TRAITS, 'base', 'ramp', 'ledge', 'collisionLayer'] as const;

/**
 * Sorts tiles into plain cells, which views draw fastest, and stacked tiles, which they draw afterwards. So a tile can
 * be plain only if no earlier one lies under it.
 *
 * @param area The cells to fill. Tiles beyond it are left out.
 */
export function arrangeTiles(
  tiles: readonly PlacedTile[],
  grid: LayerGrid,
  area: CellRect = allCellsOf(grid),
): { patch: CellPatch; stacked: StackedTile[] } {
  const { cellSize } = grid;
  const homes = tiles.map(({ footprint }) => homeOf(footprint, grid));
  const tenants = new Uint8Array(area.columns * area.rows);
  for (const home of homes) {
    const index = indexIn(area, home);
    if (index >= 0) tenants[index] = Math.min(tenants[index]! + 1, 2);
  }

  const cells = new Uint32Array(tenants.length);
  const drawnOn = new Uint8Array(tenants.length);
  const stacked: StackedTile[] = [];
  let order = -1;
  for (const [at, { tile, flips, opacity, picture, firstOrder = 0 }] of tiles.entries()) {
    const { column, row } = homes[at]!;
    const home = indexIn(area, homes[at]!);
    const offset = { x: picture.x - column * cellSize, y: picture.y + picture.height - (row + 1) * cellSize };
    let isPlain = tenants[home] === 1 && offset.x === 0 && offset.y === 0 && opacity === 1;
    forEachCellUnder(picture, 0, cellSize, area, (cell) => {
      if (drawnOn[cell]) isPlain = false;
      drawnOn[cell] = 1;
    });
    order = Math.max(order + 1, firstOrder);
    if (isPlain) cells[home] = packCell(tile.id, flips);
    else if (home >= 0) stacked.push({ column, row, id: tile.id, flips, offset, opacity, order });
  }
  return { patch: { ...area, cells }, stacked };
}

/** Whether actors meet a tile, on a layer with these traits. */
export function collides({ traits }: Tile, ofLayer: StatedTraits): boolean {
  return FOOTPRINT_TRAITS.some((name) => traits[name] ?? ofLayer[name]);
}

/** Each tile's id in every cell of an area whose centre its footprint covers. */
export function fillFootprints(
  tiles: readonly PlacedTile[],
  grid: LayerGrid,
  area: CellRect = allCellsOf(grid),
): CellPatch {
  const cells = new Uint32Array(area.columns * area.rows);
  for (const { tile, footprint } of tiles) {
    forEachCellUnder(footprint, 0.5, grid.cellSize, area, (cell) => (cells[cell] = tile.id));
  }
  return { ...area, cells };
}

export function allCellsOf({ columns, rows }: LayerGrid): CellRect {
  return { column: 0, row: 0, columns, rows };
}

/** The cell that holds a tile: the one at the bottom-left of its footprint, or the nearest in the map. */
function homeOf({ x, y, width, height }: Rect, { cellSize, columns, rows }: LayerGrid): Cell {
  const inset = Math.min(width, cellSize) / 2;
  const cellAt = (position: number, count: number): number =>
    Math.min(Math.max(Math.floor(position / cellSize), 0), count - 1);
  return { column: cellAt(x + inset, columns), row: cellAt(y + height - inset, rows) };
}

/** -1 outside the area. */
function indexIn(area: CellRect, { column, row }: Cell): number {
  return containsCell(area, column, row) ? (row - area.row) * area.columns + column - area.column : -1;
}

/** @param reach How far into a cell the rectangle must come, as a fraction of it. */
function forEachCellUnder(
  rect: Rect,
  reach: number,
  cellSize: number,
  area: CellRect,
  visit: (index: number) => void,
): void {
  const first = (start: number, origin: number): number => Math.max(Math.floor(start / cellSize + reach) - origin, 0);
  const end = (stop: number, origin: number, count: number): number =>
    Math.min(Math.ceil(stop / cellSize - reach) - origin, count);
  const [left, right] = [first(rect.x, area.column), end(rect.x + rect.width, area.column, area.columns)];
  const [top, bottom] = [first(rect.y, area.row), end(rect.y + rect.height, area.row, area.rows)];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) visit(row * area.columns + column);
  }
}
