import { type SpriteSheet, type StreamedMap, TileMap, World } from '@tileprism/core';
import { Assets, Spritesheet, WebGLRenderer } from 'pixi.js';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { imagesOf } from '../art/images.js';
import { registerAssets } from './assets.js';
import { flat } from '../projections/flat.js';
import { WorldView } from '../view/world-view.js';

const canvas = new OffscreenCanvas(8, 8);
canvas.getContext('2d')!.fillRect(0, 0, 8, 8);
const PNG = await canvas.convertToBlob();

const tmx = (columns: number, image = 'tiles.png') => `<map width="${columns}" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="Roofs" tilewidth="8" tileheight="8"><image source="${image}" width="8" height="8"/></tileset>
<layer name="Ground"><data encoding="csv">${Array(columns).fill(1).join()}</data></layer></map>`;
const atlas = (x: number) =>
  `<TextureAtlas imagePath="tiles.png"><SubTexture name="stand" x="${x}" y="0" width="8" height="8"/></TextureAtlas>`;
const TMJ = JSON.stringify({ width: 5, height: 1, tilewidth: 8, tileheight: 8, layers: [], tilesets: [] });
const level = (identifier: string, uid: number, pxWid: number) => ({
  identifier,
  uid,
  iid: `id-${uid}`,
  pxWid,
  pxHei: 8,
  worldX: 0,
  worldY: 0,
  layerInstances: [],
  fieldInstances: [],
});

const FILES: Record<string, string | Blob> = {
  'town.tmx': tmx(2),
  'TOWN.TMX': tmx(2),
  'town.xml': tmx(2),
  'old cave.tmx': tmx(3),
  'lost.tmx': tmx(1, 'lost.png'),
  'field.tmj': TMJ,
  'field.json': TMJ,
  'tiles.png': PNG,
  'land.world': JSON.stringify({
    type: 'world',
    maps: ['town.tmx', 'old cave.tmx'].map((fileName) => ({ fileName, x: 0, y: 0, width: 8, height: 8 })),
  }),
  'land.ldtk': JSON.stringify({
    jsonVersion: '1.5.3',
    defaultGridSize: 8,
    defs: { layers: [], tilesets: [], entities: [], enums: [] },
    levels: [level('Town', 1, 16), level('Cave', 2, 24)],
  }),
  'hero.json': JSON.stringify({
    frames: { stand: { frame: { x: 0, y: 0, w: 8, h: 8 } } },
    meta: { image: 'tiles.png', scale: 1 },
  }),
  'hero.xml': atlas(0),
  'stale.xml': atlas(1),
  'hero.font.xml': `<font><info face="Small" size="8"/><common lineHeight="8" base="8"/>
<pages><page id="0" file="tiles.png"/></pages><chars/></font>`,
};

const BASE = `${location.origin}/game/`;
const fileAt = (url: string) => FILES[decodeURIComponent(new URL(url).pathname.replace('/game/', ''))];
let fetched: string[] = [];

beforeEach(async () => {
  fetched = [];
  vi.stubGlobal('fetch', async (url: string) => {
    fetched.push(url.replace(BASE, ''));
    return new Response(fileAt(url), { status: fileAt(url) ? 200 : 404 });
  });
  Assets.reset();
  // Pixi's workers would not see the stubbed `fetch`.
  await Assets.init({ basePath: BASE, skipDetections: true, preferences: { preferWorkers: false } });
});

afterEach(() => vi.unstubAllGlobals());

it('leaves Pixi as it was until it is called, and adds its parsers once', () => {
  const ids = () => Assets.loader.parsers.map(({ id }) => id).filter((id) => id.startsWith('tileprism'));
  expect(ids()).toEqual([]);
  registerAssets();
  registerAssets();
  expect(ids()).toEqual(['tileprism-map', 'tileprism-stream', 'tileprism-sheet']);
});

describe('once registered', () => {
  beforeEach(() => registerAssets());

  it.each([
    ['town.tmx', 2],
    ['TOWN.TMX', 2],
    ['town.tmx?v=1.2', 2],
    ['field.tmj', 5],
    ['land.world', 2],
    ['land.world#old%20cave.tmx', 3],
    ['land.ldtk', 2],
    ['land.ldtk?v=2#Cave', 3],
    [{ src: 'land.ldtk', data: { level: 1 } }, 3],
    [{ src: 'town.xml', parser: 'tileprism-map' }, 2],
    [{ src: 'field.json', parser: 'tileprism-map' }, 5],
  ])('loads %j as a map', async (source, columns) => {
    const map = await Assets.load<TileMap>(source);
    expect(map).toBeInstanceOf(TileMap);
    expect(map.columns).toBe(columns);
  });

  it('streams a world from the level that is named, with its images, and keeps it apart from that level', async () => {
    const src = 'land.world#old%20cave.tmx';
    const map = await Assets.load<StreamedMap>({ src, parser: 'tileprism-stream', data: { loadRadius: 0 } });
    expect([map.levels.length, map.loadedLevels.map(({ name }) => name)]).toEqual([2, ['old cave']]);
    expect(imagesOf(map).loaded(map.tilesets[0]!.images[0]!)?.width).toBe(8);
    expect((await Assets.load<TileMap>({ src, parser: 'tileprism-map' })).columns).toBe(3);
  });

  it('works when Assets is set up afterwards, with default search parameters', async () => {
    Assets.reset();
    await Assets.init({ basePath: BASE, skipDetections: true, defaultSearchParams: { v: 7 } });
    expect((await Assets.load<TileMap>('land.ldtk#Cave')).level?.name).toBe('Cave');
    expect((await Assets.load<TileMap>('land.ldtk?a=1#Cave')).level?.name).toBe('Cave');
    expect(fetched).toEqual(['land.ldtk?v=7', 'land.ldtk?a=1&v=7']);
  });

  it('loads two levels of one project in a bundle, with progress', async () => {
    Assets.addBundle('act', { town: 'land.ldtk#Town', cave: 'land.ldtk#Cave' });
    const progress: number[] = [];
    const { town, cave } = await Assets.loadBundle('act', (fraction) => progress.push(fraction));
    expect([town.level.name, cave.level.name]).toEqual(['Town', 'Cave']);
    expect(Assets.get('cave')).toBe(cave);
    expect(progress).toEqual([0.5, 1]);
  });

  describe('with several sets of options for one file', () => {
    const levelAt = (name?: string) => ({ src: 'land.ldtk', data: { level: name } });
    const namesOf = (maps: TileMap[]) => maps.map((map) => map.level?.name);

    it('gives each level that is asked for, in turn or at once, and the first to a bare address', async () => {
      const cave = await Assets.load<TileMap>(levelAt('Cave'));
      const others = await Promise.all(
        [levelAt('Town'), 'land.ldtk', levelAt(), levelAt('Cave')].map((one) => Assets.load(one)),
      );
      expect(namesOf([cave, ...others])).toEqual(['Cave', 'Town', 'Town', 'Town', 'Cave']);
      expect(others[3]).toBe(cave);
      expect(fetched).toEqual(['land.ldtk', 'land.ldtk', 'land.ldtk']);
    });

    it('gives each alias its level, in a list, in a bundle and in the background', async () => {
      Assets.addBundle('act', { town: levelAt('Town'), cave: levelAt('Cave') });
      await Assets.backgroundLoadBundle('act');
      const { town, cave } = await Assets.loadBundle('act');
      expect(namesOf([town, cave, Assets.get('cave')])).toEqual(['Town', 'Cave', 'Cave']);
      const list = await Assets.load([levelAt('Cave'), { alias: 'home', ...levelAt('Town') }]);
      expect(list['land.ldtk']).toBe(cave);
      expect(list.home).toBe(town);
    });

    it('moves an alias that is loaded again with other options', async () => {
      await Assets.load({ alias: 'level', ...levelAt('Town') });
      await Assets.unload('level');
      const cave = await Assets.load<TileMap>({ alias: 'level', ...levelAt('Cave') });
      expect(namesOf([cave, Assets.get('level'), await Assets.load('level')])).toEqual(['Cave', 'Cave', 'Cave']);
    });

    it('unloads one by its options, and all by their address', async () => {
      const loadBoth = () => Promise.all(['Town', 'Cave'].map((name) => Assets.load<TileMap>(levelAt(name))));
      const first = await loadBoth();
      await Assets.unload(levelAt('Cave'));
      const second = await loadBoth();
      await Assets.unload('land.ldtk');
      const third = await loadBoth();
      expect(second.map((map, at) => map === first[at])).toEqual([true, false]);
      expect(third.map((map, at) => map === second[at])).toEqual([false, false]);
    });

    it('tells functions apart, and pays no heed to a signal', async () => {
      const [solid, open] = [() => ({ solid: true }), () => ({ solid: false })];
      const loadWith = (traits: object) =>
        Assets.load<TileMap>({ src: 'town.tmx', data: { traits, signal: new AbortController().signal } });
      const maps = [await loadWith(solid), await loadWith(open), await loadWith(solid)];
      expect(maps.map((map) => map.traitsAt(0, 0).solid)).toEqual([true, false, true]);
      expect(maps[2]).toBe(maps[0]);
      expect(Assets.get('town.tmx')).toBe(maps[0]);
    });

    it("keeps sheets apart from one another and from Pixi's spritesheet", async () => {
      const loadWith = (data?: object) =>
        Assets.load<SpriteSheet>({ src: 'hero.json', parser: 'tileprism-sheet', data });
      expect(await Assets.load('hero.json')).toBeInstanceOf(Spritesheet);
      const sheets = [await loadWith({ pivot: { x: 1, y: 2 } }), await loadWith()];
      expect(sheets.map(({ frames }) => frames[0]!.pivot.y)).toEqual([2, 8]);
    });

    it('keeps default search parameters', async () => {
      Assets.resolver.setDefaultSearchParams({ v: 7 });
      expect(namesOf([await Assets.load(levelAt('Cave'))])).toEqual(['Cave']);
      expect(fetched).toEqual(['land.ldtk?v=7']);
    });
  });

  it('loads an XML atlas by its parser', async () => {
    const sheet = await Assets.load<SpriteSheet>({ src: 'hero.xml', parser: 'tileprism-sheet' });
    expect(imagesOf(sheet).get(sheet.frames[0]!.image)).toMatchObject({ width: 8, height: 8 });
  });

  it('rejects an atlas that does not fit its image', async () => {
    await expect(Assets.load({ src: 'stale.xml', parser: 'tileprism-sheet' })).rejects.toThrow(
      /tiles\.png .*: the frame "stand" lies outside its 8 × 8 pixels/,
    );
  });

  it("lets an asset's data win over the registered options", async () => {
    const read = vi.fn((url: string) => new Response(fileAt(url)).arrayBuffer());
    registerAssets({ read, traits: () => ({ solid: true }) });
    const town = await Assets.load<TileMap>('town.tmx');
    const cave = await Assets.load<TileMap>({ src: 'old cave.tmx', data: { traits: () => ({ solid: false }) } });
    expect([town.traitsAt(0, 0).solid, cave.traitsAt(0, 0).solid]).toEqual([true, false]);
    expect(fetched).toEqual([]);
  });

  it('counts a map as loaded once its images are decoded', async () => {
    const map = await Assets.load<TileMap>('town.tmx');
    expect(imagesOf(map).get(map.tilesets[0]!.images[0]!)).toMatchObject({ width: 8, height: 8 });
  });

  it('rejects a map whose image is missing, and hands the refusal itself to onError', async () => {
    const onError = vi.fn();
    await expect(Assets.load('lost.tmx', { onError })).rejects.toThrow(/TileprismError: .*lost\.png.*"Roofs".*404/);
    expect(onError.mock.calls[0]![0]).toMatchObject({ code: 'unreadable-file' });
    expect(Assets.cache.has('lost.tmx')).toBe(false);
  });

  it('gives the same map until it is unloaded, and then lets its pictures go', async () => {
    const map = await Assets.load<TileMap>({ alias: 'town', src: 'town.tmx' });
    const images = imagesOf(map);
    expect(await Assets.load('town')).toBe(map);
    await Assets.unload('town');
    expect(Assets.cache.has('town')).toBe(false);
    expect(imagesOf(map)).not.toBe(images);
    expect(await Assets.load('town')).not.toBe(map);
  });

  it('loads a sheet by its parser, with pictures that a view does not fetch again', async () => {
    const data = { clips: { idle: { frames: 'stand' } } };
    const sheet = await Assets.load<SpriteSheet>({ src: 'hero.json', parser: 'tileprism-sheet', data });
    expect([sheet.frames[0]!.name, Object.keys(sheet.clips)]).toEqual(['stand', ['idle']]);

    const world = new World(TileMap.fromRows(['..'], { tileSize: 8 }));
    world.spawn({ x: 0, y: 0, width: 8, height: 8, sprite: sheet });
    const renderer = new WebGLRenderer();
    await renderer.init({ width: 16, height: 16 });
    (await WorldView.create({ renderer, world, projection: flat() })).destroy();
    renderer.destroy();
    expect(fetched).toEqual(['hero.json', 'tiles.png']);
  });

  it("leaves JSON, spritesheets and bitmap fonts to Pixi's own parsers", async () => {
    expect(await Assets.load('field.json?like=a.tmx')).toEqual(JSON.parse(TMJ));
    expect(await Assets.load('hero.json')).toBeInstanceOf(Spritesheet);
    expect(await Assets.load('hero.font.xml')).toMatchObject({ fontFamily: 'Small' });
  });
});
