import type { StreamedMap, TileMap, TileprismError, World, streamMap } from '@tileprism/core';
import type { ErrorPayload } from 'vite';
import type { ViteHotContext } from 'vite/types/hot.js';
import type { WorldFile } from '../client.js';
import { FAILED, OPENED, PLUGIN, SAVED, type Version, messageOf } from './messages.js';
import { type Loaders, openWorld } from './open-map.js';

type Options = Parameters<WorldFile['stream']>[0];

/** How a map was made. */
interface Origin {
  readonly version: Version;
  readonly options: Options;
  readonly isStreamed: boolean;
}

interface Library extends Loaders {
  readonly TileprismError: typeof TileprismError;
  readonly streamMap: typeof streamMap;
  /** Absent from a game that does not draw with render. */
  readonly loadMapImages?: (map: TileMap) => Promise<void>;
}

interface Follower {
  readonly world: World;
  readonly listener: ((map: TileMap, previous: TileMap) => void) | undefined;
}

/** The imported maps of a page in development, and the worlds that follow their saves. */
export class HotMaps {
  readonly #library: Library;
  readonly #hot: ViteHotContext | undefined;
  /** The last good version of each map, by its path. */
  readonly #versions = new Map<string, Version>();
  readonly #origins = new WeakMap<TileMap, Origin>();
  readonly #followers = new Set<Follower>();
  /** Updates take turns, so that a slow one cannot undo a later one. */
  #updating = Promise.resolve();
  #ownsOverlay = false;

  constructor(library: Library, hot: ViteHotContext | undefined) {
    this.#library = library;
    this.#hot = hot;
    hot?.on('vite:error', ({ err }: ErrorPayload) => (this.#ownsOverlay = err.plugin === PLUGIN));
    hot?.on(SAVED, (version: Version) => {
      if (this.#ownsOverlay) closeOverlay();
      this.#versions.set(version.path, version);
      this.#update();
    });
  }

  open(first: Version): WorldFile {
    const latest = (): Version => this.#versions.get(first.path) ?? first;
    this.#hot?.send(OPENED, { path: first.path });
    return {
      load: (options) => this.#load(latest(), options),
      stream: (options) => this.#stream(latest(), options),
      listLevels: (options) => this.#fileOf(latest()).listLevels(options),
    };
  }

  follow(world: World, listener?: Follower['listener']): () => void {
    if (typeof world?.spawn !== 'function' || (listener !== undefined && typeof listener !== 'function')) {
      const message = 'hotReload takes a World, and then a function or nothing.';
      throw new this.#library.TileprismError('invalid-argument', message);
    }
    const follower = { world, listener };
    this.#followers.add(follower);
    this.#update();
    return () => void this.#followers.delete(follower);
  }

  #fileOf(version: Version): WorldFile {
    return openWorld(this.#library, version, () => Promise.resolve(this.#library));
  }

  async #load(version: Version, options: Options): Promise<TileMap> {
    return this.#note(await this.#fileOf(version).load(options), { version, options, isStreamed: false });
  }

  async #stream(version: Version, options: Options): Promise<StreamedMap> {
    return this.#note(await this.#fileOf(version).stream(options), { version, options, isStreamed: true });
  }

  #note<Loaded extends TileMap>(map: Loaded, origin: Origin): Loaded {
    // The signal and the progress bar were for this load alone.
    this.#origins.set(map, { ...origin, options: { ...origin.options, signal: undefined, onProgress: undefined } });
    return map;
  }

  #update(): void {
    this.#updating = this.#updating.then(async () => {
      for (const map of new Set(Array.from(this.#followers, ({ world }) => world.map))) {
        await this.#replace(map).catch((error: unknown) => {
          console.error(error);
          this.#hot?.send(FAILED, { message: messageOf(error) });
        });
      }
    });
  }

  async #replace(previous: TileMap): Promise<void> {
    const origin = this.#origins.get(previous);
    const version = origin && this.#versions.get(origin.version.path);
    if (!version || version.hash === origin.version.hash) return;
    const isOvertaken = (): boolean => this.#versions.get(version.path)?.hash !== version.hash;
    let map: TileMap;
    try {
      // By its id, a level is found again though it has been renamed or the levels have been reordered.
      const options = { ...origin.options, level: previous.level ?? origin.options?.level };
      map = await (origin.isStreamed ? this.#stream(version, options) : this.#load(version, options));
      // Views then miss no frame, and a picture that cannot be decoded is refused while the old map is in place.
      await this.#library.loadMapImages?.(map);
    } catch (error) {
      if (isOvertaken()) return;
      throw error;
    }
    if (isOvertaken()) return;
    const followers = [...this.#followers].filter(({ world }) => world.map === previous);
    try {
      handOver(followers, map, previous);
    } catch (error) {
      // A save that the game cannot use, as when a layer that it asks for is renamed, is a broken save too.
      handOver(followers, previous, map);
      throw error;
    }
  }
}

function handOver(followers: readonly Follower[], map: TileMap, previous: TileMap): void {
  for (const { world } of followers) world.map = map;
  for (const { listener } of followers) listener?.(map, previous);
}

/** Vite closes it only for an update of modules, and reloads the page if that update is the page's first. */
function closeOverlay(): void {
  if (typeof document === 'undefined') return;
  for (const overlay of document.querySelectorAll<HTMLElement & { close(): void }>('vite-error-overlay')) {
    overlay.close();
  }
}
