import * as v from 'valibot';
import { TileprismError } from '../../checks/error.js';
import type { Level } from '../../map/level.js';
import type { Properties } from '../../map/properties.js';
import type { TileMapOptions } from '../../map/tile-map-options.js';
import type { Rect } from '../../maths/rect.js';
import type { Files } from '../files/files.js';
import { check, number, text, uncheckedList } from '../input/fields.js';
import { checkLimit } from '../input/limits.js';
import type { ParsedFile } from '../input/parse-file.js';
import { fileNameOf, resolveReference, withoutExtension } from '../input/paths.js';
import type { Place } from '../input/place.js';
import { toNumber } from '../input/scalars.js';
import { Warnings } from '../input/warnings.js';
import { type LevelChoice, chooseLevel } from '../map-reading/levels.js';
import type { LevelLister, Loading, MapReader, OpenLevels } from '../map-reading/loading.js';
import { peek } from './document.js';
import { listTiledMap, outlineOfTiledMap, readTiledMap } from './map.js';
import { propertyReaderFor } from './project.js';
import { PropertyReader } from './properties.js';
import { compilePattern } from './world-pattern.js';

const zero = v.nullish(number, 0);
const schemas = {
  world: v.object({ maps: v.nullish(uncheckedList, []), patterns: v.nullish(uncheckedList, []) }),
  map: v.object({ fileName: text, x: zero, y: zero, width: zero, height: zero }),
  pattern: v.object({
    regexp: text,
    multiplierX: v.nullish(number, 1),
    multiplierY: v.nullish(number, 1),
    offsetX: zero,
    offsetY: zero,
    mapWidth: v.nullish(number),
    mapHeight: v.nullish(number),
  }),
};

const NEEDS_LIST = 'its patterns need the names of the files in its folder. Give them with the `list` option.';

/** Where a pattern puts the map with this file name, if it matches. */
type Pattern = (fileName: string) => Rect | undefined;

interface World {
  readonly place: Place;
  readonly properties: Properties;
  readonly listed: readonly Level[];
  readonly patterns: readonly Pattern[];
}

/** Reads one of the maps of a `.world` file. */
export const readWorldMap: MapReader = async (file, loading) => {
  const world = checkWorld(file, await propertyReaderFor(loading));
  const { place } = world;
  const names = world.patterns.length > 0 ? await loading.files.namesBeside(place) : [];
  const levels = levelsOf(world, names ?? namesIn(loading.level));
  let level: Level;
  try {
    level = levels[chooseLevel(levels, loading.level, place)]!;
  } catch (error) {
    if (names || !(error instanceof TileprismError) || error.code !== 'not-found') throw error;
    throw place.error('not-found', `the map is not among those that the world lists, and ${NEEDS_LIST}`, error);
  }
  if (!names && world.listed.includes(level)) loading.warnings.add('patterns', place, NEEDS_LIST);
  return readLevel(level, place, loading);
};

/** Reads a world's file once, for any number of its maps. */
export async function openWorldMaps(file: ParsedFile, opening: Loading): Promise<OpenLevels> {
  const { place } = file;
  const { files } = opening;
  const listed = await allLevelsOf(checkWorld(file, await propertyReaderFor(opening)), files);
  const levels: Level[] = [];
  for (const level of listed)
    levels.push(hasSize(level) ? level : await withSize(level, await fetchMap(level, place, files)));
  return {
    levels,
    readLevel: (index, loading) => readLevel(levels[index]!, place, loading),
    readOutline: async (index) => outlineOfTiledMap(await fetchMap(levels[index]!, place, files)),
  };
}

export const listWorldMaps: LevelLister = (file, files) =>
  allLevelsOf(checkWorld(file, new PropertyReader(new Warnings())), files);

async function allLevelsOf(world: World, files: Files): Promise<Level[]> {
  const names = world.patterns.length > 0 ? await files.namesBeside(world.place) : [];
  if (!names) throw world.place.error('invalid-argument', NEEDS_LIST);
  return levelsOf(world, names);
}

async function readLevel(level: Level, world: Place, loading: Loading): Promise<TileMapOptions> {
  const map = await fetchMap(level, world, loading.files);
  return { ...(await readTiledMap(map, { ...loading, level: undefined })), level: await withSize(level, map) };
}

/** Unlike the tilesets that maps share, a map's own file is not kept. */
async function fetchMap({ id }: Level, world: Place, files: Files): Promise<ParsedFile> {
  const entry = world.at('map', id);
  const url = resolveReference(id, entry);
  const map = await files.parse(url, entry);
  files.forget(url);
  return map;
}

function hasSize({ width, height }: Level): boolean {
  return width > 0 && height > 0;
}

/** Older worlds state only where their maps are. */
async function withSize(level: Level, map: ParsedFile): Promise<Level> {
  if (hasSize(level)) return level;
  const { width, height } = (await listTiledMap(map))[0]!;
  return { ...level, width, height };
}

function checkWorld({ root, place }: ParsedFile, reader: PropertyReader): World {
  const { maps, patterns } = check(schemas.world, root, place);
  checkLimit('patterns', patterns.length, place);
  const properties = reader.own({ class: '', properties: peek(root, 'properties') }, place);
  return {
    place,
    properties,
    listed: maps.map((entry) => {
      const { fileName, ...rect } = check(schemas.map, entry, place.at('map', peek(entry, 'fileName')));
      return levelOf(fileName, rect, place, properties);
    }),
    patterns: patterns.map((entry) => patternOf(entry, place.at('pattern', peek(entry, 'regexp')))),
  };
}

function patternOf(entry: unknown, place: Place): Pattern {
  const { regexp, multiplierX, multiplierY, offsetX, offsetY, mapWidth, mapHeight } = check(
    schemas.pattern,
    entry,
    place,
  );
  const expression = compilePattern(regexp, place);
  return (fileName) => {
    const match = expression.exec(fileName);
    if (!match) return undefined;
    return {
      x: (toNumber(match[1]) ?? 0) * multiplierX + offsetX,
      y: (toNumber(match[2]) ?? 0) * multiplierY + offsetY,
      width: mapWidth ?? Math.abs(multiplierX),
      height: mapHeight ?? Math.abs(multiplierY),
    };
  };
}

/** The listed maps, and then each pattern's in the order of their names. A map keeps the first place that it gets. */
function levelsOf({ place, properties, listed, patterns }: World, fileNames: readonly string[]): Level[] {
  const levels = new Map<string, Level>();
  const sorted = fileNames.toSorted((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  const matched = patterns.flatMap((pattern) =>
    sorted.flatMap((fileName) => {
      const rect = pattern(fileName);
      return rect ? levelOf(fileName, rect, place, properties) : [];
    }),
  );
  for (const level of [...listed, ...matched]) if (!levels.has(level.id)) levels.set(level.id, level);
  return [...levels.values()];
}

/** A caller who asks for a map by its whole file name has said that the file is there. */
function namesIn(choice: LevelChoice | undefined): string[] {
  const name: unknown = typeof choice === 'object' ? choice?.id : choice;
  return typeof name === 'string' && /^[^/\\]+\.\w+$/.test(name) ? [name] : [];
}

function levelOf(path: string, rect: Rect, world: Place, properties: Properties): Level {
  const id = path.replaceAll('\\', '/').replace(/^\.\//, '');
  return {
    ...rect,
    id,
    name: withoutExtension(id.slice(id.lastIndexOf('/') + 1)),
    world: withoutExtension(fileNameOf(world.url)),
    depth: 0,
    properties,
  };
}
