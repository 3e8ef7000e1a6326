import { optionCheck } from '../checks/arguments.js';
import type { ShaderPatch } from '../gpu/shader-patches.js';
import { SurfaceOrder, addSurfacePatch } from '../passes/surface-patches.js';
import type { Effect } from '../scene/effect.js';
import { type EffectOptions, defineEffect, readStrength } from './effect-options.js';
import glsl from './shaders/lamp-shading.glsl?raw';

const checkOptions = /* @__PURE__ */ optionCheck<EffectOptions>({ strength: true });

const uLampShading = /* @__PURE__ */ new Float32Array(2);

export const LAMP_SURFACE: ShaderPatch = {
  name: 'lampShading',
  order: SurfaceOrder.light,
  glsl,
  uniforms: { uLampShading },
};

/**
 * Makes the light of lamps on walls and sprites depend on the way that they face, and fade with height, in raised
 * views.
 *
 * It takes the light's direction from the way that it grows brighter, so two lamps on opposite sides light a sprite as
 * one overhead would.
 */
export function lampShading(options: EffectOptions = {}): Effect {
  const strength = readStrength(checkOptions("lampShading's options", options));
  return defineEffect('lampShading', strength, {
    prepare(frame) {
      uLampShading[0] = strength;
      if (frame.list.light) addSurfacePatch(frame, LAMP_SURFACE);
    },
  });
}
