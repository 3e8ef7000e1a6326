/**
 * For a game's own code: the types of imported maps, and hot reload.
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

/** What importing a `.tmx`, `.tmj`, `.world` or `.ldtk` file gives. Nothing is fetched until it is asked for. */
export interface MapFile {
  /** As `loadMap`. Each call makes a new map. */
  load(options?: Omit<LoadMapOptions, 'read' | 'list'>): Promise<TileMap>;
  /** As `listLevels`. */
  listLevels(options?: Omit<ListLevelsOptions, 'read' | 'list'>): Promise<Level[]>;
}

/** What importing a `.world` or `.ldtk` file gives. */
export interface WorldFile extends MapFile {
  /** As `streamMap`. Each call makes a new map, and the first fetches the code for it. */
  stream(options?: Omit<StreamMapOptions, 'read' | 'list'>): Promise<StreamedMap>;
}

/**
 * In development, gives a world the new version of its imported map whenever that or its art is saved, and then calls
 * `listener`. That lasts until the returned function is called. If the listener throws, the world gets its last map
 * back and the listener is called again with that. In a build it does nothing.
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
