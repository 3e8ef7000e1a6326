import { MAX_TILE_ID } from '../../map/flips.js';
import type { Orientation } from '../../map/grid.js';
import type { TileMapOptions } from '../../map/tile-map.js';
import { check } from '../fields.js';
import { checkLimit } from '../limits.js';
import type { Loading } from '../loading.js';
import type { ParsedFile } from '../parse-file.js';
import { type Place, quote } from '../place.js';
import { documentOf } from './document.js';
import { checkLayerTree, checkReach } from './layer-tree.js';
import { readLayers } from './layers.js';
import { MapTiles } from './map-tiles.js';
import { readProperties } from './properties.js';
import { type Checked, schemas } from './schema.js';
import { fetchTileset } from './tileset-source.js';
import { TiledTileset } from './tileset.js';

/** Reads a TMX or TMJ file and the tilesets that it names. */
export async function readTiledMap(file: ParsedFile, loading: Loading): Promise<TileMapOptions> {
  const { place } = file;
  const map = check(schemas.map, documentOf(file, 'map'), place);
  const orientation = orientationOf(map, place);
  checkSize(map, place);
  const layerTree = checkLayerTree(map, place);
  const tilesets = await readTilesets(map.tilesets, place, loading);
  return {
    columns: map.width,
    rows: map.height,
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    orientation,
    renderOrder: map.renderorder ?? undefined,
    infinite: map.infinite,
    background: map.backgroundcolor ?? undefined,
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    properties: readProperties(map.properties, place),
    tilesets,
    layers: readLayers(layerTree, new MapTiles(tilesets, loading.warnings), loading),
  };
}

function orientationOf({ orientation }: Checked<'map'>, place: Place): Orientation {
  if (orientation === 'orthogonal' || orientation === 'isometric') return orientation;
  const problem = `the orientation ${quote(orientation)} is not supported.`;
  throw place.error('unsupported', `${problem} Use an orthogonal or an isometric map.`);
}

function checkSize({ width, height, infinite }: Checked<'map'>, place: Place): void {
  if (!infinite) {
    if (width * height === 0) throw place.error('invalid-file', `the map is ${width} × ${height}. Resize it in Tiled.`);
    checkLimit('layerCells', width * height, place);
  }
  checkReach({ column: 0, row: 0, columns: width, rows: height }, place);
}

/** Fetches side by side but builds in order, so that the warnings do not depend on which file came first. */
async function readTilesets(entries: readonly unknown[], place: Place, loading: Loading): Promise<TiledTileset[]> {
  checkLimit('tilesets', entries.length, place);
  // One step for the map's file, one for each tileset and one for the layers.
  const steps = entries.length + 2;
  let done = 1;
  loading.progress(done / steps);
  const sources = await Promise.all(
    entries.map(async (entry) => {
      const source = await fetchTileset(entry, place, loading.files);
      loading.progress(++done / steps);
      return source;
    }),
  );
  sources.sort((a, b) => a.firstId - b.firstId);
  return sources.map((source, i) => new TiledTileset(source, sources[i + 1]?.firstId ?? MAX_TILE_ID + 1, loading));
}
