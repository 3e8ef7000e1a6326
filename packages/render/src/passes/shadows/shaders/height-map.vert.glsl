// Finds a point in a `HeightMap`. A window is two vectors:
// - `origin`: the anchor's texel and its depth, and the world pixels to a texel.
// - `steps`: what a pixel of height adds to those three, and the texels to a world pixel.

#ifndef HEIGHT_MAP_GLSL
#define HEIGHT_MAP_GLSL

// In texels: how far from a point `openness` reads.
const float FILTER_REACH = 2.13;

// The texel and the depth at which `openness` starts to read for a point, which is given from the anchor. The point is
// moved off its surface by just enough for the filter to miss that: not at all on level ground, so a shadow begins right
// at the foot of what casts it.
vec3 inWindow(vec3 at, vec3 normal, vec4 origin, vec4 steps) {
  at += normal * (length(normal.xy) * FILTER_REACH * origin.w);
  return origin.xyz + vec3(at.xy * steps.w - 0.5, 0.0) + at.z * steps.xyz;
}

#endif
