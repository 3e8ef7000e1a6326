import type { Manifest } from './open-map.js';

/** The plugin's name, which marks the errors that it shows. */
export const PLUGIN = 'tileprism';

/** From a page, with a map's `path`: asks what has happened since that map's module was made. */
export const OPENED = 'tileprism:opened';
/** From the server, with a `Version`: the map's files are whole. */
export const SAVED = 'tileprism:saved';
/** From a page, with a `Failure`: asks for the error overlay. */
export const FAILED = 'tileprism:failed';

export interface Version extends Manifest {
  /** Of the contents of all its files. */
  readonly hash: string;
}

export interface Failure {
  readonly message: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
