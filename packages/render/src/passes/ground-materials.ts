import { type Material, ShaderFlag } from '../gpu/material.js';
import fragment from './shaders/ground.frag.glsl?raw';
import vertex from './shaders/ground.vert.glsl?raw';
import { worldMaterial } from './world-material.js';

export const GROUND_UNIFORMS = { uPlain: new Float32Array(3) };

/** What shows through holes in the art: what is already drawn, the plain's colour, or that colour only where there is no art at all. */
export type Underlay = 'CLEAR' | 'ON_PLAIN' | 'FILLING_GAPS';

function groundMaterial(defines: Readonly<Record<string, boolean>>, hasFog = true): Material {
  const flags = ShaderFlag.LIT | ShaderFlag.WATER | (hasFog ? ShaderFlag.FOG : 0);
  const isSampled = !defines['PLAIN'];
  return worldMaterial({
    name: 'ground',
    vertex,
    fragment,
    defines: { ...defines, LEVEL_GROUND: true },
    flags,
    isSampled,
    uniforms: GROUND_UNIFORMS,
  });
}

const onEachUnderlay = (defines: Readonly<Record<string, boolean>>, hasFog: boolean): Record<Underlay, Material> => ({
  CLEAR: groundMaterial(defines, hasFog),
  ON_PLAIN: groundMaterial({ ...defines, ON_PLAIN: true }, hasFog),
  FILLING_GAPS: groundMaterial({ ...defines, FILLING_GAPS: true }, hasFog),
});

/** The plain's colour alone. */
export const PLAIN_GROUND = /* @__PURE__ */ groundMaterial({ PLAIN: true });
/** One tile, without end. */
export const TILED_GROUND = /* @__PURE__ */ groundMaterial({ TILED: true, ON_PLAIN: true });
/** Water where no bed is drawn: off the map, or beyond the range. */
export const SEA = /* @__PURE__ */ groundMaterial({ PLAIN: true, SEA: true });
/** Baked chunks without perspective. */
export const PARALLEL_GROUND = /* @__PURE__ */ groundMaterial({});
/** Baked chunks in the band that is nearest to the eye, and in the others. */
export const NEAR_GROUND = /* @__PURE__ */ onEachUnderlay({}, false);
export const FAR_GROUND = /* @__PURE__ */ onEachUnderlay({ FAR: true }, true);
