import { DebugOverlay, flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { Container } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { paintedMap, paintedSheet } from './fixtures/painted-map.js';
import { CLEAR_DAY, show } from './fixtures/stage.js';

const ROWS = ['wwwwwww', 'wwwwwww', 'wwwwwww', 'wwwbwww', 'wwwwwww', 'wwwwwww', 'wwwwwww'];
const MIDDLE = { x: 56, y: 56 };

describe.each([
  { name: 'isometric', create: () => isometric(), camera: { ...MIDDLE, zoom: 2 }, orientation: 'orthogonal' },
  { name: 'isometric', create: () => isometric(), camera: { ...MIDDLE, zoom: 2 }, orientation: 'isometric' },
  { name: 'mode7', create: () => mode7({ ...CLEAR_DAY, distance: 3 }), camera: { ...MIDDLE, heading: -Math.PI / 2 } },
  {
    name: 'raycast',
    create: () => raycast({ ...CLEAR_DAY, eyeHeight: 1.2 }),
    camera: { x: 56, y: 104, heading: -Math.PI / 2 },
  },
])('in $name, on an $orientation map', ({ create, camera, orientation }) => {
  const open = () => show(paintedMap({ layers: [ROWS], orientation }), create(), camera);

  test('raised ground shows on the next frame, and its top and side are picked at their points', async () => {
    const { world, view, shoot } = await open();
    shoot();
    world.map.setElevation(3, 3, 6);
    const shot = shoot();
    for (const [face, point] of [
      ['top', { x: 54, y: 52, z: 6 }],
      ['south', { x: 58, y: 64, z: 3 }],
    ]) {
      const { x, y } = view.toScreen(point);
      expect(shot.hueAt(x, y)).toBe('b');
      const near = Object.fromEntries(Object.entries(point).map(([axis, value]) => [axis, expect.closeTo(value)]));
      expect(view.pick(x, y)).toEqual({ ...near, column: 3, row: 3, face });
    }
  });

  test('an actor, what is pinned to it and its debug box all stand on the ground', async () => {
    const { world, view, spawnAt, shoot } = await open();
    world.map.setElevation(3, 3, 6);
    const actor = spawnAt(56, 56);
    const pinned = new Container();
    view.attach(pinned, actor);
    const { x, y } = view.toScreen({ ...MIDDLE, z: 13 });
    expect(shoot().hueAt(x, y)).toBe('m');
    expect(view.pick(x, y).actor).toBe(actor);
    expect(Math.abs(pinned.y - view.toScreen({ ...MIDDLE, z: 6 }).y)).toBeLessThan(1);
    view.addChild(new DebugOverlay(view, { solids: false, grid: false }));
    expect(Math.abs(shoot().find('g').bottom - view.toScreen({ x: 60, y: 60, z: 6 }).y)).toBeLessThan(1.6);
  });
});

test('the debug overlay follows the ground along a wall that runs over a hill', async () => {
  const map = paintedMap({ layers: [ROWS.map((row, index) => (index === 3 ? 'BBBBBBB' : row))] });
  const { world, view, shoot } = await show(map, isometric(), MIDDLE, { edges: 'open' });
  world.map.elevation.fill((column) => (column === 3 ? 30 : 0));
  view.addChild(new DebugOverlay(view));
  const shot = shoot();
  const isOutlined = (point) => {
    const { x, y } = view.toScreen(point);
    return [-1, 0, 1].some((down) => shot.hueAt(x, y + down) === 'r');
  };
  expect([30, 0].map((z) => isOutlined({ x: 56, y: 64, z }))).toEqual([true, false]);
  expect(isOutlined({ x: 88, y: 64, z: 0 })).toBe(true);
});

test.each([
  [0.3, true],
  [1, false],
])('in isometric with a fadeTo of %d, the followed actor shows through a cliff: %s', async (fadeTo, shows) => {
  const { world, view, spawnAt, shoot } = await show(paintedMap({ layers: [ROWS] }), isometric({ fadeTo }));
  world.map.elevation.fill((column) => (column > 2 ? 30 : 0));
  view.camera.follow(spawnAt(40, 24));
  const { x, y } = view.toScreen({ x: 40, y: 24, z: 4 });
  const [red, green] = shoot().rgbAt(x, y);
  expect(red - green > 40).toBe(shows);
});

test.each([
  ['mode7', () => mode7({ tilt: 1.5, distance: 4 })],
  ['voxel', () => voxel({ tilt: Math.PI / 2, distance: 4, range: 16 })],
])('from straight above in %s, the point picked on a sprite is between its feet and its head', async (_, create) => {
  const { world, view, spawnAt } = await show(paintedMap({ layers: [ROWS] }), create(), MIDDLE);
  const sprite = await paintedSheet();
  await view.load(sprite);
  world.map.elevation.fill(6);
  const actor = spawnAt(56, 56, { sprite });
  for (const [x, y] of [
    [80, 59.9],
    [80, 50],
    [85, 45],
  ]) {
    const picked = view.pick(x, y);
    expect(picked.actor).toBe(actor);
    expect(Math.abs(picked.z - (6 + 8))).toBeLessThanOrEqual(8);
    expect(view.toScreen(picked)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
  }
});

test('in raycast, no sky shows between a roofed wall and the ceiling over stairs beside it', async () => {
  const layers = [['BBBBBB', 'BwwwwB', 'BBBBBB'], Array(3).fill('^^^^^^')];
  const { world, view, shoot } = await show(paintedMap({ layers }), raycast(CLEAR_DAY), { x: 20, y: 24, pitch: 0.2 });
  world.map.elevation.fill((column) => 3 * (column - 1), { column: 1, row: 1, columns: 4, rows: 1 });
  expect(shoot().find('o').count).toBe(0);
  const { x, y } = view.toScreen({ x: 40, y: 16, z: 17 });
  expect(view.pick(x, y)).toMatchObject({ column: 2, row: 0, face: 'south', z: expect.closeTo(17) });
});

test.each([
  [4, 12],
  [9, 15.5],
  [20, 28],
])('in raycast under a ceiling 16 high, feet at %d put the eye at %d', async (feet, eye) => {
  const layers = [ROWS, ROWS.map(() => '^^^^^^^')];
  const { view, spawnAt } = await show(paintedMap({ layers }), raycast());
  const actor = spawnAt(56, 56);
  actor.z = feet;
  view.camera.follow(actor);
  expect(view.lens.ray(0, 0).origin.z).toBe(eye);
});

test('flat shows the same picture whatever the heights, of actors too', async () => {
  const { world, spawnAt, shoot } = await show(
    paintedMap({ layers: [ROWS, ROWS.map((row) => row.replace('ww', 'u.').replaceAll(/[wb]/g, '.'))] }),
    flat(),
  );
  spawnAt(56, 56);
  const level = shoot();
  world.map.elevation.fill((column, row) => 9 * column - 5 * row);
  expect(shoot().data).toEqual(level.data);
});
