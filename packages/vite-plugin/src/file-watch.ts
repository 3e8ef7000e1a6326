import { type Stats, unwatchFile, watchFile } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import type { ViteDevServer } from 'vite';
import { pathFrom } from './map-ids.js';

/** In milliseconds. An editor's save is several writes and renames, and Vite's watcher drops those within 50 of another. */
const QUIET_TIME = 80;
const POLLING_INTERVAL = 200;

/** Calls a listener once changes to some files and folders have died down. They need not exist. */
export class FileWatch {
  readonly #server: ViteDevServer;
  readonly #listener: () => void;
  readonly #files = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(server: ViteDevServer, listener: () => void) {
    this.#server = server;
    this.#listener = listener;
    server.watcher.on('all', this.#hear);
  }

  add(file: string): void {
    if (this.#isClosed || this.#files.has(file)) return;
    this.#files.add(file);
    const { root, server } = this.#server.config;
    const path = pathFrom(root, file);
    // Outside its root, Vite's watcher loses a file that is missing for a while.
    if (server.watch !== null && (path.split('/')[0] === '..' || isAbsolute(path))) {
      watchFile(file, { interval: POLLING_INTERVAL, persistent: false }, this.#poll);
    }
  }

  keepOnly(files: ReadonlySet<string>): void {
    for (const file of this.#files) {
      if (files.has(file)) continue;
      this.#files.delete(file);
      unwatchFile(file, this.#poll);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.keepOnly(new Set());
    this.#server.watcher.off('all', this.#hear);
    clearTimeout(this.#timer);
  }

  readonly #hear = (_event: string, file: string): void => {
    if (this.#files.has(resolve(file)) || this.#files.has(dirname(resolve(file)))) this.#wait();
  };

  /** Node also reports a file that was missing from the start. */
  readonly #poll = (now: Stats, before: Stats): void => {
    if (now.ctimeMs !== 0 || before.ctimeMs !== 0) this.#wait();
  };

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#listener, QUIET_TIME);
  }
}
