import type { TileMap } from '@tileprism/core';
import { Material } from '../../gpu/material.js';
import type { LayerRun } from '../layer-run.js';
import bakeIndex from '../shaders/bake-index.frag.glsl?raw';
import shrink from '../shaders/shrink.frag.glsl?raw';
import tileIndex from '../shaders/tile-index.glsl?raw';
import tilemap from '../shaders/tilemap.frag.glsl?raw';
import tilemapVertex from '../shaders/tilemap.vert.glsl?raw';
import { INDEX_UNIFORMS } from '../tile-index.js';

/** How many baked chunks one call draws a mesh into. */
export const MOST_INSTANCES = 32;
export const MESH_UNIFORMS = {
  uMeshPlaces: /* @__PURE__ */ new Float32Array(4 * MOST_INSTANCES),
  uMeshClips: /* @__PURE__ */ new Float32Array(4 * MOST_INSTANCES),
  uMeshColour: /* @__PURE__ */ new Float32Array(4),
};

export const TILEMAP = /* @__PURE__ */ new Material({
  name: 'tilemap',
  vertex: tilemapVertex,
  fragment: tilemap,
  defines: { MOST_INSTANCES },
  isSampled: true,
  uniforms: MESH_UNIFORMS,
});

export const SHRINK = /* @__PURE__ */ new Material({ name: 'shrink', fragment: shrink });

const indexMaterials = new Map<string, Material>();

/** A run has a new array of channels whenever it is refreshed. */
const byChannels = new WeakMap<LayerRun['channels'], Material[]>();

/** @param isFullSize Whether no art is shrunk, so that it needs no mipmap. */
export function indexMaterial(
  map: TileMap,
  run: Pick<LayerRun, 'defines' | 'channels'>,
  isFullSize: boolean,
): Material {
  let pair = byChannels.get(run.channels);
  if (!pair) byChannels.set(run.channels, (pair = []));
  return (pair[Number(isFullSize)] ??= materialWith({ ...run.defines(map), FULL_SIZE: isFullSize }));
}

function materialWith(defines: Record<string, boolean | number | string>): Material {
  const key = Object.values(defines).join();
  if (!indexMaterials.has(key)) {
    const fragment = [tileIndex, bakeIndex].join('\n');
    indexMaterials.set(key, new Material({ name: 'tile-index', fragment, defines, uniforms: INDEX_UNIFORMS }));
  }
  return indexMaterials.get(key)!;
}
