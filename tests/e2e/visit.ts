import type { Browser, BrowserContextOptions, Page } from 'playwright';
import type { PNG } from 'pngjs';
import { afterAll, beforeAll, inject, onTestFinished } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { faultsOf } from '../support/faults.js';
import { Player } from './player.js';
import { type Site, serveApp } from './site.js';

export interface Visit {
  readonly url: string;
  readonly page: Page;
  readonly player: Player;
  /** Errors, failed requests and requests to other sites, as they happen. */
  readonly problems: readonly string[];
}

/** Serves an app, the showcase by default, for a file of tests, and returns what opens a blank page for one of them. */
export function visits(app?: string): (options: BrowserContextOptions) => Promise<Visit> {
  let site: Site;
  let browser: Browser;
  beforeAll(async () => {
    site = app ? await serveApp(app) : { url: inject('showcase'), close: async () => {} };
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  return async (options) => {
    const context = await browser.newContext(options);
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const problems = faultsOf(page);
    page.on('request', (request) => {
      if (!request.url().startsWith(site.url) && !/^(blob|data):/.test(request.url())) {
        problems.push(`${request.url()} is outside the site`);
      }
    });
    return { url: site.url, page, player: new Player(page), problems };
  };
}

export function pixelsOf({ data }: PNG): number[] {
  return Array.from({ length: data.length / 4 }, (_, index) => data.readUInt32BE(index * 4));
}

export function shareChanged(before: PNG, after: PNG): number {
  const others = pixelsOf(after);
  return pixelsOf(before).filter((pixel, index) => pixel !== others[index]).length / others.length;
}
