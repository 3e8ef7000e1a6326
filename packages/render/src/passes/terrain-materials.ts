import { type Material, ShaderFlag } from '../gpu/material.js';
import { COARSEST_LEVEL, MERGE_PAST } from '../terrain/levels.js';
import { MOST_STOPS } from '../terrain/ramp.js';
import tileIndex from '../textures/shaders/tile-index.glsl?raw';
import { INDEX_UNIFORMS } from '../textures/tile-index.js';
import { LIGHT_OFFSET } from '../scene/light-levels.js';
import fragment from './shaders/terrain.frag.glsl?raw';
import vertex from './shaders/terrain.vert.glsl?raw';
import { casterMaterial } from './shadows/caster-materials.js';
import { worldMaterial } from './world-material.js';

export const TERRAIN_UNIFORMS = {
  uBounds: new Float32Array(4),
  uHeights: new Float32Array(2),
  uRamp: new Float32Array(4 * MOST_STOPS),
  uSun: new Float32Array(4),
  uCliff: new Float32Array(4),
  uPattern: new Float32Array(3),
  uFading: new Float32Array(2),
};

/** Bits for what a chunk's shader has to do. Each costs time for every pixel, so chunks ask only for what they show. */
export const ChunkNeeds = {
  /** Some wall reaches below the fringe of its top. */
  rock: 1,
  /** Some of it is far enough to fade into the sky. */
  fading: 2,
  /** Some of it is under water. */
  water: 4,
} as const;

const SHAPE_DEFINES = {
  LAYERS: 0,
  MERGE_PAST: /* @__PURE__ */ MERGE_PAST.toFixed(1),
  MOST_STOPS,
  COARSEST_LEVEL,
  LIGHT_OFFSET,
};

export const TERRAIN_CASTER = /* @__PURE__ */ casterMaterial({
  vertex,
  defines: { ...SHAPE_DEFINES, RAMP: '' },
  uniforms: TERRAIN_UNIFORMS,
});

const known = new Map<string, readonly Material[]>();

/**
 * A material for each combination of `ChunkNeeds`.
 * @param layerDefines Those of the run whose tiles the tops wear, if they wear any.
 */
export function terrainMaterials(
  stops: number,
  layerDefines?: Record<string, boolean | number | string>,
): readonly Material[] {
  const key = JSON.stringify([stops, layerDefines]);
  const material = (needs: number): Material =>
    worldMaterial({
      name: 'terrain',
      vertex,
      fragment: layerDefines ? [tileIndex, fragment].join('\n') : fragment,
      flags: ShaderFlag.LIT | ShaderFlag.FOG | (needs & ChunkNeeds.water ? ShaderFlag.WATER : 0),
      defines: {
        INVARIANT: true,
        ...SHAPE_DEFINES,
        ...layerDefines,
        ROCK: (needs & ChunkNeeds.rock) !== 0,
        FADING: (needs & ChunkNeeds.fading) !== 0,
        RAMP: Array.from({ length: stops - 1 }, (_, below) => `STOP(${below + 1})`).join(' '),
      },
      uniforms: { ...TERRAIN_UNIFORMS, ...INDEX_UNIFORMS },
    });
  if (!known.has(key))
    known.set(
      key,
      Array.from({ length: 2 * ChunkNeeds.water }, (_, needs) => material(needs)),
    );
  return known.get(key)!;
}
