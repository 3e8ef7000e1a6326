// The manual's pages on ways to set a game up, each run word for word.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type * as core from '@tileprism/core';
import type * as render from '@tileprism/render';
import type { loadPopUp } from '@tileprism/render/pop-up';
import type { Browser, Page, Route } from 'playwright';
import { beforeAll, describe, expect, test } from 'vitest';
import { firstSampleOf, samplesOf, textOf } from '../docs/pages.js';
import { launchBrowser } from '../support/browser.js';
import { AGAINST_EAST_WALL, islandInOtherFormats, tileShownAt } from './island.js';
import { globalListeners, watchHoldings } from './leak-watch.js';
import { installAsTheReadmeSays } from './readme-project.js';
import { serveFolder, visit } from './static-site.js';
import type { UserProject } from './user-project.js';

declare const Tileprism: typeof core & typeof render & { loadPopUp: typeof loadPopUp };
declare const game: { hero: core.Actor; view: render.WorldView };
/** Renders the React page with this map, or without the game. */
declare function show(map?: string): void;

const REACT = ['react@19', 'react-dom@19', '@types/react@19', '@types/react-dom@19'];
const PATIENTLY = { timeout: 30_000 };
const MIDDLE = { x: 160, y: 100 };

let project: UserProject;
let browser: Browser;

beforeAll(async () => {
  project = await installAsTheReadmeSays(...REACT);
  project.write('public/village.tmx', project.read('public/island.tmx'));
  browser = await launchBrowser();
  return () => browser.close();
});

const inProject = (path: string) => join(project.folder, path);

test("the README's command installs no Colyseus", () => {
  expect(readdirSync(inProject('node_modules/@tileprism'))).toEqual(['controls', 'core', 'render', 'vite-plugin']);
  expect(project.read('package-lock.json')).not.toContain('colyseus');
});

test("first-game.md's page and program make a game in which the door opens", async () => {
  project.write('first/index.html', firstSampleOf('docs/first-game.md', 'html'));
  project.write(
    'first/main.ts',
    `${firstSampleOf('docs/first-game.md')}Object.assign(window, { game: { hero, view } });`,
  );
  await project.build('first');
  const { page, errors } = await visit(browser, await serveFolder(inProject('first/dist')));
  await page.waitForFunction(() => 'game' in window);
  const state = () => page.evaluate(() => ({ x: game.hero.x, coins: game.view.world.actors.length - 1 }));

  // The door is the fifth column of 16 px, the east wall the ninth, and the hero is 12 px wide.
  await page.keyboard.down('ArrowRight');
  await expect.poll(state, PATIENTLY).toEqual({ x: 4 * 16 - 12, coins: 2 });
  await page.keyboard.press('f');
  await expect.poll(state, PATIENTLY).toEqual({ x: 8 * 16 - 12, coins: 0 });
  expect(errors).toEqual([]);
});

test("vite.md's program shows the map that it imports", async () => {
  const [program, config] = samplesOf('docs/vite.md');
  cpSync(inProject('public'), inProject('imports/maps'), { recursive: true });
  project.write('imports/index.html', project.read('index.html'));
  project.write('imports/main.ts', program!.code);
  project.write('imports/vite.config.ts', config!.code);
  await project.build('imports');
  const { page, errors } = await visit(browser, await serveFolder(inProject('imports/dist')));
  await expect.poll(() => tileShownAt(page, MIDDLE), PATIENTLY).toBe('floor');
  expect(errors).toEqual([]);
});

describe('script-tag.md', () => {
  const PAGE = firstSampleOf('docs/script-tag.md', 'html');
  const SCRIPTS = ['pixi.js/dist/pixi.min.js', '@tileprism/render/dist/tileprism.min.js'];

  beforeAll(() => {
    cpSync(inProject('public'), inProject('plain'), { recursive: true });
    for (const path of SCRIPTS) cpSync(inProject(`node_modules/${path}`), inProject(`plain/${path.split('/').at(-1)}`));
    project.write('plain/index.html', PAGE.replace(/<\/script>\n<\/body>/, 'window.game = { hero, view };\n$&'));
    project.write('plain/no-pixi.html', '<script src="tileprism.min.js"></script>');
    for (const [name, text] of Object.entries(islandInOtherFormats())) project.write(`plain/${name}`, text);
  });

  test('two scripts are all the code that a page fetches, whatever the view and the format', async () => {
    const { page, errors, requests } = await visit(browser, await serveFolder(inProject('plain')));
    await page.waitForFunction(() => 'game' in window);
    await page.keyboard.down('ArrowRight');
    await expect.poll(() => page.evaluate(() => game.hero.x), PATIENTLY).toBe(AGAINST_EAST_WALL.x);
    await page.keyboard.up('ArrowRight');
    expect([...new Set(requests)]).toEqual(['/', '/pixi.min.js', '/tileprism.min.js', '/village.tmx', '/colours.png']);

    const shownAt = async (x: number, y: number, z = 0) =>
      tileShownAt(page, (await page.evaluate((point) => game.view.toScreen(point), { x, y, z }))!);
    for (const name of ['diorama', 'mode7', 'raycast', 'isometric', 'flat'] as const) {
      await page.evaluate((each) => void (game.view.projection = Tileprism[each]()), name);
      expect(await shownAt(152, 72, 8), name).toBe('wall');
    }

    const loaded = await page.evaluate(async () => {
      const { loadMap, loadMapImages, loadPopUp } = Tileprism;
      const [zstd, ldtk, isometric] = await Promise.all(
        ['zstd.tmx', 'cave.ldtk', 'isometric.tmx'].map((url) => loadMap(url)),
      );
      const area = { column: 3, row: 7, columns: 2, rows: 1, kind: 'cut-out' } as const;
      const model = await loadPopUp(await loadMap('village.tmx', { guess: { popUp: { areas: [area] } } }));
      await loadMapImages(isometric!);
      game.view.world.map = isometric!;
      return {
        walls: [zstd!, ldtk!].map((map) => [0, 1].map((index) => map.traitsAt(index, index).solid)),
        popped: model.thingAt({ x: 56, y: 120 })?.kind,
      };
    });
    expect(loaded).toEqual({
      walls: [
        [true, false],
        [true, false],
      ],
      popped: 'cut-out',
    });
    // @pixi/tilemap draws an isometric map.
    expect(await shownAt(104, 40)).toBe('floor');
    expect(requests.filter((path) => path.endsWith('.js'))).toHaveLength(2);
    expect(errors).toEqual([]);

    const records = ['core', 'render', 'controls', 'render-pop-up'].map((name) =>
      textOf(`tests/api/records/${name}.txt`),
    );
    const functions = records.join('\n').match(/(?<=^export function )\w+/gm)!;
    expect(await page.evaluate(() => Object.keys(Tileprism))).toEqual(expect.arrayContaining(functions));
  });

  test('a page without Pixi is told what to do', async () => {
    const { errors } = await visit(browser, `${await serveFolder(inProject('plain'))}no-pixi.html`);
    expect(errors).toEqual(["Put Pixi's script tag before tileprism.min.js."]);
  });
});

describe('react.md', () => {
  const APP = `
    import { Component, type ReactNode, StrictMode } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    import { Game } from './game.js';

    class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
      state: { error?: Error } = {};
      static getDerivedStateFromError = (error: Error) => ({ error });
      render = () => (this.state.error ? <p>{this.state.error.message}</p> : this.props.children);
    }

    const root = createRoot(document.body.appendChild(document.createElement('div')), { onCaughtError() {} });
    const show = (map?: string) =>
      flushSync(() => root.render(<StrictMode>{map && <Boundary><Game map={map} /></Boundary>}</StrictMode>));
    Object.assign(window, { show });
  `;
  const NOTHING = { canvases: 0, contexts: 0, frameRequests: 0 };

  beforeAll(async () => {
    cpSync(inProject('public'), inProject('react/public'), { recursive: true });
    project.write('react/index.html', project.read('index.html').replace('main.ts', 'main.tsx'));
    project.write('react/game.tsx', firstSampleOf('docs/react.md', 'tsx'));
    project.write('react/main.tsx', APP);
    // Strict mode runs effects twice only in React's development build.
    project.write('react/.env', 'NODE_ENV=development');
    await project.build('react');
  });

  async function open() {
    const url = await serveFolder(inProject('react/dist'));
    const { page, errors } = await visit(browser, url, (each) => each.addInitScript(watchHoldings));
    await page.waitForFunction(() => 'show' in window, undefined, { polling: 50 });
    const listeners = await globalListeners(page);
    const expectNothingLeft = async () => {
      await expect.poll(() => page.evaluate(() => holdings()), PATIENTLY).toEqual(NOTHING);
      expect(await globalListeners(page)).toEqual(listeners);
      expect(errors).toEqual([]);
    };
    return { page, expectNothingLeft };
  }

  async function expectOneGame(page: Page) {
    await expect.poll(() => tileShownAt(page, { x: MIDDLE.x - 40, y: MIDDLE.y }), PATIENTLY).toBe('floor');
    const { frameRequests, ...held } = await page.evaluate(() => holdings());
    expect(held).toEqual({ canvases: 1, contexts: 1 });
    expect(frameRequests).toBeGreaterThan(0);
    expect(await globalListeners(page)).toContain('keydown');
  }

  test('type-checks', async () => {
    expect(await project.typeCheck('react/main.tsx', { module: 'preserve', jsx: 'react-jsx' })).toBe('');
  });

  test('strict mode starts one game, another map replaces it, and unmounting leaves nothing', async () => {
    const { page, expectNothingLeft } = await open();
    await page.evaluate(() => {
      window.fetch = new Proxy(fetch, {
        apply: (target, _, args) => (console.info(args[0]), Reflect.apply(target, window, args)),
      });
    });
    const fetched: string[] = [];
    page.on('console', (message) => fetched.push(message.text()));
    await page.evaluate(() => show('village.tmx'));
    await expectOneGame(page);
    expect(
      fetched.filter((url) => url.endsWith('village.tmx')),
      'the effect ran twice',
    ).toHaveLength(2);

    await page.evaluate(() => show('island.tmx'));
    await expectOneGame(page);
    await page.evaluate(() => show());
    await expectNothingLeft();
  });

  test.each([
    ['the map', '**/village.tmx'],
    ["Pixi's renderer", '**/assets/browserAll-*.js'],
    ['an image', '**/colours.png'],
  ])('unmounting while %s loads leaves nothing, and the next game plays', async (_, files) => {
    const { page, expectNothingLeft } = await open();
    const held: Route[] = [];
    await page.route(files, (route) => void held.push(route));
    await page.evaluate(() => show('village.tmx'));
    await expect.poll(() => held.length, PATIENTLY).toBeGreaterThan(0);
    await page.evaluate(() => show());
    await expectNothingLeft();

    // This lets the held requests through.
    await page.unroute(files);
    await page.evaluate(() => show('village.tmx'));
    await expectOneGame(page);
    await page.evaluate(() => show());
    await expectNothingLeft();
  });

  test('a damaged image reaches the error boundary, and leaves nothing', async () => {
    const { page, expectNothingLeft } = await open();
    await page.route('**/colours.png', (route) => route.fulfill({ body: 'no picture' }));
    await page.evaluate(() => show('village.tmx'));
    expect(await page.textContent('p')).toContain('colours.png');
    await expectNothingLeft();
  });
});
