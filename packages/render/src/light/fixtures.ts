// The lamps of a map's objects, filed by page.

import type { CellRect, TileMap } from '@tileprism/core';
import { type MapLamp, objectLamps } from '@tileprism/core/internal';
import { PAGE_CELLS, pageStart } from '../scene/occupancy.js';

export interface ObjectFixtures {
  readonly pages: ReadonlyMap<number, { readonly cells: CellRect; readonly fixtures: MapLamp[] }>;
  /** The largest of their radii. */
  readonly radius: number;
}

export function pageKey(column: number, row: number): number {
  return (pageStart(row) / PAGE_CELLS) * 2 ** 20 + pageStart(column) / PAGE_CELLS;
}

export function objectFixtures(map: TileMap): ObjectFixtures {
  const pages = new Map<number, { cells: CellRect; fixtures: MapLamp[] }>();
  let radius = 0;
  for (const lamp of objectLamps(map)) {
    const { column, row } = map.grid.worldToCell(lamp.x, lamp.y);
    const cells = { column: pageStart(column), row: pageStart(row), columns: PAGE_CELLS, rows: PAGE_CELLS };
    const page = pages.get(pageKey(column, row)) ?? { cells, fixtures: [] };
    pages.set(pageKey(column, row), page);
    page.fixtures.push(lamp);
    radius = Math.max(radius, lamp.light.radius);
  }
  return { pages, radius };
}
