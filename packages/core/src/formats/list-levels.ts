import { optionCheck } from '../checks/option-check.js';
import type { Level } from '../map/level.js';
import { Files } from './files/files.js';
import { checkOptions, untilAborted } from './files/source.js';
import { urlOf } from './files/source-url.js';
import type { UrlLike } from './input/globals.js';
import type { LoadMapOptions } from './load-map.js';
import { formatOf } from './map-formats.js';

/** The options of {@link listLevels}, which mean what they do for {@link loadMap}. */
export type ListLevelsOptions = Pick<LoadMapOptions, 'read' | 'list' | 'signal'>;

const checkNames = /* @__PURE__ */ optionCheck<ListLevelsOptions>({ read: true, list: true, signal: true });

/**
 * The levels of an LDtk project or the maps of a Tiled world, without loading them. A single map gives one level.
 *
 * That level is named after the map's file, and asking the map for another is refused. For an LDtk project the list
 * holds the levels of all its worlds, and none of their separate files is read.
 *
 * @param source As for `loadMap`.
 * @throws {TileprismError} If the file is missing or damaged, or has patterns and its folder cannot be listed.
 * @example
 * const levels = await listLevels('maps/island.world');
 * const map = await loadMap('maps/island.world', { level: levels.find(({ x }) => x === 0) });
 */
export async function listLevels(source: string | UrlLike, options: ListLevelsOptions = {}): Promise<Level[]> {
  const { read, list, signal } = checkOptions(options, checkNames);
  const files = new Files(read, signal, list);
  const listing = files.parse(urlOf(source, read)).then(async (file) => (await formatOf(file)).list(file, files));
  const levels = await untilAborted(listing, signal);
  files.release();
  return levels;
}
