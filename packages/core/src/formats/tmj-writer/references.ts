import { resolveUrl } from '../input/globals.js';
import { isUrl } from '../input/paths.js';
import { type Place, quote } from '../input/place.js';
import { cannotHold } from './values.js';

declare const process: { cwd?(): string } | undefined;

/** Where a file is. No relative path leads from one root to another. */
interface Location {
  /** An origin, a drive, a network share or `/`, each ending in `/`. Empty for a relative path. */
  readonly root: string;
  readonly names: readonly string[];
}

const WEB_URL = /^([a-z][a-z\d+.-]+:\/\/[^/?#]*)([^?#]*)/i;
const FILE_URL = /^file:(?:\/\/(?:localhost)?(?=\/)|(?=\/))(?:\/(?=[a-z]:))?([^?#]*)/i;
const PATH_ROOT = /^(?:[a-z]:\/|\/\/[^/]+\/[^/]+\/|\/)?/i;

/**
 * What to write in the file at `fileUrl` so that it leads to `url`: the reverse of `resolveReference`. It is a plain
 * relative path, as editors write them, wherever there is one.
 */
export function referenceTo(url: string, fileUrl: string | undefined, place: Place): string {
  if (/^blob:/i.test(url)) {
    throw cannotHold(`${quote(url)}, which ends with its page`, 'Give the file a path or a data: URL.', place);
  }
  const target = isPlain(url) ? locationOf(url) : undefined;
  const file = fileUrl === undefined ? undefined : locationOf(fileUrl);
  if (!target || !file) return url;
  if (isUrl(target.root)) return pathBetween(file, target) ?? url;

  if (!isUrl(file.root)) {
    const path = pathBetween(file, target);
    if (path !== undefined) return path;
    const [from, to] = [absolute(file), absolute(target)];
    if (from && to) return pathBetween(from, to) ?? to.root + to.names.join('/');
  }
  const cure = "Give the url option in the same form as the map's source.";
  throw place.error('invalid-argument', `no path leads from ${quote(fileUrl)} to ${quote(url)}. ${cure}`);
}

/** Whether a file name can say all that the URL does. It has no query, and no slash within a name. */
function isPlain(url: string): boolean {
  return !isUrl(url) || !/[?#]|%2f|%5c|%(?![\da-f]{2})/i.test(url);
}

function locationOf(url: string): Location | undefined {
  if (!isUrl(url)) return pathLocation(url);
  try {
    const href = resolveUrl(url);
    const onDisk = FILE_URL.exec(href);
    if (onDisk) return pathLocation(decodeURIComponent(onDisk[1]!));
    const [, origin, path = ''] = WEB_URL.exec(href) ?? [];
    return origin ? { root: `${origin}/`, names: path.slice(1).split('/').map(decodeURIComponent) } : undefined;
  } catch {
    // Escapes that are not UTF-8 stand for no file name, so the URL is written as it is.
    return undefined;
  }
}

function pathLocation(text: string): Location {
  const path = text.replaceAll('\\', '/');
  const root = PATH_ROOT.exec(path)![0];
  const given = path.slice(root.length).split('/');
  const names: string[] = [];
  for (const name of given.slice(0, -1)) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (name !== '.' && name !== '') names.push(name);
  }
  return { root, names: [...names, given.at(-1)!] };
}

/** Only Node has a working directory. In a page, relative paths are names that a `read` function gives meaning to. */
function absolute(location: Location): Location | undefined {
  if (location.root !== '') return location;
  const folder = typeof process === 'undefined' ? undefined : process.cwd?.();
  return folder === undefined ? undefined : pathLocation([folder.replace(/[\\/]$/, ''), ...location.names].join('/'));
}

function pathBetween(file: Location, target: Location): string | undefined {
  if (file.root.toLowerCase() !== target.root.toLowerCase()) return undefined;
  const folders = file.names.slice(0, -1);
  let shared = 0;
  while (shared < target.names.length - 1 && folders[shared] === target.names[shared]) shared++;
  const climbed = folders.slice(shared);
  // The way back from `..` goes through a folder whose name is not known.
  if (climbed.includes('..')) return undefined;
  const path = '../'.repeat(climbed.length) + target.names.slice(shared).join('/');
  // Without the dot, a first name with a colon in it would pass for a scheme or a drive.
  return /^[^/]*:/.test(path) ? `./${path}` : path;
}
