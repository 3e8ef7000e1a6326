import type { ImageRef, ImageRegion } from '../../map/image.js';
import { type Properties, createProperties } from '../../map/properties.js';
import type { Tile, TileSheet, Tileset } from '../../map/tileset.js';
import type { Point } from '../../maths/rect.js';
import { regionIn } from '../map-reading/sheet-layout.js';
import type { TraitReader } from '../map-reading/trait-reader.js';
import { notableIdsOf } from '../map-reading/unlisted-tiles.js';

/** What a project says about a tile, apart from its art. */
export type TileMeaning = Pick<Tile, 'class' | 'properties' | 'traits' | 'isSolidByDefault'>;

export interface SheetOptions extends Pick<Tileset, 'name' | 'firstId' | 'renderSize'> {
  readonly tileSize: number;
  readonly sheet: TileSheet;
  readonly properties?: Properties;
  /** By id in the map. */
  readonly meanings: ReadonlyMap<number, TileMeaning>;
}

const NO_OFFSET: Point = { x: 0, y: 0 };

/** Square tiles cut from one picture. There may be thousands, so each is made when first asked for. */
export class SheetTileset implements Tileset {
  readonly name: string;
  readonly firstId: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly offset = NO_OFFSET;
  readonly renderSize?: Tileset['renderSize'];
  readonly sheet: TileSheet;
  readonly listedIds: ReadonlySet<number>;
  readonly images: readonly ImageRef[];
  readonly properties: Properties;

  readonly #meanings: ReadonlyMap<number, TileMeaning>;
  readonly #tiles = new Map<number, Tile>();
  readonly #traits: TraitReader;

  constructor(options: SheetOptions, traits: TraitReader) {
    this.name = options.name;
    this.firstId = options.firstId;
    this.tileWidth = this.tileHeight = options.tileSize;
    this.renderSize = options.renderSize;
    this.sheet = options.sheet;
    this.listedIds = new Set(options.meanings.keys());
    this.images = [options.sheet.image];
    this.properties = options.properties ?? createProperties();
    this.#meanings = options.meanings;
    this.#traits = traits;
  }

  tile(id: number): Tile | undefined {
    const index = id - this.firstId;
    if (!Number.isInteger(index) || index < 0 || index >= this.sheet.count) return undefined;
    let tile = this.#tiles.get(id);
    if (!tile) {
      tile = createTile(this, id, regionIn(this.sheet, this, index), this.#meanings.get(id), this.#traits);
      this.#tiles.set(id, tile);
    }
    return tile;
  }

  notableIds(): Iterable<number> {
    return notableIdsOf(this, this.#tiles, this.#traits);
  }
}

/** The rectangles of art that are not one whole tile of a sheet, such as entities' pictures. It grows as a level is read. */
export class Cutouts implements Tileset {
  readonly name = 'Cut-outs';
  readonly firstId: number;
  tileWidth = 0;
  tileHeight = 0;
  readonly offset = NO_OFFSET;
  readonly objectAnchor = { x: 0, y: 0 };
  readonly listedIds = new Set<number>();
  readonly images: ImageRef[] = [];
  readonly properties = createProperties();

  readonly #tiles: Tile[] = [];
  readonly #tilesByKey = new Map<string, Tile>();
  readonly #traits: TraitReader;

  constructor(firstId: number, traits: TraitReader) {
    this.firstId = firstId;
    this.#traits = traits;
  }

  tile(id: number): Tile | undefined {
    return this.#tiles[id - this.firstId];
  }

  /** The tile that shows this art, which is added if it is new. */
  cut(art: ImageRegion, meaning?: TileMeaning): Tile {
    if (!this.images.includes(art.image)) this.images.push(art.image);
    const key = [this.images.indexOf(art.image), art.x, art.y, art.width, art.height, Boolean(meaning)].join();
    let tile = this.#tilesByKey.get(key);
    if (tile) return tile;

    tile = createTile(this, this.firstId + this.#tiles.length, art, meaning, this.#traits);
    this.#tiles.push(tile);
    this.#tilesByKey.set(key, tile);
    this.listedIds.add(tile.id);
    this.tileWidth = Math.max(this.tileWidth, art.width);
    this.tileHeight = Math.max(this.tileHeight, art.height);
    return tile;
  }
}

function createTile(
  tileset: Tileset,
  id: number,
  art: ImageRegion,
  meaning: TileMeaning | undefined,
  reader: TraitReader,
): Tile {
  const { isSolidByDefault, ...stated } = meaning ?? { class: '', properties: createProperties(), traits: {} };
  const chosen = reader.chosenFor({ kind: 'tile', id, name: tileset.name, ...stated });
  const tile = { ...stated, id, tileset, art, animation: [], shapes: [], traits: { ...stated.traits, ...chosen } };
  return isSolidByDefault && chosen.solid === undefined ? { ...tile, isSolidByDefault } : tile;
}
