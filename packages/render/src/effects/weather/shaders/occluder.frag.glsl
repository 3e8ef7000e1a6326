// The opaque texels of a sprite that is drawn already. They write its depth, and blend in nothing.

uniform sampler2D uPicture;

centroid in vec2 vUv; // In texels.
in vec4 vColour;

vec4 surface() {
  if (texelFetch(uPicture, ivec2(vUv), 0).a * vColour.a < 0.99) discard;
  return vec4(0.0);
}
