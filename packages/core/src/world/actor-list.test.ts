import { expect, test } from 'vitest';
import { blank, worldOf } from '../../../../tests/support/worlds.js';

const idsOf = (actors) => actors.map(({ id }) => id);

test('each reading of world.actors is a true list of that moment, however actors are removed between readings', () => {
  const world = worldOf(blank(4, 4));
  const spawn = () => world.spawn({ x: 0, y: 0, width: 1, height: 1, solid: false });
  let expected = Array.from({ length: 700 }, () => spawn().id);
  const readings = [];
  for (let turn = 1; expected.length > 0; turn++) {
    if (turn % 290 === 0) world.step();
    if (turn % 170 === 0) expected = [...expected, spawn().id];
    const index = turn % 97 === 0 ? expected.length >> 1 : turn % 3 === 0 ? -1 : 0;
    world.remove(world.actors.at(index));
    expected = expected.toSpliced(index, 1);
    if (turn % 113 === 0) continue;
    const { actors } = world;
    expect([actors.length, actors[0]?.id, actors[actors.length]]).toEqual([expected.length, expected[0], undefined]);
    // A spawn joins the latest list.
    if (turn % 20 === 5) readings.push({ actors, expected });
  }
  for (const { actors, expected: ids } of readings) {
    expect([Array.isArray(actors), idsOf(actors), idsOf([...actors]), Object.keys(actors).length]).toEqual([
      true,
      ids,
      ids,
      ids.length,
    ]);
  }
});
