// Each feature of the raised scene, in each view that shows it.
import {
  diorama,
  isometric,
  mode7,
  parallelProjection,
  perspectiveProjection,
  raycast,
  voxel,
} from '@tileprism/render';
import { describe, expect, test } from 'vitest';
import { idOf, paintedMap } from './fixtures/painted-map.js';
import { show } from './fixtures/stage.js';

const NORTH = -Math.PI / 2;
const floor = (letter = 'w') => Array.from({ length: 12 }, () => letter.repeat(12));
/** An empty layer, with some letters in row 6 from column 5 on. */
const patch = (letters: string) => floor('.').with(6, `.....${letters}`.padEnd(12, '.'));

const VIEWS = {
  isometric,
  cabinet: (options) =>
    parallelProjection({ ...options, name: 'cabinet', east: { x: 1, y: 0 }, south: { x: -0.5, y: 0.5 } }),
  mode7: (options) => mode7({ ...options, distance: 4 }),
  voxel: (options) => voxel({ ...options, distance: 4, bounded: false }),
  diorama: (options) => diorama({ ...options, cells: 8, visualEffects: [] }),
  crane: (options) =>
    perspectiveProjection({
      ...options,
      name: 'crane',
      eye: ({ x, y }) => ({ x, y: y + 60, z: 34, heading: NORTH, tilt: 0.5 }),
    }),
  raycast: (options) => raycast({ ...options, eyeHeight: 1.5 }),
};

describe.each(Object.entries(VIEWS))('in %s', (name, create) => {
  const camera = { x: 88, y: name === 'raycast' ? 180 : 128, heading: NORTH };

  async function showing(layers: string[][], options = {}) {
    const shown = await show(paintedMap({ layers }), create(options), camera);
    if (name === 'diorama') shown.view.sun = null;
    const colourAt = (point) => {
      const { x, y } = shown.view.toScreen(point);
      return shown.shoot().rgbAt(x, y);
    };
    return { ...shown, colourAt };
  }

  test('a ceiling is drawn at its height', async () => {
    const { view, colourAt } = await showing([floor(), patch('^^')]);
    const middle = { x: 96, y: 104, z: 16 };
    expect(colourAt(middle)).toEqual([255, 255, 0]);
    const { x, y } = view.toScreen(middle);
    expect(view.pick(x, y)).toMatchObject({ face: 'ceiling', z: 16 });
  });

  test('the sun lights the wall that faces it, and leaves level ground alone', async () => {
    const { view, colourAt } = await showing([floor(), patch('W')]);
    const lightOfWall = (sun) => {
      view.sun = sun && { ...sun, shadows: false };
      expect(colourAt({ x: 88, y: 124, z: 0 })).toEqual([255, 255, 255]);
      return colourAt({ x: 88, y: 112, z: 8 })[0];
    };
    const [facing, away, none] = [{ heading: -NORTH, altitude: 0.3 }, { heading: NORTH, altitude: 0.3 }, null].map(
      lightOfWall,
    );
    expect(facing).toBeGreaterThan(none + 20);
    expect(away).toBeLessThan(none - 20);
  });

  test('water covers a pit, and is picked', async () => {
    const { world, view, colourAt } = await showing([floor('r')]);
    world.map.elevation.fill(-40, { column: 3, row: 3, columns: 6, rows: 5 });
    const surface = { x: 88, y: 90, z: -2 };
    expect(colourAt(surface)[2]).toBeLessThan(120);
    view.water = { z: -2, shallow: 0x0000ff, deep: 0x0000ff };
    const [red, , blue] = colourAt(surface);
    expect(blue).toBeGreaterThan(red + 40);
    const { x, y } = view.toScreen(surface);
    expect(view.pick(x, y)).toMatchObject({ water: true, z: -2 });
    expect(colourAt({ x: 88, y: 134, z: 0 })).toEqual([255, 0, 0]);
  });

  test("fog thickens with distance, in the view's colour", async () => {
    const isParallel = name === 'isometric' || name === 'cabinet';
    const { view, colourAt } = await showing([floor('r')], isParallel ? {} : { range: 14 });
    view.fog = { colour: 0x0000ff, start: 0 };
    const [near, far] = [130, 70].map((y) => colourAt({ x: name === 'cabinet' ? 70 : 88, y, z: 0 }));
    expect(far[2]).toBeGreaterThan(near[2] + 20);
    for (const [red, green, blue] of [near, far]) expect([red + blue, green]).toEqual([expect.closeTo(255, -0.6), 0]);
  });

  test("the view's sky shows beyond the map", async () => {
    const { view, shoot } = await showing([floor()]);
    Object.assign(view.camera, { x: 8, y: 8, pitch: 0.5 });
    view.sky = { colour: 0xff00ff };
    view.fog = { colour: 0xff00ff };
    expect(shoot().hueAt(80, 1)).toBe('m');
  });

  if (name === 'raycast') return;

  test('a roof lifts off while the hero is under it', async () => {
    const { view, spawnAt, shoot } = await showing([floor(), patch('^^')]);
    const hero = (view.camera.hero = spawnAt(88, 140));
    expect(shoot().find('y').count).toBeGreaterThan(50);
    Object.assign(hero, { x: 90, y: 100 });
    expect(shoot().find('y').count).toBe(0);
    expect(shoot().find('m').count).toBeGreaterThan(20);
  });

  test.each([
    { thing: 'a tall wall', letter: 'T' },
    { thing: 'an upright', letter: 'u' },
  ])('$thing fades while it hides the hero', async ({ letter }) => {
    const isParallel = name === 'isometric' || name === 'cabinet';
    const { world, view, spawnAt, colourAt } = await showing(
      [floor('b'), floor('.')],
      isParallel ? { fadeTo: 0.3 } : {},
    );
    const place = { x: name === 'isometric' ? 80 : name === 'cabinet' ? 86 : 88, y: 92 };
    const hero = spawnAt(place.x, place.y, { colour: 0xff0000 });
    view.camera.y = 104;
    const middle = { ...place, z: letter === 'u' && isParallel ? 1 : 4 };
    world.map.tileLayers[1].set(5, 6, idOf(letter));
    expect(colourAt(middle)[0]).toBe(0);
    view.camera.hero = hero;
    expect(colourAt(middle)[0]).toBeGreaterThan(100);
  });
});

test.each([mode7, voxel])('a row of uprights hides no more of the hero than one does', async (create) => {
  const row = floor('.').map((line, index) => (index >= 6 && index < 9 ? '.....u......' : line));
  const projection = create({ tilt: 0.05, distance: 5, bounded: false, sun: null });
  const { view, spawnAt, shoot } = await show(paintedMap({ layers: [floor('b'), row] }), projection);
  view.camera.follow(spawnAt(88, 84, { colour: 0xff0000, heading: NORTH }));
  const { x, y } = view.toScreen({ x: 88, y: 88, z: 4 });
  const [red, green] = shoot().rgbAt(x, y);
  // The south side of his box has 86% of his colour, and the uprights are cyan.
  expect(red).toBeGreaterThan(0.7 * 0.86 * 255);
  expect(green).toBeGreaterThan(50);
});

test("the view's sun, water, sky and fog outlive a switch, and a projection's own overrule them", async () => {
  const { view, shoot } = await show(paintedMap({ layers: [floor()] }), isometric(), { pitch: 0.5 });
  Object.assign(view, { sky: { colour: 0xff0000 }, fog: { colour: 0xff0000 }, sun: { heading: 1 }, water: -3 });
  view.projection = raycast();
  expect([shoot().hueAt(80, 1), view.sun.heading, view.water.z]).toEqual(['r', 1, -3]);
  view.projection = raycast({ sky: 0x00ff00, haze: 0x00ff00 });
  expect(shoot().hueAt(80, 1)).toBe('g');
});

test.each([
  ['sun', { altitude: 2 }, 'sun.altitude'],
  ['sun', 1, 'sun must be'],
  ['water', 'deep', 'water must be'],
  ['sky', { colour: 'blue' }, 'sky.colour'],
  ['sky', 0x0000ff, 'sky must be'],
  ['fog', { start: 2 }, 'fog.start'],
])('view.%s refuses %j, and keeps what it had', async (name, value, message) => {
  const { view } = await show(paintedMap({ layers: [floor()] }), isometric());
  expect(() => (view[name] = value)).toThrow(message);
  expect(view[name]).toBeUndefined();
});
