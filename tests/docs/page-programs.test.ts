import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, Page } from 'playwright';
import { PNG } from 'pngjs';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { addressOf, prepareExamples, writeExample } from '../../apps/site/src/examples/build.js';
import type { Program } from '../../apps/site/src/manual/programs.js';
import { serve } from '../../apps/site/src/serve.js';
import { launchBrowser } from '../support/browser.js';
import { faultsOf } from '../support/faults.js';
import { programsOfKind } from './pages.js';

/** A folder in which to keep a larger picture of each program, for its author to look at. */
const PICTURES = process.env.PICTURES;
const VIEWPORT = PICTURES ? { width: 688, height: 400 } : { width: 240, height: 150 };
const TIMEOUT = 120_000;

let folder: string;
let context: BrowserContext;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'tileprism-page-programs-'));
  const [browser] = await Promise.all([launchBrowser(), prepareExamples(folder)]);
  const server = await serve(folder);
  context = await browser.newContext({ viewport: VIEWPORT, baseURL: server.resolvedUrls!.local[0] });
  return async () => {
    await Promise.all([browser.close(), server.close()]);
    rmSync(folder, { recursive: true });
  };
}, TIMEOUT);

async function drawFrames(page: Page, count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Whether nineteen pixels in twenty have one colour. */
function isBlank(screenshot: Buffer): boolean {
  const { data, width, height } = PNG.sync.read(screenshot);
  const counts = new Map<number, number>();
  for (let at = 0; at < data.length; at += 4) {
    const colour = data.readUInt32BE(at);
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts.values()].some((count) => count > 0.95 * width * height);
}

/** Runs a program to its end, then clicks and walks in it, and returns all that went wrong. */
async function run(program: Program): Promise<string[]> {
  await writeExample(program, folder);
  const page = await context.newPage();
  onTestFinished(() => page.close());
  const faults = faultsOf(page);
  await page.goto(addressOf(program));
  // The page has started this module already; importing it waits for its last `await`. Vitest would rewrite a function.
  await page.evaluate(`import('./${program.name}.js').then(() => {})`);

  await drawFrames(page, PICTURES ? 20 : 2);
  const picture = await page.screenshot({ path: PICTURES && join(PICTURES, `${program.name}.png`) });
  if (isBlank(picture)) faults.push('The picture is blank.');

  await page.keyboard.down('ArrowRight');
  await page.mouse.click(VIEWPORT.width * 0.6, VIEWPORT.height * 0.6);
  await drawFrames(page, 2);
  return faults;
}

test.for(programsOfKind('page'))('%s draws, with no error', { timeout: TIMEOUT }, async ([, program]) => {
  expect(await run(program)).toEqual([]);
});

test('a program that draws nothing, misses a file and throws on a key is caught', { timeout: TIMEOUT }, async () => {
  const code = `await fetch('missing.tmx'); addEventListener('keydown', () => { throw new Error('Broken.'); });`;
  expect(await run({ name: 'broken', kind: 'page', code })).toEqual(
    expect.arrayContaining([expect.stringMatching(/^404 .*missing\.tmx$/), 'The picture is blank.', 'Broken.']),
  );
});
