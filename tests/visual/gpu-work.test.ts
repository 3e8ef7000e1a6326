// What a graphics card pays for, and a software rasteriser does not.
import { TileMap, World } from '@tileprism/core';
import { WorldView, diorama, flat, isometric, mode7, raycast, vignette, voxel } from '@tileprism/render';
import { WebGLRenderer } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CellMesher } from '../../packages/render/src/meshes/cell-mesher.js';
import { PictureAtlas } from '../../packages/render/src/textures/picture-atlas.js';
import { countGlCalls } from '../support/gl-counts.js';
import { idOf, paintedMap } from './fixtures/painted-map.js';
import { Shot } from './fixtures/shot.js';

const SIDE = 48;
const rowsOf = (letterAt: (column: number, row: number) => string) =>
  Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (__, column) => letterAt(column, row)).join(''),
  );

/** A renderer of its own has compiled nothing for another test. */
async function showFresh(map, projection, options = {}) {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: 160, height: 120, background: 0, ...options });
  const world = new World(await map);
  const view = await WorldView.create({ renderer, world, projection });
  onTestFinished(() => {
    view.destroy();
    renderer.destroy();
  });
  return { renderer, world, view };
}

const PLAIN_VIEWS = [
  flat(),
  isometric({ fadeTo: 0.3 }),
  mode7(),
  raycast(),
  voxel({ range: 64 }),
  diorama({ sun: null, visualEffects: [] }),
];

// The diorama's shadow map, occlusion, picture, two passes of blur and three of bloom each take a target.
test.each([...PLAIN_VIEWS.map((projection) => ({ projection, most: 4 })), { projection: diorama(), most: 12 }])(
  '$projection.name compiles nothing after its first frame, and keeps to 50 draws and $most changes of target',
  async ({ projection, most }) => {
    // The walk starts on bare ground, and ends among animated tiles, blocks, doors, uprights and ceilings.
    const ground = rowsOf((column, row) => (column > 24 && (column + row) % 3 === 0 ? 'a' : 'g'));
    const things = rowsOf((column, row) => (column > 30 && row % 3 === 0 ? 'T.u.D.^.e.'[column % 10] : '.'));
    const { renderer, world, view } = await showFresh(paintedMap({ layers: [ground, things] }), projection);
    const hero = world.spawn({ x: 40, y: 390, width: 8, height: 8, heading: Math.PI });
    view.camera.follow(hero);
    renderer.render(view);
    const counter = countGlCalls(renderer.gl);
    for (let frame = 0; frame < 16; frame++) {
      for (let tick = 0; tick < 10; tick++) world.step();
      Object.assign(hero, { x: hero.x + 42, heading: hero.heading + 0.7 });
      renderer.render(view);
      const { draws, targetChanges, shadersCompiled } = counter.take();
      expect(shadersCompiled).toBe(0);
      expect(draws).toBeLessThanOrEqual(50);
      expect(targetChanges).toBeLessThanOrEqual(most);
    }
  },
);

test('an animation step on native isometric art takes a draw for each mesh, not for each baked chunk', async () => {
  const map = paintedMap({ layers: [rowsOf(() => 'a')], orientation: 'isometric' });
  const { renderer, world, view } = await showFresh(map, flat(), { width: 1000, height: 500 });
  renderer.render(view);
  const counter = countGlCalls(renderer.gl);
  for (let tick = 0; tick < 31; tick++) world.step();
  renderer.render(view);
  // Four meshes meet at the most, and one more call shows the chunks.
  expect(counter.take().draws).toBeLessThanOrEqual(5);
  expect(new Shot(renderer.canvas).find('r').count).toBe(0);
});

test.each([
  isometric(),
  mode7({ sky: 0, haze: 0, beyond: 0 }),
  raycast({ sky: 0, haze: 0, beyond: 0 }),
  diorama({ sky: 0, haze: 0, beyond: 0, heading: 'camera' }),
])('with antialiasing, no edge in $name picks up a colour from elsewhere in an atlas', async (projection) => {
  // Blue blocks are seen first, and so lie beside the red ones in the atlas.
  const blocks = rowsOf((column, row) => ((7 * column + 3 * row) % 11 > 0 ? '.' : column < 4 && row < 4 ? 'B' : 'R'));
  const map = paintedMap({ layers: [rowsOf(() => 'r'), blocks] });
  const { renderer, view } = await showFresh(map, projection, { antialias: true });
  expect(renderer.gl.getParameter(renderer.gl.SAMPLES)).toBeGreaterThan(1);
  Object.assign(view.camera, { x: 40, y: 40, heading: -2.4 });
  renderer.render(view);
  expect(new Shot(renderer.canvas).find('b').count).toBeGreaterThan(0);
  for (const heading of [0.02, 0.4, Math.PI / 4, 1.55]) {
    Object.assign(view.camera, { x: 260 + 9 * heading, y: 264, heading, zoom: 0.9 + heading });
    renderer.render(view);
    expect(new Shot(renderer.canvas).data.filter((level, at) => at % 4 === 2 && level > 0)).toHaveLength(0);
  }
});

test('with antialiasing and post-processing, a blended layer shows, and so does what is drawn after it', async () => {
  const map = paintedMap({ layers: [['yyy', 'yyy', 'yyy'], { rows: ['c..', '...', '...'], mode: 'multiply' }] });
  const { renderer, world, view } = await showFresh(map, flat({ bounded: false }), { antialias: true });
  view.camera.follow(world.spawn({ x: 18, y: 18, width: 12, height: 12, colour: 0xff00ff }));
  view.visualEffects = [vignette()];
  renderer.render(view);
  const shot = new Shot(renderer.canvas);
  expect(shot.find('g').count).toBeGreaterThan(50);
  expect(shot.find('m').count).toBeGreaterThan(50);
});

test('an infinite map that grows keeps the meshes that are away from its edges', async () => {
  const rows = rowsOf((column, row) => ((column + row) % 2 ? 'R' : '.'));
  const blocks = { rows, properties: [{ name: 'form', type: 'string', value: 'block' }] };
  const map = paintedMap({ layers: [rowsOf(() => 'g'), blocks], infinite: true });
  const { renderer, world, view } = await showFresh(map, isometric());
  Object.assign(view.camera, { x: 8 * SIDE, y: 8 * SIDE, zoom: 2 });
  renderer.render(view);
  const uploads = vi.spyOn(renderer.gl, 'bufferSubData');
  const wordsOfFrame = () => {
    uploads.mockClear();
    renderer.render(view);
    return uploads.mock.calls.reduce((sum, call) => sum + call[4], 0);
  };
  const still = wordsOfFrame();
  world.map.tileLayers[0].set(4 * SIDE, 0, idOf('g'));
  // The mesh in sight takes 30,000 words.
  expect(wordsOfFrame() - still).toBeLessThan(1000);
});

test('once each of its frames has been shown, a step of an animated panel uploads nothing', async () => {
  const map = paintedMap({
    layers: [rowsOf(() => 'g'), rowsOf((column, row) => (column === 5 && row === 5 ? 'e' : '.'))],
  });
  const { renderer, world, view } = await showFresh(map, isometric());
  Object.assign(view.camera, { x: 88, y: 88 });
  const step = () => {
    for (let tick = 0; tick < 30; tick++) world.step();
    renderer.render(view);
    return new Shot(renderer.canvas).find('r').count > 0;
  };
  world.step();
  expect([step(), step()]).toEqual([false, true]);
  const upload = vi.spyOn(renderer.gl, 'texSubImage2D');
  expect([step(), step()]).toEqual([false, true]);
  expect(upload).not.toHaveBeenCalled();
});

test('a tint repaints the blocks in sight, and the others when they come into sight', async () => {
  const blocks = rowsOf((column, row) => (row !== 5 ? '.' : column === 5 ? 'W' : column === 40 ? 'Y' : '.'));
  const { renderer, world, view } = await showFresh(paintedMap({ layers: [rowsOf(() => 'b'), blocks] }), isometric());
  const lookAt = (column: number) => {
    Object.assign(view.camera, { x: 16 * column + 8, y: 88 });
    renderer.render(view);
    return new Shot(renderer.canvas).hueAt(80, 44);
  };
  expect([lookAt(40), lookAt(5)]).toEqual(['y', 'w']);
  const paint = vi.spyOn(PictureAtlas.prototype, 'paint');
  onTestFinished(() => paint.mockRestore());
  world.map.tileLayers[1].tint = { rgb: 0xff0000, alpha: 1 };
  expect([lookAt(5), paint.mock.calls.length]).toEqual(['r', 1]);
  expect([lookAt(40), paint.mock.calls.length]).toEqual(['r', 2]);
});

test('on a vast, empty map, only the chunks near a hill are meshed, and a later hill shows too', async () => {
  const map = TileMap.fromRows(
    Array.from({ length: 512 }, () => '.'.repeat(512)),
    { tileSize: 16 },
  );
  map.setElevation(100, 100, 400);
  const { renderer, view } = await showFresh(map, isometric());
  view.camera.zoom = 1 / 128;
  const meshed = vi.spyOn(CellMesher.prototype, 'addCell');
  onTestFinished(() => meshed.mockRestore());
  renderer.render(view);
  expect(meshed.mock.calls.length).toBeLessThanOrEqual(64 * 64);
  map.setElevation(400, 300, 400);
  for (const [column, row] of [
    [100, 100],
    [400, 300],
  ]) {
    const { x, y } = view.toScreen({ x: 16 * column + 8, y: 16 * row + 8 });
    expect(view.pick(x, y)).toMatchObject({ column, row, z: 400 });
  }
});
