// The water of `view.water`. `water.glsl` has already tinted its bed.

#ifdef WATER
// How far a place is from the nearest cell that stands out of the water, up to 1.
float distanceToLand(vec2 place, float level) {
  float nearest = 1.0;
  if (any(lessThan(place, vec2(1.0))) || any(greaterThan(place, vec2(textureSize(uWaterCells, 0) - 2)))) return nearest;
  vec2 within = fract(place);
  for (int index = 0; index < 9; index++) {
    ivec2 away = ivec2(index % 3 - 1, index / 3 - 1);
    vec2 gap = max(abs(vec2(away) + 0.5 - within) - 0.5, 0.0);
    if (texelFetch(uWaterCells, ivec2(place) + away, 0).y >= level) nearest = min(nearest, length(gap));
  }
  return nearest;
}

// Returns whether a point lies under the water.
bool shadeFlood(inout Surface point) {
  float level = uWaves.z * uSurfaceAnchor.w;
  vec3 at = vWorld.xyz;
#ifndef SEA
  if (uWaves.z - vPlace.z <= 1e-3) return false;
  vec3 toEye = uWaterEye.xyz - at * uWaterEye.w;
  at += toEye * ((level - at.z) / toEye.z);
#endif
  vec2 place = onArtGrid(at.xy * uWaterWindow.zw + uWaterWindow.xy);
  shadeWater(point, at, place, distanceToLand(place, level + uSurfaceAnchor.z - 1e-2), 1.0);
  return true;
}
#endif
