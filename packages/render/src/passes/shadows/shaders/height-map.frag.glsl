#ifndef HEIGHT_MAP_GLSL
#define HEIGHT_MAP_GLSL

// The share of the rays around a point of a `HeightMap` that reach it, under a tent three texels wide.
float openness(highp sampler2DShadow map, vec3 point) {
  float sum = textureLod(map, point, 0.0) + textureLodOffset(map, point, 0.0, ivec2(1, 1));
  return 0.25 * (sum + textureLodOffset(map, point, 0.0, ivec2(1, 0)) + textureLodOffset(map, point, 0.0, ivec2(0, 1)));
}

#endif
