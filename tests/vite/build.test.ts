import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import tileprism from '@tileprism/vite-plugin';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { level, project, tile, tileLayer, tileset as ldtkTileset } from '../support/ldtk-project.js';
import { picture, tileset, tmx } from './files.js';
import { type Files, GameFolder } from './game-folder.js';

const PROPS = `<objectgroup><object id="1" template="props/büsh 50%.tx"/></objectgroup>
  <imagelayer><image source="sky.png"/></imagelayer>`;
const floor = tileLayer('Floor', [tile(0, 0)]);
const levels = [level('Cave'), level('Hall', { layerInstances: null, externalRelPath: 'caves/Hall #2.ldtkl' })];

const FILES = {
  'maps/町 #1 100%.tmx': tmx(['..#'], ['../sets/tiles %20#.tsx'], PROPS),
  'maps/props/büsh 50%.tx': '<template><object name="Bush" width="8" height="8"/></template>',
  'maps/sky.png': picture('blue'),
  'maps/field.tmj': JSON.stringify({
    orientation: 'orthogonal',
    width: 2,
    height: 1,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, source: '../sets/tiles %20#.tsx' }],
    layers: [{ type: 'tilelayer', width: 2, height: 1, data: [2, 1] }],
  }),
  'sets/tiles %20#.tsx': tileset('../../art/tiles é.png'),
  '../art/tiles é.png': picture('green', 'red'),
  '../caves.ldtk': JSON.stringify(
    project([floor], { root: { levels }, defs: { tilesets: [ldtkTileset({ relPath: 'art/sky.png' })] } }),
  ),
  '../caves/Hall #2.ldtkl': JSON.stringify(level('Hall', { layerInstances: [{ layerDefUid: 0, ...floor.instance }] })),
  '../art/sky.png': picture('yellow', 'yellow'),
  'lands.world': JSON.stringify({
    type: 'world',
    patterns: [{ regexp: 'land-(\\d+)-(\\d+)\\.tmx', multiplierX: 16, multiplierY: 16 }],
  }),
  'land-0-0.tmx': tmx(['.'], ['sets/tiles %20#.tsx']),
  'land-1-0.tmx': tmx(['#'], ['sets/tiles %20#.tsx']),
};

const REPORT = `
  import caves from '../caves.ldtk';
  import lands from './lands.world';
  import town from './maps/町 #1 100%.tmx';

  async function describe(file, level) {
    const map = await file.load({ level });
    const images = [...map.tilesets.flatMap(({ images }) => images), ...map.layers.flatMap(({ image }) => image ?? [])];
    const bytes = await Promise.all(images.map(async ({ url }) => [...new Uint8Array(await map.read(url))]));
    const walls = Array.from({ length: map.columns }, (_, column) => (map.traitsAt(column, 0).solid ? '#' : '.'));
    return { walls: walls.join(''), objects: map.objects.map(({ name }) => name), bytes, warnings: map.warnings };
  }

  async function stream(file) {
    const map = await file.stream({ loadRadius: 0 });
    await map.loadAround({ x: 0, y: 0 }, 16);
    return [0, 1].map((column) => map.traitsAt(column, 0).solid);
  }

  export const report = async () => ({
    town: await describe(town),
    field: await describe((await import('./maps/field.tmj')).default),
    hall: await describe(caves, 'Hall'),
    land: await describe(lands, 1),
    streamed: await stream(lands),
    levels: (await caves.listLevels()).map(({ name }) => name),
  });
`;

const GAME = `
  import { World } from '@tileprism/core';
  import { hotReload } from '@tileprism/vite-plugin/client';
  import lands from './lands.world';
  import { report } from './report.js';

  lands.load().then((map) => void hotReload((window.world = new World(map)), () => console.log('It was saved.')));
  window.report = report;
`;

const described = (walls: string, images: (keyof typeof FILES)[], objects: string[] = []) => {
  return { walls, objects, bytes: images.map((image) => [...Buffer.from(FILES[image])]), warnings: [] };
};
const EXPECTED = {
  town: described('..#', ['../art/tiles é.png', 'maps/sky.png'], ['Bush']),
  field: described('#.', ['../art/tiles é.png']),
  hall: described('....', ['../art/sky.png']),
  land: described('#', ['../art/tiles é.png']),
  streamed: [false, true],
  levels: ['Cave', 'Hall'],
};

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

function game(changes: Files = {}): GameFolder {
  const folder = new GameFolder({ ...FILES, 'main.js': GAME, 'report.js': REPORT, ...changes });
  onTestFinished(() => folder.destroy());
  return folder;
}

async function reportAt(url: string) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  await page.waitForFunction(() => 'report' in window);
  return page.evaluate('report()');
}

async function builtAssets(folder: GameFolder): Promise<Map<string, string>> {
  await build(folder.config());
  const assets = join(folder.root, 'dist/assets');
  return new Map(readdirSync(assets).map((name) => [name, readFileSync(join(assets, name), 'utf8')]));
}

test.each([
  { base: '/', servedAt: '/' },
  { base: '/games/my game/', servedAt: '/games/my game/' },
  { base: './', servedAt: '/any/where/' },
])('a build with the base $base has every file of its maps', async ({ base, servedAt }) => {
  const folder = game();
  await build(folder.config({ base }));
  for (const path of Object.keys(FILES)) folder.remove(path);
  const server = await preview(folder.config({ base: servedAt, appType: 'mpa' }));
  onTestFinished(() => server.close());
  expect(await reportAt(server.resolvedUrls!.local[0]!)).toEqual(EXPECTED);
});

test('the development server gives the same to a page, and to code that runs in Node', async () => {
  // Here the library is served module by module, as it is where a workspace links to it.
  const server = await (await createServer(game().config({ optimizeDeps: {} }))).listen();
  onTestFinished(() => server.close());
  expect(await reportAt(server.resolvedUrls!.local[0]!)).toEqual(EXPECTED);
  expect(await (await server.ssrLoadModule('/report.js')).report()).toEqual(EXPECTED);
});

test.each([
  { name: 'as it is by default', worker: {} },
  { name: 'as a module', worker: { format: 'es' as const } },
  { name: 'with the plugin listed again', worker: { plugins: () => [tileprism()] } },
])('a worker has the same, built $name', async ({ worker }) => {
  const folder = game({
    'worker.js':
      "import { report } from './report.js'; report().then(postMessage, (error) => postMessage(`${error}`));",
    'main.js': `window.report = () => new Promise((resolve) => {
      const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
      worker.onmessage = worker.onerror = (event) => resolve(event.data ?? event.message);
    });`,
  });
  await build(folder.config({ base: './', worker }));
  const server = await preview(folder.config({ base: '/any/where/', appType: 'mpa' }));
  onTestFinished(() => server.close());
  expect(await reportAt(server.resolvedUrls!.local[0]!)).toEqual(EXPECTED);
});

test('each file is in a build once, under a name that follows its content', async () => {
  const folder = game();
  const namesIn = async () => [...(await builtAssets(folder)).keys()].filter((name) => !/\.(?:js|bin)$/.test(name));
  const before = await namesIn();
  expect(before).toHaveLength(Object.keys(FILES).length);
  folder.write({ '../art/tiles é.png': picture('blue', 'red') });
  expect((await namesIn()).filter((name) => !before.includes(name))).toEqual([
    expect.stringMatching(/^tiles_e-.{8}\.png$/),
  ]);
});

test("a build holds nothing of hot reload, nor its author's folders", async () => {
  const assets = await builtAssets(game());
  expect([...assets.values()].join()).not.toMatch(
    /hotReload|It was saved|tileprism:saved|error-overlay|tileprism-vite-/,
  );
});

test.each(Object.keys(FILES).filter((path) => !path.startsWith('land-')))(
  'a build without %s fails by its name',
  async (path) => {
    const folder = game();
    folder.remove(path);
    await expect(build(folder.config())).rejects.toThrow(path);
  },
);

test("a build fails without the template of a tile's shape, which the loader would only warn of", async () => {
  const shaped = '<tile id="0"><objectgroup><object template="corner.tx"/></objectgroup></tile></tileset>';
  const folder = game({ 'sets/tiles %20#.tsx': FILES['sets/tiles %20#.tsx'].replace('</tileset>', shaped) });
  await expect(build(folder.config())).rejects.toThrow('sets/corner.tx (named by');
});

test('a build refuses an image that is none', async () => {
  await expect(build(game({ 'maps/sky.png': 'version https://git-lfs' }).config())).rejects.toThrow(
    /sky\.png.*not an image/,
  );
});

test('maps come by glob and by alias, and a script whose name only looks like a map stays a script', async () => {
  const folder = game({
    'the.world.js': 'export default 7;',
    'main.js': `
      import town from '~maps/町 #1 100%.tmx';
      import seven from './the.world';

      const files = [town, ...Object.values(import.meta.glob('./*.tmx', { eager: true, import: 'default' }))];
      window.report = () => Promise.all([seven, ...files.map(async (file) => (await file.load()).url)]);
    `,
  });
  const { resolve } = folder.config();
  const config = () => folder.config({ resolve: { ...resolve, alias: { '~maps': join(folder.root, 'maps') } } });
  await build(config());
  for (const server of [await preview(config()), await (await createServer(config())).listen()]) {
    onTestFinished(() => server.close());
    const expected = [7, 'maps/町 #1 100%.tmx', 'land-0-0.tmx', 'land-1-0.tmx'];
    expect(await reportAt(server.resolvedUrls!.local[0]!)).toEqual(expected);
  }
});
