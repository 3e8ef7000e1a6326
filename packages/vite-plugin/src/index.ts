import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { gatherAndBake } from './bake.js';
import { gather } from './gather.js';
import { idOfMap, pathFrom } from './map-ids.js';
import { MapServer } from './map-server.js';
import {
  CLIENT,
  LAZY_MODULES,
  RENDER,
  bakedMapModule,
  fixedMapModule,
  hotClientModule,
  hotMapModule,
  inlinedMapModule,
} from './modules.js';
import { plainNameOf } from './names.js';
import { type PluginOptions, definesFor } from './options.js';
import { PLUGIN } from './runtime/messages.js';
import { CLASSIC_WORKER_HOOKS, emittedUrlCode } from './workers.js';

const MAP_FILE = /\.(?:tmx|tmj|world|ldtk)$/i;
const HOT_CLIENT = '\0tileprism/client.js';

export type { PluginOptions };

/**
 * Lets a game import `.tmx`, `.tmj`, `.world` and `.ldtk` files. A build bakes them and gets all the files that they
 * name, and the development server watches those for `hotReload`.
 *
 * Each file is emitted once, and any `base` works, a relative one too. Code built for Node has the files inlined. A
 * worker imports maps as a page does, but baking makes it smaller only with `worker.format: 'es'`, as the default format
 * has no chunks. The plugin fetches nothing: a page fetches an image at an `http` URL, if its tileset declares its size.
 *
 * The imported map may lie anywhere. The files that it names must pass `server.fs.allow` and `server.fs.deny`, and so
 * must the targets of symbolic links.
 *
 * @example
 * export default defineConfig({ plugins: [tileprism()] });
 */
export default function tileprism(options: PluginOptions = {}): Plugin {
  const define = definesFor(options);
  /** The path of each imported map, by its module's id. */
  const paths = new Map<string, string>();
  /** By the client environment, since a restart opens the new server before it closes the old. */
  const servers = new WeakMap<object, MapServer>();

  return {
    name: PLUGIN,
    enforce: 'pre',
    ...CLASSIC_WORKER_HOOKS,

    // Vite builds each worker with plugins of its own.
    config: () => ({ define, worker: { plugins: () => [tileprism()] } }),

    configureServer(server) {
      const maps = new MapServer(server);
      for (const environment of Object.values(server.environments)) servers.set(environment, maps);
    },

    closeBundle() {
      servers.get(this.environment)?.close();
    },

    resolveId: {
      filter: { id: [MAP_FILE, /tileprism\/vite-plugin\/client$/, /^\0tileprism\/lazy\//] },
      async handler(source, importer) {
        const { config } = this.environment;
        if (LAZY_MODULES.has(source)) return source;
        if (source === CLIENT) return config.command === 'serve' && config.consumer === 'client' ? HOT_CLIENT : null;
        // A bare request comes as if from the page, and must not get round `server.fs.allow`.
        if (!MAP_FILE.test(source) || importer === undefined || importer.endsWith('.html')) return null;
        // Vite would cut the name short at a `#`.
        const isPath = source.startsWith('.') || isAbsolute(source);
        const literal = isPath ? resolve(dirname(importer.replace(/\?.*/s, '')), source) : undefined;
        const found = literal && existsSync(literal) ? null : await this.resolve(source, importer);
        const file = found?.id ?? literal;
        // `./game.world` may stand for `game.world.ts`.
        if (file === undefined || found?.external || !MAP_FILE.test(file)) return found;
        const path = pathFrom(config.root, file);
        paths.set(idOfMap(path), path);
        return { id: idOfMap(path), moduleSideEffects: false };
      },
    },

    load: {
      filter: { id: /^\0tileprism\// },
      async handler(id) {
        const { consumer } = this.environment.config;
        if (id === HOT_CLIENT) {
          const found = await Promise.all([this.resolve(RENDER), this.resolve('pixi.js')]);
          return hotClientModule(found.every(Boolean));
        }
        const path = paths.get(id);
        if (path === undefined) return LAZY_MODULES.get(id) ?? null;
        const server = servers.get(this.environment);
        const config = this.environment.getTopLevelConfig();
        const watch = (file: string): void => this.addWatchFile(file);
        // Code that runs in Node has no site to fetch from.
        if (consumer === 'server')
          return inlinedMapModule(path, await (server?.contentsOf(path) ?? gather(config, path, watch)));
        if (server) return hotMapModule(server.publish(path, await server.contentsOf(path)));
        const emit = (file: string, source: Uint8Array): string =>
          emittedUrlCode(this.emitFile({ type: 'asset', name: plainNameOf(file), source }), config);
        const { contents, baked } = await gatherAndBake(config, path, watch);
        return baked ? bakedMapModule(path, contents, baked, emit) : fixedMapModule(path, contents, emit);
      },
    },
  };
}
