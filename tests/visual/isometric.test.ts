import { isometric } from '@tileprism/render';
import { describe, expect, test } from 'vitest';
import { hueUnder, idOf, paintedMap, patchwork } from './fixtures/painted-map.js';
import { show } from './fixtures/stage.js';

/** The point of the world at height `z` that a pixel shows: east runs down to the right, at a slope of one half. */
function unproject(camera, screenX, screenY, z = 0) {
  const across = (screenX - 80) / (camera.zoom ?? 1);
  const down = (screenY - 60) / (camera.zoom ?? 1) + z;
  return [camera.x + down + across / 2, camera.y + down - across / 2] as const;
}

describe.each(['orthogonal', 'isometric'] as const)('on an %s map', (orientation) => {
  test.each([
    { x: 100, y: 60 },
    { x: 8, y: 20, zoom: 2 },
    { x: 520, y: 504 },
  ])('every pixel shows the cell that arithmetic puts there, around $x, $y', async (camera) => {
    const rows = patchwork(40, 40);
    const { shoot } = await show(paintedMap({ layers: [rows], orientation }), isometric(), camera);
    const expected = (x, y) => hueUnder(rows, ...unproject(camera, x, y));
    expect(shoot().mistakes(expected, camera.zoom ?? 1)).toEqual([]);
  });

  test('an edit shows in its diamond on the next frame', async () => {
    const map = paintedMap({ layers: [['ww', 'ww']], orientation });
    const { world, shoot } = await show(map, isometric(), { x: 16, y: 16 });
    expect(shoot().find('r').count).toBe(0);
    world.map.layer('layer 0').set(1, 0, idOf('r'));
    expect(shoot().find('r')).toEqual({ count: 256, left: 81, top: 52, right: 111, bottom: 68 });
  });

  test('a block hides an actor behind it, but not one in front', async () => {
    // Isometric art shows its own height: here the diamond is lifted.
    const layers = [['www', 'www', 'www'], { rows: ['...', '.B.', '...'], offsety: -8 }];
    const { world, spawnAt, shoot } = await show(paintedMap({ layers, orientation }), isometric());
    // The actor behind is on the ground and the one in front is raised, so that both overlap the block's picture.
    const behind = spawnAt(8, 20);
    const partlyHidden = shoot().find('m').count;
    world.remove(behind);
    spawnAt(36, 36, { z: 12 });
    expect(partlyHidden).toBeGreaterThan(0);
    expect(partlyHidden).toBeLessThan(192);
    expect(shoot().find('m').count).toBe(192);
  });
});

test('blocks of several heights hide what a ray from the eye says they hide', async () => {
  const rows = ['wwwwww', 'wRwTww', 'wGBwLw', 'wwwwTw', 'wTLwRw', 'wwwwww'];
  const heights = { R: 16, G: 16, B: 16, T: 48, L: 4 };
  const camera = { x: 40, y: 40 };
  const { shoot } = await show(paintedMap({ layers: [rows] }), isometric(), camera);
  const expected = (screenX, screenY) => {
    for (let z = 48; z > 0; z -= 0.25) {
      const [x, y] = unproject(camera, screenX, screenY, z);
      if (z <= heights[rows[Math.floor(y / 16)]?.[Math.floor(x / 16)]]) return hueUnder(rows, x, y);
    }
    return hueUnder(rows, ...unproject(camera, screenX, screenY));
  };
  expect(shoot().mistakes(expected, 0.6)).toEqual([]);
});

test("a block's top and its two visible sides differ in brightness", async () => {
  const shot = (await show(paintedMap({ layers: [['R']] }), isometric())).shoot();
  const [top, south, east] = [shot.rgbAt(80, 44), shot.rgbAt(72, 56), shot.rgbAt(88, 56)].map(([red]) => red);
  expect(top).toBe(255);
  expect(south).toBeLessThan(top - 20);
  expect(east).toBeLessThan(south - 20);
});

test("more of an isometric map's tiles than one of @pixi/tilemap's meshes holds are all drawn", async () => {
  const rows = Array.from({ length: 150 }, () => 'g'.repeat(150));
  const { shoot } = await show(paintedMap({ layers: [rows], orientation: 'isometric' }), isometric(), { zoom: 1 / 8 });
  expect(shoot().find('g').count).toBe(160 * 120);
});
