import { Material, type MaterialSource, ShaderFlag } from '../../gpu/material.js';
import { worldMaterial } from '../../passes/world-material.js';
import { CYCLES } from './clock.js';
import occluder from './shaders/occluder.frag.glsl?raw';
import fragment from './shaders/particle.frag.glsl?raw';
import vertex from './shaders/particle.vert.glsl?raw';

/** What `particle.frag.glsl` can draw. */
export const Shape = { disc: 0, streak: 1, leaf: 2, ring: 3, spark: 4 } as const;

/** The uniforms of `particle.vert.glsl`. */
export const PARTICLE_UNIFORMS = {
  uLens: /* @__PURE__ */ new Float32Array(4),
  uLook: /* @__PURE__ */ new Float32Array(4),
  uColour: /* @__PURE__ */ new Float32Array(3),
  uOtherColour: /* @__PURE__ */ new Float32Array(3),
};

/** Has the sprites in a `QuadBatch` hide the particles behind them. */
export const OCCLUDER = /* @__PURE__ */ new Material({
  name: 'occluder',
  fragment: occluder,
  defines: { SPRITE: true, TINTED: true },
});

/** @param source Its vertex shader says how they move. Those that are `GLOWING` take no light and no shadow. */
export function particleMaterial(
  source: Required<Pick<MaterialSource, 'name' | 'vertex' | 'defines' | 'uniforms'>>,
): Material {
  const shapes = Object.entries(Shape).map(([name, value]) => [`SHAPE_${name.toUpperCase()}`, value]);
  return worldMaterial({
    name: source.name,
    vertex: [vertex, source.vertex].join('\n'),
    fragment,
    defines: { CYCLES, ...Object.fromEntries(shapes), ...source.defines },
    uniforms: { ...PARTICLE_UNIFORMS, ...source.uniforms },
    flags: source.defines['GLOWING'] ? ShaderFlag.FOG : ShaderFlag.FOG | ShaderFlag.LIT,
    isSampled: false,
  });
}
