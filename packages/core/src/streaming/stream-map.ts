import { notNegative } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import { checkOptions } from '../formats/files/source.js';
import type { UrlLike } from '../formats/input/globals.js';
import { LOAD_OPTIONS, type LoadMapOptions } from '../formats/load-map.js';
import { openWorld } from '../formats/open-world.js';
import { StreamedMap } from './streamed-map.js';

/** The options of {@link streamMap}. `signal` and `onProgress` count only until it resolves. */
export interface StreamMapOptions extends LoadMapOptions {
  /**
   * The levels within so many pixels of a hero or a view load, and leave at one and a half times that. 32 cells by
   * default. A view or a hero loads at most 128 levels.
   */
  readonly loadRadius?: number;
}

const checkNames = /* @__PURE__ */ optionCheck<StreamMapOptions>({ ...LOAD_OPTIONS, loadRadius: true });

/**
 * Opens a Tiled world or an LDtk project as one map, whose levels load and unload as the hero moves. It resolves with
 * one level loaded: `options.level`, or else the one that an LDtk project's own file shows to have the player, or the
 * first. The map has the levels of that one's world and depth.
 *
 * {@link StreamedMap} says how they are joined.
 *
 * @param source As for `loadMap`.
 * @throws {TileprismError} If the world's file or that level cannot be loaded. In a world that is not orthogonal, also
 * if any level cannot be read, or lies off the first one's grid.
 * @example
 * const world = new World(await streamMap('maps/island.world'));
 */
export async function streamMap(source: string | UrlLike, options: StreamMapOptions = {}): Promise<StreamedMap> {
  const { loadRadius, onProgress } = checkOptions(options, checkNames);
  if (loadRadius !== undefined) notNegative('loadRadius', loadRadius);
  const { file, start } = await openWorld(source, options);
  const map = new StreamedMap(file, start, loadRadius);
  onProgress?.(1);
  return map;
}
