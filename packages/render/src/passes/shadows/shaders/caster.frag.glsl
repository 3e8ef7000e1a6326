// Only depth is kept of what is drawn into a height map.

#ifdef CUT_OUT
uniform sampler2D uPicture;
uniform vec2 uTexel; // One over its size.

centroid in vec2 vUv; // In texels.
#endif

vec4 surface() {
#ifdef CUT_OUT
  // The level goes by the side that is squeezed less. Otherwise a fence that the sun grazes would lose its gaps.
  vec2 across = dFdx(vUv);
  vec2 down = dFdy(vUv);
  float area = abs(across.x * down.y - across.y * down.x);
  float narrowSide = area * inversesqrt(dot(across, across) + dot(down, down) + 1e-9);
  if (textureLod(uPicture, vUv * uTexel, log2(max(narrowSide, 1.0))).a < 0.5) discard;
#endif
  return vec4(1.0);
}
