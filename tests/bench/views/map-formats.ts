import { deflateSync } from 'node:zlib';
import { field, intGrid, layer, project, tile, tileLayer } from '../../support/ldtk-project.js';
import { FILLS, SHEET_TILES, TILE, idAt } from './scene.js';

/**
 * V8 cuts a substring of 13 characters or more as a view of the whole text, which then stays in memory. So every map
 * here has long names and values, as real maps do.
 */
const LONG = 'a name of some length';
const IMAGE_SIZE = SHEET_TILES * TILE;

/** Writers of the benchmark's map, by format. Each takes the number of cells along a side, and returns the file's text. */
export const MAP_FORMATS = {
  'a TMJ with zlib': (cells) => tmj(cells, (ids) => ({ encoding: 'base64', compression: 'zlib', data: zlib(ids) })),
  'an uncompressed TMJ': (cells) => tmj(cells, (ids) => ({ data: Array.from(ids) })),
  'a TMX with CSV': tmx,
  'an LDtk level': ldtk,
} satisfies Record<string, (cells: number) => string>;

function layersOf(cells: number): Uint32Array[] {
  return FILLS.map((_, index) =>
    new Uint32Array(cells ** 2).map((_id, at) => idAt(index, at % cells, (at / cells) | 0)),
  );
}

function zlib(ids: Uint32Array): string {
  return deflateSync(ids, { level: 1 }).toString('base64');
}

function tmj(cells: number, encode: (ids: Uint32Array) => object): string {
  const tileSize = { tilewidth: TILE, tileheight: TILE };
  const image = { image: 'tiles.png', imagewidth: IMAGE_SIZE, imageheight: IMAGE_SIZE };
  const properties = [{ name: LONG, type: 'string', value: LONG }];
  return JSON.stringify({
    ...tileSize,
    width: cells,
    height: cells,
    properties,
    tilesets: [{ ...tileSize, ...image, firstgid: 1, name: LONG, tiles: [{ id: 0, properties }] }],
    layers: [
      ...layersOf(cells).map((ids, index) => ({ type: 'tilelayer', name: `${LONG} ${index}`, ...encode(ids) })),
      { type: 'objectgroup', name: LONG, objects: [{ id: 1, name: LONG, properties }] },
    ],
  });
}

function tmx(cells: number): string {
  const tileSize = `tilewidth="${TILE}" tileheight="${TILE}"`;
  const properties = `<properties><property name="${LONG}">${LONG}</property></properties>`;
  const layers = layersOf(cells).map(
    (ids, index) => `<layer name="${LONG} ${index}"><data encoding="csv">${ids.join(',')}</data></layer>`,
  );
  return `<map width="${cells}" height="${cells}" ${tileSize}>${properties}
    <tileset firstgid="1" name="${LONG}" ${tileSize}>
      <image source="tiles.png" width="${IMAGE_SIZE}" height="${IMAGE_SIZE}"/><tile id="0">${properties}</tile>
    </tileset>
    ${layers.join('\n')}
    <objectgroup name="${LONG}"><object id="1" name="${LONG}">${properties}</object></objectgroup>
  </map>`;
}

/** LDtk writes an object for each tile, so the cells are IntGrid values, with one row of tiles and one entity. */
function ldtk(cells: number): string {
  const size = { __cWid: cells, __cHei: cells };
  const grids = layersOf(cells).map((ids, index) =>
    intGrid(`${LONG} ${index}`, [], [LONG], { ...size, intGridCsv: Array.from(ids, Math.sign) }),
  );
  const tiles = Array.from({ length: cells }, (_, column) => tile(column * 8, 0));
  const entity = {
    __identifier: LONG,
    defUid: 1,
    px: [0, 0],
    width: 8,
    height: 8,
    fieldInstances: [field(LONG, 'String', LONG)],
  };
  const layers = [...grids, tileLayer(LONG, tiles, size), layer('Things', 'Entities', { entityInstances: [entity] })];
  return JSON.stringify(project(layers, { level: { pxWid: cells * 8, pxHei: cells * 8 } }));
}
