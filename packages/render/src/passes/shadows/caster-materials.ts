import type { Material, MaterialSource } from '../../gpu/material.js';
import { FACE_SOURCE } from '../face-materials.js';
import { worldMaterial } from '../world-material.js';
import fragment from './shaders/caster.frag.glsl?raw';
import spriteVertex from './shaders/sprite-caster.vert.glsl?raw';

/** Draws only depth, with the vertex shader that draws the same geometry for the eye. */
export function casterMaterial(source: Pick<MaterialSource, 'defines' | 'uniforms'> & { vertex: string }): Material {
  return worldMaterial({
    ...source,
    name: 'caster',
    fragment,
    flags: 0,
    isSampled: false,
    isExtensible: false,
  });
}

function faceCasters(isOnTerrain: boolean): { readonly solid: Material; readonly cutOut: Material } {
  const material = (isCutOut: boolean): Material =>
    casterMaterial({ ...FACE_SOURCE, defines: { ...FACE_SOURCE.defines, ON_TERRAIN: isOnTerrain, CUT_OUT: isCutOut } });
  return { solid: material(false), cutOut: material(true) };
}

export const FACE_CASTERS = /* @__PURE__ */ faceCasters(false);
export const TERRAIN_FACE_CASTERS = /* @__PURE__ */ faceCasters(true);
export const SPRITE_CASTER = /* @__PURE__ */ casterMaterial({ vertex: spriteVertex, defines: { CUT_OUT: true } });
