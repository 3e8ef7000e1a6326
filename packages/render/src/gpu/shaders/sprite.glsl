uniform sampler2D uAtlas;
uniform vec2 uTexel; // One over the atlas's size.

in vec2 vUv; // In texels.

vec4 surface() {
  vec2 span = fwidth(vUv);
#ifdef NEAREST
  float level = 0.0;
#else
  float level = clamp(log2(max(span.x, span.y)) - 0.25, 0.0, float(SPRITE_LEVELS));
#endif
  return textureLod(uAtlas, sampled(vUv, dFdx(vUv), dFdy(vUv)) * uTexel, level);
}
