import { cpSync, existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright';
import { type PreviewServer, preview } from 'vite';
import { afterEach, beforeAll, beforeEach, describe, expect, inject, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { launchBrowser } from '../support/browser.js';
import { tmx } from '../vite/files.js';
import { type Distribution, fromGit, fromTarballs } from './distributions.js';
import { AGAINST_EAST_WALL, tileShownAt } from './island.js';
import { PLUGIN_GAME } from './plugin-game.js';
import { LOOK_INSIDE, playFirstGame } from './first-game.js';
import { releasedProgram, sampleProgram } from './sample-program.js';
import { REPOSITORY, serve } from './shell.js';
import { UserProject } from './user-project.js';

const WALK_EAST = `
  import { World, loadMap } from '@tileprism/core';

  const world = new World(await loadMap('public/island.tmx'));
  const hero = world.spawn({ x: 64, y: 64, width: 12, height: 12 });
  world.move(hero, 1000, 0);
  console.log(JSON.stringify({ x: hero.x, y: hero.y }));
`;

const POP_UP = `
  import { loadMap } from '@tileprism/core';
  import { type PopUpModel, loadPopUp } from '@tileprism/render/pop-up';

  const areas = [{ column: 3, row: 7, columns: 2, rows: 1, kind: 'cut-out' }] as const;
  const model: PopUpModel = await loadPopUp(await loadMap('public/island.tmx', { guess: { popUp: { areas } } }));
  const kinds = [72, 120].map((y) => model.thingAt({ x: 56, y })?.kind);
  const pixel = model.geometry(areas[0]).cutOuts[0]?.picture.data[0] ?? 0;
  console.log(JSON.stringify({ kinds, isRed: (pixel & 255) > 2 * ((pixel >> 8) & 255) }));
`;

const PLAY_ON_SERVER = `
  import { World, loadMap } from '@tileprism/core';
  import { receive } from './client.js';
  import { advance, join, steer } from './server.js';

  join('first');
  steer('first', { x: 1, y: 0 });
  const client = new World(await loadMap('public/island.tmx'));
  for (let message = 0; message < 20; message++) receive(client, advance(0.1));
  console.log(JSON.stringify({ x: client.actors[0].x, y: client.actors[0].y }));
`;

const NOT_CONSTRUCTIBLE = `
  import * as controls from '@tileprism/controls';
  import * as core from '@tileprism/core';
  import * as render from '@tileprism/render';

  export { controls };
  // @ts-expect-error
  new core.Actor();
  // @ts-expect-error
  new core.Sprite();
  // @ts-expect-error
  new render.WorldView();
`;

const FORMAT_FOLDERS = ['/formats/tiled/', '/formats/ldtk/', '/formats/zstd/', '/art/aseprite/'];

/** The first major version in the plugin's range. */
const OLDEST_VITE = '7';
const INSTALLED_VITE = 'node_modules/vite/bin/vite.js';

const ISLAND_COLUMNS = 10;
const SCREEN = { width: 320, height: 200 };
const PATIENTLY = { timeout: 20_000 };

describe.each([
  {
    source: 'tarballs',
    distribute: fromTarballs,
    prefix: '@tileprism/',
    packages: ['@tileprism/core', '@tileprism/render', '@tileprism/controls'],
    script: '@tileprism/render/dist/tileprism.min.js',
    vite: manifest.devDependencies.vite,
  },
  {
    source: 'a git URL',
    distribute: fromGit,
    prefix: 'tileprism/',
    packages: ['tileprism'],
    script: 'tileprism/dist/tileprism.min.js',
    vite: OLDEST_VITE,
  },
])('installed from $source', ({ distribute, prefix, packages, script, vite }) => {
  let distribution: Distribution;
  let project: UserProject;

  beforeAll(async () => {
    distribution = distribute();
    project = new UserProject(mkdtempSync(join(inject('scratch'), 'install-')), prefix);
    await project.npm('install', ...distribution.core, `@types/node@${manifest.devDependencies['@types/node']}`);
  });

  describe('core alone', () => {
    test('loads a map and moves an actor in Node, with no Pixi installed', async () => {
      expect(existsSync(join(project.folder, 'node_modules/pixi.js'))).toBe(false);
      project.write('walk.js', WALK_EAST);
      expect(JSON.parse(await project.node('walk.js'))).toEqual(AGAINST_EAST_WALL);
    });

    test("runs the first release's server", async () => {
      for (const file of ['server.ts', 'client.ts']) project.write(file, releasedProgram(file));
      project.write('play.ts', PLAY_ON_SERVER);
      await project.typeCheck('play.ts', { module: 'nodenext', lib: ['es2022'], types: ['node'], noEmit: false });
      expect(JSON.parse(await project.node('play.js'))).toEqual(AGAINST_EAST_WALL);
    });

    test('type-checks without the DOM library', async () => {
      project.write('walk.ts', WALK_EAST);
      expect(await project.typeCheck('walk.ts', { module: 'nodenext', lib: ['es2022'], types: ['node'] })).toBe('');
    });
  });

  test("stands a map's art up in Node, with no Pixi installed and without the DOM library", async () => {
    if (distribution.others.length > 0) await project.npm('install', ...distribution.others, '--omit=peer');
    expect(existsSync(join(project.folder, 'node_modules/pixi.js'))).toBe(false);
    project.write('pop-up.ts', POP_UP);
    await project.typeCheck('pop-up.ts', { module: 'nodenext', lib: ['es2022'], types: ['node'], noEmit: false });
    expect(JSON.parse(await project.node('pop-up.js'))).toEqual({ kinds: ['flat', 'cut-out'], isRed: true });
  });

  describe("the README's sample program", () => {
    beforeAll(async () => {
      await project.npm('install', ...distribution.others, `pixi.js@${manifest.devDependencies['pixi.js']}`);
      project.write('main.ts', sampleProgram());
    });

    test('has whole declarations, which offer no constructor for what a world or a view makes', async () => {
      project.write('made.ts', NOT_CONSTRUCTIBLE);
      expect(await project.typeCheck('made.ts', { module: 'nodenext' })).toBe('');
    });

    test('comes with the file for a script tag', () => {
      expect(project.read(`node_modules/${script}`)).toContain('var Tileprism=');
    });

    test.each(packages)('gets the licence with %s', (name) => {
      expect(project.read(`node_modules/${name}/LICENSE`)).toBe(readFileSync(join(REPOSITORY, 'LICENSE'), 'utf8'));
    });

    test.each([
      { module: 'nodenext', moduleResolution: 'nodenext' },
      { module: 'preserve', moduleResolution: 'bundler' },
    ])('type-checks under $moduleResolution', async (options) => {
      expect(await project.typeCheck('main.ts', options)).toBe('');
    });

    test("the first release's game can be won, and shows in five views and in a projection of its own", async () => {
      project.write('game/index.html', project.read('index.html'));
      project.write('game/cabinet.ts', releasedProgram('cabinet.ts'));
      project.write('game/main.ts', releasedProgram('first-game.ts') + LOOK_INSIDE);
      expect(await project.typeCheck('game/main.ts', { module: 'preserve' })).toBe('');
      await project.build('game');
      await playFirstGame(join(project.folder, 'game'));
    });

    describe('built by Vite', () => {
      let server: PreviewServer;
      let browser: Browser;
      let page: Page;
      let errors: string[];
      let requested: Set<string>;

      beforeAll(async () => {
        await project.build();
        server = await preview({ root: project.folder, preview: { port: 0 } });
        browser = await launchBrowser();
        return () => Promise.all([browser.close(), server.close()]);
      });

      beforeEach(async () => {
        errors = [];
        requested = new Set();
        page = await browser.newPage({ viewport: SCREEN });
        page.on('pageerror', (error) => errors.push(error.message));
        page.on('request', (request) => requested.add(new URL(request.url()).pathname));
        await page.goto(server.resolvedUrls!.local[0]!);
        await page.waitForFunction(() => 'sample' in window);
        await page.evaluate(() => void (sample.view.projection = sample.flat()));
      });

      afterEach(async () => {
        await page.close();
        if (errors.length > 0) throw new Error(`The page threw: ${errors.join('\n')}`);
      });

      test('starts without downloading the code for LDtk, zstd or Aseprite files', async ({ annotate }) => {
        const built = project.builtScripts();
        const downloaded = built.filter(({ path }) => requested.has(path));
        const formatsIn = (scripts: typeof built) =>
          FORMAT_FOLDERS.filter((name) => scripts.some(({ sources }) => sources.some((file) => file.includes(name))));
        expect(formatsIn(built)).toEqual(FORMAT_FOLDERS);
        expect(formatsIn(downloaded)).toEqual(['/formats/tiled/']);

        const bytes = downloaded.reduce((sum, { gzippedBytes }) => sum + gzippedBytes, 0);
        await annotate(`The first download is ${Math.round(bytes / 1000)} kB of gzipped script, Pixi included.`);
      });

      test('walks the hero to the wall while a key is held', async () => {
        await page.keyboard.down('ArrowRight');
        const position = () => page.evaluate(() => ({ x: sample.hero.x, y: sample.hero.y }));
        await expect.poll(position, PATIENTLY).toEqual(AGAINST_EAST_WALL);
      });

      test("draws the map's own tiles, flat", async () => {
        const shownAt = async (x: number, y: number) =>
          tileShownAt(page, (await page.evaluate((point) => sample.view.toScreen(point), { x, y, z: 0 }))!);
        await expect.poll(() => shownAt(136, 72), PATIENTLY).toBe('floor');
        expect(await shownAt(152, 72)).toBe('wall');
      });

      test('switches to raycast, with a wall ahead and the floor below', async () => {
        await page.evaluate(() => void (sample.view.projection = sample.raycast()));
        await expect.poll(() => tileShownAt(page, { x: 160, y: 100 }), PATIENTLY).toBe('wall');
        expect(await tileShownAt(page, { x: 160, y: 195 })).toBe('floor');
      });
    });
  });

  describe(`the plugin in Vite ${vite}`, () => {
    let browser: Browser;

    beforeAll(async () => {
      const pixi = `pixi.js@${manifest.devDependencies['pixi.js']}`;
      await project.npm('install', ...distribution.others, ...distribution.plugin, pixi, `vite@${vite}`);
      for (const [file, text] of Object.entries(PLUGIN_GAME)) project.write(file, text);
      for (const file of ['island.tmx', 'colours.png'])
        cpSync(join(project.folder, 'public', file), join(project.folder, file));
      browser = await launchBrowser();
      return () => browser.close();
    });

    async function play(...args: string[]) {
      const address = ['--host', '127.0.0.1', '--port', '0'];
      const server = await serve(project.folder, [process.execPath, INSTALLED_VITE, ...args, ...address]);
      onTestFinished(() => server.stop());
      const page = await browser.newPage({ viewport: SCREEN });
      onTestFinished(() => page.close());
      await page.goto(server.url);
      await page.waitForFunction(() => 'walkEast' in window);
      return page;
    }

    test.each(['nodenext', 'preserve'])('types its config and an imported map under %s', async (module) => {
      expect(await project.typeCheck('main.ts', { module })).toBe('');
      expect(await project.typeCheck('vite.config.ts', { module, skipLibCheck: true })).toBe('');
    });

    test('bakes a map, for the page and for a worker', async () => {
      await project.node(INSTALLED_VITE, 'build');
      const page = await play('preview', '--base', '/game/');
      expect(await page.evaluate('walkEast()')).toBe(AGAINST_EAST_WALL.x);
      const scripts = await page.evaluate(() => {
        const urls = performance.getEntriesByType('resource').map(({ name }) => name);
        return Promise.all(urls.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()));
      });
      // A message from the loader of baked maps, and one from the reader of Tiled's.
      expect(['its baked file', 'Resize it in Tiled'].map((text) => scripts.join().includes(text))).toEqual([
        true,
        false,
      ]);
      expect(await page.evaluate('columnsInWorker()')).toEqual([ISLAND_COLUMNS]);
    });

    test('gives a running game the saved map', async () => {
      const page = await play('dev');
      expect(await page.evaluate('walkEast()')).toBe(AGAINST_EAST_WALL.x);
      project.write('island.tmx', tmx(Array<string>(5).fill(' '.repeat(20)), []));
      await page.waitForFunction('document.title === "20 columns"');
      expect(await page.evaluate('walkEast()')).toBe(20 * 16 - 12);
    });
  });
});
