import { TileLayer, TileMap, World, loadMap, sliceSheet } from '@tileprism/core';
import { WorldView, flat, mode7, parallelProjection, raycast } from '@tileprism/render';
import { CanvasRenderer, WebGLRenderer } from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hueUnder, paintedMap, paintedSheet, patchwork } from './fixtures/painted-map.js';
import { renderer, show } from './fixtures/stage.js';

const plainWorld = (tileSize = 16) => new World(TileMap.fromRows(['#.'], { tileSize }));
const create = (options) => WorldView.create({ renderer, world: plainWorld(), projection: flat(), ...options });
const refusal = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });

function mapWithImage(read: () => Uint8Array) {
  const tileset = { firstgid: 1, name: 't', image: 'art/lost.png', imagewidth: 16, imageheight: 16 };
  const size = { tilewidth: 16, tileheight: 16 };
  const map = {
    ...size,
    width: 1,
    height: 1,
    orientation: 'orthogonal',
    layers: [],
    tilesets: [{ ...tileset, ...size }],
  };
  return loadMap('map.tmj', {
    read: (url) => (url === 'map.tmj' ? new TextEncoder().encode(JSON.stringify(map)) : read()),
  });
}

describe('refusals', () => {
  test.each([
    ['WebGL1', () => new WebGLRenderer()],
    ['canvas', () => new CanvasRenderer()],
  ])('a %s renderer is refused by name', async (name, make) => {
    const other = make();
    await other.init({ preferWebGLVersion: 1 });
    onTestFinished(() => other.destroy());
    await expect(create({ renderer: other })).rejects.toEqual(refusal('webgl2-required', `the renderer is ${name}`));
  });

  test('a renderer that has not started, or has been destroyed, is refused as such', async () => {
    const other = new WebGLRenderer();
    await expect(create({ renderer: other })).rejects.toEqual(refusal('webgl2-required', 'is not initialised'));
    await other.init({});
    other.destroy();
    await expect(create({ renderer: other })).rejects.toEqual(refusal('webgl2-required', 'is destroyed'));
  });

  test.each([
    ['input.x must be a finite number, not undefined', (view) => view.steer()],
    ['point.x must be a finite number, not undefined', (view) => view.toScreen(1, 2)],
    ['x must be a finite number, not an object', (view) => view.pick({ x: 1, y: 2 })],
    ['sheet must be a sprite sheet', (view) => view.load('hero.png')],
    ['width must be a number of 0 or more, not "100"', (view) => view.resize('100')],
  ])('a wrong call is told that %s', async (words, call) => {
    const { view } = await show(plainWorld().map, flat());
    await expect(async () => await call(view)).rejects.toEqual(refusal('invalid-argument', words));
  });

  test.each([
    ['no renderer', { renderer: undefined }, 'webgl2-required', 'app.init'],
    ['a map in place of a world', { world: plainWorld().map }, 'invalid-argument', 'new World(map)'],
    ['a projection that was not called', { projection: flat }, 'invalid-argument', 'flat()'],
    ['a controller in place of its signal', { signal: new AbortController() }, 'invalid-argument', 'signal'],
    ['a negative width', { width: -1 }, 'invalid-argument', 'width'],
    ['cells too large for a texture', { world: plainWorld(5000) }, 'limit-exceeded', '5000 × 5000'],
  ])('%s is refused', async (_, options, code, words) => {
    await expect(create(options)).rejects.toEqual(refusal(code, words));
  });

  test('an image that is missing or damaged is named', async () => {
    const missing = await mapWithImage(() => {
      throw new Error('gone');
    });
    const damaged = await mapWithImage(() => new Uint8Array(40));
    await expect(create({ world: new World(missing) })).rejects.toEqual(refusal('unreadable-file', 'art/lost.png'));
    await expect(create({ world: new World(damaged) })).rejects.toEqual(refusal('invalid-file', 'art/lost.png'));
  });

  test("a sprite's image that cannot be decoded is named", async () => {
    const world = plainWorld();
    const image = URL.createObjectURL(new Blob(['not a picture']));
    world.spawn({
      x: 0,
      y: 0,
      width: 8,
      height: 8,
      sprite: sliceSheet({ image, frameWidth: 8, frameHeight: 8, columns: 1 }),
    });
    await expect(create({ world })).rejects.toEqual(refusal('invalid-file', image));
  });

  test("an abort does not wait for a sprite's image", async () => {
    const controller = new AbortController();
    const read = () => new Promise<Uint8Array>(() => controller.abort('Gone'));
    const world = plainWorld();
    const sheet = sliceSheet({ image: 'slow.png', frameWidth: 8, frameHeight: 8, columns: 1 });
    world.spawn({ x: 0, y: 0, width: 8, height: 8, sprite: { ...sheet, read } });
    await expect(create({ world, signal: controller.signal })).rejects.toBe('Gone');
  });

  test('more layers than a shader can hold are refused', async () => {
    const { tilesets } = TileMap.fromRows(['#'], { tileSize: 16 });
    const patch = { column: 0, row: 0, columns: 1, rows: 1, cells: Uint32Array.of(1) };
    const layers = Array.from({ length: 201 }, () => new TileLayer({ patches: [patch] }));
    const { shoot } = await show(new TileMap({ ...patch, tileWidth: 16, tileHeight: 16, tilesets, layers }), flat());
    expect(shoot).toThrow(refusal('limit-exceeded', '200 tile layers'));
  });
});

test('it follows the size of the renderer until it is given its own', async () => {
  const { view, shoot } = await show(
    paintedMap({ layers: [Array.from({ length: 20 }, () => 'r'.repeat(20))] }),
    flat(),
  );
  renderer.resize(200, 100);
  expect(shoot().find('r').count).toBe(200 * 100);
  view.resize(50, 40);
  expect(shoot().find('r')).toEqual({ count: 2000, left: 0, top: 0, right: 50, bottom: 40 });
  expect([view.width, view.height]).toEqual([50, 40]);
});

test('a view of no size, as in a collapsed panel, draws nothing', async () => {
  const { view, shoot } = await show(paintedMap({ layers: [['rr']] }), mode7());
  view.resize(0, 0);
  expect([shoot().find(' ').count, view.pick(0, 0)]).toEqual([160 * 120, null]);
});

test('a point behind the eye is on no screen, and the sky picks nothing', async () => {
  const { view } = await show(paintedMap({ layers: [['wwww']] }), raycast(), { x: 32, y: 8 });
  expect([view.toScreen({ x: 16, y: 8 }), view.pick(80, 10), view.pick(-1, 100)]).toEqual([null, null, null]);
});

test('picking a wall gives its face and the point on it', async () => {
  const { view } = await show(paintedMap({ layers: [['wwwR']] }), raycast(), { x: 8, y: 8 });
  const { x, y } = view.toScreen({ x: 48, y: 5, z: 11 });
  const point = { x: 48, y: expect.closeTo(5), z: expect.closeTo(11) };
  expect(view.pick(x, y)).toEqual({ ...point, column: 3, row: 0, face: 'west' });
});

test('an actor whose sheet was not loaded appears when its image arrives', async () => {
  const { spawnAt, shoot } = await show(paintedMap({ layers: [['www']] }), flat());
  spawnAt(24, 8, { sprite: await paintedSheet() });
  await vi.waitFor(() => expect(shoot().find('y').count).toBe(256), 10_000);
});

test('a moving actor is drawn between its ticks', async () => {
  const { world, spawnAt, shoot } = await show(paintedMap({ layers: [['wwwwww']] }), flat());
  spawnAt(8, 8, { vx: 20 * 60 });
  world.advance(1.5 / 60);
  expect(shoot().find('m').left).toBe(32 + 4 + 10);
});

// The views share a tile atlas and an atlas of baked chunks. Ground from which art pops up has a tile index of its own.
test.each([
  { popUp: false, textures: 3 },
  { popUp: true, textures: 4 },
])(
  'destroying a view leaves another of the same map whole, and the last frees the textures (popUp: $popUp)',
  async ({ popUp, textures }) => {
    const { world, view, shoot } = await show(paintedMap({ layers: [['rr', 'rr']] }), flat());
    const other = await WorldView.create({ renderer, world, projection: mode7({ popUp }) });
    const created = vi.spyOn(renderer.gl, 'createTexture');
    onTestFinished(() => created.mockRestore());
    renderer.render(other);
    other.destroy();
    expect(shoot().find('r').count).toBe(32 * 32);
    const alive = () => created.mock.results.filter(({ value }) => renderer.gl.isTexture(value)).length;
    expect(alive()).toBe(textures);
    view.destroy();
    expect(alive()).toBe(0);
  },
);

test('a projection written with the public exports draws and picks', async () => {
  const slanted = parallelProjection({ name: 'slanted', east: { x: 1, y: 0 }, south: { x: 0.5, y: 1 } });
  const rows = patchwork(8, 8);
  const { view, shoot } = await show(paintedMap({ layers: [rows] }), slanted, { x: 50, y: 60 });
  expect(shoot().mistakes((x, y) => hueUnder(rows, x - y / 2, y))).toEqual([]);
  expect(view.pick(60, 40)).toMatchObject({ column: 2, row: 2 });
});

test.each([flat(), raycast()])('steering in $name passes the jump button on', async (projection) => {
  const view = await create({ projection });
  onTestFinished(() => view.destroy());
  expect(view.steer({ x: 0, y: 0, jump: true }).jump).toBe(true);
  expect(view.steer({ x: 0, y: 0, jump: false }).jump).toBeFalsy();
});
