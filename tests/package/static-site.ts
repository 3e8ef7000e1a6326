import type { Browser, Page } from 'playwright';
import { preview } from 'vite';
import { onTestFinished } from 'vitest';

export interface Visit {
  page: Page;
  /** What the page has thrown, or logged as an error. */
  errors: string[];
  /** The path of each request, in order. */
  requests: string[];
}

/** Opens a page that lasts as long as the test. `prepare` runs before it loads. */
export async function visit(browser: Browser, url: string, prepare?: (page: Page) => Promise<unknown>): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 320, height: 200 }, reducedMotion: 'reduce' });
  onTestFinished(() => page.close());
  const errors: string[] = [];
  const requests: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.location().url.endsWith('favicon.ico')) errors.push(message.text());
  });
  page.on('request', (request) => {
    if (request.url().startsWith('http')) requests.push(new URL(request.url()).pathname);
  });
  await prepare?.(page);
  await page.goto(url);
  return { page, errors, requests };
}

/** Serves a folder's files as they are until the test ends, and returns its URL. */
export async function serveFolder(folder: string): Promise<string> {
  const server = await preview({
    root: folder,
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir: '.' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  return server.resolvedUrls!.local[0]!;
}
