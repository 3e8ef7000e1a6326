import { numberBetween, optionCheck } from '../../checks/arguments.js';
import type { ShaderPatch } from '../../gpu/shader-patches.js';
import { SurfaceOrder, addSurfacePatch } from '../../passes/surface-patches.js';
import type { Effect } from '../../scene/effect.js';
import { type EffectOptions, defineEffect, readStrength } from '../effect-options.js';
import { GUST_UNIFORMS, winds } from './gusts.js';
import { PlantSway } from './plant-sway.js';
import { isRoom } from './setting.js';
import grass from './shaders/grass.glsl?raw';
import gusts from './shaders/gusts.glsl?raw';

/** What {@link wind} takes. */
export interface WindOptions extends EffectOptions {
  /** The way that it blows, in radians: 0 is towards the east, and π/2 towards the south. 0.3 by default. */
  readonly heading?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<WindOptions>({ strength: true, heading: true });

/** How much paler a full gust makes grass at a strength of 1, as a share of its green. */
const SHEEN = 0.13;
/** A uniform cannot hold `-Infinity` on every GPU. */
const NO_WATER = -1e30;

const uGrass = /* @__PURE__ */ new Float32Array(2);

export const GRASS_SURFACE: ShaderPatch = {
  name: 'grassWaves',
  order: SurfaceOrder.colour,
  glsl: /* @__PURE__ */ [gusts, grass].join('\n'),
  uniforms: /* @__PURE__ */ Object.assign({ uGrass }, GUST_UNIFORMS),
};

/**
 * Sways trees and plants and sends waves over grass, in raised views, unless the player prefers reduced motion.
 * In every view it carries particles along.
 *
 * Plants and their shadows sway from their feet, each in its own time. A popped-up cut-out, an upright tile or a tile
 * object is a plant if its top is mostly green and its sides are not straight. To overrule the art, give the tile or
 * object a class such as `tree`, `bush`, `plant` or `flower`, or one such as `statue`, `sign` or `rock`. For a cut-out,
 * that is the tile at its foot. Actors never sway, nor does anything in a room or under a roof.
 *
 * A view has one wind. When it changes suddenly, the particles in the air jump, so change it a little in each frame.
 */
export function wind(options: WindOptions = {}): Effect {
  const { heading = 0.3 } = checkOptions("wind's options", options);
  const strength = readStrength(options);
  numberBetween('heading', heading);
  const blowing = { strength, x: Math.cos(heading), y: Math.sin(heading) };
  const effect = defineEffect('wind', strength, {
    prepare(frame, { atmosphere }) {
      const sway = frame.resources.get(PlantSway).begin(frame, blowing);
      const blows = !isRoom(frame) && !sway.reducedMotion?.matches;
      if (blows) frame.sway = sway;
      sway.gusts.setUniforms();
      uGrass[0] = blows ? SHEEN * Math.sqrt(strength) : 0;
      uGrass[1] = Math.max(atmosphere.waterLevel, NO_WATER);
      // A room has the patch too, so that going out of doors compiles nothing.
      addSurfacePatch(frame, GRASS_SURFACE);
    },
  });
  winds.set(effect, blowing);
  return effect;
}
