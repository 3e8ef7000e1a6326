import { diorama } from '@tileprism/render';
import { expect, test } from 'vitest';
import { sheetOf } from './fixtures/sprites.js';
import { BARE } from './fixtures/stage.js';
import { TALL, WIDE, showLarge, town } from './fixtures/town.js';

/** On the path. */
const MIDDLE = { x: 256, y: 304 };

test.each([
  [0.3, -1.57],
  [0.65, -1.57],
  [0.65, 0.8],
  [1.2, -1.57],
])('at a tilt of %d and a heading of %d, a sprite keeps its proportions all over the screen', async (tilt, heading) => {
  const { view, shoot, spawnAt } = await showLarge(
    town(undefined, Array(40).fill('.'.repeat(40))),
    diorama({ ...BARE, tilt, heading, cells: 10 }),
    MIDDLE,
  );
  const sprite = await sheetOf(['mm', 'mm', 'mm']);
  await view.load(sprite);
  const actor = spawnAt(0, 0, { sprite });
  for (const [x, y] of [
    [0.5, 0.5],
    [0.12, 0.3],
    [0.88, 0.9],
  ]) {
    const ground = view.pick(x * WIDE, y * TALL)!;
    Object.assign(actor, { x: ground.x - 4, y: ground.y - 4 });
    const { count, left, top, right, bottom } = shoot().find('m');
    expect(count, 'it is an upright rectangle').toBe((right - left) * (bottom - top));
    expect(Math.abs(bottom - top - 1.5 * (right - left))).toBeLessThanOrEqual(2);
    expect(Math.abs((left + right) / 2 - x * WIDE)).toBeLessThanOrEqual(1);
  }
});

test('`cells` fit across the shorter side, and the tilt shortens the ground by its sine', async () => {
  const { view } = await showLarge(town(), diorama({ cells: 10, tilt: 0.5 }), MIDDLE);
  const at = (east: number, south: number) => view.toScreen({ x: MIDDLE.x + east, y: MIDDLE.y + south })!;
  expect(at(0, 0)).toEqual({ x: expect.closeTo(WIDE / 2), y: expect.closeTo(TALL / 2) });
  expect(at(16, 0).x - WIDE / 2).toBeCloseTo(TALL / 10);
  expect(at(0, 8).y - at(0, -8).y).toBeCloseTo((TALL / 10) * Math.sin(0.5), 1);
});

test("it keeps north up as the hero turns, unless it is told to take the camera's heading", async () => {
  const { view, spawnAt } = await showLarge(town(), diorama());
  view.camera.follow(spawnAt(MIDDLE.x, MIDDLE.y, { heading: 0 }));
  const wayOfEast = () => {
    const { x, y } = view.toScreen({ x: MIDDLE.x + 32, y: MIDDLE.y })!;
    return Math.atan2(y - TALL / 2, x - WIDE / 2);
  };
  expect(wayOfEast()).toBeCloseTo(0);
  view.projection = diorama({ heading: 'camera' });
  expect(wayOfEast()).toBeCloseTo(-Math.PI / 2);
});

test.each([{ tilt: 2 }, { cells: 0 }, { fieldOfView: 4 }, { heading: 'north' }, { popUp: 'no' }, { tlit: 1 }])(
  'it refuses %o, and names the option',
  (options) => {
    expect(() => diorama(options as object)).toThrow(Object.keys(options)[0]);
  },
);
