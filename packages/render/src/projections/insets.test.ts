import { TileMap, World } from '@tileprism/core';
import { expect, it, vi } from 'vitest';
import { aimed } from '../../../../tests/support/cameras.js';
import { Camera } from '../camera/camera.js';
import type { Projection } from '../view/projection.js';
import { diorama } from './diorama.js';
import { flat } from './flat.js';
import { isometric } from './isometric.js';
import { mode7 } from './mode7.js';
import { raycast } from './raycast.js';
import { voxel } from './voxel.js';

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const screen = { width: 400, height: 300, resolution: 1 };
/** They leave 240 × 200 pixels, whose middle is at 260, 120. */
const INSETS = { top: 20, right: 20, bottom: 80, left: 140 };
const near = (x: number, y: number) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

/** The map is 1,600 pixels a side, and the camera is at its middle. */
function setUp(projection: Projection) {
  const world = new World(new TileMap({ columns: 100, rows: 100, tileWidth: 16, tileHeight: 16 }));
  const camera = Object.assign(new Camera(world), { insets: INSETS });
  const toScreen = (x: number, y: number, z = 0) => aimed(projection, { world, camera, screen }).toScreen({ x, y, z });
  return { world, camera, toScreen };
}

it.each([flat(), isometric(), diorama(), mode7(), voxel()])(
  '$name shows a followed actor in the middle of what the insets leave, however it is rolled',
  (projection) => {
    const { world, camera, toScreen } = setUp(projection);
    camera.follow(world.spawn({ x: 496, y: 596, width: 8, height: 8, heading: 1 }));
    camera.roll = 0.4;
    expect(toScreen(500, 600)).toEqual(near(260, 120));
  },
);

it('spans the shorter side of what is left with a field of view, or with so many cells', () => {
  const firstPerson = setUp(raycast({ fieldOfView: Math.PI / 2 }));
  // Facing east from 8 pixels up, this is 45° to the right.
  expect(firstPerson.toScreen(850, 850, 8)).toEqual(near(260 + 100, 120));
  expect(setUp(diorama({ cells: 10 })).toScreen(800 + 5 * 16, 800)).toEqual(near(260 + 100, 120));
});

it('centres the dead zone there', () => {
  const { world, camera, toScreen } = setUp(flat());
  const hero = world.spawn({ x: 496, y: 596, width: 8, height: 8 });
  camera.follow(hero, { deadZone: 40 });
  hero.vx = 60;
  for (let tick = 0; tick < 60; tick++) world.step();
  hero.vx = 0;
  world.step();
  expect(toScreen(560, 600)).toEqual(near(260 + 20, 120));
});

it("lets the map's edges scroll in as far as the insets, and knows of new insets before the next frame", () => {
  const { camera, toScreen } = setUp(flat());
  Object.assign(camera, { zoom: 2, x: 0, y: 0 });
  expect(toScreen(0, 0)).toEqual({ x: 140, y: 20 });
  Object.assign(camera, { x: 1600, y: 1600 });
  expect(toScreen(1600, 1600)).toEqual({ x: 380, y: 220 });
  camera.insets = {};
  expect([camera.x, camera.y]).toEqual([1600 - 100, 1600 - 75]);
});

it('centres small bounds in what is left', () => {
  const { camera, toScreen } = setUp(flat());
  camera.bounds = { x: 0, y: 0, width: 100, height: 100 };
  expect(toScreen(50, 50)).toEqual({ x: 260, y: 120 });
});

it('keeps what shows at a point there through zoomAt', () => {
  const { camera, toScreen } = setUp(flat());
  expect(toScreen(600, 900)).toEqual({ x: 60, y: 220 });
  camera.zoomAt(4, { x: 60, y: 220 });
  expect(toScreen(600, 900)).toEqual({ x: 60, y: 220 });
});

it('shrinks insets that overlap until they meet, and fits a field of view to a quarter of the screen', () => {
  const { camera, toScreen } = setUp(raycast({ fieldOfView: Math.PI / 2 }));
  camera.insets = { left: 600, right: 200 };
  expect(toScreen(850, 850, 8)).toEqual(near(300 + 300 / 4 / 2, 150));
});

it('keeps a copy, in which a side left out is 0', () => {
  const { camera } = setUp(flat());
  const insets = { left: 5 };
  camera.insets = insets;
  insets.left = 6;
  expect(camera.insets).toEqual({ top: 0, right: 0, bottom: 0, left: 5 });
});

it.each([
  [{ top: -1 }, 'camera.insets.top must be a number of 0 or more'],
  [{ top: 1, left: Number.NaN }, 'camera.insets.left must be a number of 0 or more'],
  [{ right: '10px' }, 'camera.insets.right must be a number of 0 or more'],
  [{ botom: 10 }, 'Write "bottom"'],
  [[1, 2, 3, 4], 'camera.insets must be an object'],
  [10, 'camera.insets must be an object'],
  [null, 'camera.insets must be an object'],
])('refuses %j, and keeps the insets that it had', (insets, message) => {
  const { camera } = setUp(flat());
  expect(() => Object.assign(camera, { insets })).toThrow(message);
  expect(camera.insets).toEqual(INSETS);
});
