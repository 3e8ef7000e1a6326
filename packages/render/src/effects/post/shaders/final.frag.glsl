// The view's picture, before the stages that follow. Colours are premultiplied, and places run from 0 to 1.

uniform sampler2D uPicture;
uniform vec2 uTexel; // One over its size.

in vec2 vUv; // In texels.

vec4 stage0(vec2 place) {
  return texelFetch(uPicture, ivec2(clamp(place, 0.0, 0.99999) / uTexel), 0);
}

#ifdef PATCHED
vec4 lastStage(vec2 place);
#else
#define lastStage stage0
#endif

vec4 surface() {
  return lastStage(vUv * uTexel);
}
