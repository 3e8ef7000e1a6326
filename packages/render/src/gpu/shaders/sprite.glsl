uniform sampler2D uAtlas;
uniform vec2 uTexel; // One over the atlas's size.

in vec2 vUv; // In texels.
flat in vec4 vCells; // x is 1 for a tile whose outline interlocks with its neighbours'.

// The most opaque texel within an eighth of a pixel. The GPU rounds each quad's corners by less than that.
vec4 solidest(vec2 span) {
  vec4 found = vec4(0.0);
  for (int corner = 0; corner < 4; corner++) {
    vec2 away = (vec2(corner & 1, corner >> 1) - 0.5) * min(span / 4.0, 4.0);
    vec4 texel = texelFetch(uAtlas, ivec2(vUv + away), 0);
    if (texel.a > found.a) found = texel;
  }
  return found;
}

vec4 surface() {
  vec2 span = fwidth(vUv);
#ifdef NEAREST
  float level = 0.0;
#else
  float level = clamp(log2(max(span.x, span.y)) - 0.25, 0.0, float(SPRITE_LEVELS));
#endif
  vec4 mean = textureLod(uAtlas, sampled(vUv, dFdx(vUv), dFdy(vUv)) * uTexel, level);
  if (vCells.x == 0.0) return mean;
  // Only the colour is filtered. Filtered outlines would not add up to full cover.
  vec4 cover = solidest(span);
  return mean.a > 0.05 ? mean * (cover.a / mean.a) : cover;
}
