import type { Connect, ErrorPayload, ViteDevServer } from 'vite';
import type { Contents } from './gather.js';
import { idOfMap } from './map-ids.js';
import { hashOf } from './names.js';
import { FAILED, type Failure, OPENED, PLUGIN, SAVED, type Version } from './runtime/messages.js';
import { WatchedMap } from './watched-map.js';

const FOLDER = '/@tileprism-files/';

/** The development server's part: serves the last good version of each imported map, and tells pages of saves. */
export class MapServer {
  readonly #server: ViteDevServer;
  readonly #maps = new Map<string, WatchedMap>();
  /** By the name in its URL. Serving from here keeps half-saved files from pages, and a `.tsx` from Vite's compiler. */
  readonly #served = new Map<string, Uint8Array>();

  constructor(server: ViteDevServer) {
    this.#server = server;
    server.middlewares.use(this.#serve);
    const { hot } = server.environments.client;
    hot.on(FAILED, ({ message }: Failure, page) => page.send(overlay(message)));
    hot.on(OPENED, ({ path }: Pick<Version, 'path'>, page) => {
      const { contents, problem } = this.#maps.get(path) ?? {};
      if (contents && problem === undefined) page.send(SAVED, this.publish(path, contents));
      for (const each of this.#problems()) page.send(overlay(each));
    });
  }

  /** The last good files of a map, which is watched from now on. Rejects if there are none. */
  async contentsOf(path: string): Promise<Contents> {
    const map = this.#maps.get(path) ?? new WatchedMap(this.#server, path, (before) => this.#announce(path, before));
    this.#maps.set(path, map);
    await map.ready;
    if (!map.contents) throw new Error(map.problem);
    return map.contents;
  }

  /** Serves a map's files in place of their earlier versions, and says where. */
  publish(path: string, contents: Contents): Version {
    const { base, server } = this.#server.config;
    const urls = Array.from(contents, ([each, bytes]) => {
      const name = hashOf(path, '\0', each);
      this.#served.set(name, bytes);
      return [each, `${server.origin ?? ''}${base.replace(/\/$/, '')}${FOLDER}${name}`] as const;
    });
    return { path, urls, hash: hashOfAll(contents) };
  }

  close(): void {
    for (const map of this.#maps.values()) map.close();
  }

  #announce(path: string, before: Contents | undefined): void {
    const { contents, problem } = this.#maps.get(path)!;
    const { config, environments } = this.#server;
    const send: typeof environments.client.hot.send = (...message: [never]) => {
      if (config.server.hmr !== false) environments.client.hot.send(...message);
    };
    if (problem !== undefined) {
      config.logger.error(problem, { timestamp: true });
      return send(overlay(problem));
    }
    for (const { moduleGraph } of Object.values(environments)) {
      const module = moduleGraph.getModuleById(idOfMap(path));
      if (module) moduleGraph.invalidateModule(module);
    }
    // A page that could not import the map has no game running.
    if (!before) return send({ type: 'full-reload' });
    const version = this.publish(path, contents!);
    if (version.hash !== hashOfAll(before)) config.logger.info(`map update ${path}`, { timestamp: true });
    send(SAVED, version);
    // That closes the overlay, which another map may still need.
    for (const each of this.#problems()) send(overlay(each));
  }

  /** Of the maps that are still imported. */
  #problems(): string[] {
    const { moduleGraph } = this.#server.environments.client;
    return [...this.#maps].flatMap(([path, { problem }]) =>
      problem !== undefined && moduleGraph.getModuleById(idOfMap(path))?.importers.size ? [problem] : [],
    );
  }

  readonly #serve: Connect.NextHandleFunction = (request, response, next) => {
    const name = request.url?.split(FOLDER)[1];
    if (name === undefined) return next();
    const bytes = this.#served.get(name);
    const headers = { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' };
    response.writeHead(bytes ? 200 : 404, { ...this.#server.config.server.headers, ...headers }).end(bytes);
  };
}

function hashOfAll(contents: Contents): string {
  return hashOf(...[...contents].flat());
}

function overlay(message: string): ErrorPayload {
  return { type: 'error', err: { message, stack: '', plugin: PLUGIN } };
}
