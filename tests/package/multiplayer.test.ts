import { join } from 'node:path';
import type { OnlineGame } from '@tileprism/colyseus';
import { expect, onTestFinished, test } from 'vitest';
import { samplesOf } from '../docs/pages.js';
import { start } from '../multiplayer/processes.js';
import { launchBrowser } from '../support/browser.js';
import { tarballOf } from './distributions.js';
import { installAsTheReadmeSays } from './readme-project.js';
import { visit } from './static-site.js';

declare const game: OnlineGame;

test("the manual's server and page run from the tarballs, and two tabs see each other", async () => {
  const [server, page] = samplesOf('docs/multiplayer.md').map(({ code }) => code);
  const project = await installAsTheReadmeSays();
  await project.npm('install', tarballOf('colyseus'), 'tsx', '@types/node@20');
  project.write('public/village.tmx', project.read('public/island.tmx'));
  project.write('server.ts', server!);
  project.write('main.ts', `${page}\nObject.assign(window, { game });`);
  await project.build();
  for (const file of ['server.ts', 'main.ts']) {
    expect(await project.typeCheck(file, { module: 'preserve', types: ['node'], skipLibCheck: true })).toBe('');
  }
  const bundled = project.builtScripts().flatMap(({ sources }) => sources);
  expect(bundled.filter((path) => /@colyseus\/core|express|ioredis/.test(path))).toEqual([]);

  const command = [process.execPath, '--import', 'tsx', join(project.folder, 'server.ts')];
  const { said: url } = await start(command, /Open (\S+)/, { PORT: '0' }, project.folder);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const [first, second] = [await visit(browser, url), await visit(browser, url)];
  for (const tab of [first, second]) await tab.page.waitForFunction(() => 'game' in window);

  // Upwards first, so that neither is in the other's way.
  await first.page.keyboard.down('ArrowUp');
  await first.page.waitForFunction(() => game.hero.y === 16);
  await first.page.keyboard.up('ArrowUp');
  await first.page.keyboard.down('ArrowRight');
  const others = () => game.world.actors.filter((actor) => actor !== game.hero).map(({ x, y }) => ({ x, y }));
  await expect.poll(() => second.page.evaluate(others), { timeout: 30_000 }).toEqual([{ x: 9 * 16 - 10, y: 16 }]);
  expect([...first.errors, ...second.errors]).toEqual([]);
});
