import { TileprismError } from '../checks/error.js';
import { hashOfText } from '../map/checksum.js';
import { MAX_TILE_ID } from '../map/flips.js';
import type { Level } from '../map/level.js';
import { openEndedTilesets } from '../map/stated-heights.js';
import type { TileMap } from '../map/tile-map.js';
import type { Tile, Tileset } from '../map/tileset.js';
import { hasNamedTiles, nameOfTile } from '../world/snapshot/update/names.js';
import { type ShiftedTileset, contentOf, endIdOf, gatherTiles, shiftTileset } from './shifted-tileset.js';

/** Stands for every id that no tileset of its level covers. */
const UNKNOWN_TILE = MAX_TILE_ID;
/** Ids that no editor gave out start here, which leaves LDtk's tilesets the ids that they have in every level. */
const FIRST_SPARE_ID = 1 << 24;

/** A tile in words that mean the same whatever order levels load in. Snapshots store it, so its keys must not change. */
export interface TileName {
  /** The name of its tileset, and a hash of that tileset's content. */
  tileset: string;
  hash: number;
  /** The id of a level that has the tile. */
  level: string;
  /** Its id within the tileset, or the art of a tile that LDtk cuts out. */
  tile: number | string;
  /** Of the tileset's sheet, or 0. */
  columns: number;
}

interface Shared {
  readonly hash: number;
  /** The id of the level that brought it. */
  readonly level: string;
  readonly endId: number;
  /** The tileset, and then the copies of it that `aliasOf` has made. */
  readonly copies: Tileset[];
}

/** The tilesets of all the levels that have been read. Equal ones are shared, and none is ever taken away. */
export class WorldTiles {
  readonly #bring: (tileset: Tileset) => void;
  readonly #byContent = new Map<string, ShiftedTileset>();
  readonly #shared = new Map<Tileset, Shared>();
  readonly #cutouts = new Map<string, Tile>();
  readonly #map: TileMap;
  #nextId = 1;
  #nextSpareId = FIRST_SPARE_ID;

  /** @param bring Adds a tileset to the map. */
  constructor(map: TileMap, bring: (tileset: Tileset) => void) {
    this.#map = map;
    this.#bring = bring;
  }

  /** Takes in a level's tilesets, and returns what gives the id in the world of each of its tiles. */
  adopt(content: TileMap, level: Level): (id: number) => number {
    const shared = new Map<Tileset, ShiftedTileset>();
    for (const tileset of content.tilesets) {
      if (hasNamedTiles(tileset)) this.#adoptCutouts(tileset, level);
      else shared.set(tileset, this.#adoptTileset(tileset, level));
    }
    return (id) => {
      const tile = content.tile(id);
      if (!tile) return id && UNKNOWN_TILE;
      const tileset = shared.get(tile.tileset);
      tileset?.learn(tile);
      return tileset ? tileset.firstId + id - tile.tileset.firstId : this.#cutouts.get(keyOfCutout(tile))!.id;
    };
  }

  /** The same tile in the `index`th copy of its tileset. Index 0 is the tileset itself. */
  aliasOf(id: number, index: number): number {
    const { tileset } = this.#map.tile(id)!;
    const shared = this.#shared.get(tileset)!;
    const [first] = shared.copies;
    while (shared.copies.length <= index) {
      this.#add(shiftTileset(first!, this.#takeSpareIds(shared.endId - first!.firstId)), shared, first!);
    }
    return shared.copies[index]!.firstId + id - tileset.firstId;
  }

  plainId(id: number): number {
    return this.#sharedOf(id) ? this.aliasOf(id, 0) : id;
  }

  /** `undefined` for an id that no level's tileset covers. */
  nameOf(id: number): TileName | undefined {
    const shared = this.#sharedOf(id);
    if (!shared) return undefined;
    const tile = this.#map.tile(id)!;
    const { name, firstId, sheet } = tile.tileset;
    const { hash, level } = shared;
    return { tileset: name, hash, level, tile: nameOfTile(tile) ?? id - firstId, columns: sheet?.columns ?? 0 };
  }

  /** @param mayDiffer Whether a tileset of the same name will do, as the one that was saved has been changed since. */
  find({ tileset: name, hash, level, tile, columns }: TileName, mayDiffer: boolean): number | undefined {
    if (typeof tile === 'string') return [...this.#cutouts.values()].find((cut) => nameOfTile(cut) === tile)?.id;
    const named = [...new Set(this.#shared.values())].filter(({ copies }) => copies[0]!.name === name);
    const same = named.find((shared) => shared.hash === hash);
    const found = same ?? (mayDiffer ? (named.find((shared) => shared.level === level) ?? named[0]) : undefined);
    const tileset = found?.copies[0];
    // A tile keeps its place in a picture that has become wider or narrower.
    const now = tileset?.sheet?.columns ?? 0;
    if (!tileset || (columns > 0 && now > 0 && tile % columns >= now)) return undefined;
    const localId = columns > 0 && now > 0 ? Math.floor(tile / columns) * now + (tile % columns) : tile;
    return tileset.tile(tileset.firstId + localId)?.id;
  }

  #sharedOf(id: number): Shared | undefined {
    const tile = this.#map.tile(id);
    return tile && this.#shared.get(tile.tileset);
  }

  #adoptTileset(source: Tileset, level: Level): ShiftedTileset {
    const content = contentOf(source);
    let tileset = this.#byContent.get(content);
    if (tileset) return tileset;
    const [start, end] = [source.firstId, endIdOf(source)];
    const isTaken = [...this.#shared.values()].some(({ copies, endId }) => copies[0]!.firstId < end && start < endId);
    const wanted = isTaken ? this.#nextId : start;
    const isLow = wanted + end - start <= FIRST_SPARE_ID;
    const firstId = isLow ? wanted : this.#takeSpareIds(end - start);
    if (isLow) this.#nextId = Math.max(this.#nextId, firstId + end - start);
    this.#byContent.set(content, (tileset = shiftTileset(source, firstId)));
    this.#add(
      tileset,
      { hash: hashOfText(content), level: level.id, endId: firstId + end - start, copies: [] },
      source,
    );
    return tileset;
  }

  /** Each level numbers its cut-outs in the order in which it meets them, so they are told apart by their art. */
  #adoptCutouts(source: Tileset, level: Level): void {
    const fresh = [...(source.listedIds ?? [])]
      .map((id) => source.tile(id)!)
      .filter((tile) => !this.#cutouts.has(keyOfCutout(tile)));
    if (fresh.length === 0) return;
    const tileset = gatherTiles(source, fresh, this.#takeSpareIds(fresh.length));
    for (const id of tileset.listedIds!) this.#cutouts.set(keyOfCutout(tileset.tile(id)!), tileset.tile(id)!);
    this.#add(tileset, { hash: 0, level: level.id, endId: tileset.firstId + fresh.length, copies: [] }, source);
  }

  #add(tileset: Tileset, shared: Shared, source: Tileset): void {
    shared.copies.push(tileset);
    this.#shared.set(tileset, shared);
    if (openEndedTilesets.has(source)) openEndedTilesets.add(tileset);
    this.#bring(tileset);
  }

  #takeSpareIds(count: number): number {
    if (this.#nextSpareId + count > UNKNOWN_TILE) {
      const problem = `${this.#map.url}: the tilesets of its levels have too many tiles together.`;
      throw new TileprismError('limit-exceeded', `${problem} Let the levels share their tileset files.`);
    }
    return (this.#nextSpareId += count) - count;
  }
}

function keyOfCutout({ art, class: className, traits }: Tile): string {
  return JSON.stringify([art?.image.url, art?.x, art?.y, art?.width, art?.height, className, traits]);
}
