import { setColour } from '../../gpu/uniforms.js';
import type { Sun } from '../../scene/atmosphere.js';

/** The uniform of `shade.glsl`. */
export const uShadowColour = /* @__PURE__ */ new Float32Array(3);

export function setShadowColour({ shadowColour, strength }: Sun): void {
  setColour(uShadowColour, shadowColour);
  for (let channel = 0; channel < 3; channel++) uShadowColour[channel]! **= strength;
}
