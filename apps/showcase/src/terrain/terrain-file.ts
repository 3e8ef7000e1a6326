import { type TileLayer, type TileMap, loadMap, saveMap } from '@tileprism/core';

type Fields = Record<string, unknown>;

/** A tile from a tileset that the page does not have. */
interface ForeignTile {
  readonly id: number;
  readonly flips: number;
}

const HEIGHTS_PROPERTY = 'tileprism.elevation';
const SEED_PROPERTY = 'tileprism.seed';
/** The fields in which TMJ keeps a tile layer's cells. */
const CELL_FIELDS = ['data', 'chunks', 'encoding', 'compression', 'startx', 'starty', 'width', 'height'];
/** How many tiles a tileset in another file is taken to have, if no later one limits it. */
const ASSUMED_TILES = 65_536;

/**
 * A TMJ file that holds a terrain. The page edits only the heights and its own two layers, and writes them back into
 * the file as it came, so whatever was added in Tiled stays, whether or not the page or the library can read it.
 * To show its art elsewhere, it needs `wild-ground.png` and `wild-plants.png` from `assets` beside it.
 */
export class TerrainFile {
  readonly #text: string;
  /** The file's cells and heights. */
  readonly #map: TileMap;
  /** The page's tile ids by the file's, and the other way round. Tiled renumbers tiles when tilesets change. */
  readonly #toPage = new Map([[0, 0]]);
  readonly #toFile = new Map([[0, 0]]);
  /** By the layer's name, and then by the cell's index. They show as empty cells, and stay until those are filled. */
  readonly #foreignTiles = new Map<string, Map<number, ForeignTile>>();

  /**
   * Reads that one file, and fetches nothing that it refers to.
   * @param name What errors call it.
   * @param page The map that the page edits. A file that lacks its size, layers or tilesets is refused.
   */
  static async parse(text: string, name: string, page: TileMap): Promise<TerrainFile> {
    const file = parseJson(text);
    if (!Array.isArray(file['layers'])) throw notFrom(page);
    const bytes = new TextEncoder().encode(JSON.stringify(selfContained(file)));
    return new TerrainFile(text, await loadMap(name, { read: async () => bytes }), page);
  }

  private constructor(text: string, map: TileMap, page: TileMap) {
    this.#text = text;
    this.#map = map;
    if (map.columns !== page.columns || map.rows !== page.rows) throw notFrom(page);
    for (const { name, firstId } of page.tilesets) {
      const namesake = map.tilesets.find((tileset) => tileset.name === name);
      if (!namesake) throw notFrom(page);
      for (let id = firstId; page.tile(id)?.tileset.name === name; id++) {
        const inFile: number = id - firstId + namesake.firstId;
        if (map.tile(inFile)?.tileset !== namesake) throw notFrom(page);
        this.#toPage.set(inFile, id);
        this.#toFile.set(id, inFile);
      }
    }
    for (const { name } of page.tileLayers) {
      if (!map.tileLayers.some((layer) => layer.name === name)) throw notFrom(page);
      const foreign = new Map<number, ForeignTile>();
      this.#layer(name).forEachTile(page.bounds, (column, row, id, flips) => {
        if (!this.#toPage.has(id)) foreign.set(row * page.columns + column, { id, flips });
      });
      this.#foreignTiles.set(name, foreign);
    }
  }

  /** That of the island which the terrain began as, if the file says. */
  get seed(): string | undefined {
    const seed = this.#map.properties[SEED_PROPERTY];
    return typeof seed === 'string' ? seed : undefined;
  }

  /** Whether it has layers or tiles that the page does not draw. */
  get hasUnshownParts(): boolean {
    const edited = [...this.#foreignTiles.values()];
    return this.#map.layers.length > edited.length || edited.some(({ size }) => size > 0);
  }

  /** Gives the page's map the heights and tiles that the file came with. Call it before any `write`. */
  copyTo(page: TileMap): void {
    page.elevation.fill((column, row) => this.#map.elevationAt(column, row));
    for (const layer of page.tileLayers) {
      const source = this.#layer(layer.name);
      forEachCell(page, (column, row) => {
        const id = this.#toPage.get(source.get(column, row));
        layer.set(column, row, id ?? 0, id ? source.flipsAt(column, row) : 0);
      });
    }
  }

  /** The file's text, with the page's heights, tiles and seed in place of its own. */
  write(page: TileMap, seed: string | undefined): string {
    this.#map.elevation.fill((column, row) => page.elevationAt(column, row), page.bounds);
    for (const layer of page.tileLayers) {
      const [target, foreign] = [this.#layer(layer.name), this.#foreignTiles.get(layer.name)!];
      forEachCell(page, (column, row) => {
        const id = layer.get(column, row);
        const kept = id === 0 ? foreign.get(row * page.columns + column) : undefined;
        target.set(column, row, kept?.id ?? this.#toFile.get(id)!, kept?.flips ?? layer.flipsAt(column, row));
      });
    }

    const [file, saved] = [parseJson(this.#text), parseJson(saveMap(this.#map))];
    for (const { name } of page.tileLayers) {
      const [target, source] = [tileLayerIn(file, name), tileLayerIn(saved, name)];
      for (const field of CELL_FIELDS) target[field] = source[field];
    }
    file['properties'] = [
      ...listIn(file, 'properties').filter(({ name }) => name !== HEIGHTS_PROPERTY && name !== SEED_PROPERTY),
      ...listIn(saved, 'properties').filter(({ name }) => name === HEIGHTS_PROPERTY),
      ...(seed === undefined ? [] : [{ name: SEED_PROPERTY, type: 'string', value: seed }]),
    ];
    // Indented, but with each list of numbers on one line.
    return JSON.stringify(file, undefined, 1).replaceAll(/(?<=\d,)\n *(?=\d)/g, '');
  }

  #layer(name: string): TileLayer {
    return this.#map.tileLayers.find((layer) => layer.name === name)!;
  }
}

function notFrom({ columns, rows, tileLayers, tilesets }: TileMap): Error {
  const [layerNames, tilesetNames] = [tileLayers, tilesets].map((list) => list.map(({ name }) => name).join(' and '));
  const parts = `the layers ${layerNames}, and the tilesets ${tilesetNames}`;
  return new Error(
    `It must be a map from this page: ${columns} × ${rows} cells, with ${parts}. Your map opens any other.`,
  );
}

function forEachCell({ columns, rows }: TileMap, visit: (column: number, row: number) => void): void {
  for (let row = 0; row < rows; row++) for (let column = 0; column < columns; column++) visit(column, row);
}

function parseJson(text: string): Fields {
  try {
    const file: unknown = JSON.parse(text);
    return isFields(file) ? file : {};
  } catch (cause) {
    throw new Error('It is not a whole JSON file. In Tiled, save the map as .tmj.', { cause });
  }
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function listIn(holder: Fields, field: string): Fields[] {
  const list = holder[field];
  return Array.isArray(list) ? list.filter(isFields) : [];
}

/** Those inside groups too. */
function layersIn(holder: Fields): Fields[] {
  return listIn(holder, 'layers').flatMap((layer) => [layer].concat(layersIn(layer)));
}

function tileLayerIn(file: Fields, name: string): Fields {
  return layersIn(file).find((layer) => layer['type'] === 'tilelayer' && layer['name'] === name)!;
}

/** Takes out of a map the objects that need a template's file, and puts blank tilesets in place of those in files. */
function selfContained(file: Fields): Fields {
  for (const layer of layersIn(file)) {
    if (layer['objects']) layer['objects'] = listIn(layer, 'objects').filter(({ template }) => !template);
  }
  const tilesets = listIn(file, 'tilesets').map((tileset, index, all) => {
    const { firstgid, source } = tileset;
    if (typeof source !== 'string') return tileset;
    const tilecount = Number(all[index + 1]?.['firstgid']) - Number(firstgid) || ASSUMED_TILES;
    const name = source.replaceAll(/^.*\/|\.\w+$/g, '');
    const sheet = { image: 'blank.png', imagewidth: tilecount, imageheight: 1, columns: tilecount };
    return { firstgid, name, tilecount, tilewidth: 1, tileheight: 1, ...sheet };
  });
  return { ...file, tilesets };
}
