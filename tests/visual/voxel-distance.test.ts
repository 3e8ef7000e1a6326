import { expect, test } from 'vitest';
import { bareMap, changedPixels, eyeAt, flying, mountains, noise, raised, swell } from './fixtures/landscape.js';
import { CELL, paintedMap, patchwork } from './fixtures/painted-map.js';
import { renderer, show } from './fixtures/stage.js';

const GROUNDS = {
  rough: (column: number, row: number) => 40 * noise(column, row) + 120 * swell(column, row, 9),
  terraced: (column: number, row: number) => CELL * Math.floor(4 * swell(column, row, 6) + 2 * noise(column, row)),
};

test.each(Object.keys(GROUNDS))('no pixel shows through %s ground, at any level of detail', async (ground) => {
  // Whatever is not terrain has red in it, and the terrain has none.
  const projection = flying({ range: 1000, fieldOfView: 0.9, beyond: 0xff0000 });
  const { view, shoot } = await show(bareMap(700, 700, GROUNDS[ground]), projection);
  renderer.resize(480, 360);
  const leaks = [
    eyeAt(350.3, 349.1, 40, 0.3, -0.62),
    eyeAt(341.7, 352.6, 25, 2.2, -0.56),
    eyeAt(352, 336, 40, -Math.PI / 2, -0.6),
    eyeAt(355.2, 347.7, 160, -2.6, -1.3, 0.7),
    eyeAt(120.5, 130.9, 110, 0.8, -0.7),
  ].map((camera) => {
    Object.assign(view.camera, camera);
    return shoot().data.filter((value, at) => at % 4 === 0 && value > 0).length;
  });
  expect(leaks).toEqual([0, 0, 0, 0, 0]);
});

test('nothing pops when chunks change their level of detail', async () => {
  const map = raised(
    paintedMap({ layers: [patchwork(400, 200).map((row) => row.replaceAll(/[rc]/g, '.'))] }),
    (column, row) => mountains(column + 200, row + 200) + 30 * noise(column, row),
  );
  const { view, shoot } = await show(map, flying({ range: 380, ramp: undefined, cliff: undefined, water: 0 }));
  renderer.resize(400, 300);
  const change = (from: number, to: number) => {
    const [one, other] = [from, to].map((column) => {
      Object.assign(view.camera, eyeAt(column, 100.3, 50, 0.05, -0.45));
      return shoot();
    });
    return changedPixels(one, other);
  };
  // Chunks of every level have an edge in column 256, so each level comes into reach as the eye crosses these.
  for (const column of [216, 176, 96]) expect(change(column - 1e-6, column + 1e-6)).toBeLessThan(40);
  expect(change(64, 64.5)).toBeGreaterThan(6000);
});

test('far off, a pick is on the coarse ground that the picture shows', async () => {
  const hill = (column: number, row: number) => (column > 60 ? column * (0.5 + 2 * noise(column, row)) : 0);
  const { view, shoot } = await show(
    bareMap(260, 90, hill),
    flying({ range: 300, fieldOfView: 0.16 }),
    eyeAt(0.5, 45, 12, 0, 0.02),
  );
  const shot = shoot();
  const expected = (x, y) => (view.pick(Math.min(Math.max(x, 0), 159.9), Math.min(Math.max(y, 0), 119.9)) ? 'g' : 'o');
  expect(Math.min(shot.find('g').count, shot.find('o').count)).toBeGreaterThan(3000);
  expect(shot.mistakes(expected, 0.25)).toEqual([]);
});
