import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { APP, startGameServer } from '../multiplayer/processes.js';
import { launchBrowser } from '../support/browser.js';
import { shareChanged } from './visit.js';

const PATIENT = { timeout: 60_000 };

test('two pages play together, each in its own view, and a reload keeps the hero', async () => {
  const outDir = await mkdtemp(join(tmpdir(), 'tileprism-multiplayer-'));
  onTestFinished(() => rm(outDir, { recursive: true }));
  await build({ root: APP, logLevel: 'error', build: { outDir } });
  const server = await startGameServer({ FILES: outDir });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());

  const problems = [];
  async function enter(name, view) {
    const page = await browser.newPage({ viewport: { width: 420, height: 280 } });
    page.on('pageerror', (error) => problems.push(error.message));
    await page.goto(`${server.said}/?${new URLSearchParams({ name, view })}`);
    await page.getByText(`${name} (you)`).waitFor(PATIENT);
    return page;
  }
  const playersOf = (page) => () => page.getByRole('listitem').allTextContents();
  const first = await enter('<b>North</b>', 'flat');
  const second = await enter('South', 'mode7');
  await expect.poll(playersOf(second), PATIENT).toEqual(['South (you): 0', '<b>North</b>: 0']);
  await expect.poll(playersOf(first), PATIENT).toEqual(['<b>North</b> (you): 0', 'South: 0']);
  const [flat, mode7] = [PNG.sync.read(await first.screenshot()), PNG.sync.read(await second.screenshot())];
  expect(shareChanged(flat, mode7)).toBeGreaterThan(0.5);

  // The hint is worked out on the server, so it changes only if the key has moved the hero there.
  const hint = () => first.getByRole('status').textContent();
  const before = await hint();
  for (const key of ['ArrowDown', 'ArrowLeft', 'ArrowRight']) {
    await first.keyboard.down(key);
    const changed = first.waitForFunction((text) => document.getElementById('message').textContent !== text, before, {
      timeout: 10_000,
    });
    const hasChanged = await changed.then(Boolean, () => false);
    await first.keyboard.up(key);
    if (hasChanged) break;
    expect(key).not.toBe('ArrowRight');
  }

  await first.reload();
  await expect.poll(playersOf(first), PATIENT).toEqual(['<b>North</b> (you): 0', 'South: 0']);
  server.process.kill('SIGTERM');
  await second.getByText('The server has shut down.').waitFor(PATIENT);
  expect(problems).toEqual([]);
});
