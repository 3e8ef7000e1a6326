uniform highp sampler2DShadow uRoofMap; // What is highest over each point, seen from straight above.

centroid in vec4 vRoofMap; // Where the point is in that, and the most light that it can lose.

// In cells: how far up a wall its foot is dark.
const float FOOT = 0.7;
// It fades out over this share of the map, at its edges.
const float ROOF_MAP_FADE = 0.1;

void ambientOcclusion(inout Surface point) {
#ifndef LEVEL_GROUND
  if (point.kind >= KIND_SPRITE) return;
#endif
  vec2 inside = 0.5 - abs(vRoofMap.xy - 0.5);
  // Beside a wall half the sky is hidden, and that is dark already.
  float hidden = 1.0 - openness(uRoofMap, vRoofMap.xyz);
  hidden *= (2.0 - hidden) * clamp(min(inside.x, inside.y) / ROOF_MAP_FADE, 0.0, 1.0);
#ifndef LEVEL_GROUND
  float foot = max(1.0 - vWorld.w / FOOT, 0.0);
  hidden = max(hidden, 0.75 * foot * foot * step(abs(point.normal.z), 0.2));
#endif
  point.ambient *= max(1.0 - vRoofMap.w * hidden, 0.0);
}
