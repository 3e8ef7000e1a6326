import { checkColour, numberFrom, optionCheck } from '../checks/arguments.js';
import type { ShaderPatch } from '../gpu/shader-patches.js';
import type { Effect } from '../scene/effect.js';
import { type EffectOptions, defineEffect, readStrength } from './effect-options.js';
import { Composer } from './post/composer.js';
import { StageOrder } from './post/post-materials.js';
import glsl from './shaders/grade.glsl?raw';

/** What {@link grade} takes. */
export interface GradeOptions extends EffectOptions {
  /** What multiplies the darkest colours, from 0 to 4; above 1, brighter ones gain less and less. 1.3 by default. */
  readonly exposure?: number;
  /** From 0 to 2, where 1 changes nothing. 1.25 by default. */
  readonly contrast?: number;
  /** From 0, which is grey, to 2. 1.04 by default. */
  readonly saturation?: number;
  /** The `0xRRGGBB` that multiplies the darkest colours. A faint blue by default; white changes nothing. */
  readonly shadows?: number;
  /** The same for the brightest. A faint yellow by default. */
  readonly highlights?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<GradeOptions>({
  strength: true,
  exposure: true,
  contrast: true,
  saturation: true,
  shadows: true,
  highlights: true,
});

const uGradeCurve = /* @__PURE__ */ new Float32Array(3);
const uGradeDark = /* @__PURE__ */ new Float32Array(3);
const uGradeBright = /* @__PURE__ */ new Float32Array(3);

export const GRADE_STAGE: ShaderPatch = {
  name: 'grade',
  order: StageOrder.grade,
  glsl,
  uniforms: { uGradeCurve, uGradeDark, uGradeBright },
};

/** Colour grading, in every view. By default it warms the light and cools the shade a little. */
export function grade(options: GradeOptions = {}): Effect {
  const {
    exposure = 1.3,
    contrast = 1.25,
    saturation = 1.04,
    shadows = 0xeef0ff,
    highlights = 0xfff3dc,
  } = checkOptions("grade's options", options);
  const strength = readStrength(options);
  checkColour('shadows', shadows);
  checkColour('highlights', highlights);
  const curve = [
    numberFrom('exposure', exposure, 0, 4) ** strength,
    (numberFrom('contrast', contrast, 0, 2) - 1) * strength,
    Math.max((numberFrom('saturation', saturation, 0, 2) - 1) * strength, -1),
  ];
  const tintOf = (rgb: number): number[] => [16, 8, 0].map((shift) => (((rgb >> shift) & 255) / 255) ** strength);
  const [dark, bright] = [tintOf(shadows), tintOf(highlights)];
  return defineEffect('grade', strength, {
    finish(frame) {
      uGradeCurve.set(curve);
      uGradeDark.set(dark);
      uGradeBright.set(bright);
      Composer.of(frame).addStage(GRADE_STAGE);
    },
  });
}
