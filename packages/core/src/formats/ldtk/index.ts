import type { TileMapOptions } from '../../map/tile-map-options.js';
import type { Files } from '../files/files.js';
import { check } from '../input/fields.js';
import { resolveReference } from '../input/paths.js';
import type { Place } from '../input/place.js';
import { chooseLevel } from '../map-reading/levels.js';
import type { LevelLister, Loading, MapReader } from '../map-reading/loading.js';
import { checkLayers } from './layer-source.js';
import { LayerReader } from './layers.js';
import { chooseGrid } from './level-grid.js';
import { LevelTiles } from './level-tiles.js';
import { type Definitions, type LevelEntry, readProject } from './project.js';
import { schemas } from './schema.js';
import { withLighting } from './traits.js';

/** Lists the levels of all of a project's worlds, from the project's file alone. */
export const listLdtkLevels: LevelLister = async (file) => readProject(file).levels.map(({ level }) => level);

/** Reads one level of a project, and that level's own file if it has one. */
export const readLdtkLevel: MapReader = async (file, loading) => {
  const { definitions, levels } = readProject(file);
  const listed = levels.map(({ level }) => level);
  return readEntry(definitions, levels[chooseLevel(listed, loading.level, file.place)]!, loading);
};

/** The same, for a project that has been read already. */
export async function readEntry(
  definitions: Definitions,
  entry: LevelEntry,
  loading: Loading,
): Promise<TileMapOptions> {
  const { level, source } = entry;
  loading.progress(1 / 3);
  const { layers, place } = await fetchLayers(entry, loading.files);
  loading.progress(2 / 3);

  const sources = checkLayers(layers, place, definitions, loading.warnings);
  const grid = chooseGrid(level, sources, definitions, place);
  const tiles = new LevelTiles(definitions, loading);
  const reader = new LayerReader({ entry, definitions, grid, tiles, loading });
  return {
    columns: grid.columns,
    rows: grid.rows,
    tileWidth: grid.cellSize,
    tileHeight: grid.cellSize,
    level,
    properties: withLighting(level.properties),
    background: source['__bgColor'] ?? undefined,
    parallaxOrigin: { x: level.width / 2, y: level.height / 2 },
    layers: reader.read(sources),
    editorSettings: { intGrids: reader.intGrids(sources) },
    tilesets: tiles.list(),
  };
}

async function fetchLayers(entry: LevelEntry, files: Files): Promise<{ layers: readonly unknown[]; place: Place }> {
  const { layerInstances, externalRelPath } = entry.source;
  const isExternal = !layerInstances && externalRelPath !== '';
  const { root, place } = isExternal
    ? await files.parse(resolveReference(externalRelPath, entry.place), entry.place)
    : { root: entry.source, place: entry.place };
  return { layers: check(schemas.levelContent, root, place).layerInstances, place };
}
