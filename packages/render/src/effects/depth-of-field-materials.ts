import type { ShaderPatch } from '../gpu/shader-patches.js';
import { UNITS } from '../gpu/uniforms.js';
import { SurfaceOrder } from '../passes/surface-patches.js';
import { StageOrder, passMaterial } from './post/post-materials.js';
import fragment from './shaders/defocus.frag.glsl?raw';
import stage from './shaders/depth-of-field.glsl?raw';
import focus from './shaders/focus.glsl?raw';
import stageFocus from './shaders/stage-focus.frag.glsl?raw';
import stageFocusVertex from './shaders/stage-focus.vert.glsl?raw';

export const uFocus = /* @__PURE__ */ new Float32Array(4);
export const uStageFocus = /* @__PURE__ */ new Float32Array(2);
export const uDefocus = /* @__PURE__ */ new Float32Array(2);

export const FOCUS_SURFACE: ShaderPatch = {
  name: 'focus',
  order: SurfaceOrder.output,
  glsl: focus,
  uniforms: { uFocus },
};

export const STAGE_FOCUS: ShaderPatch = {
  name: 'stageFocus',
  order: SurfaceOrder.output,
  glsl: stageFocus,
  vertex: stageFocusVertex,
  uniforms: { uStageFocus },
};

export const SHRINK_BY_BLUR = /* @__PURE__ */ passMaterial({
  name: 'defocus',
  fragment,
  defines: { SHRINK: true },
  uniforms: { uSharpness: UNITS.index },
});
export const DISC_BLUR = /* @__PURE__ */ passMaterial({ name: 'defocus', fragment, uniforms: { uDefocus } });

export const DEPTH_OF_FIELD_STAGE: ShaderPatch = {
  name: 'depthOfField',
  order: StageOrder.blur,
  glsl: stage,
  uniforms: { uDefocus },
  samplers: ['uSharpness', 'uDefocused'],
};
