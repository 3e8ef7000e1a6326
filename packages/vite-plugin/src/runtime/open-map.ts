/*
 * The modules of this folder run in the game. They are handed core's functions and import none: Vite bundles a game's
 * dependencies ahead in development, and an import from here could get a second copy of core.
 */
import type { Level, ListLevelsOptions, LoadMapOptions, Read, streamMap, TileMap } from '@tileprism/core';
import type { MapFile, WorldFile } from '../client.js';

export interface Loaders {
  readonly loadMap: (path: string, options: LoadMapOptions & { read: Read }) => Promise<TileMap>;
  readonly listLevels: (path: string, options: ListLevelsOptions) => Promise<Level[]>;
}

export type Streamer = () => Promise<{ readonly streamMap: typeof streamMap }>;

/** Where the files of a map are served. Paths are from Vite's root, as the loader asks for them. */
export interface Manifest {
  readonly path: string;
  readonly urls: readonly (readonly [path: string, url: string])[];
  /** Whether a file that the map names by a URL is left unread. */
  readonly isOffline?: boolean;
}

/** Files keep their own text, so their references to each other are turned into URLs as they are read. */
export function openMap(loaders: Loaders, manifest: Manifest): MapFile {
  const withFiles = filesOf(manifest);
  return {
    load: (options) => loaders.loadMap(manifest.path, withFiles({ ...options })),
    listLevels: (options) => loaders.listLevels(manifest.path, withFiles({ ...options })),
  };
}

/** The same for a file of several levels. @param streamer Fetches the code that streams. */
export function openWorld(loaders: Loaders, manifest: Manifest, streamer: Streamer): WorldFile {
  return {
    ...openMap(loaders, manifest),
    stream: async (options) => (await streamer()).streamMap(manifest.path, filesOf(manifest)({ ...options })),
  };
}

/** Gives a function that adds `read` and `list` to a loader's options. */
function filesOf(manifest: Manifest) {
  const urls = new Map(manifest.urls);
  const readerWith = (project?: LoadMapOptions['project']) => async (path: string) => {
    const isProject = path === (typeof project === 'object' ? project.href : project);
    if (manifest.isOffline && !urls.has(path) && !isProject)
      throw new Error('outside a page, a map reaches no network');
    const response = await fetch(urls.get(path) ?? path);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.arrayBuffer();
  };
  const read = readerWith();
  const list = (folder: string): string[] => namesIn(folder === './' ? '' : folder, [...urls.keys()]);
  return <Options extends Pick<LoadMapOptions, 'project' | 'signal'>>(options: Options) => ({
    ...options,
    read: options.project ? readerWith(options.project) : read,
    list,
  });
}

function namesIn(folder: string, paths: readonly string[]): string[] {
  return paths
    .filter((path) => path.startsWith(folder) && !path.includes('/', folder.length))
    .map((path) => path.slice(folder.length));
}
