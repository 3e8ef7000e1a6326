import tileprism, { type PluginOptions } from '@tileprism/vite-plugin';
import type { Browser, Page } from 'playwright';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { picture, tileset, tmx } from './files.js';
import { GameFolder } from './game-folder.js';

const ROWS = ['..#', '...'];
const NIGHT = '<properties><property name="ambient" type="color" value="#ff202040"/></properties>';
const RAISED = '<properties><property name="base" type="int" value="32"/></properties>';

const FILES = {
  'town.tmx': tmx(ROWS, ['tiles.tsx']),
  'night.tmx': tmx(ROWS, ['tiles.tsx'], NIGHT),
  'diamonds.tmx': tmx(ROWS, ['tiles.tsx']).replace('orthogonal', 'isometric'),
  'bridge.tmx': tmx(ROWS, ['tiles.tsx']).replace('<data', `${RAISED}<data`),
  'tiles.tsx': tileset('tiles.png'),
  'tiles.png': picture('green', 'red'),
  'main.js': `
    import { World, walker } from '@tileprism/core';
    import { WorldView, flat } from '@tileprism/render';
    import { WebGLRenderer } from 'pixi.js';
    import bridge from './bridge.tmx';
    import diamonds from './diamonds.tmx';
    import night from './night.tmx';
    import town from './town.tmx';

    window.play = async ({ map = 'town', walking, change, gravityZ }) => {
      const renderer = new WebGLRenderer();
      await renderer.init({ width: 48, height: 32 });
      try {
        const world = new World(await { town, night, diamonds, bridge }[map].load(), { gravityZ });
        const view = await WorldView.create({ renderer, world, projection: flat() });
        const hero = world.spawn({ x: 2, y: 2, width: 12, height: 12, behaviour: walker({ speed: 60, ...walking }) });
        hero.intent = { x: 1, y: 0 };
        world.advance(0.25);
        change?.({ world, view });
        renderer.render(view);
        return renderer.canvas.toDataURL();
      } finally {
        renderer.destroy();
      }
    };
  `,
};

const NO_OPTIONAL_PARTS: Required<PluginOptions> = {
  snapshots: false,
  lighting: false,
  irregularTiles: false,
  gridWalking: false,
  height: false,
  changingMaps: false,
  shadows: false,
};

const USES = [
  ['snapshots', '{ change: ({ world }) => world.restore(world.snapshot()) }'],
  ['lighting', '{ change: ({ view }) => (view.ambient = 0x202040) }'],
  ['lighting', '{ change: ({ view }) => (view.indoors = 0x202040) }'],
  ['lighting', "{ map: 'night' }"],
  ['irregularTiles', "{ map: 'diamonds' }"],
  ['gridWalking', '{ walking: { cellByCell: true } }'],
  ['gridWalking', '{ walking: { directions: 4 } }'],
  ['changingMaps', '{ change: ({ world }) => world.map.removeLayer(world.map.layers[0]) }'],
  ['height', '{ gravityZ: 900 }'],
  ['height', "{ map: 'bridge' }"],
  ['shadows', '{ change: ({ view }) => (view.sun = { heading: 1 }) }'],
];

let browser: Browser;
let whole: Page;
const cleanups: (() => unknown)[] = [];

async function open(options: PluginOptions, isBuilt: boolean): Promise<Page> {
  const folder = new GameFolder(FILES);
  cleanups.unshift(() => folder.destroy());
  const config = () => folder.config({ plugins: [tileprism(options)] });
  if (isBuilt) await build(config());
  const server = isBuilt ? await preview(config()) : await (await createServer(config())).listen();
  const page = await browser.newPage();
  cleanups.unshift(
    () => page.close(),
    () => server.close(),
  );
  await page.goto(server.resolvedUrls!.local[0]!);
  await page.waitForFunction(() => 'play' in window);
  return page;
}

beforeAll(async () => {
  browser = await launchBrowser();
  whole = await open({}, true);
});

afterAll(async () => {
  for (const cleanup of cleanups) await cleanup();
  await browser.close();
});

test.each(USES)('a built game has %s by default: %s', async (_option, use) => {
  expect(await whole.evaluate(`play(${use})`)).toMatch(/^data:image/);
});

describe.each([true, false])('with every optional part left out (built: %s)', (isBuilt) => {
  let lean: Page;
  beforeAll(async () => void (lean = await open(NO_OPTIONAL_PARTS, isBuilt)));

  test('a game that uses none draws the same picture', async () => {
    const expected = await whole.evaluate('play({})');
    expect(expected).not.toBe(await whole.evaluate("play({ map: 'night' })"));
    expect(await lean.evaluate('play({})')).toBe(expected);
  });

  test.each(USES)('a use of %s names that option: %s', async (option, use) => {
    await expect(lean.evaluate(`play(${use})`)).rejects.toThrow(`Remove \`${option}: false\``);
  });
});
