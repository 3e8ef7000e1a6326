import { depthOfField, diorama, grade, materialShader, setDaylight } from '@tileprism/render';
import { expect, onTestFinished, test } from 'vitest';
import { drawnMap } from '../support/art/drawn-map.js';
import { FROM_THE_SIDE, LEVEL } from '../support/art/platformer.js';
import { countGlCalls } from '../support/gl-counts.js';
import { expectBaseline } from './baseline.js';
import type { Shot } from './fixtures/shot.js';
import { renderer, withContextLost } from './fixtures/stage.js';
import { TALL, pixelsWhere, showLarge } from './fixtures/town.js';

const CELLS = 10;
const ZOOM = TALL / CELLS / 16;
/** In world pixels: how far behind the actors the sky's layer is, and how far before them the eye. */
const [SKY_DEPTH, EYE_DISTANCE] = [1.25 * 16, (CELLS * 16) / 2 / Math.tan(0.25)];
const MIDDLE = { x: 200, y: 100 };
/** It looks almost straight at the stage, and sees what is behind the actors higher by this share of its depth. */
const RISE = Math.sin(0.05);
const HEAD_ON = diorama({ cells: CELLS, tilt: 0.1, visualEffects: [] });
const BLACK_SHADOWS = { altitude: Math.PI / 4, shadowColour: 0 };

const showLevel = (projection = HEAD_ON) =>
  showLarge(drawnMap(FROM_THE_SIDE, LEVEL), projection, MIDDLE, { gravity: 600 });

/** The pixels that are black in one shot and were not in another. */
function blackened(before: Shot, after: Shot) {
  const isBlack = ({ data, width }: Shot, x: number, y: number) => data[4 * ((y - 0.5) * width + x - 0.5) + 1] < 100;
  return pixelsWhere(after, ({ x, y }) => isBlack(after, x, y) && !isBlack(before, x, y));
}

const meanOf = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

test.each([
  ['west', Math.PI, 1],
  ['east', 0, -1],
])('a sun in the %s casts an actor on the backdrop, as far off as that is deep', async (_, heading, way) => {
  const { view, shoot, spawnAt } = await showLevel();
  view.sun = { ...BLACK_SHADOWS, heading };
  const before = shoot();
  const { middle } = spawnAt(MIDDLE.x, 44, { width: 12, height: 12, colour: 0xffffff });
  const shadow = blackened(before, shoot());
  const scale = ZOOM / (1 + SKY_DEPTH / EYE_DISTANCE);
  const cast = SKY_DEPTH * Math.SQRT1_2;
  expect(Math.abs(meanOf(shadow.map(({ x }) => x)) - (200 + scale * (middle.x + way * cast - MIDDLE.x)))).toBeLessThan(
    1.5,
  );
  expect(
    Math.abs(meanOf(shadow.map(({ y }) => y)) - (150 + scale * (middle.y + cast - RISE * SKY_DEPTH - MIDDLE.y))),
  ).toBeLessThan(1.5);
  expect(shadow.length / (12 * scale) ** 2).toBeCloseTo(1, 0.5);
});

test('an actor that is off screen still casts its shadow, and without a sun none does', async () => {
  const { view, shoot, spawnAt } = await showLevel();
  const [lit, unlit] = [{ ...BLACK_SHADOWS, heading: Math.PI }, null].map((sun) => {
    view.sun = sun;
    const before = shoot();
    const actor = spawnAt(MIDDLE.x - 200 / ZOOM - 12, 60, { width: 12, height: 12, colour: 0xffffff });
    const { length } = blackened(before, shoot());
    view.world.remove(actor);
    return length;
  });
  expect(lit).toBeGreaterThan(300);
  expect(unlit).toBe(0);
});

test('depth of field blurs the backdrop, and keeps every pixel of the ground and of an actor', async () => {
  const { view, shoot, spawnAt } = await showLevel();
  spawnAt(MIDDLE.x, 44, { width: 12, height: 12, colour: 0xff0000 });
  view.sun = null;
  const [sharp, blurred] = [0, 4].map((strength) => {
    // Grading draws both through a texture.
    view.visualEffects = [depthOfField({ strength }), grade()];
    return shoot();
  });
  const changed = pixelsWhere(sharp, ({ x, y }) => String(sharp.rgbAt(x, y)) !== String(blurred.rgbAt(x, y)));
  expect(changed.length).toBeGreaterThan(500);
  const ground = view.toScreen({ x: MIDDLE.x, y: 163 })!.y;
  expect(changed.filter(({ x, y }) => y > ground || sharp.hueAt(x, y) === 'r')).toEqual([]);
});

test("a game's material is told how far behind the actors a point is", async () => {
  const { view, shoot } = await showLevel();
  view.sun = null;
  view.visualEffects = [
    materialShader('void material(inout Surface point) { point.colour = vec3(-point.position.z / 255.0); }'),
  ];
  const shot = shoot();
  expect([shot.rgbAt(200, 40)[0], shot.rgbAt(200, 290)[0]]).toEqual([SKY_DEPTH, 0]);
});

test('a day on a stage compiles nothing after its first frame, and comes back after a lost context', async () => {
  const { view, shoot, spawnAt } = await showLevel(diorama({ cells: 11 }));
  setDaylight(view, 'dawn');
  shoot();
  const counter = countGlCalls(renderer.gl);
  onTestFinished(() => counter.stop());
  view.camera.x = 290;
  spawnAt(270, 152, { width: 10, height: 16, colour: 0xe04040 });
  setDaylight(view, 15);
  const shot = shoot();
  expect(counter.take().shadersCompiled).toBe(0);
  await withContextLost();
  expect(shoot().data).toEqual(shot.data);
  await expectBaseline('daylight-side-on', shot);
});
