import type { TileMap } from '../../../map/tile-map.js';
import type { Tileset } from '../../../map/tileset.js';
import type { SavedTileset } from '../model/format.js';
import { nameOfTile } from './names.js';
import { pairTilesets } from './pairing.js';
import { idsUsedBy, profileOf, tilesetIndexOf } from './profile.js';

/** A saved tileset and the one that it has become. */
interface Link {
  readonly tileset: Tileset;
  /** The columns of the sheet then and now, if its tiles were renumbered to keep their places in the picture. */
  readonly columns?: readonly [then: number, now: number];
}

/** Translates tile ids between an earlier version of a map and the present one. */
export class TileIds {
  readonly #saved: readonly SavedTileset[];
  readonly #map: TileMap;
  readonly #links: readonly (Link | undefined)[];

  constructor(saved: readonly SavedTileset[], map: TileMap) {
    this.#saved = saved;
    this.#map = map;
    this.#links = pairTilesets(saved, profileOf(map).tilesets).map((partner, index) =>
      partner === undefined ? undefined : link(saved[index]!, map.tilesets[partner]!, idsUsedBy(map)),
    );
  }

  /** The present id of a saved tile, unless it is gone. One that had a name is found by that. */
  presentId(id: number, name: string | undefined): number | undefined {
    const index = tilesetIndexOf(this.#saved, id);
    // A map needs no tilesets if its layers say what their tiles mean.
    if (index < 0) return id;
    if (!this.#links[index]) return undefined;
    const { tileset, columns } = this.#links[index];
    if (name !== undefined && tileset.listedIds && !tileset.sheet) {
      return [...tileset.listedIds].find((each) => nameOfTile(tileset.tile(each)) === name);
    }
    const localId = id - this.#saved[index]!.firstId;
    const present = tileset.firstId + (columns ? renumber(localId, ...columns) : localId);
    return this.#map.tile(present)?.tileset === tileset ? present : undefined;
  }

  /** The name of the tileset that a saved tile was of. */
  tilesetNameOf(id: number): string {
    return this.#saved[tilesetIndexOf(this.#saved, id)]?.name ?? '';
  }

  /** The id that a present tile had within its tileset. */
  savedLocalId(id: number): number {
    const tileset = this.#map.tilesets[tilesetIndexOf(this.#map.tilesets, id)];
    const localId = id - (tileset?.firstId ?? 0);
    const columns = this.#links.find((each) => each && each.tileset === tileset)?.columns;
    return columns ? renumber(localId, columns[1], columns[0]) : localId;
  }
}

/**
 * When a sheet's image changes its width, LDtk renumbers the tiles in use and Tiled offers to. An author who has
 * rearranged the image declines, which shows in the ids that the map goes on using.
 */
function link(saved: SavedTileset, tileset: Tileset, ids: ReadonlySet<number>): Link {
  const [then, now] = [saved.columns, tileset.sheet?.columns ?? 0];
  if (then === now || then === 0 || now === 0) return { tileset };
  const countUsed = (localIds: number[]): number => localIds.filter((id) => ids.has(tileset.firstId + id)).length;
  const isRenumbered = countUsed(saved.used.map((id) => renumber(id, then, now))) >= countUsed(saved.used);
  return isRenumbered ? { tileset, columns: [then, now] } : { tileset };
}

/** The id of the same place in a sheet of another width, or NaN if that is too narrow to have it. */
function renumber(localId: number, from: number, to: number): number {
  return localId % from < to ? Math.floor(localId / from) * to + (localId % from) : Number.NaN;
}
