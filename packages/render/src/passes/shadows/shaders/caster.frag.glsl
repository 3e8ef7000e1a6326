// Only depth is kept of what is drawn into a height map.

#ifdef CUT_OUT
uniform sampler2D uPicture;
uniform vec2 uTexel; // One over its size.

centroid in vec2 vUv; // In texels.
#endif

vec4 surface() {
#ifdef CUT_OUT
  if (filtered(uPicture, vUv, uTexel).a < 0.5) discard;
#endif
  return vec4(1.0);
}
