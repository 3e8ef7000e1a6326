import { type PatchLinker, type PatchTextures, type ShaderPatch, ShaderPatches } from '../gpu/shader-patches.js';
import { type Uniforms, setColour } from '../gpu/uniforms.js';
import type { Frame } from '../scene/frame.js';
import type { GroundParts } from '../scene/raised-scene.js';
import { SurfaceQuads } from '../scene/surface-quads.js';
import quadsVertex from './shaders/surface-quads.vert.glsl?raw';
import fragment from './shaders/surface.frag.glsl?raw';
import surfaceType from './shaders/surface-type.glsl?raw';
import vertex from './shaders/surface.vert.glsl?raw';
import { anchor } from './world-material.js';

/** The `order` of each patch of the world's surfaces. Each is a `void name(inout Surface point)`. */
export const SurfaceOrder = { colour: 0, shadows: 1, light: 2, game: 3, output: 4 } as const;

const uSurfaceAnchor = new Float32Array(4);
const uIndoors = new Float32Array(3);

/** @param quads Vertex code that tells the patches where in the world a quad of the batch is, and its uniforms. */
export function surfaceLinker(quads: string, uniforms?: Uniforms): PatchLinker {
  return (patches) => {
    const calls = patches.map(({ name }) => `${name}(point);`).join('');
    const code = patches.map(({ glsl }) => glsl);
    const withVertex = patches.filter((patch) => patch.vertex);
    const vertexCalls = withVertex.map(({ name }) => `${name}Vertex(at, facing);`).join('');
    return {
      vertex: [
        vertex,
        quads,
        ...withVertex.map((patch) => patch.vertex),
        `void patchVertex(vec3 at, vec4 facing) {${vertexCalls}}`,
      ].join('\n'),
      fragment: [surfaceType, fragment, ...code, `void applyPatches(inout Surface point) {${calls}}`].join('\n'),
      uniforms: { uSurfaceAnchor, uIndoors, ...uniforms },
    };
  };
}

export const linkSurfacePatches = /* @__PURE__ */ surfaceLinker(quadsVertex);

/** Sets the uniforms of `surface.frag.glsl`. Call it after `setAnchor`. */
export function setSurfaceUniforms({ map, list }: Frame): void {
  uSurfaceAnchor[0] = anchor.x;
  uSurfaceAnchor[1] = anchor.y;
  uSurfaceAnchor[2] = anchor.z;
  uSurfaceAnchor[3] = map.grid.cellHeight;
  if (list.light) setColour(uIndoors, list.light.indoors);
}

/** What the sun and effects add to the shaders of all a view's surfaces: ground, terrain, faces and sprites. */
export class SurfacePatches {
  readonly patches = new ShaderPatches(linkSurfacePatches);
  /** Those, and the one that only some of the ground needs. */
  readonly withLocal = new ShaderPatches(linkSurfacePatches);
  readonly #quads = new SurfaceQuads();

  clear(): void {
    this.patches.clear();
    this.withLocal.clear();
  }

  /** Has a frame drawn with the patches, if there are any. Call it after `setAnchor`, and before any quad is added. */
  applyTo(frame: Frame): void {
    if (this.withLocal.count === 0) return;
    setSurfaceUniforms(frame);
    frame.list.patches = this.patches;
    frame.list.batch.extras = frame.surfaceQuads = this.#quads.begin(frame, anchor);
  }

  destroy(): void {
    this.#quads.destroy();
  }
}

/** For an effect's `prepare`. @param textures As for `ShaderPatches.add`. */
export function addSurfacePatch(frame: Frame, patch: ShaderPatch, textures?: PatchTextures): void {
  const { patches, withLocal } = frame.resources.get(SurfacePatches);
  patches.add(patch, textures);
  withLocal.add(patch, textures);
}

/** The same for a costly patch that only some parts of the lowest ground need. A frame can have one. */
export function addLocalPatch(frame: Frame, patch: ShaderPatch, textures: PatchTextures, parts: GroundParts): void {
  const { withLocal } = frame.resources.get(SurfacePatches);
  withLocal.add(patch, textures);
  frame.scene!.localPatch.patches = withLocal;
  frame.scene!.localPatch.parts = parts;
}
