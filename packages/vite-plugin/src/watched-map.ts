import type { ResolvedConfig, ViteDevServer } from 'vite';
import { FileWatch } from './file-watch.js';
import { type Contents, gather } from './gather.js';
import { messageOf } from './runtime/messages.js';

/** A map on disk, as it was when last whole. */
export class WatchedMap {
  /** Absent if it has not been whole yet. */
  contents: Contents | undefined;
  /** What is wrong with it now. */
  problem: string | undefined;
  /** Settles when the reads that were asked for have ended. They take turns. */
  ready: Promise<void>;
  readonly #config: ResolvedConfig;
  readonly #path: string;
  readonly #watch: FileWatch;

  constructor(server: ViteDevServer, path: string, onSave: (previous: Contents | undefined) => void) {
    this.#config = server.config;
    this.#path = path;
    this.#watch = new FileWatch(server, () => {
      this.ready = this.ready.then(async () => {
        const previous = this.contents;
        await this.#read();
        onSave(previous);
      });
    });
    this.ready = this.#read();
  }

  close(): void {
    this.#watch.close();
  }

  async #read(): Promise<void> {
    const opened = new Set<string>();
    try {
      this.contents = await gather(this.#config, this.#path, (file) => {
        opened.add(file);
        this.#watch.add(file);
      });
      this.problem = undefined;
      this.#watch.keepOnly(opened);
    } catch (error) {
      this.problem = messageOf(error);
    }
  }
}
