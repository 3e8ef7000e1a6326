import { type WorldView, diorama, flat, isometric, mode7, morph, raycast, voxel } from '@tileprism/render';
import { expect, test } from 'vitest';
import { drawnMap } from '../support/art/drawn-map.js';
import { FROM_THE_SIDE, LEVEL } from '../support/art/platformer.js';
import { stopClock } from './fixtures/clock.js';
import type { Shot } from './fixtures/shot.js';
import { BARE, HEIGHT, WIDTH, show } from './fixtures/stage.js';
import { town } from './fixtures/town.js';

const INSETS = { top: 8, right: 4, bottom: 40, left: 60 };

/**
 * A view with insets is part of a larger one without, which reaches as far on every side of the same middle. That one's
 * shorter side is twice as long, so it needs a wider angle or twice the cells.
 */
const LARGER = { x: 0, y: 44 - 72, width: 2 * 108, height: 2 * 72 };
const wider = (fieldOfView: number): number => 2 * Math.atan(2 * Math.tan(fieldOfView / 2));

/** The share of the pixels that differ by more than rounding. */
function shareUnlike(a: Shot, b: Shot): number {
  let count = 0;
  for (let y = 0; y < HEIGHT - 4; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const other = b.rgbAt(x, y);
      if (a.rgbAt(x, y).some((level, at) => Math.abs(level - other[at]) > 8)) count++;
    }
  }
  return count / WIDTH / HEIGHT;
}

function enlarge(view: WorldView): void {
  view.camera.insets = {};
  view.position.set(LARGER.x, LARGER.y);
  view.resize(LARGER.width, LARGER.height);
}

test.each([
  [flat({ bounded: false }), flat({ bounded: false })],
  [isometric(), isometric()],
  [mode7({ fieldOfView: 1 }), mode7({ fieldOfView: wider(1) })],
  [raycast({ fieldOfView: 1 }), raycast({ fieldOfView: wider(1) })],
  [voxel({ fieldOfView: 1 }), voxel({ fieldOfView: wider(1) })],
  [
    diorama({ visualEffects: [], cells: 6, fieldOfView: 0.4 }),
    diorama({ visualEffects: [], cells: 12, fieldOfView: wider(0.4) }),
  ],
])('$name draws and picks the world under the insets too', async (projection, widened) => {
  const { view, shoot, spawnAt } = await show(town(), projection);
  view.camera.follow(spawnAt(200, 200, { heading: -1.2 }));
  Object.assign(view.camera, { insets: INSETS, roll: 0.3 });
  const [inset, picked] = [shoot(), view.pick(20, 110)!];
  view.projection = widened;
  enlarge(view);
  expect(shareUnlike(inset, shoot())).toBeLessThan(0.01);
  expect(view.pick(20, 110 - LARGER.y)).toMatchObject({ x: expect.closeTo(picked.x), y: expect.closeTo(picked.y) });
});

test.each([
  ['from above', town, {}],
  ['from the side', () => drawnMap(FROM_THE_SIDE, LEVEL), { gravity: 600 }],
])('a morph of a world seen %s keeps the hero in the middle of what the insets leave', async (_, map, options) => {
  const { view, shoot, spawnAt } = await show(map(), flat({ bounded: false }), {}, options);
  const wait = stopClock();
  view.camera.follow(spawnAt(200, 120));
  view.camera.insets = INSETS;
  morph(view, diorama({ ...BARE, cells: 4 }), { duration: 1 });
  for (const seconds of [0, 0.3, 0.4, 0.4]) {
    wait(seconds);
    shoot();
    expect(view.toScreen({ x: 200, y: 120 })).toEqual({ x: expect.closeTo(108, -0.3), y: expect.closeTo(44, -0.3) });
  }
});
