import { messageOf } from '../../page/elements.js';
import { type Offered, isClutter, nameOf, namesIn, refuseIfMany } from './offered.js';
import { unzip } from './zip.js';

/** Files that were given together. */
export interface Drop {
  readonly files: readonly Offered[];
  /** Those that are maps, the likeliest first. */
  readonly maps: readonly Offered[];
}

const MAP_FILE = /\.(?:tmx|tmj|world|ldtk)$/i;
/** Maps are saved under these too, among many other things. */
const MAYBE_MAP_FILE = /\.(?:json|xml)$/i;
/** Tiled sorts its JSON by key, so `type` comes last. A map that is cut short is known by how its layers begin. */
const MAP_CONTENT =
  /<map\s[^>]*\borientation=|"type"\s*:\s*"map"|"(?:compressionlevel|renderorder|defaultGridSize)"\s*:|"layers"\s*:\s*\[\s*\{\s*"(?:chunks|compression|data|draworder)"/;
/** How much of such files one drop may have read, in bytes. */
const MOST_SNIFFED = 64e6;
const MOST_NAMED = 3;

/** Opens the zips among some files, and finds the maps. */
export async function unpack(given: readonly Offered[]): Promise<Drop> {
  if (given.length === 0) throw new Error('That holds no files. Give a folder, a zip or the files themselves.');
  const wanted = given.filter(({ path }) => !isClutter(path));
  refuseIfMany(wanted.length, 'That folder');
  // A zip inside a folder is a backup or a download, not the project.
  const files = (
    await Promise.all(wanted.map(async (file) => (/^[^/]*\.zip$/i.test(file.path) ? unzip(file) : file)))
  ).flat();
  return { files, maps: await mapsAmong(files) };
}

/**
 * Says why files of which none is a map have changed nothing.
 * @param open The map that had no use for them.
 */
export async function explainUnused(files: readonly Offered[], open: Offered | undefined): Promise<string> {
  const [first, second] = files;
  if (first && !second && (await isDamagedJson(first))) {
    return `${first.path} is damaged or cut short. Restore the file, or save it again in its editor.`;
  }
  const names = files.map(({ path }) => nameOf(path)).join(', ');
  const among = first && files.length <= MOST_NAMED ? `in ${names}` : 'among those files';
  const unasked = open ? `, and nothing that ${nameOf(open.path)} has asked for` : '';
  return `There is no map ${among}${unasked}. Add a .tmx, .tmj or .world file from Tiled, or a .ldtk file.`;
}

async function isDamagedJson(file: Offered): Promise<boolean> {
  if (!/\.json$/i.test(file.path)) return false;
  const text = new TextDecoder().decode(await file.read().catch((cause: unknown) => refuse(file, cause)));
  try {
    JSON.parse(text);
    return false;
  } catch {
    return true;
  }
}

function refuse({ path }: Offered, cause: unknown): never {
  throw new Error(`${path} could not be read (${messageOf(cause)}).`, { cause });
}

function depthOf({ path }: Offered): number {
  return namesIn(path).length;
}

/** A project's real maps are larger than its rule maps and tests, and lie above its backups. */
async function mapsAmong(files: readonly Offered[]): Promise<Offered[]> {
  const maps = files.filter(({ path }) => MAP_FILE.test(path));
  let sniffed = 0;
  for (const file of files.filter(({ path }) => MAYBE_MAP_FILE.test(path))) {
    if (sniffed + file.size > MOST_SNIFFED) continue;
    sniffed += file.size;
    const bytes = await file.read().catch(() => undefined);
    if (MAP_CONTENT.test(new TextDecoder().decode(bytes))) maps.push(file);
  }
  return maps.toSorted((first, second) => depthOf(first) - depthOf(second) || second.size - first.size);
}
