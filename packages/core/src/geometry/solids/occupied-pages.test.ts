import { expect, test } from 'vitest';
import { blank, mapObject, worldOf } from '../../../../../tests/support/worlds.js';

const TRAITS = ['solid', 'sensor'];
const nameOf = ({ cell, object }) => (cell ? `${cell.column} ${cell.row}` : `object ${object.id}`);

test.each([{}, { origin: -70 }, { edges: 'wrap' }])(
  'a large box finds what its strips do, as the map is edited: %o',
  (options) => {
    const objects = [mapObject({ x: 1500, y: 900, width: 700, height: 20 })];
    const world = worldOf(blank(200, 160), { ...options, objects });
    const { origin = 0 } = options;
    const pick = (count) => Math.floor(world.random() * count);
    let found = 0;
    for (let turn = 0; turn < 40; turn++) {
      // A wall, a sensor or a slope.
      if (turn % 3 === 0) world.map.layer('tiles').set(origin + pick(200), origin + pick(160), [1, 4, 5][pick(3)]);
      const box = { x: 16 * (origin + pick(150)) + 3, y: 16 * (origin + pick(100)), width: 16 * (70 + pick(100)) };
      const strips = 7 + pick(8);
      const expected = Array.from({ length: strips }, (_, strip) =>
        world.queryBox({ ...box, y: box.y + 160 * strip, height: 160 }, { traits: TRAITS }).map(nameOf),
      );
      const whole = world.queryBox({ ...box, height: 160 * strips }, { traits: TRAITS }).map(nameOf);
      expect(new Set(whole)).toEqual(new Set(expected.flat()));
      found += whole.length;
    }
    expect(found).toBeGreaterThan(40);
  },
);

test('a box over the whole of an infinite map finds two walls that are a million cells apart', () => {
  const world = worldOf(['#'], { origin: -500_000, edges: 'open' });
  world.map.layer('tiles').set(500_000, 500_000, 1);
  const everything = { x: -1e8, y: -1e8, width: 2e8, height: 2e8 };
  expect(world.queryBox(everything).map(nameOf)).toEqual(['-500000 -500000', '500000 500000']);
  world.map.layer('tiles').set(0, 7, 1);
  expect(world.queryBox(everything)).toHaveLength(3);
});
