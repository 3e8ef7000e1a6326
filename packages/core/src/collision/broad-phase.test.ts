import { expect, test } from 'vitest';
import { TileMap } from '../map/tile-map.js';
import { World } from '../world/world.js';

function worldOf() {
  return new World(TileMap.fromRows(['.'.repeat(20)], { tileSize: 16, legend: {} }));
}

const box = (x, more) => ({ x, y: 0, width: 8, height: 8, ...more });

test.each([
  [{ solid: false }, { solid: true }],
  [{ sensor: true }, { sensor: false }],
  [{ mask: 0 }, { mask: 1 }],
  [{ layer: 2, mask: 1 }, { layer: 1 }],
  [{ response: 'pass' }, { response: 'slide' }],
])('an actor spawned with %o blocks once it is given %o, and not after a restore', (before, after) => {
  const world = worldOf();
  const mover = world.spawn(box(0, { mask: 1 }));
  const other = world.spawn(box(50, before));
  const passing = world.snapshot();
  Object.assign(other, after);
  const blocking = world.snapshot();
  const reach = () => world.check(mover, 100, 0).x;
  expect(reach()).toBe(42);
  world.restore(passing);
  expect(reach()).toBe(100);
  world.restore(blocking);
  expect(reach()).toBe(42);
});

test('one spark of a pile that gains a listener hears of the others that pass through it', () => {
  const world = worldOf();
  const [listener, ...others] = [50, 0, 0].map((x) => world.spawn(box(x, { solid: false })));
  const entered = [];
  listener.on('enter', ({ actor }) => entered.push(actor.id));
  for (const other of others) world.move(other, 100, 0);
  expect(entered).toEqual([2, 3]);
});

test('more kinds of actors than there are grids all meet what their masks say', () => {
  const world = worldOf();
  const shots = Array.from({ length: 80 }, (_, index) =>
    world.spawn(box(0, { layer: 4 * (index + 1), mask: 1 + (index % 2) })),
  );
  world.spawn(box(50));
  expect(shots.map((shot) => world.check(shot, 100, 0).x)).toEqual(shots.map((_, index) => (index % 2 ? 100 : 42)));
});
