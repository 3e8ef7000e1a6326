import { diorama, isometric, mode7, parallelProjection, raycast, voxel } from '@tileprism/render';
import { expect, test } from 'vitest';
import { countGlCalls } from '../support/gl-counts.js';
import { MIDDLE, showField } from './fixtures/field.js';
import { idOf } from './fixtures/painted-map.js';
import { sheetOf } from './fixtures/sprites.js';
import { CLEAR_DAY, renderer, withContextLost } from './fixtures/stage.js';
import { HOUSE, showLarge, town } from './fixtures/town.js';

/** In the west, so that a shadow is as long as its caster is tall, and black. */
const WEST = { heading: Math.PI, altitude: Math.PI / 4, shadowColour: 0 };
const PLAIN = { ...CLEAR_DAY, popUp: false, visualEffects: [] };
const CLOSE = diorama({ ...PLAIN, cells: 6, tilt: 1.1 });
const PLAN = parallelProjection({ name: 'plan', east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, popUp: false });

test('a shadow begins at the foot of a block and is as long as the sun makes it', async () => {
  const { view, meter } = await showField({ '0,0': 'W' }, CLOSE, { x: MIDDLE.x + 24 });
  view.sun = WEST;
  const at = meter();
  expect([16.8, 20, 30, 34, -4].map((east) => at(east, 8))).toEqual([0, 0, 0, 255, 255]);
  view.sun = { ...WEST, altitude: Math.atan(0.5) };
  expect([46, 50].map((east) => meter()(east, 8))).toEqual([0, 255]);
});

test.each([0, 0.15, 0.5, 1.2, Math.PI / 2])(
  'level ground and tops have no acne under a sun at %d',
  async (altitude) => {
    const { view, shoot } = await showField({ '0,0': 'W', '1,0': 'W' }, diorama({ ...PLAIN, cells: 0.6, tilt: 1.5 }), {
      x: MIDDLE.x + 16,
      y: MIDDLE.y + 8,
      z: 16,
    });
    view.sun = { ...WEST, heading: 2.2, altitude };
    expect(shoot().data.every((level) => level === 255)).toBe(true);
    view.camera.y += 100;
    view.camera.z = 0;
    expect(shoot().data.every((level) => level === 255)).toBe(true);
  },
);

test('shadows keep every pixel as the camera moves', async () => {
  const { view, shoot } = await showField({ '0,0': 'T', '2,1': 'u', '-3,2': 'W' }, PLAN, { zoom: 2 });
  view.sun = { heading: 2.4, altitude: 0.6, shadowColour: 0 };
  const area = () => {
    const [shot, { x, y }] = [shoot(), view.toScreen(MIDDLE)!];
    return Array.from(
      { length: 120 * 90 },
      (_, at) => shot.rgbAt(x + (at % 120) - 10, y + Math.floor(at / 120) - 60)[1],
    );
  };
  const first = area();
  expect(first.filter((level) => level > 20 && level < 200).length, 'it holds soft edges').toBeGreaterThan(100);
  for (const step of [0.5, 1.5, 3, 7.5]) {
    Object.assign(view.camera, { x: MIDDLE.x + step, y: MIDDLE.y - step });
    expect(Math.max(...area().map((level, at) => Math.abs(level - first[at])))).toBeLessThanOrEqual(2);
  }
});

test.each([
  CLOSE,
  isometric({ popUp: false }),
  mode7({ ...PLAIN, distance: 2, tilt: 1.2 }),
  voxel({ ...PLAIN, distance: 2, tilt: 1.2 }),
])('in $name, what is off screen casts its shadow in', async (projection) => {
  const { view, meter } = await showField({ '-10,0': 'T' }, projection, {
    heading: -Math.PI / 2,
    zoom: projection.name === 'isometric' ? 3 : 1,
  });
  view.sun = { ...WEST, altitude: 0.25 };
  expect(view.toScreen({ x: MIDDLE.x - 144, y: MIDDLE.y + 8 })!.x).toBeLessThan(0);
  const at = meter();
  expect([at(0, 8), at(0, -8)]).toEqual([0, 255]);
});

test('a sprite casts its outline, is not darkened by that, and is darkened by a wall', async () => {
  const { view, meter, spawnAt, world } = await showField({}, CLOSE);
  const sprite = await sheetOf(['g.', 'gg']);
  await view.load(sprite);
  spawnAt(MIDDLE.x, MIDDLE.y, { sprite });
  view.sun = { ...WEST, heading: -Math.PI / 2 };
  const at = meter();
  expect([at(-4, 4), at(4, 4), at(-4, 12), at(4, 12), at(-4, 19)]).toEqual([0, 0, 0, 255, 255]);
  const onSprite = (shot = meter()) => [shot(-6, -4), shot(6, -4)];
  for (const heading of [0, 1, 2, 3, 4, 5]) {
    view.sun = { ...WEST, heading };
    expect(onSprite()).toEqual([255, 255]);
  }
  view.sun = WEST;
  for (const row of [11, 12]) world.map.tileLayers[1].set(10, row, idOf('T'));
  expect(onSprite()).toEqual([0, 0]);
});

test('the terrain that a wide sprite stands on does not shadow its lower corners', async () => {
  const { view, shoot, spawnAt } = await showField({}, voxel({ ...PLAIN, distance: 5 }), { heading: -Math.PI / 2 });
  const sprite = await sheetOf(['mmmmmm', 'mmmmmm']);
  await view.load(sprite);
  spawnAt(MIDDLE.x, MIDDLE.y, { sprite });
  const { count } = shoot().find('m');
  expect(count).toBeGreaterThan(2000);
  for (const heading of [0.3, 2.8, -2.5]) {
    view.sun = { ...WEST, heading };
    expect(shoot().find('m').count / count).toBeCloseTo(1, 1.5);
  }
});

test('a popped-up house casts a shadow by default in the diorama, and in no other view', async () => {
  const camera = { x: HOUSE.left + 100, y: HOUSE.foot, heading: -Math.PI / 2 };
  const { view, shoot } = await showLarge(town(), diorama({ visualEffects: [] }), camera);
  const darkened = () => {
    const [before, { sun }] = [shoot(), view];
    view.sun = { ...sun, heading: 2.65, altitude: 0.72, shadowColour: 0xffffff };
    const { data } = shoot();
    view.sun = sun;
    return before.data.filter((level, at) => level < 0.66 * data[at]).length;
  };
  expect(darkened()).toBeGreaterThan(3000);
  for (const projection of [isometric(), mode7(), raycast()]) {
    view.projection = projection;
    expect(darkened()).toBe(0);
  }
});

test('a copy of a map that repeats casts its shadow across the edge', async () => {
  const { view, meter } = await showField({ '11,0': 'T' }, diorama({ ...PLAIN, cells: 6, beyond: 'repeat' }), {
    x: 24,
  });
  view.sun = WEST;
  const at = meter();
  expect([at(30 - MIDDLE.x, 8), at(54 - MIDDLE.x, 8)]).toEqual([0, 255]);
});

test('a lamp fills a shadow', async () => {
  const { view, meter, spawnAt } = await showField({ '0,0': 'T' }, CLOSE, { x: MIDDLE.x + 40 });
  Object.assign(view, { sun: WEST, ambient: 0x404040 });
  expect(meter()(50, 8)).toBe(0);
  spawnAt(MIDDLE.x + 50, MIDDLE.y + 24, { light: { radius: 160, colour: 0xffffff } });
  expect(meter()(50, 8)).toBeGreaterThan(170);
});

test('a white lamp makes a shadow as white under a red evening light', async () => {
  const { view, meter, spawnAt } = await showField({ '0,0': 'T' }, CLOSE, { x: MIDDLE.x + 40 });
  Object.assign(view, { sun: WEST, ambient: 0xff9060 });
  spawnAt(MIDDLE.x + 40, MIDDLE.y + 24, { light: { radius: 320, colour: 0xffffff } });
  expect(meter()(40, 8)).toBeGreaterThan(245);
});

test('a sprite that is out of sight casts its shadow into it', async () => {
  const { view, meter, spawnAt } = await showField({}, CLOSE);
  const sprite = await sheetOf(Array<string>(6).fill('rr'));
  await view.load(sprite);
  // Under this sun its 48 pixels cast 192.
  view.sun = { ...WEST, altitude: Math.atan(0.25) };
  spawnAt(MIDDLE.x - 170, MIDDLE.y, { sprite });
  expect([0, 30].map((east) => meter()(east, 0))).toEqual([0, 255]);
});

test('the sun leaves the light of `indoors`, and the lamps there, as they are', async () => {
  const roof = Object.fromEntries(
    Array.from({ length: 81 }, (_, at) => [`${(at % 9) - 4},${Math.floor(at / 9) - 4}`, 'A']),
  );
  const { view, meter, spawnAt } = await showField(roof, CLOSE);
  view.camera.hero = spawnAt(MIDDLE.x - 20, MIDDLE.y, { light: { radius: 40 } });
  const levelsUnder = (sun) => {
    const at = Object.assign(view, { sun, indoors: 0x404040 }) && meter();
    return [at(-8, 4), at(30, 4)];
  };
  const [lit, unlit] = levelsUnder(null);
  expect([lit > 150, unlit]).toEqual([true, 64]);
  expect(levelsUnder(WEST)).toEqual([lit, unlit]);
});

test('`shadows: false` only shades, and draws into no other target', async () => {
  const { view, meter } = await showField({ '0,0': 'W' }, CLOSE);
  view.sun = { ...WEST, shadows: false };
  meter();
  const counter = countGlCalls(renderer.gl);
  const level = meter()(24, 8);
  counter.stop();
  expect([level, counter.take().targetChanges]).toEqual([255, 0]);
});

test('shadows follow an edit, and come back after a lost context', async () => {
  const { view, meter, world } = await showField({}, CLOSE);
  view.sun = WEST;
  expect(meter()(24, 8)).toBe(255);
  world.map.tileLayers[1].set(12, 12, idOf('W'));
  expect(meter()(24, 8)).toBe(0);
  await withContextLost();
  expect([meter()(24, 8), meter()(40, 8)]).toEqual([0, 255]);
});

test.each([{ shadows: 'soft' }, { shadowColour: -1 }])('a sun with %o is refused', (sun) => {
  expect(() => mode7({ sun: sun as object })).toThrow(`sun.${Object.keys(sun)[0]}`);
});
