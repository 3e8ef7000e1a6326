import { type OptionNames, optionCheck } from '../checks/option-check.js';
import { checkCorrections } from '../guess/check-corrections.js';
import type { Corrections } from '../map/guess.js';
import type { Read } from '../map/image.js';
import { openEndedTilesets } from '../map/stated-heights.js';
import type { TileMap } from '../map/tile-map.js';
import { Files, type List } from './files/files.js';
import { checkOptions, untilAborted } from './files/source.js';
import { urlOf } from './files/source-url.js';
import type { AbortSignalLike, UrlLike } from './input/globals.js';
import { Warnings } from './input/warnings.js';
import { formatOf } from './map-formats.js';
import { type MapContent, interpretedMap } from './map-reading/interpreted-map.js';
import type { LevelChoice } from './map-reading/levels.js';
import { TraitReader, type TraitsCallback } from './map-reading/trait-reader.js';

export interface LoadMapOptions {
  /**
   * Supplies the bytes of every file, images included, in place of the network or the disk. It gets the source as
   * given, and then paths resolved from it: `maps/town.tmx`, `maps/tiles.tsx`, `art/tiles.png`.
   */
  readonly read?: Read;
  /**
   * Corrects what is guessed from the map's names and layers, or with `false` turns guessing off. `map.guesses` says
   * what was guessed.
   */
  readonly guess?: boolean | Corrections;
  /** Overrides the traits of tiles, layers and objects, for a game with its own conventions. */
  readonly traits?: TraitsCallback;
  /** Which level of an LDtk project, or map of a Tiled world, to load. The first by default. */
  readonly level?: LevelChoice;
  /** Names the files in a folder, for the patterns of a Tiled world. Node lists its own disk if there is no `read`. */
  readonly list?: List;
  /** A `.tiled-project` file, or exported custom types, whose classes give properties their defaults. Found as the source is. */
  readonly project?: string | UrlLike;
  /** An `AbortSignal`. Aborting rejects the promise with the signal's reason. */
  readonly signal?: AbortSignalLike;
  /** Called with a fraction that rises as files arrive, and is 1 when the map is ready. */
  readonly onProgress?: (fraction: number) => void;
}

export const LOAD_OPTIONS: OptionNames<LoadMapOptions> = {
  read: true,
  guess: true,
  traits: true,
  level: true,
  list: true,
  project: true,
  signal: true,
  onProgress: true,
};

const checkNames = /* @__PURE__ */ optionCheck<LoadMapOptions>(LOAD_OPTIONS);

/**
 * Loads a Tiled map, a map of a Tiled world or a level of an LDtk project, with its tilesets. It decodes no image.
 *
 * @param source A `URL`, or a string: a URL in a page or a worker, a file path in Node.
 * @throws {TileprismError} If a file is missing, damaged, too large or uses something unsupported.
 * @example
 * const map = await loadMap('maps/town.tmx', { guess: { layers: { Trees: { overhead: true } } } });
 */
export function loadMap(source: string | UrlLike, options: LoadMapOptions = {}): Promise<TileMap> {
  return readMap(source, options, interpretedMap);
}

/** Reads a map's files, and gives what they state to `finish`. */
export async function readMap<Result>(
  source: string | UrlLike,
  options: LoadMapOptions,
  finish: (content: MapContent, given: Corrections, read?: Read) => Result,
): Promise<Result> {
  const { read, list, level, signal } = checkOptions(options, checkNames);
  const given = checkCorrections(options.guess ?? {});
  const url = urlOf(source, read);
  const project = options.project === undefined ? undefined : urlOf(options.project, read, 'a project');
  const files = new Files(read, signal, list);
  const warnings = new Warnings();
  const traits = new TraitReader(warnings, options.traits);

  // Other files may still arrive after one has failed, and the caller should hear no more of them.
  let { onProgress } = options;
  const progress = (fraction: number): void => onProgress?.(fraction);
  try {
    const loading = { files, traits, warnings, level, project, progress };
    const reading = files.parse(url).then(async (file) => (await formatOf(file)).read(file, loading));
    const content = await untilAborted(reading, signal);
    files.release();
    if (options.traits) for (const tileset of content.tilesets ?? []) openEndedTilesets.add(tileset);
    const result = finish({ url, ...content, warnings: warnings.list() }, given, read);
    progress(1);
    return result;
  } finally {
    onProgress = undefined;
  }
}
