import { optionCheck } from '../../checks/arguments.js';
import { addStagePatch } from '../../flat/stage-surfaces.js';
import type { ShaderPatch } from '../../gpu/shader-patches.js';
import surfaceType from '../../passes/shaders/surface-type.glsl?raw';
import { SurfaceOrder, addSurfacePatch } from '../../passes/surface-patches.js';
import type { Effect } from '../../scene/effect.js';
import type { Frame } from '../../scene/frame.js';
import { defineEffect } from '../effect-options.js';
import { Composer } from '../post/composer.js';
import { StageOrder } from '../post/post-materials.js';
import { GameCode, type ShaderUniforms, createGameUniforms, gameName } from './game-code.js';

/** What {@link materialShader} and {@link pictureShader} take. Textures cannot be passed. */
export interface ShaderOptions {
  /**
   * Up to 16 values that the GLSL can use by their names, without declaring them. They are read for each frame, so change
   * them in place. `time` is there too: the world's, in seconds.
   */
  readonly uniforms?: ShaderUniforms;
}

const checkOptions = /* @__PURE__ */ optionCheck<ShaderOptions>({ uniforms: true });

const surfaceValues = /* @__PURE__ */ createGameUniforms();
const pictureValues = /* @__PURE__ */ createGameUniforms();
/** By their GLSL, so that a shader which is made again is not compiled again. */
const patches = /* @__PURE__ */ new Map<string, ShaderPatch>();

/**
 * A game's own GLSL ES 3.00 for the material of every surface in raised views. A view takes one.
 *
 * The code defines `void material(inout Surface point)`, and any functions and constants of its own. That runs for each
 * pixel of the ground, terrain, blocks, popped-up things and sprites, after shadows and the other effects and before
 * fog. The point then shows as `colour * (ambient + lamps) + glow`. A `Surface` has:
 *
 * - `vec3 colour`: the art's, shaded by its side, and not premultiplied.
 * - `float alpha`: its opacity. Only sprites blend, so use `discard` to cut a hole in anything else.
 * - `vec3 position`: in world pixels. A million pixels from the origin it is exact to about an eighth.
 * - `vec3 normal`: a unit vector. A picture that stands faces the eye.
 * - `vec3 ambient` and `vec3 lamps`: the light that reaches it from the sky and the sun, and from lamps.
 * - `vec3 glow`: light of its own.
 * - `int kind`: `KIND_GROUND`, `KIND_BLOCK`, `KIND_THING` for a popped-up one, `KIND_SPRITE` or `KIND_HERO`.
 *
 * It cannot move a point, and does not change what casts a shadow or what `pick` finds.
 *
 * In a world seen from the side, x and y are the map's, and z runs from 0 at the actors towards the viewer, as every
 * normal does. Layers are `KIND_GROUND`, the ground's thickness is `KIND_BLOCK`, and all actors are `KIND_SPRITE`.
 *
 * The code is compiled when a view is given it. If that fails, the assignment throws a `TileprismError` with the line,
 * and the view goes on as it was. Code that is given while the WebGL context is lost is tried once that is back. Its
 * error then goes to `reportError` once, and the view draws without it.
 */
export function materialShader(glsl: string, options: ShaderOptions = {}): Effect {
  const { uniforms = {} } = checkOptions("materialShader's options", options);
  const code = new GameCode('materialShader', 'material', glsl, uniforms);
  const patch = keep({
    name: 'gameMaterial',
    order: SurfaceOrder.game,
    glsl: `${code.glsl}\nvoid gameMaterial(inout Surface point) {readGameUniforms();${gameName('material')}(point);}`,
    uniforms: { uGame: surfaceValues },
  });
  const addWith = (add: typeof addSurfacePatch) => (frame: Frame) => {
    if (!code.isUsable(frame.textures.renderer, aroundMaterial)) return;
    code.write(surfaceValues, frame.world.time);
    add(frame, patch);
  };
  return defineEffect('materialShader', 1, {
    check: (renderer) => code.check(renderer, aroundMaterial),
    prepare: addWith(addSurfacePatch),
    prepareStage: addWith(addStagePatch),
  });
}

/**
 * A game's own GLSL ES 3.00 for the final picture of any view, after all other effects. A view takes one, and compiles
 * it as it does a {@link materialShader}.
 *
 * The code defines `vec4 picture(vec2 place)`, where `place` runs from 0, 0 at the top left to 1, 1. It may call
 * `vec4 pictureAt(vec2 place)`, and read `vec2 pictureSize`, which is in pixels. Colours are premultiplied.
 *
 * @example
 * ```ts
 * view.visualEffects = [pictureShader('vec4 picture(vec2 place) { return pictureAt(place).bgra; }')];
 * ```
 */
export function pictureShader(glsl: string, options: ShaderOptions = {}): Effect {
  const { uniforms = {} } = checkOptions("pictureShader's options", options);
  const code = new GameCode('pictureShader', 'picture', glsl, uniforms);
  const stage = keep({
    name: 'gamePicture',
    order: StageOrder.game,
    glsl: [
      '#define pictureSize round(1.0 / uTexel)',
      code.glsl,
      `vec4 gamePicture(vec2 place) {readGameUniforms();return ${gameName('picture')}(place);}`,
    ].join('\n'),
    uniforms: { uGame: pictureValues },
  });
  return defineEffect('pictureShader', 1, {
    check: (renderer) => code.check(renderer, aroundPicture),
    finish(frame) {
      if (!code.isUsable(frame.textures.renderer, aroundPicture)) return;
      code.write(pictureValues, frame.world.time);
      Composer.of(frame).addStage(stage);
    },
  });
}

function keep(patch: ShaderPatch): ShaderPatch {
  const key = patch.name + patch.glsl;
  if (!patches.has(key)) patches.set(key, patch);
  return patches.get(key)!;
}

function aroundMaterial(glsl: string): string {
  const main = `void main() { Surface point; ${gameName('material')}(point); fragmentColour = vec4(point.colour, 1.0); }`;
  return [surfaceType, 'out vec4 fragmentColour;', glsl, main].join('\n');
}

function aroundPicture(glsl: string): string {
  const given =
    'uniform vec2 uTexel;\n#define pictureSize round(1.0 / uTexel)\nvec4 pictureAt(vec2 place) { return place.xyxy; }';
  const main = `void main() { fragmentColour = ${gameName('picture')}(uTexel); }`;
  return [given, 'out vec4 fragmentColour;', glsl, main].join('\n');
}
