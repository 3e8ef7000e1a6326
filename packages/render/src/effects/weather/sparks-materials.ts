import { particleMaterial } from './particle-materials.js';
import vertex from './shaders/sparks.vert.glsl?raw';
import { TRAIL_POINTS, TRAIL_STEP } from './source-trail.js';

export const uTrail = /* @__PURE__ */ new Float32Array(4 * TRAIL_POINTS);
export const uClock = /* @__PURE__ */ new Float32Array(4);
export const uLaunch = /* @__PURE__ */ new Float32Array(4);
export const uSpray = /* @__PURE__ */ new Float32Array(4);

export const SPARKS = /* @__PURE__ */ particleMaterial({
  name: 'sparks',
  vertex,
  defines: { GLOWING: true, TRAIL_POINTS, TRAIL_STEP },
  uniforms: { uTrail, uClock, uLaunch, uSpray },
});
