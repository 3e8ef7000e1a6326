import { Picture } from '../drawing/picture.js';
import { CELL, type Tile, still } from '../tiles/tile.js';
import { describeProperties, tiledColour } from './properties.js';
import { document, element } from './xml.js';

/** Gathers tiles of one size, each once, into a picture and a Tiled tileset. */
export class Tileset {
  readonly name: string;
  readonly #columns: number;
  readonly #pictures: Picture[] = [];
  readonly #tiles = new Map<string, { id: number; tile: Tile; side: number | undefined }>();

  constructor(name: string, columns: number) {
    this.name = name;
    this.#columns = columns;
  }

  /** The picture's last row is filled out with empty tiles, which Tiled counts too. */
  get count(): number {
    return Math.ceil(this.#pictures.length / this.#columns) * this.#columns;
  }

  /** The id of this tile within the tileset. An animation's frames follow it. */
  add(tile: Tile): number {
    const side = tile.side && this.add(tile.side instanceof Picture ? still(tile.side) : tile.side);
    const art = tile.frames.map((frame) => frame.bytes.toString('latin1'));
    const key = [tile.class, describeTraits(tile, side), tile.corners, art].join();
    const known = this.#tiles.get(key);
    if (known) return known.id;
    const id = this.#pictures.length;
    this.#tiles.set(key, { id, tile, side });
    this.#pictures.push(...tile.frames);
    return id;
  }

  toPicture(): Picture {
    return Picture.sheet(this.#pictures, this.#columns);
  }

  toTsx(): string {
    const { width, height } = this.#pictures[0]!;
    const size = { tilewidth: width, tileheight: height, tilecount: this.count, columns: this.#columns };
    const image = { width: width * this.#columns, height: (height * this.count) / this.#columns };
    return document(
      element(
        'tileset',
        { version: '1.10', name: this.name, ...size },
        // Tiled hangs a wide tile from its cell's left edge; this centres it.
        width > CELL ? element('tileoffset', { x: (CELL - width) / 2, y: 0 }) : [],
        element('image', { source: `${this.name}.png`, ...image }),
        ...[...this.#tiles.values()].map(({ id, tile, side }) => describeTile(id, tile, side)),
        this.#describeTerrains(),
      ),
    );
  }

  #describeTerrains(): string[] {
    const tiles = [...this.#tiles.values()].flatMap(({ id, tile: { corners } }) => (corners ? [{ id, corners }] : []));
    const names = [...new Set(tiles.flatMap(({ corners }) => corners))];
    if (names.length === 0) return [];
    const colours = names.map((name) => {
      const plain = tiles.find(({ corners }) => corners.every((corner) => corner === name))?.id ?? 0;
      const color = `#${this.#pictures[plain]!.bytes.toString('hex', 0, 3)}`;
      return element('wangcolor', { name, color, tile: plain, probability: 1 });
    });
    const wangTiles = tiles.map(({ id, corners }) => {
      const [northWest, northEast, southWest, southEast] = corners.map((corner) => names.indexOf(corner) + 1);
      return element('wangtile', { tileid: id, wangid: `0,${northEast},0,${southEast},0,${southWest},0,${northWest}` });
    });
    const set = element('wangset', { name: 'Ground', type: 'corner', tile: -1 }, ...colours, ...wangTiles);
    return element('wangsets', {}, set);
  }
}

function describeTraits(tile: Tile, side: number | undefined): string[] {
  const { light } = tile;
  return describeProperties([
    ['base', 'int', tile.base],
    ['elevation', 'int', tile.elevation],
    ['form', 'string', tile.form],
    ['height', 'int', tile.height],
    ['ladder', 'bool', tile.ladder],
    ['lightColour', 'color', light && tiledColour(light.colour)],
    ['lightRadius', 'int', light?.radius],
    ['lightStrength', 'float', light?.strength],
    ['side', 'int', side],
    ['solid', 'bool', tile.solid],
  ]);
}

function describeTile(id: number, tile: Tile, side: number | undefined): string[] {
  const duration = tile.frameMilliseconds ?? 0;
  const frames = tile.frames.map((_, frame) => element('frame', { tileid: id + frame, duration }));
  const children = [...describeTraits(tile, side), ...(frames.length > 1 ? element('animation', {}, ...frames) : [])];
  return children.length > 0 ? element('tile', { id, ...(tile.class && { type: tile.class }) }, children) : [];
}
