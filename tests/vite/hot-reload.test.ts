import type { Actor, Point, TileMap, World } from '@tileprism/core';
import type { WorldView } from '@tileprism/render';
import type { Browser, Page } from 'playwright';
import { PNG } from 'pngjs';
import { type ViteDevServer, createServer } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { intGrid, level, project } from '../support/ldtk-project.js';
import { COLOURS, layer, picture, tileset, tmx } from './files.js';
import { GameFolder } from './game-folder.js';

const PATIENTLY = { timeout: 30_000 };

const TOWN = 'maps/tôwn #1 100%.tmx';
const TILES = 'maps/tiles.tsx';
/** Outside Vite's root. */
const ART = '../art/tiles é#%41.png';
const ROWS = ['....#.', '......', '......'];
const town = (rows = ROWS, more = '', tilesets = ['tiles.tsx']) => tmx(rows, tilesets, more);

const ground = (row: string) => intGrid('Ground', [row, '....'], ['solid']);
const hall = (row: string) =>
  JSON.stringify(level('Hall', { layerInstances: [{ layerDefUid: 0, ...ground(row).instance }] }));
const levels = [level('Cave'), level('Hall', { layerInstances: null, externalRelPath: 'caves/Hall.ldtkl' })];

const FILES = {
  [TOWN]: town(),
  [TILES]: tileset(`../${ART}`),
  [ART]: picture('green', 'red'),
  'caves.ldtk': JSON.stringify(project([ground('....')], { root: { levels } })),
  'caves/Hall.ldtkl': hall('..1.'),
};

const GAME = `
  import { World, walker } from '@tileprism/core';
  import { WorldView, flat } from '@tileprism/render';
  import { hotReload } from '@tileprism/vite-plugin/client';
  import { Container, WebGLRenderer } from 'pixi.js';
  import caves from './caves.ldtk';
  import town from './${TOWN}';

  const renderer = new WebGLRenderer();
  await renderer.init({ width: 200, height: 120, background: 0 });
  const world = new World(await town.load());
  const hero = world.spawn({ x: 18, y: 2, width: 12, height: 12, behaviour: walker({ speed: 120 }) });
  const view = await WorldView.create({ renderer, world, projection: flat() });
  const stage = new Container({ children: [view] });
  const label = new Container();
  view.camera.follow(hero);
  view.attach(label, hero);

  const game = { world, hero, view, label, reloads: 0, contacts: 0 };
  hero.on('contact', () => game.contacts++);
  game.stop = hotReload(world, (map) => {
    game.reloads++;
    game.heard = map;
    if (map.columns === 3) throw new Error('The town is too small.');
  });
  game.hall = new World(await caves.load({ level: 'Hall' }));
  hotReload(game.hall);
  game.stream = () => caves.stream({ level: 'Hall' });
  game.draw = () => (renderer.render(stage), renderer.canvas.toDataURL());
  window.game = game;
`;

/** In the page. */
declare const game: {
  world: World;
  hall: World;
  hero: Actor;
  view: WorldView;
  label: Point;
  reloads: number;
  heard: TileMap;
  contacts: number;
  stop(): void;
  stream(): Promise<TileMap>;
  draw(): string;
};

let browser: Browser;
let folder: GameFolder;
let server: ViteDevServer;
let page: Page;
let loads: number;
let errors: string[];

beforeAll(async () => {
  folder = new GameFolder({ ...FILES, 'main.js': GAME });
  browser = await launchBrowser();
});

afterAll(async () => {
  await browser.close();
  folder.destroy();
});

beforeEach(async () => {
  folder.write(FILES);
  server = await (await createServer(folder.config({ base: '/some/where/' }))).listen();
  page = await browser.newPage();
  loads = 0;
  errors = [];
  page.on('domcontentloaded', () => loads++);
  page.on('pageerror', (error) => errors.push(error.message));
});

afterEach(async () => {
  await page.close();
  await server.close();
});

const visit = () => page.goto(server.resolvedUrls!.local[0]!, { timeout: 90_000 });
const started = () => page.waitForFunction(() => 'game' in window, undefined, { timeout: 90_000 });
const overlay = () =>
  page.evaluate(() => document.querySelector('vite-error-overlay')?.shadowRoot?.querySelector('.message')?.textContent);
const reloads = () => page.evaluate(() => game.reloads);

/** Makes a save, and waits until the game has the new map. */
async function reloaded(save: () => void) {
  const before = await reloads();
  save();
  await expect.poll(reloads, PATIENTLY).toBeGreaterThan(before);
}

async function colourAt(column: number, row: number) {
  const middle = { x: 16 * column + 8, y: 16 * row + 8 };
  const [shot, { x, y }] = await page.evaluate((point) => [game.draw(), game.view.toScreen(point)!] as const, middle);
  const { data, width } = PNG.sync.read(Buffer.from(shot.split(',')[1]!, 'base64'));
  const pixel = data
    .subarray(4 * (Math.floor(y) * width + Math.floor(x)))
    .subarray(0, 3)
    .join();
  return Object.entries(COLOURS).find(([, colour]) => colour.join() === pixel)?.[0] ?? pixel;
}

describe('a running game', () => {
  beforeEach(async () => {
    await visit();
    await started();
    loads = 0;
  });

  afterEach(() => {
    if (loads > 0 || errors.length > 0) throw new Error(`The page loaded ${loads} times, and threw: ${errors.join()}`);
  });

  test('takes a larger map, with its actor, behaviour, listener, attachment and camera working on', async () => {
    expect(await colourAt(4, 0)).toBe('red');
    await reloaded(() => folder.write({ [TOWN]: town(['.......#', '........']) }));
    expect([await colourAt(4, 0), await colourAt(7, 0)]).toEqual(['green', 'red']);

    const outcome = await page.evaluate(() => {
      const { world, hero, view, label } = game;
      const start = hero.x;
      hero.intent = { x: 1, y: 0 };
      for (let tick = 0; tick < 120; tick++) world.step();
      game.draw();
      const labelOffset = Math.round(label.x - view.toScreen({ x: hero.x, y: hero.y })!.x);
      return { start, end: hero.x, contacts: game.contacts, labelOffset, follows: view.camera.target === hero };
    });
    expect(outcome).toEqual({ start: 18, end: 7 * 16 - 12, contacts: 1, labelOffset: 6, follows: true });
  });

  test('takes art and maps that are renamed into place, time after time', async () => {
    for (const colour of ['blue', 'yellow', 'green'] as const) {
      await reloaded(() => folder.replace(ART, picture(colour, 'red')));
      expect(await colourAt(2, 2)).toBe(colour);
    }
    for (const row of ['.#....', '..#...']) await reloaded(() => folder.replace(TOWN, town([row, ...ROWS])));
    expect(await colourAt(2, 0)).toBe('red');
    expect(await page.evaluate(() => [game.hero.x, game.hero.y, game.world.actors.length])).toEqual([18, 2, 1]);
  });

  test('takes new layers, tilesets and objects, watches their files, and lets them go again', async () => {
    const more = `${layer('Rug', ['      ', '      ', '  o   '])}<objectgroup><object id="1" name="Well"/></objectgroup>`;
    const names = () => page.evaluate(() => game.world.map.objects.map(({ name }) => name));
    folder.write({ 'maps/rugs.tsx': tileset('rugs.png'), 'maps/rugs.png': picture('blue', 'blue') });
    await reloaded(() => folder.write({ [TOWN]: town(ROWS, more, ['tiles.tsx', 'rugs.tsx']) }));
    expect([await colourAt(2, 2), await names()]).toEqual(['blue', ['Well']]);
    await reloaded(() => folder.write({ 'maps/rugs.png': picture('yellow', 'blue') }));
    expect(await colourAt(2, 2)).toBe('yellow');
    await reloaded(() => folder.write({ [TOWN]: town() }));
    expect([await colourAt(2, 2), await names()]).toEqual(['green', []]);
  });

  test('shows each broken save in the overlay and keeps the last good map, until a good save', async () => {
    const breaks = [
      { spoil: () => folder.write({ [TOWN]: town().slice(0, 200) }), file: TOWN, says: TOWN },
      { spoil: () => folder.remove(TILES), file: TILES, says: `${TILES} could not be read` },
      { spoil: () => folder.remove(ART), file: ART, says: `${ART} (named by` },
      // Only the browser can tell that this one is not whole.
      { spoil: () => folder.write({ [ART]: FILES[ART].subarray(0, 40) }), file: ART, says: 'browser can decode' },
    ] as const;
    for (const { spoil, file, says } of breaks) {
      spoil();
      await expect.poll(overlay, PATIENTLY).toContain(says);
      expect(await colourAt(4, 0)).toBe('red');
      folder.replace(file, FILES[file]);
      await expect.poll(overlay, PATIENTLY).toBeUndefined();
    }
    expect(await reloads()).toBe(0);

    folder.write({ [TOWN]: town(ROWS, '', ['later/tiles.tsx']) });
    await expect.poll(overlay, PATIENTLY).toContain('maps/later/tiles.tsx');
    await reloaded(() =>
      folder.write({ 'maps/later/tiles.tsx': tileset('a.png'), 'maps/later/a.png': picture('blue', 'red') }),
    );
    await expect.poll(overlay, PATIENTLY).toBeUndefined();
    expect(await colourAt(2, 2)).toBe('blue');
  });

  test('gets its last map back when its listener throws at a save', async () => {
    folder.write({ [TOWN]: town(['...']) });
    await expect.poll(overlay, PATIENTLY).toContain('The town is too small.');
    expect(await page.evaluate(() => [game.world.map.columns, game.heard.columns])).toEqual([6, 6]);
    expect(await colourAt(4, 0)).toBe('red');

    await reloaded(() => folder.write({ [TOWN]: town(['....']) }));
    expect([await overlay(), await page.evaluate(() => game.world.map.columns)]).toEqual([undefined, 4]);
  });

  test('keeps to its LDtk level when the file of that is saved, and keeps the overlay of another map', async () => {
    folder.write({ [TOWN]: '<map' });
    await expect.poll(overlay, PATIENTLY).toContain(TOWN);
    folder.replace('caves/Hall.ldtkl', hall('...1'));
    await expect.poll(() => page.evaluate(() => game.hall.map.traitsAt(3, 0).solid), PATIENTLY).toBe(true);
    expect(await page.evaluate(() => game.hall.map.level?.name)).toBe('Hall');
    expect(await overlay()).toContain(TOWN);
  });

  test('streams a world again when one of its levels is saved', async () => {
    await page.evaluate(async () => void (game.world.map = await game.stream()));
    await reloaded(() => folder.write({ 'caves/Hall.ldtkl': hall('1111') }));
    const solid = await page.evaluate(() => {
      const { map } = game.world;
      return 'loadAround' in map && map.tileLayers[0]!.tilesInUse().length > 0 && game.hall.map !== map;
    });
    expect(solid).toBe(true);
  });

  test('follows whichever imported map the world has now', async () => {
    await page.evaluate(() => void (game.world.map = game.hall.map));
    await reloaded(() => folder.write({ 'caves/Hall.ldtkl': hall('...1') }));
    expect(await page.evaluate(() => [game.world.map.traitsAt(3, 0).solid, game.world.map === game.hall.map])).toEqual([
      true,
      true,
    ]);
  });

  test('is left alone once it has stopped following', async () => {
    await page.evaluate(() => game.stop());
    folder.write({ [TOWN]: '<map' });
    await expect.poll(overlay, PATIENTLY).toContain(TOWN);
    folder.write({ [TOWN]: town(['..']) });
    await expect.poll(overlay, PATIENTLY).toBeUndefined();
    folder.write({ 'caves/Hall.ldtkl': hall('...1') });
    await expect.poll(() => page.evaluate(() => game.hall.map.traitsAt(3, 0).solid), PATIENTLY).toBe(true);
    expect(await page.evaluate(() => game.world.map.columns)).toBe(6);
  });
});

test('a map that is broken from the start shows the overlay, and the game starts once it is mended', async () => {
  folder.remove(TILES);
  await visit();
  await expect.poll(overlay, PATIENTLY).toContain(TILES);
  folder.write(FILES);
  await started();
  expect([await overlay(), await colourAt(4, 0)]).toEqual([undefined, 'red']);
});

test('a page that opens while a save is broken gets the last good map and the overlay', async () => {
  await visit();
  await started();
  await reloaded(() => folder.write({ [TOWN]: town(['..#']) }));
  folder.write({ [TOWN]: '<map' });
  await expect.poll(overlay, PATIENTLY).toContain(TOWN);
  await page.reload();
  await started();
  await expect.poll(overlay, PATIENTLY).toContain(TOWN);
  expect(await colourAt(2, 0)).toBe('red');
});

test('a map that no module imports is not served from outside the allowed folders', async () => {
  folder.write({ '../private.tmx': tmx(['.'], []) });
  const file = `${folder.root.replace(/game$/, '')}private.tmx`;
  const response = await fetch(`${server.resolvedUrls!.local[0]}@fs${file}?import`);
  expect(response.status).toBe(403);
});
