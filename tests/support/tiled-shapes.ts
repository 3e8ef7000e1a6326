/* Loads small Tiled maps whose tiles have collision shapes, from rows of characters. */

import { type TileMap, loadMap } from '../../packages/core/src/index.js';

export interface TiledSketch {
  readonly rows: readonly string[];
  /** The shapes of each character's tile, as Tiled's JSON has them. Other characters are empty cells. */
  readonly tiles: Readonly<Record<string, readonly object[]>>;
  /** The `Flip` bits of each character's cells. */
  readonly flips?: Readonly<Record<string, number>>;
  readonly tileSize?: number;
  /** More fields for the tile layer, and for the map. */
  readonly layer?: object;
  readonly map?: object;
  /** Solid objects. */
  readonly objects?: readonly object[];
}

export function tiledMap(sketch: TiledSketch): Promise<TileMap> {
  const { rows, tiles, flips = {}, tileSize = 16, objects = [] } = sketch;
  const characters = Object.keys(tiles);
  const size = { tilewidth: tileSize, tileheight: tileSize };
  const tileset = {
    firstgid: 1,
    name: 'tiles',
    ...size,
    image: 'tiles.png',
    imagewidth: tileSize * Math.max(characters.length, 1),
    imageheight: tileSize,
    tiles: Object.values(tiles).map((shapes, id) => ({ id, objectgroup: { objects: shapes } })),
  };
  const data = Array.from(rows.join(''), (it) => (((flips[it] ?? 0) << 28) | (characters.indexOf(it) + 1)) >>> 0);
  const layers = [
    { type: 'tilelayer', name: 'tiles', data, ...sketch.layer },
    { type: 'objectgroup', name: 'objects', objects, properties: [{ name: 'solid', type: 'bool', value: true }] },
  ];
  const map = { width: rows[0]!.length, height: rows.length, ...size, tilesets: [tileset], layers, ...sketch.map };
  return loadMap('map.tmj', { read: () => new TextEncoder().encode(JSON.stringify(map)) });
}
