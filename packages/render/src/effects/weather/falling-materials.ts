import type { Material } from '../../gpu/material.js';
import { COVER_DETAIL, COVER_SIDE } from './cover-block.js';
import { COVER_BLOCKS, COVER_UNIFORMS } from './cover-map.js';
import { GUST_UNIFORMS } from './gusts.js';
import { particleMaterial } from './particle-materials.js';
import cover from './shaders/cover.glsl?raw';
import falling from './shaders/falling.vert.glsl?raw';
import gusts from './shaders/gusts.glsl?raw';

/** The uniforms of `falling.vert.glsl`. */
export const FALLING_UNIFORMS = {
  uPlots: /* @__PURE__ */ new Float32Array(4),
  uFirstPlot: /* @__PURE__ */ new Int32Array(2),
  uCrowd: /* @__PURE__ */ new Float32Array(2),
  uClock: /* @__PURE__ */ new Float32Array(4),
  uFall: /* @__PURE__ */ new Float32Array(4),
  uFlutter: /* @__PURE__ */ new Float32Array(4),
  uRange: /* @__PURE__ */ new Float32Array(3),
  uPlan: /* @__PURE__ */ new Float32Array(4),
  uCut: /* @__PURE__ */ new Float32Array(4),
  uPictureUp: /* @__PURE__ */ new Float32Array(2),
};

function fallingMaterial(): Material {
  return particleMaterial({
    name: 'weather',
    vertex: [gusts, cover, falling].join('\n'),
    defines: { COVER_BLOCKS, COVER_DETAIL, COVER_SIDE },
    uniforms: { ...GUST_UNIFORMS, ...COVER_UNIFORMS, ...FALLING_UNIFORMS },
  });
}

/** Rain, snow and leaves share it, so a change of weather compiles nothing. */
export const FALLING = /* @__PURE__ */ fallingMaterial();
