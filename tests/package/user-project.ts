import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { REPOSITORY, npm, run } from './shell.js';

const TSC = join(REPOSITORY, 'node_modules/typescript/bin/tsc');
const VITE = join(REPOSITORY, 'node_modules/vite/bin/vite.js');

/** A game's folder outside the repository, which knows Tileprism only through what npm installs there. */
export class UserProject {
  readonly folder: string;
  readonly #prefix: string;

  /** `prefix` is what this project's imports put before a package's name, such as `core`. */
  constructor(folder: string, prefix: string) {
    this.folder = folder;
    this.#prefix = prefix;
    cpSync(join(REPOSITORY, 'tests/package/game'), folder, { recursive: true });
    this.write('package.json', JSON.stringify({ private: true, type: 'module' }));
  }

  write(file: string, text: string): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), text.replaceAll('@tileprism/', this.#prefix));
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  npm(...args: string[]): Promise<string> {
    return npm(this.folder, ...args);
  }

  node(...args: string[]): Promise<string> {
    return run(this.folder, [process.execPath, ...args]);
  }

  /** Rejects with the compiler's complaints, those about installed declarations included. */
  typeCheck(file: string, options: object): Promise<string> {
    const compilerOptions = { strict: true, noEmit: true, target: 'es2022', skipLibCheck: false, ...options };
    this.write('tsconfig.json', JSON.stringify({ compilerOptions, files: [file] }));
    return this.node(TSC);
  }

  build(root = '.'): Promise<string> {
    return this.node(VITE, 'build', root, '--sourcemap', 'hidden');
  }

  /** The scripts of the last build, each with its URL's path and the source files that went into it. */
  builtScripts(): { path: string; sources: string[]; gzippedBytes: number }[] {
    return readdirSync(join(this.folder, 'dist/assets'))
      .filter((name) => name.endsWith('.js.map'))
      .map((name) => `/assets/${name.replace(/\.map$/, '')}`)
      .map((path) => ({
        path,
        sources: JSON.parse(this.read(`dist${path}.map`)).sources,
        gzippedBytes: gzipSync(this.read(`dist${path}`)).length,
      }));
  }
}
