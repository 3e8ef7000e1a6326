import { describe, expect, test } from 'vitest';
import { eyeAt, flying, raised } from './fixtures/landscape.js';
import { CELL, idOf, paintedMap } from './fixtures/painted-map.js';
import { sheetOf } from './fixtures/sprites.js';
import { show } from './fixtures/stage.js';

const lawn = (columns: number) =>
  paintedMap({ layers: [Array(16).fill('g'.repeat(columns)), Array(16).fill('.'.repeat(columns))] });

/** Each puts something a cell tall, in a hue of its own, in row 8 of a column. */
const STANDING = {
  'a block': { hue: 'r', put: ({ world }, column) => world.map.tileLayers[1].set(column, 8, idOf('R')) },
  'an upright': { hue: 'c', put: ({ world }, column) => world.map.tileLayers[1].set(column, 8, idOf('u')) },
  'an actor': {
    hue: 'b',
    async put({ view, spawnAt }, column) {
      const sprite = await sheetOf(['bb', 'bb']);
      await view.load(sprite);
      spawnAt((column + 0.5) * CELL, 8.5 * CELL, { sprite });
    },
  },
};

describe.each(Object.keys(STANDING))('%s', (kind) => {
  const { hue, put } = STANDING[kind];

  test('shows and is picked until a hill rises before it', async () => {
    const shown = await show(raised(lawn(20), 32), flying(), eyeAt(4, 8.5, 2.7));
    await put(shown, 10);
    const { x, y } = shown.view.toScreen({ x: 10.5 * CELL, y: 8.5 * CELL, z: 40 });
    expect([shown.shoot().hueAt(x, y), shown.view.pick(x, y).column]).toEqual([hue, 10]);
    shown.world.map.elevation.fill(64, { column: 8, row: 0, columns: 1, rows: 16 });
    expect([shown.shoot().find(hue).count, shown.view.pick(x, y).column]).toEqual([0, 8]);
  });

  test.each([
    { where: 'a peak', z: 160 },
    { where: 'a pit', z: -160 },
  ])('on $where too far off to show stands whole on the ground that does', async ({ z }) => {
    // From 100 cells away, a column stands for 4 × 4 cells. These peaks and pits cancel out in it.
    const map = raised(lawn(120), (column, row) =>
      column === 100 && row === 8 ? z : column === 101 && row === 9 ? -z : 0,
    );
    const shown = await show(map, flying({ fieldOfView: 2 * Math.atan(60 / 2000) }), eyeAt(0.5, 8.5, 1));
    await put(shown, 100);
    // A focal length of 2000 makes a cell 20 pixels tall there, with the eye level with its top.
    expect(shown.shoot().find(hue)).toMatchObject({ top: 60, bottom: 80 });
  });
});

test('the followed actor shows faintly through the water over it, unless it is to have no ghost', async () => {
  const options = { eye: 'chase', water: 0, bounded: false } as const;
  const { view, spawnAt, shoot } = await show(raised(lawn(16), -30), flying(options));
  view.camera.follow(spawnAt(128, 128));
  const redAtHero = () => shoot().rgbAt(80, 58)[0];
  const withGhost = redAtHero();
  view.projection = flying({ ...options, ghost: false });
  expect(withGhost).toBeGreaterThan(redAtHero() + 50);
});
