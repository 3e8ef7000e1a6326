import { Flip, flipsOf, idOf, packCell } from '../../map/flips.js';
import type { Tile } from '../../map/tileset.js';
import type { Place } from '../place.js';
import type { SideResolver } from '../trait-reader.js';
import type { Warnings } from '../warnings.js';
import type { TiledTileset } from './tileset.js';

/** The fourth flip bit turns hexagonal tiles, and can linger in a map that is no longer hexagonal. */
const SQUARE_FLIPS = Flip.horizontal | Flip.vertical | Flip.diagonal;
const MEMO_MASK = 0xffff;

/** The tiles of all of a map's tilesets, by their ids in the map. */
export class MapTiles {
  readonly #tilesets: readonly TiledTileset[];
  readonly #warnings: Warnings;
  /** Ids already looked for, each in the slot of its low bits. A set would be too slow to ask for every cell. */
  readonly #seen = new Uint32Array(MEMO_MASK + 1);

  /** @param tilesets In order of their first ids. */
  constructor(tilesets: readonly TiledTileset[], warnings: Warnings) {
    this.#tilesets = tilesets;
    this.#warnings = warnings;
  }

  /** On a layer or an object, `side` is an id in the map already, with 0 for a cell's own art. */
  readonly resolveSide: SideResolver = (id) => (id === 0 || this.#has(id) ? id : undefined);

  tile(id: number): Tile | undefined {
    return this.#tilesetOf(id)?.tile(id);
  }

  /** Clears the bits of a cell or tile object that mean nothing, and warns if no tileset covers its id. */
  accept(cell: number, place: Place): number {
    const id = idOf(cell);
    if (this.#seen[id & MEMO_MASK] !== id && id !== 0) this.#meet(id, place);
    return packCell(id, flipsOf(cell) & SQUARE_FLIPS);
  }

  acceptAll(cells: Uint32Array, place: Place): void {
    for (let i = 0; i < cells.length; i++) cells[i] = this.accept(cells[i]!, place);
  }

  #meet(id: number, place: Place): void {
    this.#seen[id & MEMO_MASK] = id;
    if (this.#warnings.isFull || this.#has(id)) return;
    const problem = `no tileset covers the tile id ${id}, so nothing is drawn for it. Erase or replace it in Tiled.`;
    this.#warnings.add(`id ${id}`, place, problem);
  }

  #has(id: number): boolean {
    return this.#tilesetOf(id)?.has(id) ?? false;
  }

  #tilesetOf(id: number): TiledTileset | undefined {
    return this.#tilesets.findLast((tileset) => tileset.firstId <= id);
  }
}
