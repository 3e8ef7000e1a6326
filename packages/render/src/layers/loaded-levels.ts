import type { CellRect, TileMap } from '@tileprism/core';
import { streamOf } from '@tileprism/core/internal';
import { liesNear } from './cells.js';

/** In cells: how far from a level its art may show. */
const MARGIN = 16;
const NO_LEVELS: readonly CellRect[] = [];

/** A map's prisms, once a view has made them. Through this they are trimmed by code that a flat game downloads. */
export const trimmablePrisms = new WeakMap<TileMap, { letGo(levels: LoadedLevels): void }>();

/** Notices when the levels of a streamed map come and go. For any other map it never has news. */
export class LoadedLevels {
  /** The cells of each level that was in at the last `update`. */
  cells = NO_LEVELS;
  readonly #map: TileMap;

  constructor(map: TileMap) {
    this.#map = map;
  }

  /** Catches up with the map, and returns whether other levels are in than before. */
  update(): boolean {
    const before = this.cells;
    return (this.cells = streamOf(this.#map)?.loadedAreas() ?? NO_LEVELS) !== before;
  }

  /** Whether nothing that is loaded shows in some cells, so that a cache may let go of them. */
  areFarFrom(cells: CellRect): boolean {
    return !this.cells.some((level) => liesNear(level, cells, MARGIN));
  }
}
