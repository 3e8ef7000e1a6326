import {
  type Effect,
  ambientOcclusion,
  bloom,
  depthOfField,
  grade,
  lampShading,
  miniature,
  vignette,
} from '@tileprism/render';
import { sparks } from '@tileprism/render';
import { diorama, flat, isometric, mode7, raycast, setDaylight, voxel } from '@tileprism/render';
import { expect, onTestFinished, test } from 'vitest';
import { countGlCalls } from '../support/gl-counts.js';
import { MIDDLE, showField } from './fixtures/field.js';
import { idOf, paintedMap, patchwork } from './fixtures/painted-map.js';
import type { Shot } from './fixtures/shot.js';
import { sheetOf } from './fixtures/sprites.js';
import { BARE, CLEAR_DAY, renderer, show, withContextLost } from './fixtures/stage.js';
import { showLarge, town } from './fixtures/town.js';

const PLAIN = { ...CLEAR_DAY, ...BARE, popUp: false };
const CLOSE = diorama({ ...PLAIN, cells: 6 });
const NEUTRAL = { exposure: 1, contrast: 1, saturation: 1, shadows: 0xffffff, highlights: 0xffffff };
/** It changes no colour. A texture is drawn upside down, which moves a few edges by a pixel. */
const THROUGH_A_TEXTURE = [grade(NEUTRAL)];
const IN_TOWN = { x: 270, y: 250, heading: -1.4 };

/** How many pixels of some rows differ between two shots. */
function changedIn(a: Shot, b: Shot, top = 0, bottom = a.height): number {
  const words = [a, b].map(({ data }) => new Uint32Array(data.buffer).subarray(top * a.width, bottom * a.width));
  return words[0].filter((word, at) => word !== words[1][at]).length;
}

function counting() {
  const counter = countGlCalls(renderer.gl);
  onTestFinished(() => counter.stop());
  return counter;
}

test('depth of field blurs the near and the far ground, and leaves the band in focus exactly as it is', async () => {
  const { view, shoot } = await showLarge(paintedMap({ layers: [patchwork(64, 64)] }), diorama(PLAIN), {
    x: 512,
    y: 600,
  });
  view.visualEffects = THROUGH_A_TEXTURE;
  const sharp = shoot();
  view.visualEffects = [depthOfField()];
  const blurred = shoot();
  expect(changedIn(sharp, blurred, 95, 205)).toBe(0);
  expect(changedIn(sharp, blurred, 0, 40)).toBeGreaterThan(4000);
  expect(changedIn(sharp, blurred, 260, 300)).toBeGreaterThan(2000);
});

test('it goes by depth and not by the place on screen, and never blurs the hero', async () => {
  const { view, shoot, spawnAt } = await showField({}, diorama({ ...PLAIN, cells: 8, tilt: 0.3 }));
  const sprite = await sheetOf(Array.from({ length: 7 }, (_, row) => (row % 2 ? 'mg' : 'gm')));
  await view.load(sprite);
  const pure = () => shoot().find('m').count;
  const actor = spawnAt(MIDDLE.x, MIDDLE.y, { sprite });
  const lostByBlur = () => {
    view.visualEffects = THROUGH_A_TEXTURE;
    const before = pure();
    view.visualEffects = [depthOfField({ strength: 2 })];
    return before - pure();
  };
  expect(lostByBlur(), 'in focus, although it reaches into the blurred distance').toBe(0);
  actor.y -= 150;
  expect(lostByBlur()).toBeGreaterThan(100);
  view.camera.follow(actor, { offset: { x: 0, y: 150 } });
  expect(lostByBlur()).toBe(0);
});

test('bloom spreads what is brighter than its threshold, and nothing else', async () => {
  const { view, shoot, spawnAt } = await show(paintedMap({ layers: [['.']] }), flat({ bounded: false }), {
    x: 0,
    y: 0,
  });
  spawnAt(-40, 0, { colour: 0xffffff });
  spawnAt(40, 0, { colour: 0x808080 });
  view.visualEffects = [bloom({ strength: 2 })];
  const shot = shoot();
  expect(shot.rgbAt(45, 60)[0]).toBeGreaterThan(25);
  expect([shot.rgbAt(125, 60)[0], shot.rgbAt(120, 60)[0], shot.rgbAt(80, 60)[0]]).toEqual([0, 128, 0]);
});

test.each([
  [{}, [200, 100, 50]],
  [{ saturation: 0 }, [125, 125, 125]],
  [{ exposure: 0.5 }, [100, 50, 25]],
  [{ shadows: 0xff8000, highlights: 0xff8000 }, [200, 50, 0]],
  [{ contrast: 2 }, [225, 87, 26]],
])('grading with %o turns 200, 100, 50 into %j', async (options, expected) => {
  const { view, shoot, spawnAt } = await showField({}, flat());
  spawnAt(MIDDLE.x, MIDDLE.y, { colour: 0xc86432 });
  view.visualEffects = [grade({ ...NEUTRAL, ...options })];
  for (const [channel, level] of shoot().rgbAt(160, 120).entries())
    expect(Math.abs(level - expected[channel])).toBeLessThanOrEqual(1);
});

test('a vignette darkens the corners alike and leaves the middle', async () => {
  const { view, shoot } = await showField({}, flat());
  view.visualEffects = [vignette({ colour: 0 })];
  const shot = shoot();
  expect([shot.rgbAt(160, 120), shot.rgbAt(0, 0), shot.rgbAt(319, 239)].map(([red]) => red)).toEqual([255, 148, 148]);
});

test('ambient occlusion darkens beside a wall, more in a corner, at its foot and under a sprite, and nowhere else', async () => {
  const walls = Object.fromEntries(['-1,-1', '0,-1', '1,-1', '2,-1', '-1,0', '-1,1'].map((key) => [key, 'T']));
  const { view, meter, spawnAt } = await showField(walls, CLOSE, { x: MIDDLE.x + 24, y: MIDDLE.y + 8 });
  const sprite = await sheetOf(['r']);
  await view.load(sprite);
  spawnAt(MIDDLE.x + 50, MIDDLE.y + 30, { sprite });
  const wall = meter()(32, 0, 24);
  view.visualEffects = [ambientOcclusion()];
  const at = meter();
  expect([at(24, 24), at(32, 0, 24)]).toEqual([255, wall]);
  expect(at(32, 1.5)).toBeLessThan(225);
  expect(at(1.5, 1.5)).toBeLessThan(at(32, 1.5) - 8);
  expect(at(32, 0, 1)).toBeLessThan(0.87 * wall);
  expect(at(50, 32)).toBeLessThan(210);
});

test('the oval under an actor is whole on level voxel terrain, as on a plane', async () => {
  const counts = [];
  for (const create of [mode7, voxel]) {
    const options = { ...PLAIN, distance: 3, bounded: false, visualEffects: [ambientOcclusion({ strength: 2 })] };
    const { shoot, spawnAt, view } = await showField({}, create(options), { heading: -1.3 });
    spawnAt(MIDDLE.x, MIDDLE.y, { width: 16, height: 16, sizeZ: 1, z: 6, colour: 0xff0000 });
    counts.push(shoot().data.filter((level, at) => at % 4 === 2 && level > 0 && level < 235).length);
    view.destroy();
  }
  expect(counts[0]).toBeGreaterThan(300);
  expect(counts[1] / counts[0]).toBeGreaterThan(0.85);
});

test('its darkening follows an edit', async () => {
  const { view, meter, world } = await showField({ '5,5': 'T' }, CLOSE);
  view.visualEffects = [ambientOcclusion()];
  expect(meter()(8, 17.5)).toBe(255);
  world.map.tileLayers[1].set(12, 12, idOf('T'));
  expect(meter()(8, 17.5)).toBeLessThan(235);
});

test('a lamp lights a wall and a sprite more from the front than from the side or from behind', async () => {
  const walls = Object.fromEntries([-3, -2, -1, 0, 1, 2].map((column) => [`${column},-3`, 'T']));
  const { view, meter, spawnAt } = await showField(walls, diorama({ ...PLAIN, cells: 10 }));
  const sprite = await sheetOf(['ww', 'ww']);
  await view.load(sprite);
  spawnAt(MIDDLE.x, MIDDLE.y + 20, { sprite });
  const lamp = spawnAt(0, 0, { width: 1, height: 1, light: { radius: 80, strength: 0.6 } });
  view.ambient = 0;
  const gain = (east: number, south: number, ...point: [number, number, number]) => {
    Object.assign(lamp, { x: MIDDLE.x + east, y: MIDDLE.y + south });
    const [without, shaded] = [[], [lampShading()]].map(
      (visualEffects) => Object.assign(view, { visualEffects }) && meter()(...point),
    );
    return shaded / without;
  };
  expect(gain(0, 56, 3, 20, 4)).toBeGreaterThan(1.15);
  expect(gain(0, 20, 3, 20, 4), 'a lamp that it carries').toBeGreaterThan(1);
  expect(gain(0, -16, 3, 20, 4)).toBeLessThan(0.45);
  expect(gain(0, 4, 3, -32, 4)).toBeGreaterThan(1.15);
  expect(gain(38, -26, 0, -32, 4)).toBeLessThan(0.95);
  expect(gain(0, 4, 3, -32, 40), 'high on the wall').toBeLessThan(0.7);
});

test("the view's effects take the place of the diorama's namesakes, and a projection's own overrule both", async () => {
  const { view, shoot } = await showLarge(town(), diorama(), IN_TOWN);
  const pictureOf = (own: Effect[] | undefined, visualEffects: Effect[]) => {
    Object.assign(view, { projection: diorama({ visualEffects: own }), visualEffects });
    return shoot();
  };
  const others = miniature().filter(({ name }) => name !== 'vignette');
  const unframed = pictureOf(others, []);
  expect(changedIn(unframed, pictureOf(undefined, []))).toBeGreaterThan(10_000);
  expect(changedIn(unframed, pictureOf(undefined, [vignette({ strength: 0 })]))).toBe(0);
  expect(changedIn(unframed, pictureOf([...others, vignette({ strength: 0 })], [vignette()]))).toBe(0);
});

test('effects of no strength cost no call', async () => {
  const { view, shoot } = await showLarge(town(), mode7(), IN_TOWN);
  const counter = counting();
  const [before, plain] = [shoot(), counter.take()];
  view.visualEffects = [ambientOcclusion, lampShading, depthOfField, bloom, grade, vignette].map((create) =>
    create({ strength: 0 }),
  );
  expect([changedIn(before, shoot()), counter.take()]).toEqual([0, plain]);
});

test.each([flat(), isometric(), mode7(), raycast(), voxel({ range: 32 }), diorama()])(
  'in $name, a day passes with no shader compiled, and its picture outlives a lost context',
  async (projection) => {
    const { view, shoot } = await showLarge(town(), projection, IN_TOWN);
    renderer.resize(120, 90);
    const brightnessAt = (time) => {
      setDaylight(view, time);
      return shoot().data.reduce((sum, level, at) => sum + (at % 4 < 3 ? level : 0), 0);
    };
    const noon = brightnessAt('noon');
    const counter = counting();
    const [dusk, night] = ['dusk', 'night', 5, 9, 19.5].map(brightnessAt);
    expect(counter.take().shadersCompiled).toBe(0);
    expect(dusk).toBeLessThan(0.9 * noon);
    expect(night).toBeLessThan(0.7 * dusk);
    const before = shoot();
    await withContextLost();
    expect(shoot().data.every((level, at) => Math.abs(level - before.data[at]) <= 1)).toBe(true);
  },
);

test('no minute of a day looks much unlike the one before', async () => {
  const { view } = await showField({}, flat());
  const lights = Array.from({ length: 24 * 60 + 1 }, (_, minute) => {
    setDaylight(view, minute / 60);
    const { heading, strength } = view.sun!;
    return [
      strength * Math.cos(heading),
      strength * Math.sin(heading),
      (view.ambient >> 16) / 255,
      (view.ambient & 255) / 255,
    ];
  });
  const steps = lights.slice(1).flatMap((parts, at) => parts.map((part, index) => Math.abs(part - lights[at][index])));
  expect(Math.max(...steps)).toBeLessThan(0.03);
});

test("a time of day and the game's own effects give one picture in either order, and `null` takes it away", async () => {
  const { view, shoot } = await showLarge(town(), isometric(), IN_TOWN);
  const own = (view.visualEffects = [bloom({ strength: 0 })]);
  const before = shoot();
  setDaylight(view, 'night');
  const night = shoot();
  view.visualEffects = [];
  expect(changedIn(night, shoot())).toBeGreaterThan(100);
  view.visualEffects = own;
  expect(changedIn(night, shoot())).toBe(0);
  setDaylight(view, null);
  expect([view.visualEffects, view.sun, changedIn(before, shoot())]).toEqual([own, undefined, 0]);
});

test.each([
  ['visualEffects must be an array of effects', (view) => (view.visualEffects = bloom())],
  ['visualEffects must be an array of effects', (view) => (view.visualEffects = [bloom])],
  ['at most one effect of each name', () => diorama({ visualEffects: [bloom(), bloom()] })],
  ['strength', () => vignette({ strength: -1 })],
  ['threshold', () => bloom({ threshold: 2 })],
  ['strenght', () => depthOfField({ strenght: 2 } as object)],
  ['highlights', () => grade({ highlights: 'gold' } as object)],
  ['time must be', (view) => setDaylight(view, 'teatime' as never)],
  ['time must be', (view) => setDaylight(view, Number.NaN)],
])('bad input is refused with "%s"', async (message, misuse) => {
  const { view } = await showField({}, flat());
  expect(() => misuse(view)).toThrow(message);
});

test('sparks that are made anew for a source that has moved go on as they were', async () => {
  const { view, shoot, spawnAt, world } = await showField({}, flat());
  const at = spawnAt(MIDDLE.x, MIDDLE.y);
  view.visualEffects = [sparks({ at })];
  for (let tick = 0; tick < 20; tick++) {
    at.x += 2;
    world.step();
    shoot();
  }
  const before = shoot();
  view.visualEffects = [sparks({ at })];
  expect(changedIn(before, shoot())).toBe(0);
});
