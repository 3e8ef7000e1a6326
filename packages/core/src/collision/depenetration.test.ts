import { expect, it } from 'vitest';
import { blank, worldOf } from '../../../../tests/support/worlds.js';

/** Less than the depth at which a touch becomes an overlap, but twice it is more. */
const GRAZE = 8e-8;
const size = { width: 8, height: 8 };

it('backs a box out of an actor that it grazes, if there is room behind', () => {
  const world = worldOf(blank(3, 1));
  const box = world.spawn({ x: 8 + GRAZE, y: 0, ...size });
  world.spawn({ x: 16, y: 0, ...size });
  world.move(box, 1, 0);
  expect(box.x).toBe(8);
});

it('does not back a box out of one actor into another', () => {
  const world = worldOf(blank(3, 1));
  world.spawn({ x: GRAZE, y: 0, ...size });
  const box = world.spawn({ x: 8, y: 0, ...size });
  world.spawn({ x: 16 - GRAZE, y: 0, ...size });
  world.move(box, 1, 0);
  expect([box.x, box.blocked.right, world.isFree(box)]).toEqual([8, true, true]);
});

it('does not back a box out of a slope into an actor', () => {
  const world = worldOf(['../']);
  const box = world.spawn({ x: 32, y: GRAZE, ...size, response: 'stop' });
  world.spawn({ x: 24 + GRAZE, y: 0, ...size });
  world.move(box, 1, 1);
  expect([box.blocked.down, world.isFree(box)]).toEqual([true, true]);
});
