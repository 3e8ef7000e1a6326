import { checkCorrections } from '../guess/check-corrections.js';
import type { Grid } from '../map/grid.js';
import type { Level } from '../map/level.js';
import { openEndedTilesets } from '../map/stated-heights.js';
import type { TileMap } from '../map/tile-map.js';
import { Files } from './files/files.js';
import { untilAborted } from './files/source.js';
import { urlOf } from './files/source-url.js';
import type { UrlLike } from './input/globals.js';
import type { ParsedFile } from './input/parse-file.js';
import { Place } from './input/place.js';
import { Warnings } from './input/warnings.js';
import type { LoadMapOptions } from './load-map.js';
import { kindOf } from './map-formats.js';
import { interpretedMap } from './map-reading/interpreted-map.js';
import { chooseLevel } from './map-reading/levels.js';
import type { Loading, OpenLevels } from './map-reading/loading.js';
import { TraitReader } from './map-reading/trait-reader.js';
import { listTiledMap, readTiledMap } from './tiled/map.js';
import { layOnLattice } from './world-lattice.js';

/** A world whose own file has been read, and whose levels can be read one by one. */
export interface WorldFile {
  readonly url: string;
  /** The levels' cells continue those of this grid. */
  readonly grid: Grid;
  /** With their rectangles in world pixels. */
  readonly levels: readonly Level[];
  /** The level that the options choose, or else the one that the file shows to have the player, or else the first. */
  readonly start: Level;
  /** Gives what `loadMap` would. Tilesets and templates are fetched once for all levels. */
  read(level: Level): Promise<TileMap>;
}

/**
 * Reads a world's file and its start level. The signal and the progress count only for that.
 * @param options Their names have been checked.
 */
export async function openWorld(
  source: string | UrlLike,
  options: LoadMapOptions,
): Promise<{ file: WorldFile; start: TileMap }> {
  const { read, list, signal, traits } = options;
  const given = checkCorrections(options.guess ?? {});
  const url = urlOf(source, read);
  const project = options.project === undefined ? undefined : urlOf(options.project, read, 'a project');
  const files = new Files(read, signal, list);
  let { onProgress } = options;
  const progress = (fraction: number): void => onProgress?.(fraction);
  const begin = (): Loading => {
    const warnings = new Warnings();
    return { files, traits: new TraitReader(warnings, traits), warnings, project, progress };
  };
  const open = async (): Promise<{ file: WorldFile; start: TileMap }> => {
    const root = await files.parse(url);
    const { levels: listed, readLevel, readOutline, levelOfPlayer } = await openLevels(root, begin());
    const readMap = async (index: number): Promise<TileMap> => {
      const loading = begin();
      try {
        const content = await readLevel(index, loading);
        if (traits) for (const tileset of content.tilesets ?? []) openEndedTilesets.add(tileset);
        return interpretedMap({ url, ...content, warnings: loading.warnings.list() }, given, read);
      } catch (error) {
        // The next try must fetch the files again, whichever of them was at fault.
        files.release();
        throw error;
      }
    };
    const first = chooseLevel(listed, options.level ?? levelOfPlayer, new Place(url));
    const start = await readMap(first);
    const { grid, levels } =
      start.grid.orientation === 'orthogonal'
        ? { grid: start.grid, levels: listed }
        : await layOnLattice(listed, async (index) => (index === first ? start : readOutline!(index)), new Place(url));
    const indexes = new Map(levels.map((level, index) => [level, index]));
    return { file: { url, grid, levels, start: levels[first]!, read: (level) => readMap(indexes.get(level)!) }, start };
  };
  try {
    const opened = await untilAborted(open(), signal);
    files.ignoreSignal();
    return opened;
  } finally {
    onProgress = undefined;
  }
}

/** A map by itself is a world of one level. */
async function openLevels(file: ParsedFile, loading: Loading): Promise<OpenLevels> {
  if (kindOf(file) === 'ldtk') return (await import('./ldtk/open.js')).openLdtkLevels(file);
  if (kindOf(file) === 'world') return (await import('./tiled/world.js')).openWorldMaps(file, loading);
  return { levels: await listTiledMap(file), readLevel: (_, each) => readTiledMap(file, each) };
}
