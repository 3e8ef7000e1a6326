import { expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/worlds.js';

const box = { x: 2, y: 2, width: 12, height: 12 };

it("has no lamp unless given one, and completes it as a tile's is", () => {
  const world = worldOf(['*o'], { legend: { '*': { light: true }, o: { light: { radius: 9 } } } });
  expect(world.spawn(box).light).toBeUndefined();
  const actor = world.spawn({ ...box, light: true });
  expect(actor.light).toEqual({ ...world.map.traitsAt(0, 0).light, radius: 80, strength: 1 });
  actor.light = { radius: 9, colour: undefined };
  expect(actor.light).toEqual({ ...world.map.traitsAt(1, 0).light, radius: 9 });
  actor.light = false;
  expect(actor.light).toBeUndefined();
});

it('keeps a copy of its lamp that cannot be written to', () => {
  const light = { colour: 0xff0000, radius: 30, strength: 2 };
  const actor = worldOf(['.']).spawn({ ...box, light });
  light.radius = NaN;
  expect(() => Object.assign(actor.light!, light)).toThrow(TypeError);
  expect(actor.light).toEqual({ ...light, radius: 30 });
});

it.each([{ radius: 0 }, { strength: NaN }, { colour: 'red' }, { color: 1 }, 5])(
  'refuses %j and keeps its lamp',
  (light) => {
    const actor = worldOf(['.']).spawn({ ...box, light: { radius: 9 } });
    expect(() => (actor.light = light as never)).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
    expect(actor.light?.radius).toBe(9);
  },
);
