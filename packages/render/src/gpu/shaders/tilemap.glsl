// Tiles as they are composed into a swatch.

uniform sampler2D uAtlas;
uniform vec2 uTexel; // One over the atlas's size.

in vec2 vUv; // In texels.

vec4 surface() {
  vec4 nearest = texelFetch(uAtlas, ivec2(vUv), 0);
#ifdef NEAREST
  return nearest;
#else
  // Only the colour is filtered. The filtered outlines of tiles that interlock would not add up to full cover.
  vec4 mean = textureLod(uAtlas, vUv * uTexel, clamp(log2(fwidth(vUv.x)), 0.0, float(SPRITE_LEVELS)));
  return mean.a > 0.0 ? mean * (nearest.a / mean.a) : nearest;
#endif
}
