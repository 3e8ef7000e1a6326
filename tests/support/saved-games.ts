/*
 * Maps as an author would save them and then update them, for the tests of saved games. The stored snapshots in
 * core/src/world/snapshot were taken on `TOWN` and `CAVE`, so never change those two.
 */

import { type Snapshot, type TileMap, type World, loadMap } from '../../packages/core/src/index.js';
import { PROJECT, intGrid, layer, project, serving, tile, tileLayer } from './ldtk-project.js';

export interface LayerDraft {
  /** Old files have none. */
  readonly id?: number;
  readonly name: string;
  /** Each character is a tile's id in the map, in base 36, or `.` for an empty cell. */
  readonly rows: readonly string[];
  readonly attributes?: string;
}

export interface TilesetDraft {
  readonly name: string;
  readonly firstId: number;
  readonly image?: string;
  readonly columns: number;
  readonly rows: number;
  /** XML. */
  readonly tiles?: string;
}

export interface MapDraft {
  readonly url: string;
  readonly tileSize?: number;
  readonly infinite?: boolean;
  readonly tilesets: readonly TilesetDraft[];
  readonly layers: readonly LayerDraft[];
  /** The XML of each object. */
  readonly objects: readonly string[];
}

export function sensor(id: number, name: string, x: number, y: number): string {
  const properties = '<properties><property name="sensor" type="bool" value="true"/></properties>';
  return `<object ${id ? `id="${id}"` : ''} name="${name}" x="${x}" y="${y}" width="32" height="32">${properties}</object>`;
}

/** The ids 1 to 4. */
export const LAND: TilesetDraft = { name: 'land', firstId: 1, columns: 2, rows: 2 };
/** The ids 5 to 8, of which 8 is a door. */
export const STONE: TilesetDraft = {
  name: 'stone',
  firstId: 5,
  columns: 2,
  rows: 2,
  tiles: '<tile id="3"><properties><property name="form" value="door"/></properties></tile>',
};

// prettier-ignore
export const GROUND: LayerDraft = { id: 1, name: 'ground', rows: [
  '1111111111',
  '1121111311',
  '1111211111',
  '1311111121',
  '1111131111',
  '1121111111',
  '1111111111',
] };
// prettier-ignore
export const WALLS: LayerDraft = { id: 2, name: 'walls', rows: [
  '5555555555',
  '5....7...5',
  '5....8...5',
  '5....7...5',
  '5......6.5',
  '5........5',
  '5555555555',
] };
// prettier-ignore
export const ROOFS: LayerDraft = { id: 3, name: 'roofs', rows: [
  '..........',
  '......22..',
  '......22..',
  '..........',
  '..........',
  '..........',
  '..........',
] };

export const TOWN: MapDraft = {
  url: 'maps/town.tmx',
  tilesets: [LAND, STONE],
  layers: [GROUND, WALLS, ROOFS],
  objects: [sensor(1, 'well', 96, 64), sensor(2, 'pond', 16, 16)],
};

/** Loads `TOWN` from a TMX file, with these changes. */
export function town(changes: Partial<MapDraft> = {}): Promise<TileMap> {
  const { url, tileSize = 16, infinite = false, tilesets, layers, objects } = { ...TOWN, ...changes };
  const size = `width="${layers[0]!.rows[0]!.length}" height="${layers[0]!.rows.length}"`;
  const grid = `orientation="orthogonal" ${size} tilewidth="${tileSize}" tileheight="${tileSize}"`;
  const content = [...tilesets.map(tilesetXml), ...layers.map((each) => layerXml(each, size))].join('');
  const things = `<objectgroup ${layers[0]!.id ? 'id="9"' : ''} name="things">${objects.join('')}</objectgroup>`;
  const text = `<map ${grid} infinite="${Number(infinite)}">${content}${things}</map>`;
  return loadMap(url, { read: () => new TextEncoder().encode(text) });
}

function tilesetXml({ name, firstId, image = `${name}.png`, columns, rows, tiles = '' }: TilesetDraft): string {
  const layout = `tilewidth="16" tileheight="16" columns="${columns}" tilecount="${columns * rows}"`;
  const picture = `<image source="${image}" width="${columns * 16}" height="${rows * 16}"/>`;
  return `<tileset firstgid="${firstId}" name="${name}" ${layout}>${picture}${tiles}</tileset>`;
}

function layerXml({ id, name, rows, attributes = '' }: LayerDraft, size: string): string {
  const cells = Array.from(rows.join(''), (character) => Number.parseInt(character, 36) || 0);
  return `<layer ${id ? `id="${id}"` : ''} name="${name}" ${size} ${attributes}><data encoding="csv">${cells.join()}</data></layer>`;
}

export function entity(name: string, x: number, y: number): Record<string, unknown> {
  return { __identifier: name, iid: `iid-${name}`, defUid: 7, px: [x, y], __pivot: [0, 0], width: 16, height: 16 };
}

export function entities(...entityInstances: Record<string, unknown>[]): ReturnType<typeof layer> {
  return layer('Entities', 'Entities', { entityInstances });
}

/** The layers of a level of 8 × 6 cells. Those with tiles two cells wide get hidden layers of footprints if they block. */
export const CAVE = {
  entities: entities(entity('Trap', 40, 24), entity('Shrine', 8, 8)),
  roofs: tileLayer('Roofs', [tile(32, 0, 8)], { __gridSize: 16 }),
  walls: tileLayer('Walls', [tile(48, 0)], { __gridSize: 16 }),
  houses: tileLayer('Houses', [tile(32, 0, 16)], { __gridSize: 16 }),
  values: intGrid('Collisions', ['11111111', '1...1..1', '1......1', '1..2...1', '1......1', '11111111'], ['a', 'b']),
  floor: tileLayer('Floor', [tile(8, 8, 8), tile(16, 24, 8, 8)]),
};

/** Loads an LDtk level with these layers, from the top down. */
export function cave(layers = Object.values(CAVE), level: Record<string, unknown> = {}): Promise<TileMap> {
  const defs = { entities: [{ uid: 7, width: 16, height: 16, tags: ['sensor'] }] };
  return loadMap(PROJECT, serving(project(layers, { defs, level: { pxWid: 64, pxHei: 48, ...level } })));
}

/** A snapshot that has been through JSON. */
export function saveOf(world: World): Snapshot {
  return JSON.parse(JSON.stringify(world.snapshot()));
}

/** A tile layer's cells in the characters of `LayerDraft`. */
export function rowsOf(map: TileMap, name: string): string[] {
  const { column, row, columns, rows } = map.bounds;
  const characterAt = (across: number, down: number) => map.layer(name).get(column + across, row + down) || '.';
  return Array.from({ length: rows }, (_, down) =>
    Array.from({ length: columns }, (__, across) => characterAt(across, down).toString(36)).join(''),
  );
}
