import { flat, heightTint } from '@tileprism/render';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bareMap, eyeAt, flying, raised } from './fixtures/landscape.js';
import { CELL, idOf, paintedMap } from './fixtures/painted-map.js';
import { HUES } from './fixtures/shot.js';
import { renderer, show } from './fixtures/stage.js';

const ramp = [
  { z: 0, colour: HUES.b },
  { z: 40, colour: HUES.r },
];
const UNSHADED = { ramp, sun: { strength: 0 } };
const near = (values: number[]) => values.map((value) => expect.closeTo(value, -0.7));

/** Shows a map of 10 × 7 cells or less with its corner at the view's, and reads the middles of cells. */
async function showTinted(map, options) {
  const shown = await show(map, flat({ bounded: false, tint: heightTint(options) }), { x: 80, y: 60 });
  const colourOf = (column: number, row: number) => shown.shoot().rgbAt((column + 0.5) * CELL, (row + 0.5) * CELL);
  return { ...shown, colourOf };
}

test('a bare cell has the colour of its height, and what is off the map has none', async () => {
  const { colourOf } = await showTinted(
    bareMap(7, 3, (column) => 10 * column - 10),
    UNSHADED,
  );
  const expected = [
    [0, 0, 255],
    [0, 0, 255],
    [64, 0, 191],
    [128, 0, 128],
    [191, 0, 64],
    [255, 0, 0],
    [255, 0, 0],
    [0, 0, 0],
  ];
  expect(expected.map((_, column) => colourOf(column, 1))).toEqual(expected.map(near));
});

test('the ramp covers tiles by its opacity and actors not at all, and follows edits of both kinds', async () => {
  const map = await paintedMap({ layers: [['ggg.']] });
  const { colourOf, spawnAt } = await showTinted(map, { ...UNSHADED, opacity: 0.25 });
  spawnAt(40, 8);
  expect([0, 2, 3].map((column) => colourOf(column, 0))).toEqual(
    [
      [0, 191, 64],
      [255, 0, 255],
      [0, 0, 255],
    ].map(near),
  );
  map.setElevation(0, 0, 40);
  expect(colourOf(0, 0)).toEqual(near([64, 191, 0]));
  map.tileLayers[0].set(3, 0, idOf('g'));
  expect(colourOf(3, 0)).toEqual(near([0, 191, 64]));
});

test('a slope that faces the sun is lighter than level ground, and one that faces away darker', async () => {
  const ridge = (column: number) => Math.max(36 - 12 * Math.abs(column - 3), 0);
  const options = { ramp: [{ z: 0, colour: 0x808080 }], sun: { heading: Math.PI } };
  const { colourOf } = await showTinted(bareMap(10, 3, ridge), options);
  const [west, east, level] = [1, 5, 9].map((column) => colourOf(column, 1)[0]);
  expect([west > 135, level, east < 100]).toEqual([true, 128, true]);
});

test('water covers the ground below its level, deeper in colour as that sinks', async () => {
  const options = {
    ramp: [{ z: 0, colour: HUES.w }],
    sun: { strength: 0 },
    water: { z: 0, shallow: HUES.c, deep: HUES.b },
  };
  const { colourOf } = await showTinted(
    bareMap(4, 1, (column) => [0, -2, -16, -200][column]),
    options,
  );
  const [dry, shallow, deeper, deep] = [0, 1, 2, 3].map((column) => colourOf(column, 0));
  expect([dry, deep]).toEqual([
    [255, 255, 255],
    [0, 0, 255],
  ]);
  expect([shallow[0] < 120, shallow[1] > 200, deeper[1] < 130]).toEqual([true, true, true]);
});

test.each([0, 70, 200, 290])('level ground at %s has the same colour in the voxel view', async (z) => {
  const { view, colourOf, shoot } = await showTinted(bareMap(5, 5, z), {});
  const tinted = colourOf(2, 2);
  view.projection = flying({ ramp: undefined });
  Object.assign(view.camera, eyeAt(2.5, 2.5, 24, 0, -Math.PI / 2));
  expect(shoot().rgbAt(80, 60)).toEqual(near(tinted));
});

test('the diamonds of an isometric map are tinted in their places', async () => {
  const map = raised(paintedMap({ layers: [['...', '...']], orientation: 'isometric' }), (column) =>
    column === 1 ? 40 : 0,
  );
  const { view, shoot } = await show(map, flat({ tint: heightTint(UNSHADED) }));
  const hues = [0.5, 1.5, 2.5].map((column) => {
    const { x, y } = view.toScreen({ x: column * CELL, y: 8 });
    return shoot().hueAt(x, y);
  });
  expect(hues).toEqual(['b', 'r', 'b']);
});

test('the whole of a vast map takes a few textures, and an edit sends one', async () => {
  const { world, view, shoot } = await show(bareMap(1500, 1500), flat({ tint: heightTint(UNSHADED) }));
  view.camera.zoom = 1 / 200;
  const made = vi.spyOn(renderer.gl, 'texImage2D');
  const sent = vi.spyOn(renderer.gl, 'texSubImage2D');
  onTestFinished(() => void vi.restoreAllMocks());
  expect(shoot().find('b').count).toBeGreaterThan(100 * 100);
  expect(made.mock.calls.filter((call: unknown[]) => call[3] === 66).length).toBeLessThanOrEqual(4);
  sent.mockClear();
  world.map.elevation.fill(40, { column: 200, row: 200, columns: 300, rows: 300 });
  expect(shoot().find('r').count).toBeGreaterThan(20 * 20);
  expect(sent).toHaveBeenCalledTimes(1);
});

test('a staggered map, a bad opacity and a tint that is none are refused by name', async () => {
  const { view } = await show(paintedMap({ layers: [['w']], orientation: 'staggered' as never }), flat());
  expect(() => (view.projection = flat({ tint: heightTint() }))).toThrow('heightTint() cannot show a staggered map');
  expect(() => heightTint({ opacity: 50 })).toThrow('opacity must be');
  expect(() => flat({ tint: true as never })).toThrow('tint must be');
});
