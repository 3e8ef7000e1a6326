import { DebugOverlay, flat, isometric, mode7, raycast } from '@tileprism/render';
import { Container } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { paintedMap } from './fixtures/painted-map.js';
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
