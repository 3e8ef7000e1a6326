import { Flip, MAX_TILE_ID, flipsOf, idOf, packCell } from '../../map/flips.js';
import type { Orientation } from '../../map/grid.js';
import type { Properties } from '../../map/properties.js';
import type { Tile } from '../../map/tileset.js';
import { check } from '../input/fields.js';
import { checkLimit } from '../input/limits.js';
import { resolveReference } from '../input/paths.js';
import type { Place } from '../input/place.js';
import type { SideResolver } from '../map-reading/trait-reader.js';
import type { Reading } from './reading.js';
import { schemas } from './schema.js';
import { type ObjectPart, type ObjectSource, tileTemplateOf } from './templates.js';
import { type TilesetSource, fetchTileset } from './tileset-source.js';
import { TiledTileset } from './tileset.js';

const SQUARE_FLIPS = Flip.horizontal | Flip.vertical | Flip.diagonal;
const MEMO_MASK = 0xffff;

/** The tiles of all of a map's tilesets, by their ids in the map. */
export class MapTiles {
  /** In order of their first ids. */
  readonly tilesets: TiledTileset[];
  readonly #reading: Reading;
  readonly #flipMask: number;
  /** Ids already looked for, each in the slot of its low bits. A set would be too slow to ask for every cell. */
  readonly #seen = new Uint32Array(MEMO_MASK + 1);
  /** Those of the ids in use that a tileset describes one by one. */
  readonly #shown = new Set<number>();
  readonly #templateCells = new Map<ObjectPart, number>();
  #highestId = 0;

  constructor(sources: readonly TilesetSource[], orientation: Orientation | undefined, reading: Reading) {
    const sorted = sources.toSorted((a, b) => a.firstId - b.firstId);
    this.tilesets = sorted.map(
      (source, index) => new TiledTileset(source, sorted[index + 1]?.firstId ?? MAX_TILE_ID + 1, reading),
    );
    this.#reading = reading;
    // The fourth bit turns hexagonal tiles, and can linger in a map that is no longer hexagonal.
    this.#flipMask = orientation === 'hexagonal' ? SQUARE_FLIPS | Flip.turn120 : SQUARE_FLIPS;
  }

  /** On a layer or an object, `side` is an id in the map already, with 0 for a cell's own art. */
  readonly resolveSide: SideResolver = (id) => (id === 0 || this.#tilesetOf(id)?.has(id) ? id : undefined);

  tile(id: number): Tile | undefined {
    return this.#tilesetOf(id)?.tile(id);
  }

  ownPropertiesOf(id: number): Properties | undefined {
    return this.#tilesetOf(id)?.ownPropertiesOf(id);
  }

  /** Clears the bits that mean nothing, and warns of ids that no tileset covers. */
  acceptCells(cells: Uint32Array, place: Place): void {
    const seen = this.#seen;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]!;
      // Nearly every cell is empty or an unflipped tile that has been met, and needs nothing.
      if (seen[cell & MEMO_MASK] !== cell && cell !== 0) cells[i] = this.#accept(cell, place);
    }
  }

  /**
   * Finds the tiles of the map's objects, and then measures all the tiles in use. It comes after the cells: a tileset
   * that only a template names is added above every id in the map, so that it does not cover a stray one.
   */
  async acceptObjects(objects: readonly ObjectSource[]): Promise<void> {
    for (const [{ object, place }] of objects) this.#accept(object.gid, place);
    const templates = [...new Set(objects.flatMap((source) => tileTemplateOf(source) ?? []))];
    const unlisted = new Map(
      templates
        .filter((template) => template.tileset !== undefined && !this.#listed(template))
        .map((template) => [tilesetUrlOf(template), template]),
    );
    const added = await Promise.all(
      Array.from(unlisted, async ([url, { tileset, place }], index) => {
        checkLimit('tilesets', this.tilesets.length + index + 1, place);
        return [url, await fetchTileset(tileset, place, this.#reading)] as const;
      }),
    );
    const addedByUrl = new Map(added.map(([url, source]) => [url, this.#append(source)]));
    for (const template of templates) {
      const tileset =
        template.tileset === undefined ? undefined : (addedByUrl.get(tilesetUrlOf(template)) ?? this.#listed(template));
      this.#templateCells.set(template, this.#translate(template, tileset));
    }
    await Promise.all(this.tilesets.map((tileset) => tileset.measure((id) => this.#shown.has(id), this.#reading)));
  }

  /** The id and flips of an accepted object's tile, or 0. */
  cellOf(source: ObjectSource): number {
    const template = tileTemplateOf(source);
    return template ? this.#templateCells.get(template)! : this.#accept(source[0].object.gid, source[0].place);
  }

  #accept(cell: number, place: Place): number {
    const id = idOf(cell);
    if (this.#seen[id & MEMO_MASK] !== id && id !== 0) this.#meet(id, place);
    return packCell(id, flipsOf(cell) & this.#flipMask);
  }

  #meet(id: number, place: Place): void {
    const { warnings } = this.#reading;
    this.#seen[id & MEMO_MASK] = id;
    this.#highestId = Math.max(this.#highestId, id);
    const tileset = this.#tilesetOf(id);
    if (tileset?.listedIds.has(id)) this.#shown.add(id);
    if (warnings.isFull || tileset?.has(id)) return;
    const problem = `no tileset covers the tile id ${id}, so nothing is drawn for it. Erase or replace it in Tiled.`;
    warnings.add(`id ${id}`, place, problem);
  }

  #listed(template: ObjectPart): TiledTileset | undefined {
    const url = tilesetUrlOf(template);
    return this.tilesets.find((tileset) => tileset.url === url);
  }

  #append(source: TilesetSource): TiledTileset {
    const last = this.tilesets.at(-1);
    const firstId = Math.max(this.#highestId + 1, last ? endIdOf(last) : 1);
    const tileset = new TiledTileset({ ...source, firstId }, MAX_TILE_ID + 1, this.#reading);
    if (endIdOf(tileset) > MAX_TILE_ID + 1) {
      const problem = 'the map has no ids left for this tileset, which one of its templates uses.';
      throw source.place.error('invalid-file', `${problem} Save the map again in Tiled.`);
    }
    this.tilesets.push(tileset);
    return tileset;
  }

  /** A template's `gid` counts from the first id that the template itself gives its tileset. */
  #translate({ object: { gid }, tileset: entry, place }: ObjectPart, tileset: TiledTileset | undefined): number {
    const id = tileset ? tileset.firstId + idOf(gid) - check(schemas.tilesetEntry, entry, place).firstgid : 0;
    if (tileset?.has(id)) return this.#accept(packCell(id, flipsOf(gid)), place);
    const problem = `no tileset covers the tile id ${idOf(gid)}, so the template's objects are plain rectangles.`;
    this.#reading.warnings.add(`tile of ${place.url}`, place, `${problem} Give it another tile in Tiled.`);
    return 0;
  }

  #tilesetOf(id: number): TiledTileset | undefined {
    return this.tilesets.findLast((tileset) => tileset.firstId <= id);
  }
}

/** The file in which a template's tileset is written. */
function tilesetUrlOf({ tileset, place }: ObjectPart): string {
  const { source } = check(schemas.tilesetEntry, tileset, place);
  return source ? resolveReference(source, place) : place.url;
}

/** The first id above all of a tileset's. Even an empty one takes up an id. */
function endIdOf({ firstId, sheet, listedIds }: TiledTileset): number {
  return [...listedIds].reduce((end, id) => Math.max(end, id + 1), firstId + (sheet?.count || 1));
}
