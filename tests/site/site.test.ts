import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext, Frame, Page } from 'playwright';
import { parseAst } from 'vite';
import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { DIST } from '../../apps/site/src/folders.js';
import { pageNames } from '../../apps/site/src/manual/pages.js';
import { allPrograms } from '../../apps/site/src/manual/programs.js';
import { serve } from '../../apps/site/src/serve.js';
import { faultsOf } from '../support/faults.js';
import { textOf } from '../docs/pages.js';
import { oneLine, promisedBy } from '../docs/prints.js';
import { REPOSITORY, npm } from '../package/shell.js';
import { launchBrowser } from '../support/browser.js';

const PATIENTLY = { timeout: 60_000 };

let root: string;
let context: BrowserContext;
let page: Page;
let faults: string[];

beforeAll(async () => {
  await npm(REPOSITORY, 'run', 'site');
  // The build was never told of this path.
  const [server, browser] = await Promise.all([serve(DIST, { base: '/some/where/' }), launchBrowser()]);
  root = server.resolvedUrls!.local[0]!;
  context = await browser.newContext({ baseURL: root, viewport: { width: 400, height: 600 } });
  context.setDefaultTimeout(PATIENTLY.timeout);
  return () => Promise.all([browser.close(), server.close()]);
});

beforeEach(async () => {
  page = await context.newPage();
  faults = faultsOf(page);
  page.on('request', (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(root)) faults.push(`Fetched ${request.url()}`);
  });
});

afterEach(async () => {
  await page.close();
  if (faults.length > 0) throw new Error(faults.join('\n'));
});

const heading = () => page.getByRole('heading', { level: 1 }).innerText();

/** The frame of the page's game, once its program has run. */
async function runningGame(): Promise<Frame> {
  await page.locator('.live-frame').scrollIntoViewIfNeeded();
  const frame = page.frameLocator('.live-frame iframe');
  await frame.locator('canvas').waitFor();
  await frame.getByText('Loading…').waitFor({ state: 'detached' });
  return page.mainFrame().childFrames()[0]!;
}

test('search finds a page of the manual, and a member in the API reference', async () => {
  await page.goto('docs/index.html', { waitUntil: 'networkidle' });
  for (const [words, address] of [
    ['coming from phaser', 'docs/phaser.html#coming-from-phaser'],
    ['findFreePlace', 'api/core/classes/World.html#findfreeplace'],
  ] as const) {
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill(words);
    await page.locator(`a.result[href$="${address}"]`).click();
    await expect.poll(() => page.url(), PATIENTLY).toBe(root + address);
  }
});

test("a name in the manual leads to its TSDoc, and the reference has each entry point's exports", async () => {
  await page.goto('docs/phaser.html');
  await page.getByRole('link', { name: 'world.spawn' }).click();
  await expect.poll(heading, PATIENTLY).toMatch(/^World\b/);
  expect(page.url()).toBe(`${root}api/core/classes/World.html#spawn`);

  await page.goto('api/core/type-aliases/Edges.html');
  expect(await page.locator('blockquote').innerText()).toBe('Edges = "solid" | "open" | "wrap"');

  for (const entry of [
    'core',
    'render',
    'render/pop-up',
    'controls',
    'vite-plugin/client',
    'colyseus',
    'colyseus/server',
  ]) {
    const record = textOf(`tests/api/records/${entry.replace('/', '-')}.txt`);
    const names = Array.from(
      record.matchAll(/^export (?:class|function|interface|type|const) (\w+)/gm),
      ([, name]) => name,
    );
    await page.goto(`api/${entry}/`);
    expect(await page.locator('main a').allInnerTexts()).toEqual(expect.arrayContaining(names));
  }
});

test('an example runs beside its source, and takes keys only once it is clicked', async () => {
  await page.goto('examples/');
  await page.getByRole('link', { name: 'Collisions' }).click();
  const game = await runningGame();
  expect(await page.locator('.live-example .source').innerText()).toContain('world.advance(');

  await game.evaluate(() => addEventListener('keydown', ({ key }) => (document.title = key)));
  await page.keyboard.press('a');
  expect(await game.title()).not.toBe('a');
  await page.getByRole('button', { name: 'Play' }).click();
  await page.keyboard.press('b');
  expect(await game.title()).toBe('b');
});

test('every core program prints in its page what its comments say', async () => {
  const programs = allPrograms().filter(({ kind }) => kind === 'core');
  expect(programs).not.toEqual([]);
  for (const program of programs) {
    await page.goto(`docs/${program.name}.html`);
    await page.locator('.live-example iframe').scrollIntoViewIfNeeded();
    const output = page.frameLocator('.live-example iframe').locator('pre');
    await expect.poll(async () => oneLine(await output.innerText()), PATIENTLY).toBe(promisedBy(program));
  }
});

test('the landing page runs the village, and leads to the showcase and the RPG', async () => {
  await page.goto('');
  expect((await runningGame()).url()).toBe(`${root}run/showcase/home.html`);

  await page.getByRole('link', { name: 'Your own map' }).click();
  await expect.poll(() => page.title(), PATIENTLY).toBe('Your map · Tileprism');
  await page.locator('#loading').waitFor({ state: 'hidden' });
  await page.goBack();
  await page.getByRole('link', { name: 'The Lost Shard' }).click();
  await expect.poll(() => page.locator('#status').innerText(), PATIENTLY).not.toBe('');
});

test('llms.txt leads to the Markdown of every page, and llms-full.txt holds them all', () => {
  const read = (path: string) => readFileSync(join(DIST, path), 'utf8');
  const linked = Array.from(read('llms.txt').matchAll(/^- \[.+?\]\((.+?)\)/gm), ([, path]) => read(path!));
  for (const name of pageNames().filter((other) => other !== 'index')) {
    const text = textOf(`docs/${name}.md`);
    expect(linked).toContain(text);
    expect(read('llms-full.txt')).toContain(text.slice(0, text.indexOf('\n')));
  }
});

// VitePress cuts a page's static parts out of its script with a pattern, which can cut too much.
test("every page's script parses", () => {
  const scripts = readdirSync(join(DIST, 'assets')).filter((file) => file.endsWith('.lean.js'));
  expect(scripts.length).toBeGreaterThan(pageNames().length);
  for (const file of scripts)
    expect(() => parseAst(readFileSync(join(DIST, 'assets', file), 'utf8')), file).not.toThrow();
});
