// Reads a `HeightMap`. A window is two vectors:
// - `origin`: the anchor's texel and its depth, and the world pixels to a texel.
// - `steps`: what a pixel of height adds to those three, and the texels to a world pixel.

#ifndef HEIGHT_MAP_GLSL
#define HEIGHT_MAP_GLSL

// In texels: how far from a point `openness` reads.
const float FILTER_REACH = 2.13;

// The texel and the depth of a point, given from the anchor. It is moved off its surface by just enough for the filter
// to miss that: not at all on level ground, so a shadow begins right at the foot of what casts it.
vec3 inWindow(vec3 at, vec3 normal, vec4 origin, vec4 steps) {
  at += normal * (length(normal.xy) * FILTER_REACH * origin.w);
  return origin.xyz + vec3(at.xy * steps.w, 0.0) + at.z * steps.xyz;
}

// The share of the rays around a point that reach it, under a tent three texels wide.
float openness(highp sampler2DShadow map, vec3 point, vec2 perTexel) {
  vec4 corners = (point.xyxy + vec4(-0.5, -0.5, 0.5, 0.5)) * perTexel.xyxy;
  float sum = textureLod(map, vec3(corners.xy, point.z), 0.0) + textureLod(map, vec3(corners.zw, point.z), 0.0);
  return 0.25 * (sum + textureLod(map, vec3(corners.xw, point.z), 0.0) + textureLod(map, vec3(corners.zy, point.z), 0.0));
}

#endif
