// Writes the example RPG's levels as Tiled would save them.
import { mapHeader } from '../tiled/map-header.js';
import { Tileset } from '../tiled/tileset.js';
import { CELL, type Tile } from '../tiles/tile.js';

/** What a cell holds, by the names of the layers. */
export type Cell = Partial<Record<keyof typeof TILE_LAYERS, Tile>> & { readonly thing?: Thing };

/** An object that fills a cell. */
export interface Thing {
  readonly class: string;
  readonly name?: string;
  readonly tile?: Tile;
  readonly properties?: Properties;
}

type Properties = Readonly<Record<string, string | number | boolean>>;

/** Of the ground, only water is solid. Its layer lets swimmers cross it. */
const TILE_LAYERS = {
  Ground: { collisionLayer: 2, solid: false },
  Ledges: { noEntry: 'south' },
  Shadows: {},
  Scenery: {},
} satisfies Record<string, Properties>;

/** A tileset for each width and height of tile. Their first ids leave room for each to grow. */
export class Tilesets {
  readonly all = [
    new Tileset('cells', 24),
    new Tileset('props', 8),
    new Tileset('trees', 8),
    new Tileset('mill', 4),
    new Tileset('tower', 4),
  ];

  add(tile: Tile): number {
    const index = [1, 2, 3, 6, 12].indexOf(tile.frames[0]!.height / CELL);
    return firstIdOf(index) + this.all[index]!.add(tile);
  }
}

function firstIdOf(index: number): number {
  return 1 + 1000 * index;
}

export function describeLevel(
  rows: readonly (readonly Cell[])[],
  tilesets: Tilesets,
  properties: Properties = {},
): string {
  const size = { width: rows[0]!.length, height: rows.length };
  const tileLayers = Object.entries(TILE_LAYERS).map(([name, stated]) => {
    const tiles = rows.flat().map((cell) => new Map(Object.entries(cell)).get(name));
    const data = tiles.map((tile) => (tile && 'frames' in tile ? tilesets.add(tile) : 0));
    return { type: 'tilelayer', name, ...size, data, properties: listOf(stated) };
  });
  const objects = rows
    .flatMap((cells, row) => cells.flatMap(({ thing }, column) => (thing ? { ...thing, column, row } : [])))
    .map(({ class: type, name = '', tile, properties: own = {}, column, row }, index) => {
      // Tiled places a tile object by its bottom-left corner.
      const box = { x: column * CELL, y: (row + (tile ? 1 : 0)) * CELL, width: CELL, height: CELL };
      return { id: index + 1, type, name, ...box, gid: tile && tilesets.add(tile), properties: listOf(own) };
    });
  const layers = [...tileLayers, { type: 'objectgroup', name: 'Things', objects }];
  const map = {
    ...mapHeader(size),
    properties: listOf(properties),
    tilesets: tilesets.all.map(({ name }, index) => ({ firstgid: firstIdOf(index), source: `${name}.tsx` })),
    layers: layers.map((layer, index) => ({ id: index + 1, opacity: 1, visible: true, ...layer })),
  };
  return `${JSON.stringify(map)}\n`;
}

function listOf(properties: Properties): object[] {
  return Object.entries(properties).map(([name, value]) => ({ name, type: typeOf(value), value }));
}

function typeOf(value: Properties[string]): string {
  if (typeof value === 'string') return value.startsWith('#') ? 'color' : 'string';
  return typeof value === 'number' ? 'int' : 'bool';
}

export function doorTo(map: string, at: string, level?: string): Thing {
  return { class: 'door', name: 'stairs', properties: { sensor: true, map, at, ...(level && { level }) } };
}
