import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Browser, Page } from 'playwright';
import { type InlineConfig, type PreviewServer, build, defaultClientConditions, preview } from 'vite';
import { launchCompositingBrowser } from '../support/browser.js';
import { LISTED_ALLOCATORS } from './garbage.js';

/** Where trials leave their last frames, to be looked at. */
export const PICTURES = join(import.meta.dirname, 'pictures');

/** Built as a game would build them, from the packages' source. */
const BUNDLING: InlineConfig = { configFile: false, root: import.meta.dirname, logLevel: 'error' };
/** The first two give pages a fine clock. The last keeps the time of compressing out of that of loading. */
const HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Content-Encoding': 'identity',
};

export type Runner = <Result>(trial: string, values?: object) => Promise<Result>;

/** Runs the trials of one module that `page.ts` lists, which keep their state in the page. */
export function runnerOf(
  page: Page,
  module: 'view' | 'tour' | 'light' | 'play' | 'pop-up' | 'diorama' | 'changes',
): Runner {
  return (trial, values) => page.evaluate(`runTrial('${module}', ${JSON.stringify({ trial, ...values })})`);
}

/** Runs each trial in a process or page of its own, so that no contender inherits another's heap or compiled code. */
export class Lab {
  /** Pages can fetch what is written here. */
  readonly siteFolder: string;
  readonly #folder: string;
  readonly #server: PreviewServer;
  readonly #browser: Browser;

  static async open(): Promise<Lab> {
    const folder = await mkdtemp(join(tmpdir(), 'tileprism-bench-'));
    const resolve = { conditions: ['@tileprism/source', ...defaultClientConditions], dedupe: ['pixi.js'] };
    const site = { ...BUNDLING, resolve, build: { outDir: join(folder, 'site'), sourcemap: LISTED_ALLOCATORS > 0 } };
    await build(site);
    await build({
      ...BUNDLING,
      ssr: { noExternal: true, resolve: { conditions: ['@tileprism/source', 'node'] } },
      build: {
        ssr: 'process.ts',
        outDir: folder,
        rolldownOptions: { output: { entryFileNames: '[name].mjs', topLevelVar: false } },
      },
    });
    const server = await preview({ ...site, preview: { host: '127.0.0.1', port: 0, headers: HEADERS } });
    return new Lab(folder, server, await launchCompositingBrowser());
  }

  private constructor(folder: string, server: PreviewServer, browser: Browser) {
    this.siteFolder = join(folder, 'site');
    this.#folder = folder;
    this.#server = server;
    this.#browser = browser;
  }

  /** Runs a trial that `process.ts` lists. */
  async inNode<Result>(trial: string, options: object): Promise<Result> {
    const script = join(this.#folder, 'process.mjs');
    const { stdout } = await promisify(execFile)(process.execPath, [script, trial, JSON.stringify(options)]);
    return JSON.parse(stdout);
  }

  /** Runs a trial that `page.ts` lists. */
  inBrowser<Result>(trial: string, options: object): Promise<Result> {
    return this.withPage((page) => page.evaluate(`runTrial(${JSON.stringify(trial)}, ${JSON.stringify(options)})`));
  }

  async withPage<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
    const page = await this.#browser.newPage({ viewport: { width: 1280, height: 720 } });
    try {
      page.on('pageerror', console.error);
      await page.goto(this.#server.resolvedUrls!.local[0]!);
      await page.waitForFunction('globalThis.runTrial');
      return await use(page);
    } finally {
      await page.close();
    }
  }

  async close(): Promise<void> {
    await this.#browser.close();
    await this.#server.close();
    await rm(this.#folder, { recursive: true });
  }
}
