import { relative } from 'node:path';
import { normalizePath } from 'vite';
import { hashOf, plainNameOf } from './names.js';

/**
 * The id of the module for the map at a path. It is not the file's own, since Vite takes a `#` or a `%` in an id for
 * part of a URL.
 */
export function idOfMap(path: string): string {
  return `\0tileprism/${hashOf(path)}/${plainNameOf(path)}.js`;
}

/** Names a file without telling where the project is on its author's disk. */
export function pathFrom(root: string, file: string): string {
  return normalizePath(relative(root, file));
}
