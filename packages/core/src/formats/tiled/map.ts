import { ANYWHERE } from '../../map/cell-chunks.js';
import { type GridOptions, createGrid } from '../../map/create-grid.js';
import type { EditorSettings } from '../../map/editor-settings.js';
import { editorSizeOf } from '../../map/editor-size.js';
import { ORIENTATIONS } from '../../map/grid.js';
import type { Level } from '../../map/level.js';
import { type Properties, createProperties, entriesOf } from '../../map/properties.js';
import type { TileMapOptions } from '../../map/tile-map-options.js';
import { check } from '../input/fields.js';
import { checkLimit } from '../input/limits.js';
import type { ParsedFile } from '../input/parse-file.js';
import { fileNameOf, withoutExtension } from '../input/paths.js';
import { type Place, quote } from '../input/place.js';
import { chooseLevel } from '../map-reading/levels.js';
import type { Loading, Outline } from '../map-reading/loading.js';
import { HEIGHTS_PROPERTY } from '../map-reading/stored-heights.js';
import { documentOf } from './document.js';
import { checkLayerTree, checkReach } from './layer-tree.js';
import { readLayers } from './layers.js';
import { MapTiles } from './map-tiles.js';
import { propertyReaderFor } from './project.js';
import { urlOfFile } from './properties.js';
import type { Reading } from './reading.js';
import { type Checked, schemas } from './schema.js';
import { Templates } from './templates.js';
import { type TilesetSource, fetchTileset } from './tileset-source.js';

const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const;

interface Header {
  readonly map: Checked<'map'>;
  readonly grid: GridOptions;
}

/** Reads a TMX or TMJ file, and the tilesets and templates that it names. */
export async function readTiledMap(file: ParsedFile, loading: Loading): Promise<TileMapOptions> {
  const { place } = file;
  const { files, warnings } = loading;
  const { map, grid } = checkHeader(file);
  if (loading.level !== undefined) chooseLevel([levelOf({ map, grid }, place)], loading.level, place);
  const layerTree = checkLayerTree(map, place);

  const properties = await propertyReaderFor(loading);
  const reading = { ...loading, properties, templates: new Templates(files, properties) };
  const tiles = new MapTiles(await fetchTilesets(map.tilesets, place, reading), grid.orientation, reading);
  return {
    ...grid,
    url: place.url,
    class: map.class,
    columns: map.width,
    renderOrder: warnings.known('renderorder', map.renderorder, RENDER_ORDERS, place),
    infinite: map.infinite,
    background: map.backgroundcolor ?? undefined,
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    editorSettings: editorSettingsOf(map, place),
    ...(await splitOffHeights(properties.read(map, 'map', place), map, place, loading)),
    layers: await readLayers(layerTree, place, tiles, reading),
    tilesets: tiles.tilesets,
  };
}

/** A map by itself is the one level of a world without a name. */
export async function listTiledMap(file: ParsedFile): Promise<Level[]> {
  return [levelOf(checkHeader(file), file.place)];
}

export function outlineOfTiledMap(file: ParsedFile): Outline {
  const { map, grid } = checkHeader(file);
  return { ...grid, columns: map.width, grid: createGrid(grid) };
}

/** Stored heights are not left among the properties, where they would go stale. Their reader is fetched if needed. */
async function splitOffHeights(
  properties: Properties,
  { width, height, infinite }: Checked<'map'>,
  place: Place,
  { warnings }: Loading,
): Promise<Pick<TileMapOptions, 'properties' | 'elevation'>> {
  const stored = properties[HEIGHTS_PROPERTY];
  if (stored === undefined) return { properties };
  const { readHeights } = await import('./heights.js');
  const editable = infinite ? ANYWHERE : { column: 0, row: 0, columns: width, rows: height };
  return {
    properties: createProperties(entriesOf(properties).filter(([name]) => name !== HEIGHTS_PROPERTY)),
    elevation: readHeights(stored, editable, place.at('property', HEIGHTS_PROPERTY), warnings),
  };
}

function editorSettingsOf(map: Checked<'map'>, place: Place): EditorSettings {
  const { chunksize, export: exported } = map.editorsettings ?? {};
  return {
    nextLayerId: map.nextlayerid,
    nextObjectId: map.nextobjectid,
    compressionLevel: map.compressionlevel,
    chunkSize: chunksize,
    export: exported && {
      url: exported.target ? urlOfFile(exported.target, place) : undefined,
      format: exported.format,
    },
  };
}

function checkHeader(file: ParsedFile): Header {
  const { place } = file;
  const document = documentOf(file, 'map');
  const map = check(schemas.map, document, place);
  checkSize(map, place);
  return { map, grid: gridOf(map, document, place) };
}

function checkSize({ width, height, infinite }: Checked<'map'>, place: Place): void {
  if (!infinite) {
    if (width * height === 0) throw place.error('invalid-file', `the map is ${width} × ${height}. Resize it in Tiled.`);
    checkLimit('layerCells', width * height, place);
  }
  checkReach({ column: 0, row: 0, columns: width, rows: height }, place);
}

function gridOf(map: Checked<'map'>, document: unknown, place: Place): GridOptions {
  const orientation = ORIENTATIONS.find((known) => known === map.orientation);
  if (!orientation) {
    const problem = `the orientation ${quote(map.orientation)} is not supported.`;
    throw place.error('unsupported', `${problem} Use one of ${ORIENTATIONS.join(', ')}.`);
  }
  const grid = { orientation, rows: map.height, tileWidth: map.tilewidth, tileHeight: map.tileheight };
  if (orientation === 'staggered' || orientation === 'hexagonal') {
    const { staggeraxis, staggerindex, hexsidelength } = check(
      schemas.stagger,
      document,
      place.at(`${orientation} grid`),
    );
    return { ...grid, stagger: { axis: staggeraxis, index: staggerindex, sideLength: hexsidelength } };
  }
  if (orientation !== 'oblique') return grid;
  if (map.skewx * map.skewy === map.tilewidth * map.tileheight) {
    const problem = `a skew of ${map.skewx} by ${map.skewy} lays all the cells along one line.`;
    throw place.error('invalid-file', `${problem} Change it in the map's properties.`);
  }
  return { ...grid, skew: { x: map.skewx, y: map.skewy } };
}

function levelOf({ map, grid: options }: Header, place: Place): Level {
  const grid = createGrid(options);
  const id = fileNameOf(place.url);
  return {
    id,
    name: withoutExtension(id),
    world: '',
    x: 0,
    y: 0,
    ...editorSizeOf(grid, grid.cellsToWorld({ column: 0, row: 0, columns: map.width, rows: map.height })),
    depth: 0,
    properties: createProperties(),
  };
}

function fetchTilesets(entries: readonly unknown[], place: Place, reading: Reading): Promise<TilesetSource[]> {
  checkLimit('tilesets', entries.length, place);
  // One step for the map's file, one for each tileset and one for the layers.
  const steps = entries.length + 2;
  let done = 1;
  reading.progress(done / steps);
  return Promise.all(
    entries.map(async (entry) => {
      const source = await fetchTileset(entry, place, reading);
      reading.progress(++done / steps);
      return source;
    }),
  );
}
