import type { CellRect, TileLayer, TileMap } from '@tileprism/core';
import { geometryOf, intersect } from '@tileprism/core/internal';
import { hasStandInFloor } from './survey.js';

/** Cells along the side of a page: the square by which views take a map in. */
export const PAGE_CELLS = 128;

const tables = new WeakMap<TileLayer, Map<number, CellRect>>();

/**
 * The whole pages that reach into `cells` and in which any of the layers has had a tile. Going by these, the emptiness
 * between an infinite map's islands costs nothing.
 */
export function pagesInUse(map: TileMap, layers: readonly TileLayer[], cells: CellRect): CellRect[] {
  if (cells.columns === 0) return [];
  if (layers.some((layer) => hasStandInFloor(map, layer))) return pagesOver(cells);
  const known = layers.map((layer) => tables.get(layer) ?? listPages(map, layer));
  if ((cells.columns * cells.rows) / PAGE_CELLS ** 2 < known.reduce((count, table) => count + table.size, 0)) {
    return pagesOver(cells).filter((page) => known.some((table) => table.has(keyOf(page))));
  }
  const all = new Map(known.flatMap((table) => [...table]));
  return [...all.values()].filter((page) => intersect(page, cells).columns > 0);
}

function listPages(map: TileMap, layer: TileLayer): Map<number, CellRect> {
  const pages = layer.areasInUse().flatMap(pagesOver);
  const table = new Map(pages.map((page) => [keyOf(page), page]));
  // The table lives exactly as long as the map, so it never needs to stop listening.
  geometryOf(map).changes.subscribe((change) => {
    if (change.kind !== 'tile' || change.layer !== layer) return;
    const page = pageAt(change.cells.column, change.cells.row);
    table.set(keyOf(page), page);
  });
  tables.set(layer, table);
  return table;
}

/** The first column or row of the page that holds this one. */
export function pageStart(cell: number): number {
  return cell & -PAGE_CELLS;
}

/** The whole pages that reach into a rectangle of cells, row by row. */
export function pagesOver({ column, row, columns, rows }: CellRect): CellRect[] {
  const pages = [];
  for (let top = pageStart(row); top < row + rows; top += PAGE_CELLS) {
    for (let left = pageStart(column); left < column + columns; left += PAGE_CELLS) pages.push(pageAt(left, top));
  }
  return pages;
}

function pageAt(column: number, row: number): CellRect {
  return { column: pageStart(column), row: pageStart(row), columns: PAGE_CELLS, rows: PAGE_CELLS };
}

function keyOf({ column, row }: CellRect): number {
  return row * 2 ** 22 + column;
}
