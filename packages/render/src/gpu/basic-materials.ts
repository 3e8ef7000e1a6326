import { Material, ShaderFlag } from './material.js';
import colour from './shaders/colour.frag.glsl?raw';
import picture from './shaders/picture.frag.glsl?raw';

/** The vertices' colours alone, out of reach of light and fog. */
export const COLOUR = /* @__PURE__ */ new Material({ name: 'colour', fragment: colour, defines: { TINTED: true } });

const PICTURE_SOURCE = {
  name: 'picture',
  fragment: picture,
  flags: ShaderFlag.LIT,
  isSampled: true,
  isExtensible: true,
};

/** A texture that is shown at about its own size. */
export const PICTURE = /* @__PURE__ */ new Material(PICTURE_SOURCE);

/** The same, times the vertices' colours. */
export const TINTED_PICTURE = /* @__PURE__ */ new Material({ ...PICTURE_SOURCE, defines: { TINTED: true } });
