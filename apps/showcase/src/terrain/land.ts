import {
  type Cell,
  type CellRect,
  EditHistory,
  type HeightImage,
  type TileMap,
  importElevation,
} from '@tileprism/core';
import { Cover } from './cover.js';
import { SUMMIT, islandHeights, seedOf } from './landscape.js';

/** A round patch of cells. */
interface Patch {
  readonly cell: Cell;
  readonly radius: number;
}

/** The map, and the edits that the scene makes to it. Each that replaces the whole is one stroke of the history. */
export class Land {
  readonly map: TileMap;
  readonly cover: Cover;
  readonly history: EditHistory;
  #seed = 0;

  constructor(map: TileMap, seed: string) {
    this.map = map;
    this.cover = new Cover(map);
    this.history = new EditHistory(map);
    this.generate(seed);
    this.history.clear();
  }

  generate(seed: string): void {
    this.#seed = seedOf(seed);
    this.#reshape(() => this.map.elevation.fill(islandHeights(this.#seed, this.map.columns)));
  }

  importHeights(image: HeightImage): void {
    this.#reshape(() => importElevation(this.map, image, { white: SUMMIT, resample: 'smooth' }));
  }

  /** Takes the heights and tiles of a map like this one, and refuses any other. */
  copyFrom(other: TileMap): void {
    const { map } = this;
    if (outlineOf(other) !== outlineOf(map)) {
      throw new Error(
        `It must be a map from this page: ${map.columns} × ${map.rows} cells, with the same layers and tilesets.`,
      );
    }
    this.#inOneStroke(() => {
      map.elevation.fill((column, row) => other.elevationAt(column, row));
      for (const layer of map.tileLayers) {
        const source = other.layer(layer.name);
        for (let row = 0; row < map.rows; row++) {
          for (let column = 0; column < map.columns; column++) layer.set(column, row, source.get(column, row));
        }
      }
    });
  }

  paint({ cell, radius, ground }: Patch & { readonly ground: string | undefined }): void {
    const groundAt = ground ? () => ground : this.cover.natural(this.#seed);
    const isUnder = (column: number, row: number): boolean =>
      Math.hypot(column - cell.column - 0.5, row - cell.row - 0.5) <= radius;
    this.cover.lay(
      (column, row) => (isUnder(column, row) ? groundAt(column, row) : undefined),
      around({ cell, radius }),
    );
  }

  /** After a brush: keeps the ground between the sea's bed and the summit, and clears what has sunk. */
  settle(patch: Patch): void {
    const { map } = this;
    map.elevation.fill((column, row) => Math.min(Math.max(map.elevationAt(column, row), 0), SUMMIT), around(patch));
    this.cover.drown(around(patch));
  }

  #reshape(setHeights: () => void): void {
    this.#inOneStroke(() => {
      setHeights();
      this.cover.lay(this.cover.natural(this.#seed));
    });
  }

  #inOneStroke(edit: () => void): void {
    this.history.endStroke();
    edit();
    this.history.endStroke();
  }
}

function around({ cell, radius }: Patch): CellRect {
  return { column: cell.column - radius, row: cell.row - radius, columns: 2 * radius + 1, rows: 2 * radius + 1 };
}

/** What two maps must share for one's cells to mean the same in the other. */
function outlineOf({ columns, rows, tileLayers, tilesets }: TileMap): string {
  return JSON.stringify([
    columns,
    rows,
    tileLayers.map(({ name }) => name),
    tilesets.map(({ name, firstId }) => [name, firstId]),
  ]);
}
