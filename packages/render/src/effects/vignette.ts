import { checkColour, optionCheck } from '../checks/arguments.js';
import type { ShaderPatch } from '../gpu/shader-patches.js';
import { setColour } from '../gpu/uniforms.js';
import type { Effect } from '../scene/effect.js';
import { type EffectOptions, defineEffect, readStrength } from './effect-options.js';
import { Composer } from './post/composer.js';
import { StageOrder } from './post/post-materials.js';
import glsl from './shaders/vignette.glsl?raw';

/** What {@link vignette} takes. */
export interface VignetteOptions extends EffectOptions {
  /** The `0xRRGGBB` that multiplies the corners. A very dark blue by default. */
  readonly colour?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<VignetteOptions>({ strength: true, colour: true });

/** The share of the colour in the corners, at a strength of 1. */
const SHARE = 0.42;

const uVignette = /* @__PURE__ */ new Float32Array(4);

export const VIGNETTE_STAGE: ShaderPatch = {
  name: 'vignette',
  order: StageOrder.vignette,
  glsl,
  uniforms: { uVignette },
};

/** Darkens the picture towards its corners, in every view. */
export function vignette(options: VignetteOptions = {}): Effect {
  const { colour = 0x0c0a24 } = checkOptions("vignette's options", options);
  const strength = readStrength(options);
  checkColour('colour', colour);
  return defineEffect('vignette', strength, {
    finish(frame) {
      setColour(uVignette, colour);
      uVignette[3] = SHARE * strength;
      Composer.of(frame).addStage(VIGNETTE_STAGE);
    },
  });
}
