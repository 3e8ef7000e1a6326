import type { CellRect, TileLayer, TileMap } from '@tileprism/core';
import { overlap } from '../../scene/cells.js';
import { hasStandInFloor } from '../../scene/survey.js';
import { PAGE_CELLS } from '../ground-page.js';

/** Which pages of a map hold tiles, so that the emptiness between an infinite map's islands costs nothing. */
export class Occupancy {
  readonly #map: TileMap;
  readonly #pages = new Map<TileLayer, Map<number, CellRect>>();

  constructor(map: TileMap) {
    this.#map = map;
  }

  /** The whole pages that reach into `cells` and in which any of the layers has had a tile. */
  pagesIn(layers: readonly TileLayer[], cells: CellRect): CellRect[] {
    if (cells.columns === 0) return [];
    if (layers.some((layer) => hasStandInFloor(this.#map, layer))) return pagesOver(cells);
    const tables = layers.map((layer) => this.#pagesOf(layer));
    const known = tables.reduce((count, table) => count + table.size, 0);
    if ((cells.columns * cells.rows) / PAGE_CELLS ** 2 < known) {
      return pagesOver(cells).filter((page) => tables.some((table) => table.has(keyOf(page))));
    }
    const all = new Map(tables.flatMap((table) => [...table]));
    return [...all.values()].filter((page) => overlap(page, cells).columns > 0);
  }

  noteEdit(layer: TileLayer, column: number, row: number): void {
    const page = pageAt(column, row);
    this.#pages.get(layer)?.set(keyOf(page), page);
  }

  #pagesOf(layer: TileLayer): Map<number, CellRect> {
    let table = this.#pages.get(layer);
    if (!table) {
      const pages = layer.areasInUse().flatMap(pagesOver);
      this.#pages.set(layer, (table = new Map(pages.map((page) => [keyOf(page), page]))));
    }
    return table;
  }
}

function pagesOver({ column, row, columns, rows }: CellRect): CellRect[] {
  const pages = [];
  for (let top = row & -PAGE_CELLS; top < row + rows; top += PAGE_CELLS) {
    for (let left = column & -PAGE_CELLS; left < column + columns; left += PAGE_CELLS) pages.push(pageAt(left, top));
  }
  return pages;
}

function pageAt(column: number, row: number): CellRect {
  return { column: column & -PAGE_CELLS, row: row & -PAGE_CELLS, columns: PAGE_CELLS, rows: PAGE_CELLS };
}

function keyOf({ column, row }: CellRect): number {
  return row * 2 ** 22 + column;
}
