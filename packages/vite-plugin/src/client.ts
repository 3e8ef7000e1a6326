/**
 * For a game's own code: the types of imported maps, and hot reload. Importing from here declares map files to
 * TypeScript, and so does listing `@tileprism/vite-plugin/client` under `types` in `tsconfig.json`.
 *
 * @packageDocumentation
 */

// oxlint-disable-next-line typescript/triple-slash-reference -- An import cannot bring in patterns such as `*.tmx`.
/// <reference path="./map-modules.ts" preserve="true" />
import type {
  Level,
  ListLevelsOptions,
  LoadMapOptions,
  StreamMapOptions,
  StreamedMap,
  TileMap,
  World,
} from '@tileprism/core';

/**
 * What importing a `.tmx`, `.tmj`, `.world` or `.ldtk` file gives, also by `import()` and `import.meta.glob`. Nothing is
 * fetched until it is asked for.
 */
export interface MapFile {
  /**
   * As `loadMap`, with the same traits, guesses, warnings and snapshots. Each call makes a new map.
   *
   * In a build it fetches one baked file. `guess` also fetches the guessing rules, and `traits` or `project` fetches the
   * editor's files, the readers and the rules. The editor's files are read in development too, in code built for Node,
   * in a browser without `DecompressionStream`, and for a map with a tileset image at an `http` URL.
   *
   * A baked file belongs to its build and has no stable format. To store a map, use `saveMap`.
   */
  load(options?: Omit<LoadMapOptions, 'read' | 'list'>): Promise<TileMap>;
  /** As `listLevels`. */
  listLevels(options?: Omit<ListLevelsOptions, 'read' | 'list'>): Promise<Level[]>;
}

/** What importing a `.world` or `.ldtk` file gives. */
export interface WorldFile extends MapFile {
  /** As `streamMap`. Each call makes a new map, and the first fetches the code for it. It reads the editor's files, not baked ones. */
  stream(options?: Omit<StreamMapOptions, 'read' | 'list'>): Promise<StreamedMap>;
}

/**
 * In development, gives a world the new version of its imported map whenever that or its art is saved, and then calls
 * `listener`. That lasts until the returned function is called. If the listener throws, the world gets its last map
 * back and the listener is called again with that. In a build it does nothing, and the bundler drops it.
 *
 * It loads the same level with the same options, and goes on when the game changes to another imported map. Actors are
 * not spawned again from the map's objects. A broken save shows Vite's error overlay and leaves the last good map.
 *
 * @example
 * import island from './island.tmx';
 *
 * const world = new World(await island.load());
 * hotReload(world);
 */
export function hotReload(world: World, listener?: (map: TileMap, previous: TileMap) => void): () => void;
// The development server puts `HotMaps.follow` in the place of this.
/* @__NO_SIDE_EFFECTS__ */
export function hotReload(): () => void {
  return () => {};
}
