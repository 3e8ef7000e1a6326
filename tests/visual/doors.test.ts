import { flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { describe, expect, test } from 'vitest';
import { idOf, paintedMap } from './fixtures/painted-map.js';
import { CLEAR_DAY, show } from './fixtures/stage.js';

const FLOOR = Array.from({ length: 9 }, () => 'wwwww');
const withRow = (row: string) => FLOOR.map((_, index) => (index === 2 ? row : '.....'));
const FACING_NORTH = { x: 40, y: 72, heading: -Math.PI / 2 };
const chase = { ...CLEAR_DAY, distance: 2, tilt: 0.4 };

describe.each([
  { name: 'flat', create: () => flat() },
  { name: 'isometric', create: () => isometric() },
  { name: 'mode7', create: () => mode7(chase) },
  { name: 'raycast', create: () => raycast(CLEAR_DAY) },
  { name: 'voxel', create: () => voxel({ ...chase, range: 32 }) },
])('in $name', ({ name, create }) => {
  const camera = name === 'isometric' ? { x: 40, y: 40, zoom: 2 } : FACING_NORTH;
  /** A point of the sheet across the middle of cell 2, 2, a share of the way east. */
  const onSheet = (share: number) => ({ x: 32 + 16 * share, y: 40, z: name === 'flat' ? 0 : 8 });

  test('a door slides west into its jamb, and is picked only where it is', async () => {
    const { world, view, shoot } = await show(paintedMap({ layers: [FLOOR, withRow('.LDL.')] }), create(), camera);
    const look = () => {
      const shot = shoot();
      return [0.25, 0.75].map((share) => {
        const { x, y } = view.toScreen(onSheet(share));
        return shot.hueAt(x, y).replace(/[^rb]/, '-');
      });
    };
    expect(look()).toEqual(['r', 'b']);
    world.doorAt(2, 2).open(1);
    for (let tick = 0; tick < 30; tick++) world.step();
    expect(look()).toEqual(['b', '-']);
    const [near, gap] = [0.25, 0.75].map((share) => view.toScreen(onSheet(share))).map(({ x, y }) => view.pick(x, y));
    expect(near).toMatchObject({ column: 2, row: 2, y: expect.closeTo(40), ...(name !== 'flat' && { face: 'south' }) });
    expect(gap?.face).not.toBe('south');
    for (let tick = 0; tick < 31; tick++) world.step();
    expect([shoot().find('r').count, shoot().find('b').count]).toEqual([0, 0]);
  });

  test('panels and doors show on a solid layer that is translucent', async () => {
    const glass = { rows: withRow('..e..'), name: 'Walls', opacity: 0.5 };
    const { world, view, shoot } = await show(paintedMap({ layers: [FLOOR, glass] }), create(), camera);
    const { x, y } = view.toScreen({ ...onSheet(0.25), ...(name !== 'flat' && { z: 3 }) });
    for (const letter of 'eD') {
      world.map.tileLayers[1].set(2, 2, idOf(letter));
      // Half of red over a white floor.
      const [red, green] = shoot().rgbAt(x, y);
      expect(red - green).toBeGreaterThan(80);
    }
  });

  test('a panel follows edits and animates', async () => {
    const { world, view, shoot } = await show(paintedMap({ layers: [FLOOR, withRow('.....')] }), create(), camera);
    const { x, y } = view.toScreen(onSheet(0.25));
    const hues = [shoot().hueAt(x, y)];
    world.map.tileLayers[1].set(2, 2, idOf('e'));
    hues.push(shoot().hueAt(x, y));
    for (let tick = 0; tick < 31; tick++) world.step();
    hues.push(shoot().hueAt(x, y));
    expect(hues).toEqual([expect.stringMatching(/[^rb]/), 'r', 'b']);
  });
});

test('in flat, a door between a north and a south jamb slides north', async () => {
  const walls = ['...', '.L.', '.D.', '.L.'];
  const { world, view, shoot } = await show(paintedMap({ layers: [Array(4).fill('www'), walls] }), flat());
  world.doorAt(1, 2).open(1);
  for (let tick = 0; tick < 30; tick++) world.step();
  const { x, y } = view.toScreen({ x: 16, y: 32 });
  expect(shoot().find('r')).toEqual({ count: 64, left: x, top: y, right: x + 8, bottom: y + 8 });
});

test('glass tints what is behind it and not what is in front, whichever was spawned first', async () => {
  const layers = [FLOOR, { rows: withRow('..e..'), opacity: 0.5 }];
  const { spawnAt, view, shoot } = await show(paintedMap({ layers }), raycast(CLEAR_DAY), FACING_NORTH);
  spawnAt(44, 52, { width: 4, height: 4, colour: 0x00ff00 });
  spawnAt(36, 24, { colour: 0x0000ff });
  const shot = shoot();
  const [front, behind] = [view.toScreen({ x: 42, y: 52, z: 2 }), view.toScreen({ x: 36, y: 28, z: 4 })];
  expect(shot.hueAt(front.x, front.y)).toBe('g');
  expect(shot.hueAt(behind.x, behind.y)).toBe('m');
});

test.each(['crisp', 'smooth'])(
  'nothing shows between opaque panels, near or far, with %s sampling',
  async (sampling) => {
    const rows = Array.from({ length: 60 }, (_, row) => (row === 0 ? 'e' : '.').repeat(9));
    const { view, shoot } = await show(paintedMap({ layers: [rows] }), raycast(CLEAR_DAY));
    view.sampling = sampling;
    for (const y of [20, 60, 200, 400]) {
      Object.assign(view.camera, { x: 71, y, heading: -1.5 });
      const shot = shoot();
      const [left, right] = [8, 136].map((x) => view.toScreen({ x, y: 8, z: 8 }).x);
      const row = Array.from({ length: 160 }, (_, x) => (x > left && x < right ? shot.hueAt(x, 59) : 'r'));
      expect(row.join(''), `from ${y}`).toBe('r'.repeat(160));
    }
  },
);
