import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import tileprism from '@tileprism/vite-plugin';
import { type DepOptimizationOptions, type InlineConfig, defaultClientConditions, defaultServerConditions } from 'vite';
import { squeezeShaders } from '../../scripts/build/squeeze-shader.js';
import { REPOSITORY } from '../package/shell.js';

const PAGE = `<!doctype html><link rel="icon" href="data:,">
<body style="margin: 0"><script type="module" src="./main.js"></script></body>`;

/** The folders beside the game that it may serve. */
const SHARED = ['../art', '../caves'];

/**
 * Has the development server bundle the library once, as it does for an installed copy. It takes linked source for the
 * game's own, and every server would compile, and every page fetch, each of its hundreds of modules.
 */
const PREBUNDLING: DepOptimizationOptions = {
  include: ['@tileprism/core', '@tileprism/render'],
  rolldownOptions: { plugins: [squeezeShaders] },
};

export type Files = Record<string, string | Uint8Array>;

/** A Vite project outside the repository that uses the packages' source. Paths may start with one `../`. */
export class GameFolder {
  readonly #parent = realpathSync(mkdtempSync(join(tmpdir(), 'tileprism-vite-')));
  readonly root = join(this.#parent, 'game');

  constructor(files: Files) {
    this.write({ 'index.html': PAGE, 'package.json': '{ "type": "module" }', ...files });
    symlinkSync(join(REPOSITORY, 'tests/node_modules'), join(this.root, 'node_modules'), 'junction');
  }

  config(more: InlineConfig = {}): InlineConfig {
    return {
      root: this.root,
      configFile: false,
      logLevel: 'silent',
      cacheDir: join(this.#parent, 'cache'),
      plugins: [tileprism()],
      optimizeDeps: PREBUNDLING,
      resolve: { conditions: ['@tileprism/source', ...defaultClientConditions], dedupe: ['pixi.js'] },
      ssr: { resolve: { conditions: ['@tileprism/source', ...defaultServerConditions] } },
      server: {
        host: '127.0.0.1',
        port: 0,
        fs: { allow: [this.root, ...SHARED.map((path) => join(this.root, path)), REPOSITORY] },
      },
      preview: { host: '127.0.0.1', port: 0 },
      ...more,
    };
  }

  write(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.root, path)), { recursive: true });
      writeFileSync(join(this.root, path), content);
    }
  }

  /** As editors save: under another name, and then renamed over the file. */
  replace(path: string, content: Files[string]): void {
    this.write({ [`${path}.saving`]: content });
    renameSync(join(this.root, `${path}.saving`), join(this.root, path));
  }

  remove(path: string): void {
    rmSync(join(this.root, path));
  }

  destroy(): void {
    rmSync(this.#parent, { recursive: true, force: true });
  }
}
