import { Material, ShaderFlag } from '../gpu/material.js';
import fragment from './shaders/sprite.frag.glsl?raw';

const DEFINES = { SPRITE: true, TINTED: true };
const SOURCE = {
  name: 'sprite',
  fragment,
  defines: DEFINES,
  flags: ShaderFlag.LIT | ShaderFlag.FOG,
  isSampled: true,
  isExtensible: true,
};

/** A mipmapped picture on a quad of the batch. */
export const SPRITE = /* @__PURE__ */ new Material(SOURCE);

/** The same for a map with slanted art, whose tiles interlock. */
export const INTERLOCKING_SPRITE = /* @__PURE__ */ new Material({
  ...SOURCE,
  defines: { ...DEFINES, INTERLOCKING: true },
});

/** Only its opaque texels, which can then write depth. */
export const SOLID_SPRITE = /* @__PURE__ */ new Material({ ...SOURCE, defines: { ...DEFINES, SOLID_PART: true } });

/** Out of reach of light and fog. */
export const UNLIT_SPRITE = /* @__PURE__ */ new Material({ ...SOURCE, flags: 0, isExtensible: false });
