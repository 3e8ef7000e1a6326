import { diorama, flat, isometric, materialShader, mode7, pictureShader, raycast, voxel } from '@tileprism/render';
import { expect, onTestFinished, test, vi } from 'vitest';
import { countGlCalls } from '../support/gl-counts.js';
import { MIDDLE, showField } from './fixtures/field.js';
import { CLEAR_DAY, CLOSE_UP, renderer, withContextLost } from './fixtures/stage.js';

const RAISED = [isometric(), mode7(CLEAR_DAY), raycast(CLEAR_DAY), voxel(CLEAR_DAY), diorama(CLOSE_UP)];
const BROKEN = `// A comment.
vec4 picture(vec2 place) {
  return pictureAt(place) * brightness;
}`;

test.each(RAISED)("in $name a material shader knows each point's kind and place", async (projection) => {
  const { view, shoot, spawnAt } = await showField({ '3,-2': 'T' }, projection, { x: MIDDLE.x - 16, heading: 0 });
  spawnAt(MIDDLE.x + 40, MIDDLE.y + 16, { colour: 0xffffff });
  const glsl = `void material(inout Surface point) {
    point.colour = point.kind == KIND_SPRITE ? vec3(1, 0, 1) : point.kind == KIND_BLOCK ? vec3(1, 0, 0) : vec3(0, 1, 0);
    if (point.kind == KIND_GROUND && point.position.x > border) point.colour = vec3(0, 0, 1);
  }`;
  view.visualEffects = [materialShader(glsl, { uniforms: { border: MIDDLE.x + 16 } })];
  const shot = shoot();
  const hueAt = (east: number, south: number, z: number) => {
    const { x, y } = view.toScreen({ x: MIDDLE.x + east, y: MIDDLE.y + south, z })!;
    return shot.hueAt(x, y);
  };
  expect([hueAt(12, 0, 0), hueAt(20, 0, 0), hueAt(52, -24, 12), hueAt(40, 16, 4)]).toEqual(['g', 'b', 'r', 'm']);
});

test.each([flat(), diorama(CLOSE_UP)])(
  'in $name a picture shader reads the picture anywhere, from the top left',
  async (projection) => {
    const { view, shoot, spawnAt } = await showField({}, projection, { heading: -Math.PI / 2 });
    spawnAt(MIDDLE.x - 30, MIDDLE.y - 30);
    const before = shoot().find('m');
    const glsl =
      'vec4 picture(vec2 place) { return place.y < 0.05 ? vec4(0, 1, 0, 1) : pictureAt(place - vec2(20, 10) / pictureSize); }';
    view.visualEffects = [pictureShader(glsl)];
    const shot = shoot();
    expect(shot.find('m')).toMatchObject({ count: before.count, left: before.left + 20, top: before.top + 10 });
    expect(shot.find('g')).toMatchObject({ top: 0, bottom: 12 });
  },
);

test('uniforms and the time are read for each frame, and the same code is compiled once', async () => {
  const { view, shoot, world } = await showField({}, flat());
  const uniforms = { red: 1, rest: [0.2, 0.4] };
  const glsl = 'vec4 picture(vec2 place) { return vec4(red, rest.x + time, rest.y, 1.0); }';
  view.visualEffects = [pictureShader(glsl, { uniforms })];
  expect(shoot().rgbAt(0, 0)).toEqual([255, 51, 102]);
  Object.assign(uniforms, { red: 0, rest: [0, 1] });
  for (let tick = 0; tick < 12; tick++) world.step();
  view.visualEffects = [pictureShader(glsl, { uniforms })];
  const counter = countGlCalls(renderer.gl);
  onTestFinished(() => counter.stop());
  expect([shoot().rgbAt(0, 0), counter.take().shadersCompiled]).toEqual([[0, 51, 255], 0]);
});

test.each(RAISED)(
  "in $name a game may use the names of the library's own functions, variables and macros",
  async (projection) => {
    const { view, shoot } = await showField({}, projection, { heading: 0 });
    const glsl = `#define LIT 0.0
    const float FAR = 1.0, light = 0.0;
    const vec3 colour = vec3(FAR, light, LIT);
    float noiseAt(vec2 grain) { float WATER = 1.0; return WATER; }
    vec4 surface() { return vec4(colour * noiseAt(vec2(0.0)), 1.0); }
    vec4 art() { return surface(); }
    void material(inout Surface point) { point.colour = vec3(0.0); point.glow = art().rgb * uPicture; }`;
    view.ambient = 0x808080;
    view.visualEffects = [materialShader(glsl, { uniforms: { uPicture: 1 } })];
    expect(shoot().rgbAt(160, 200)).toEqual([255, 0, 0]);
  },
);

test('a parameter or a local variable may have the name of a uniform', async () => {
  const { view, shoot } = await showField({}, flat());
  const glsl = `float halved(float red) { return red / 2.0; }
  vec4 picture(vec2 place) { float time = 1.0; return vec4(halved(red), time, 0.0, 1.0); }`;
  view.visualEffects = [pictureShader(glsl, { uniforms: { red: 0.4 } })];
  expect(shoot().rgbAt(0, 0)).toEqual([51, 255, 0]);
});

test('code that does not compile is refused with its line, and the view goes on as it was', async () => {
  const { view, shoot } = await showField({}, flat());
  view.visualEffects = [pictureShader('vec4 picture(vec2 place) { return vec4(0, 1, 0, 1); }')];
  const message = /pictureShader, line 3: .*\bbrightness.*\nreturn pictureAt\(place\) \* brightness;/;
  expect(() => (view.visualEffects = [pictureShader(BROKEN)])).toThrow(message);
  expect(() => (view.projection = mode7({ visualEffects: [pictureShader(BROKEN)] }))).toThrow(message);
  expect(
    () => (view.visualEffects = [materialShader('void material(inout Surface point) {\r\n point.color = 1;\r\n}')]),
  ).toThrow('materialShader, line 2');
  expect(() => (view.visualEffects = [materialShader('void material(inout Surface point) {\n')])).toThrow(
    'materialShader, line 2',
  );
  expect([view.projection.name, shoot().hueAt(0, 0)]).toEqual(['flat', 'g']);
});

test('if it was given while the context was lost, it is reported once and left out', async () => {
  const { view, shoot } = await showField({}, flat());
  const report = vi.spyOn(globalThis, 'reportError').mockImplementation(() => {});
  onTestFinished(() => report.mockRestore());
  await withContextLost(() => (view.visualEffects = [pictureShader(BROKEN)]));
  expect([shoot().hueAt(0, 0), shoot().hueAt(0, 0)]).toEqual(['w', 'w']);
  expect(report.mock.calls).toEqual([[expect.objectContaining({ message: expect.stringContaining('line 3') })]]);
});

test.each([
  ['defines the function picture', () => pictureShader('void main() {}')],
  ['must be a string', () => materialShader(undefined as never)],
  ['uniforms.tint', () => pictureShader(BROKEN, { uniforms: { tint: [1, 2, 3, 4, 5] } })],
  ['uniforms.tint', () => pictureShader(BROKEN, { uniforms: { tint: Number.NaN } })],
  ["uniform's name", () => pictureShader(BROKEN, { uniforms: { 'a b': 1 } })],
])('bad input is refused with "%s"', (message, misuse) => {
  expect(misuse).toThrow(message);
});
