import { type Cell, type CellRect, type HeightImage, type TileMap, importElevation, saveMap } from '@tileprism/core';
import { Cover } from './cover.js';
import { LandHistory } from './land-history.js';
import { SUMMIT, islandHeights, seedOf } from './landscape.js';
import { TerrainFile } from './terrain-file.js';

/** A round patch of cells. */
interface Patch {
  readonly cell: Cell;
  readonly radius: number;
}

/** What the land came from. */
interface Origin {
  /** Absent if the heights came from a picture, or from a file that names none. */
  readonly seed: string | undefined;
  /** The file that it is written into, which may hold more than the page shows. */
  readonly file: TerrainFile;
}

/** The map, and the edits that the scene makes to it. Each that replaces the whole is one step of the history. */
export class Land {
  readonly map: TileMap;
  readonly cover: Cover;
  readonly history: LandHistory<Origin>;

  /** @param map Empty until something is generated or opened. */
  static async create(map: TileMap): Promise<Land> {
    return new Land(map, await TerrainFile.parse(saveMap(map, { embedTilesets: true }), 'The empty terrain', map));
  }

  private constructor(map: TileMap, file: TerrainFile) {
    this.map = map;
    this.cover = new Cover(map);
    this.history = new LandHistory(map, { seed: undefined, file });
  }

  get seed(): string | undefined {
    return this.history.state.seed;
  }

  /** Whether the file that was opened has layers or tiles that the page keeps, but does not draw. */
  get hasUnshownParts(): boolean {
    return this.history.state.file.hasUnshownParts;
  }

  generate(seed: string): void {
    this.#reshape(seed, () => this.map.elevation.fill(islandHeights(seedOf(seed), this.map.columns)));
  }

  importHeights(image: HeightImage): void {
    this.#reshape(undefined, () => importElevation(this.map, image, { white: SUMMIT, resample: 'smooth' }));
  }

  /**
   * Takes the text of a TMJ file that began on this page, and refuses any other.
   * @param name What errors call it.
   * @param seed For a file that names none.
   */
  async open(text: string, name: string, seed?: string): Promise<void> {
    const file = await TerrainFile.parse(text, name, this.map);
    this.history.endStep();
    file.copyTo(this.map);
    this.history.endStep({ seed: file.seed ?? seed, file });
  }

  /** The text of a TMJ file. */
  write(): string {
    return this.history.state.file.write(this.map, this.seed);
  }

  paint({ cell, radius, ground }: Patch & { readonly ground: string | undefined }): void {
    const groundAt = ground ? () => ground : this.cover.natural(seedOf(this.seed ?? ''));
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

  #reshape(seed: string | undefined, setHeights: () => void): void {
    const { history } = this;
    history.endStep();
    setHeights();
    this.cover.lay(this.cover.natural(seedOf(seed ?? '')));
    history.endStep(seed === this.seed ? history.state : { ...history.state, seed });
  }
}

function around({ cell, radius }: Patch): CellRect {
  return { column: cell.column - radius, row: cell.row - radius, columns: 2 * radius + 1, rows: 2 * radius + 1 };
}
