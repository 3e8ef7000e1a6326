/* Loads small Tiled maps whose layers are drawn as rows of characters. */

import { type LoadMapOptions, type TileMap, World, loadMap } from '../../packages/core/src/index.js';

type Json = Record<string, unknown>;

export const CELL = 16;

/** Custom properties, as fields of a layer, a tile or an object. */
export function having(values: Json): Json {
  return { properties: Object.entries(values).map(([name, value]) => ({ name, value })) };
}

/** The letters `a` to `z` are the tiles 1 to 26 of the tileset `art`, and `1` and `2` the two of the tileset `signs`. */
export function tiles(name: string, rows: readonly string[], fields: Json = {}): Json {
  const idOf = (letter: string): number => (/\d/.test(letter) ? 100 + Number(letter) : letter.charCodeAt(0) - 96);
  const data = Array.from(rows.join(''), (letter) => (letter === '.' ? 0 : idOf(letter)));
  return { type: 'tilelayer', name, width: rows[0]!.length, height: rows.length, data, ...fields };
}

export function objects(name: string, list: readonly Json[], fields: Json = {}): Json {
  return { type: 'objectgroup', name, objects: list, ...fields };
}

/** An object that covers one cell. With a `gid` it is a tile object. */
export function box(column: number, row: number, fields: Json = {}): Json {
  return { x: column * CELL, y: (row + (fields.gid ? 1 : 0)) * CELL, width: CELL, height: CELL, ...fields };
}

export interface Sketch extends LoadMapOptions {
  /** Fields of the art's tiles, by their letters. */
  readonly art?: Readonly<Record<string, Json>>;
  /** Another name for the tileset `signs`. */
  readonly signs?: string;
}

/** The map has the size of its first tile layer. */
export function sketch(
  layers: readonly Json[],
  { art = {}, signs = 'signs', ...options }: Sketch = {},
): Promise<TileMap> {
  const size = { tilewidth: CELL, tileheight: CELL };
  const sheet = (name: string, count: number) => ({
    name,
    ...size,
    image: `${name}.png`,
    imagewidth: CELL * count,
    imageheight: CELL,
  });
  const described = Object.entries(art).map(([letter, fields]) => ({ id: letter.charCodeAt(0) - 97, ...fields }));
  const tilesets = [
    { firstgid: 1, ...sheet('art', 26), tiles: described },
    { firstgid: 101, ...sheet(signs, 2) },
  ];
  const { width = 4, height = 1 } = layers.find(({ type }) => type === 'tilelayer') ?? {};
  const numbered = layers.map((layer, index) => ({ id: index + 1, ...layer }));
  const text = JSON.stringify({ width, height, ...size, tilesets, layers: numbered });
  return loadMap('map.tmj', { read: () => new TextEncoder().encode(text), ...options });
}

/** What an actor meets in the middle of each cell: `#` a solid, `-` a one-way platform, `H` a ladder, `.` nothing. */
export function collisionsOf(map: TileMap): string[] {
  const world = new World(map);
  const signs = [
    ['solid', '#'],
    ['ladder', 'H'],
    ['oneWay', '-'],
  ] as const;
  return Array.from({ length: map.rows }, (_, row) =>
    Array.from({ length: map.columns }, (__, column) => {
      const middle = map.grid.cellToWorld(column, row);
      return signs.find(([trait]) => world.queryPoint(middle, { traits: [trait] }).length > 0)?.[1] ?? '.';
    }).join(''),
  );
}
