import type { Read } from '../image.js';
import { TileMap } from '../map/tile-map.js';
import { Files } from './files.js';
import type { AbortSignalLike, UrlLike } from './host/standard.js';
import type { LevelChoice } from './levels.js';
import type { MapReader } from './loading.js';
import type { ParsedFile } from './parse-file.js';
import { untilAborted, urlOf } from './source.js';
import { readTiledMap } from './tiled/map.js';
import { TraitReader, type TraitsCallback } from './trait-reader.js';
import { Warnings } from './warnings.js';

export interface LoadMapOptions {
  /**
   * Supplies the bytes of every file, images included, in place of the network or the disk. It gets the source as
   * given, and then paths resolved from it: `maps/town.tmx`, `maps/tiles.tsx`, `art/tiles.png`.
   */
  readonly read?: Read;
  /** Overrides the traits of tiles, layers and objects, for a game with its own conventions. */
  readonly traits?: TraitsCallback;
  /** Which level of an LDtk project, or map of a Tiled world, to load. The first by default. */
  readonly level?: LevelChoice;
  /** An `AbortSignal`. Aborting rejects the promise with the signal's reason. */
  readonly signal?: AbortSignalLike;
  /** Called with a fraction that rises as files arrive, and is 1 when the map is ready. */
  readonly onProgress?: (fraction: number) => void;
}

/**
 * Loads a Tiled map, in XML or JSON, with its tilesets. It decodes no image.
 *
 * @param source A `URL`, or a string: a URL in a page or a worker, a file path in Node.
 * @throws {TileprismError} If a file is missing, damaged, too large or uses something unsupported.
 * @example
 * const map = await loadMap('maps/town.tmx', {
 *   traits: ({ properties }) => (properties.blocked ? { solid: true } : undefined),
 * });
 */
export async function loadMap(source: string | UrlLike, options: LoadMapOptions = {}): Promise<TileMap> {
  const { read, signal, onProgress } = options;
  const url = urlOf(source, read);
  const files = new Files(read, signal);
  const warnings = new Warnings();
  const traits = new TraitReader(warnings, options.traits);

  // Other files may still arrive after one has failed, and the caller should hear no more of them.
  let progress = onProgress;
  try {
    const file = await untilAborted(files.parse(url), signal);
    const reading = readerFor(file)(file, {
      files,
      traits,
      warnings,
      level: options.level,
      progress: (fraction) => progress?.(fraction),
    });
    const map = new TileMap({ url, ...(await untilAborted(reading, signal)), warnings: warnings.list(), read });
    progress?.(1);
    return map;
  } finally {
    progress = undefined;
  }
}

/** A reader is asynchronous, so that of a rarely used format can begin by importing its own code. */
function readerFor({ syntax, root, place }: ParsedFile): MapReader {
  if (syntax === 'json' && ('jsonVersion' in root || '__header__' in root)) {
    return async (file, loading) => (await import('./ldtk/index.js')).readLdtkLevel(file, loading);
  }
  if (syntax === 'json' && !('layers' in root) && (root.type === 'world' || 'maps' in root || 'patterns' in root)) {
    throw place.error('unsupported', 'Tiled .world files are not supported. Load its maps one by one.');
  }
  return readTiledMap;
}
