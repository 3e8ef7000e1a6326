import { Material, ShaderFlag } from '../../gpu/material.js';
import type { PatchLinker, ShaderPatch } from '../../gpu/shader-patches.js';
import colour from '../../gpu/shaders/colour.frag.glsl?raw';
import { SurfaceOrder } from '../../passes/surface-patches.js';
import lookup from './shaders/fog-of-war.glsl?raw';
import pictureFragment from './shaders/picture.frag.glsl?raw';
import pictureVertex from './shaders/picture.vert.glsl?raw';
import planes from './shaders/planes.glsl?raw';
import stage from './shaders/stage.glsl?raw';
import surface from './shaders/surface.glsl?raw';

/** The uniforms of `fog-of-war.glsl`. */
export const FOG_UNIFORMS = {
  uShroudMapping: /* @__PURE__ */ new Float32Array(4),
  uShroudWindow: /* @__PURE__ */ new Float32Array(3),
  uShroudRepeat: /* @__PURE__ */ new Float32Array(2),
  uShroudLook: /* @__PURE__ */ new Float32Array(4),
};

function patchOf(name: string, ...glsl: string[]): ShaderPatch {
  const order = (SurfaceOrder.game + SurfaceOrder.output) / 2;
  return { name, order, glsl: [lookup, ...glsl].join('\n'), uniforms: FOG_UNIFORMS, samplers: ['uShroud'] };
}

/** For raised scenes. It follows the game's own material, which cannot then bring back what is hidden. */
export const FOG_SURFACE = /* @__PURE__ */ patchOf('fogOfWar', surface);

/** For a world seen from the side in a raised view. */
export const FOG_STAGE = /* @__PURE__ */ patchOf('stageFog', planes, stage);

/** For the 2D path, which has no other patches. */
export const FOG_PICTURE = /* @__PURE__ */ patchOf('fogOfPicture', planes, pictureFragment);
export const linkPicturePatch: PatchLinker = ([patch]) => ({
  vertex: pictureVertex,
  fragment: patch!.glsl,
  uniforms: {},
});

/** The fog over the background of the 2D path, which may be the canvas itself. */
export const FOG_BACKDROP = /* @__PURE__ */ new Material({
  name: 'fog-backdrop',
  fragment: colour,
  defines: { TINTED: true, BACKDROP: true },
  flags: ShaderFlag.LIT,
  isExtensible: true,
});
