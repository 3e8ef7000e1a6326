// Makes the glow of bloom: the bright parts of a picture, shrunk and then blurred each way.

uniform sampler2D uPicture;
uniform vec2 uTexel; // One over its size.
uniform vec4 uGlow; // The threshold; the share that is added; and the step between the reads that shrink the picture.

in vec2 vPlace;

#ifdef SHRINK
vec4 brightAt(vec2 away) {
  vec4 colour = textureLod(uPicture, vPlace + away * uGlow.zw, 0.0);
  // Half by luminance, so that a deep red roof does not glow as a white wall does.
  float brightness = 0.5 * (max(max(colour.r, colour.g), colour.b) + dot(colour.rgb, vec3(0.3, 0.59, 0.11)));
  return colour * smoothstep(uGlow.x, 1.0001, brightness);
}

vec4 surface() {
  return 0.25 * (brightAt(vec2(-1.0)) + brightAt(vec2(1.0)) + brightAt(vec2(-1.0, 1.0)) + brightAt(vec2(1.0, -1.0)));
}
#else
// Four texels: two on each side.
vec4 pair(float away) {
  vec2 step = away * DIRECTION * uTexel;
  return textureLod(uPicture, vPlace + step, 0.0) + textureLod(uPicture, vPlace - step, 0.0);
}

// A narrow peak on a wide skirt, so that a lamp has both a core and a halo.
vec4 surface() {
  return 0.2 * textureLod(uPicture, vPlace, 0.0) + 0.22 * pair(1.4) + 0.12 * pair(3.4) + 0.06 * pair(5.4);
}
#endif
