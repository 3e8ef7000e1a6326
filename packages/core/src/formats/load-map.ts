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

/** The options of {@link loadMap}. */
export interface LoadMapOptions {
  /**
   * Supplies the bytes of every file in place of the network or the disk. Views get the map's images through it too. It
   * gets the source as given, and then paths resolved from it: `maps/town.tmx`, `maps/tiles.tsx`, `art/tiles.png`. If
   * the source is an absolute URL, so are they. It never gets a `data:` URL.
   *
   * It alone decides what a file can reach. Without it, a map on a disk reaches no network but can name any path, so
   * load players' maps with a `read` that serves only the files that they may have.
   *
   * @example
   * const map = await loadMap('maps/town.tmx', { read: (path) => archive[path] });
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
  /**
   * Names the files in a folder, for the patterns of a Tiled world. Node lists its own disk if there is no `read`.
   * Anywhere else, without this option, `loadMap` still loads a listed map, with a warning, or one that is asked for by
   * its whole file name, as in `level: 'map_1_0.tmx'`. {@link listLevels} refuses, as its list would not be complete.
   *
   * A pattern is read as a JavaScript regular expression. So that matching cannot run away, it may have 256 characters,
   * no repeated group, 5 repeats (`*`, `+`, `{1,3}`), and 10 repeats, `?` and `|` together.
   */
  readonly list?: List;
  /**
   * A `.tiled-project` file, or the JSON that Tiled's Custom Types Editor exports. It is found as the source is.
   *
   * A map holds only the members of a class that were changed, and the defaults are in the project. They fill in class
   * values at any depth, and the properties of maps, layers, tilesets, tiles, objects and Wang sets that have a class.
   * They count as traits too.
   */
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
 * Loads a Tiled map, a map of a Tiled world or a level of an LDtk project, with its tilesets. It decodes no image, and
 * works in a page, a worker or Node.
 *
 * Files are UTF-8, and their content tells their format, so any extension will do. A byte-order mark, CRLF, backslashes
 * in paths, spaces, `#`, `%` or accents in names, a query on the URL and unknown fields change nothing. Tilesets and
 * images are found from the file that names them, by the address that was asked for and not that of a redirect. The
 * code for LDtk, worlds, compression and stored heights is fetched only when a file needs it.
 *
 * @remarks
 * ### Tiled
 *
 * It reads the files of Tiled up to 1.12. Maps, tilesets and templates may be XML or JSON, in any mix. Tiled's
 * automapping is not run.
 *
 * - Maps: five orientations, finite or infinite, with render order, background colour, parallax origin and class.
 * - Cells: CSV, `<tile>` elements and Base64 (plain, zlib, gzip or zstd), with flips and hexagonal turns. The checksums
 *   of zlib and gzip are verified. Tiled writes none for zstd, and one that is there is not verified.
 * - Tilesets: embedded or external, sheets or collections, with tile offset, object alignment, render size, fill mode
 *   and Wang sets. Tiles have their class, properties, animation, collision shapes and probability.
 * - Images: files, or data embedded in XML, which becomes a `data:` URL, with colour keys and sub-rectangles.
 * - Layers of every kind and {@link MapObject | objects} of every shape, with all their settings.
 * - Older forms: JSON from before 1.2, `class` for `type` in 1.9, and terrains and Wang sets from before 1.5.
 * - Forms that scripts write: a layer or a chunk with no data, which is empty; an id as text, or a flipped id as a
 *   negative number, in a JSON layer; and a colour such as `#abc`.
 *
 * An unknown value, such as a newer blend mode, takes the default and gives a warning. A tint without its `#` is
 * ignored, as Tiled ignores it. An unknown orientation, encoding or compression is refused.
 *
 * ### LDtk
 *
 * It reads projects from version 0.7 on, also minified ones. Always load the `.ldtk` file, as neither a `.ldtkl` file
 * nor the `data.json` of a simplified export has the tilesets. Of levels in separate files it reads one. {@link Layer},
 * {@link MapObject}, {@link PropertyValue} and {@link StatedTraits} say what becomes of each part.
 *
 * These differ from the editor, the first three with a warning:
 *
 * - A layer with parallax scaling scrolls about the level's centre, at full size.
 * - Entity art beyond 16,384 pieces a level is stretched.
 * - Tiles that are made of the built-in icons are left out.
 * - Tiles across the level's edge are drawn whole, and those wholly outside are left out.
 *
 * ### Missing images
 *
 * A server can hold maps without their art. Whatever draws a map refuses an image that is missing or damaged, and says
 * which file and place named it.
 *
 * Tiled uses a picture as it is now, whatever size its tileset declares. So this reads the size in the header (PNG,
 * JPEG, WebP, GIF or BMP) of every sheet, and of those pictures of a collection that the map shows or that have no
 * declared size. One that is missing, or is a server's HTML page, gives a warning if its size is declared. Otherwise it
 * is refused, as its tiles cannot be cut. The pictures of image layers and of LDtk projects are not opened.
 *
 * ### Limits
 *
 * A file over a limit is refused before the memory is taken.
 *
 * | What                                                          | Limit                    |
 * | ------------------------------------------------------------- | ------------------------ |
 * | Size of a file                                                | 500 MB                   |
 * | XML tags, or JSON objects and arrays, in a file               | 2,000,000                |
 * | Cells in a map or a layer                                     | 8192 × 8192              |
 * | Cells in all layers, counted in whole chunks of 32 × 32       | 16 layers of 4096 × 4096 |
 * | Stored heights, counted in the same way                       | 8192 × 8192              |
 * | Inflated size of a layer or a chunk                           | 4 bytes a cell           |
 * | Distance of a cell from the origin                            | 1,048,576 cells          |
 * | Cells round the shapes with an elevation, times their corners | 268,435,456              |
 * | Layers and groups; tilesets                                   | 1,024 each               |
 * | Templates                                                     | 10,000                   |
 * | Properties copied from classes, tiles and templates           | 2,000,000                |
 * | Patterns in a world                                           | 64                       |
 * | Nesting of groups, properties or templates                    | 64 levels                |
 * | An IntGrid value                                              | 4,096                    |
 *
 * A map of 4096 × 4096 cells with 8 layers loads when its layers are compressed, or in CSV with ids of two digits. In
 * plain Base64 it would take 716 MB, more text than JavaScript can hold. An LDtk tile is four JSON objects and arrays,
 * so a file holds about 500,000 tiles. For more, turn on "Save levels to separate files".
 *
 * @param source A `URL`, or a string. In a page or a worker the string is a URL. In Node it is a file path, unless it
 * starts with a scheme such as `https://`.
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
