import type { Material } from '../gpu/material.js';
import { RISE_STEPS } from '../meshes/face-buffer.js';
import { LIGHT_OFFSET } from '../scene/light-levels.js';
import fragment from './shaders/faces.frag.glsl?raw';
import vertex from './shaders/faces.vert.glsl?raw';
import { worldMaterial } from './world-material.js';

export const FACE_UNIFORMS = { uShading: new Float32Array(8), uFaces: new Float32Array(2) };

/** What all that draw chunk meshes share. */
export const FACE_SOURCE = {
  vertex,
  defines: { LIGHT_OFFSET, RISE_STEPS: `${RISE_STEPS}.0` },
  uniforms: FACE_UNIFORMS,
};

function faceMaterials(isOnTerrain: boolean): { readonly solid: Material; readonly cutOut: Material } {
  const material = (isCutOut: boolean): Material => {
    const defines = { ...FACE_SOURCE.defines, FACES: true, ON_TERRAIN: isOnTerrain, CUT_OUT: isCutOut };
    return worldMaterial({ ...FACE_SOURCE, name: 'faces', fragment, defines });
  };
  return { solid: material(false), cutOut: material(true) };
}

/** For the faces of chunk meshes. Those of ceilings, slabs and popped-up things are cut out. */
export const FACE_MATERIALS = /* @__PURE__ */ faceMaterials(false);
/** The same for meshes that ride on a terrain's levels of detail. */
export const TERRAIN_FACE_MATERIALS = /* @__PURE__ */ faceMaterials(true);
