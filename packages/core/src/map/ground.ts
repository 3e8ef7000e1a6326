import { chunkKey, forEachChunkPart } from './cell-chunks.js';
import { type CellRect, NO_CELLS, enclose, intersect } from './cell-rect.js';
import { Heights, type HeightsOwner } from './heights.js';
import { StatedHeights } from './stated-heights.js';
import type { TileMap } from './tile-map.js';

/** A map's heights, and how they follow the `elevation` traits of its tiles and objects. */
export class Ground {
  readonly stated: StatedHeights;
  readonly #map: TileMap;
  readonly #owner: HeightsOwner;
  #heights: Heights | undefined;

  constructor(map: TileMap, owner: HeightsOwner) {
    this.#map = map;
    this.#owner = owner;
    this.stated = new StatedHeights(map, owner.editable);
  }

  /** They are worked out when first needed, which must be before any change to the map. */
  heights(): Heights {
    return this.#heights ?? this.#makeHeights();
  }

  /** What the traits ask for in a cell, or NaN where nothing states a height. */
  statedAt(column: number, row: number): number {
    return this.stated.within({ column, row, columns: 1, rows: 1 }, this.#map.tileLayers)[0]!;
  }

  /**
   * Notes what the traits ask for in some areas. The function that it returns moves the ground wherever they have since
   * come to ask for something else.
   */
  watch(areas: readonly CellRect[]): () => void {
    const parts = new Map<number, CellRect>();
    for (const area of areas) {
      forEachChunkPart(intersect(area, this.#owner.editable), (part) => {
        const key = chunkKey(part.column, part.row);
        parts.set(key, enclose(parts.get(key) ?? NO_CELLS, part));
      });
    }
    const read = (part: CellRect): Float32Array => this.stated.within(part, this.#map.tileLayers);
    const watched = Array.from(parts.values(), (part) => ({ part, before: read(part) }));
    return () => {
      const changed = watched.map(({ part, before }) => {
        const heights = read(part).map((z, index) => (Object.is(z, before[index]) ? Number.NaN : z || 0));
        return this.heights().write(part, heights);
      });
      for (const cells of changed) this.#owner.edited(cells);
    };
  }

  #makeHeights(): Heights {
    const heights = new Heights(this.#owner);
    const layers = this.stated.layers();
    for (const square of this.stated.squares(layers).values()) {
      heights.start({ ...square, heights: this.stated.within(square, layers) });
    }
    return (this.#heights = heights);
  }
}
