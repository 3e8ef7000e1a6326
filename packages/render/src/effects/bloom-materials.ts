import type { Material } from '../gpu/material.js';
import type { ShaderPatch } from '../gpu/shader-patches.js';
import { StageOrder, passMaterial } from './post/post-materials.js';
import stage from './shaders/bloom.glsl?raw';
import fragment from './shaders/glow.frag.glsl?raw';

export const uGlow = /* @__PURE__ */ new Float32Array(4);

const glowMaterial = (defines: Record<string, boolean | string>): Material =>
  passMaterial({ name: 'glow', fragment, defines, uniforms: { uGlow } });

export const BRIGHT_PARTS = /* @__PURE__ */ glowMaterial({ SHRINK: true });
export const GLOW_ACROSS = /* @__PURE__ */ glowMaterial({ DIRECTION: 'vec2(1.0, 0.0)' });
export const GLOW_DOWN = /* @__PURE__ */ glowMaterial({ DIRECTION: 'vec2(0.0, 1.0)' });

export const BLOOM_STAGE: ShaderPatch = {
  name: 'bloom',
  order: StageOrder.bloom,
  glsl: stage,
  uniforms: { uGlow },
  samplers: ['uGlowPicture'],
};
