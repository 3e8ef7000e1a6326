import { resolveUrl } from './host/standard.js';
import { type Place, quote } from './place.js';

/** A scheme has two letters or more, which tells it from a Windows drive. */
const URL_WITH_FOLDERS = /^(?:[a-z][a-z\d+.-]+:\/\/|file:\/)/i;
const URL_WITHOUT_FOLDERS = /^(?:data|blob):/i;
const PATH_ROOT = /^(?:[a-z]:)?\/{1,2}/i;

export function isUrl(text: string): boolean {
  return URL_WITH_FOLDERS.test(text) || URL_WITHOUT_FOLDERS.test(text);
}

/**
 * Where a path written in a file leads: to an absolute URL if that file has one, and otherwise to a path that is
 * relative if the file's is. Editors write plain file names, in which `#`, `%` and `?` mean nothing.
 */
export function resolveReference(reference: string, from: Place): string {
  if (/^file:/i.test(reference) && /^https?:/i.test(from.url)) {
    throw from.error(
      'invalid-file',
      `${quote(reference)} is on its author's disk. Give its path relative to this file.`,
    );
  }
  if (isUrl(reference)) return reference;

  const path = reference.replaceAll('\\', '/');
  if (URL_WITHOUT_FOLDERS.test(from.url)) return path;
  if (!URL_WITH_FOLDERS.test(from.url)) return joinPaths(from.url.replaceAll('\\', '/'), path);
  try {
    const escaped = path.replaceAll(/[%#? ]/g, encodeURIComponent);
    // Without the dot, a first name with a colon in it would pass for a scheme.
    return resolveUrl(escaped.startsWith('/') ? escaped : `./${escaped}`, from.url);
  } catch (cause) {
    throw from.error('invalid-file', `${quote(reference)} is not a valid path. Give it relative to this file.`, cause);
  }
}

function joinPaths(file: string, path: string): string {
  const joined = PATH_ROOT.test(path) ? path : file.slice(0, file.lastIndexOf('/') + 1) + path;
  const root = PATH_ROOT.exec(joined)?.[0] ?? '';
  const names: string[] = [];
  for (const name of joined.slice(root.length).split('/')) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (name !== '.' && name !== '') names.push(name);
  }
  return root + names.join('/');
}
