import { describe, expect, test } from 'vitest';
import { TileMap } from '../map/tile-map.js';
import { World } from './world.js';

const ROWS = ['..........', '..#....D..', '..#...##..', '....^^....', '....^^..#.', '..........', '.#........'];
const LEGEND = { '#': { solid: true }, D: { solid: true, form: 'door' }, '^': { elevation: 20 } };

function worldOf(options) {
  return new World(TileMap.fromRows(ROWS, { tileSize: 16, legend: LEGEND }), options);
}

describe('findFreePlace, asked again and again near one point', () => {
  test.each([{}, { edges: 'wrap' }, { edges: 'open' }, { gravityZ: 900 }])(
    'agrees with a new search in %o',
    (options) => {
      const world = worldOf({ ...options, seed: 7 });
      const pick = (list) => list[Math.floor(world.random() * list.length)];
      const changes = [
        () => world.remove(pick(world.actors)),
        () => world.move(pick(world.actors), 9, -7),
        () => (pick(world.actors).solid = false),
        () => (pick(world.actors).layer = 2),
        () => (pick(world.actors).z = 40),
        () => (pick(world.actors).sizeZ = 2),
        () => world.map.tileLayers[0].set(pick([0, 2, 6, 7]), pick([0, 2]), 0),
        () => world.map.setElevation(pick([4, 5]), pick([3, 4]), 0),
        () => world.doorAt(7, 1).open(),
        () => world.step(),
      ];
      const asks = [
        { width: 5, height: 5, near: { x: 1, y: 2 }, mask: 1 },
        { width: 6, height: 4, near: { x: 98, y: 36 } },
        { width: 6, height: 4, near: { x: 98, y: 36, z: 5 } },
      ];
      for (let turn = 0; turn < 150; turn++) {
        const ask = pick(asks);
        const place = world.findFreePlace(ask);
        expect(place).toEqual(world.findFreePlace({ ...ask, filter: () => true }));
        world.spawn({ ...ask, ...place, mask: -1 });
        if (turn % 5 === 4) changes[((turn - 4) / 5) % changes.length]();
      }
    },
  );

  test('gives the same place until something is put there', () => {
    const world = worldOf();
    const ask = { width: 8, height: 8, near: { x: 33, y: 20 } };
    expect([world.findFreePlace(ask), world.findFreePlace(ask)]).toEqual([
      { x: 24, y: 20 },
      { x: 24, y: 20 },
    ]);
  });
});
