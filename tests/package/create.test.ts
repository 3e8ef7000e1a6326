import { existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Actor } from '@tileprism/core';
import type { WorldView } from '@tileprism/render';
import type { Browser, Page } from 'playwright';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { textOf } from '../docs/pages.js';
import { launchBrowser } from '../support/browser.js';
import { tarballOf } from './distributions.js';
import { npm, serve } from './shell.js';
import { serveFolder, visit } from './static-site.js';

declare const game: { hero: Actor; view: WorldView };

const PATIENTLY = { timeout: 60_000 };

let browser: Browser;

beforeAll(async () => {
  browser = await launchBrowser();
  return () => browser.close();
});

/** `npx` in a new folder, which also takes what `npx` installs and would otherwise keep for good. */
async function npx(...args: string[]): Promise<string> {
  const folder = mkdtempSync(join(inject('scratch'), 'create-'));
  const downloads = join((await npm(folder, 'config', 'get', 'cache')).trim(), '_cacache');
  const cache = join(folder, 'cache');
  mkdirSync(cache);
  symlinkSync(downloads, join(cache, '_cacache'), 'junction');
  await npm(folder, 'exec', '--yes', '--cache', cache, '--', ...args);
  return folder;
}

const scoreOf = (page: Page) => page.textContent('#score');

/** In each game, a coin lies a few steps to the right of the start. */
async function takeFirstCoin(page: Page, coins: number) {
  await expect.poll(() => scoreOf(page), PATIENTLY).toBe(`0 of ${coins} coins`);
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => scoreOf(page), PATIENTLY).toMatch(/^[1-9]/);
  await page.keyboard.up('ArrowRight');
}

describe.each([
  {
    template: 'top-down',
    source: 'tarballs',
    command: `file:${tarballOf('create')}`,
    dependency: { '@tileprism/core': `file:${tarballOf('core').replaceAll('\\', '/')}` },
    map: 'assets/map.tmx',
    coins: 6,
    views: ['diorama', 'raycast', 'flat'],
  },
  {
    template: 'platformer',
    source: 'a git URL',
    command: inject('gitUrl'),
    dependency: { tileprism: inject('gitUrl') },
    map: 'assets/map.tmj',
    coins: 11,
    views: ['diorama', 'flat'],
  },
])('a $template game made from $source', ({ template, command, dependency, map, coins, views }) => {
  let folder: string;
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');

  beforeAll(async () => {
    folder = join(await npx(command, 'My Game', '--template', template), 'My Game');
    await npm(folder, 'install', '--engine-strict');
  }, 600_000);

  test('depends on the place that it came from, and has the files that packing could have lost', () => {
    expect(JSON.parse(read('package.json'))).toMatchObject({ name: 'my-game', dependencies: dependency });
    expect(read('.gitignore')).toContain('node_modules');
    expect(read('assets/tileprism.tiled-project')).toBe(textOf('docs/tileprism.tiled-project'));
    expect(existsSync(join(folder, 'README.md'))).toBe(true);
  });

  test('passes its type check, builds, and can be played from a folder of a site', async () => {
    await npm(folder, 'run', 'build');
    const { page, errors } = await visit(browser, `${await serveFolder(folder)}dist/`);
    await takeFirstCoin(page, coins);
    expect(errors).toEqual([]);
  });

  test('in development, takes a saved map with the hero in place, and switches views on V', async () => {
    const vite = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'];
    const server = await serve(folder, [process.execPath, ...vite]);
    onTestFinished(() => server.stop());
    const { page, errors } = await visit(browser, server.url);
    await expect.poll(() => scoreOf(page), PATIENTLY).toBe(`0 of ${coins} coins`);

    const x = await page.evaluate(() => (game.hero.x -= 8));
    writeFileSync(join(folder, map), read(map).replace('Coin', 'Nothing'));
    await expect.poll(() => scoreOf(page), PATIENTLY).toBe(`0 of ${coins - 1} coins`);
    expect(await page.evaluate(() => ({ x: game.hero.x, clip: game.hero.sprite?.clip }))).toEqual({ x, clip: 'idle' });

    for (const name of views) {
      await page.keyboard.press('v');
      await expect.poll(() => page.evaluate(() => game.view.projection.name), PATIENTLY).toBe(name);
    }
    expect(errors).toEqual([]);
  });
});
