uniform highp sampler2DShadow uRoofMap; // What is highest over each point, seen from straight above.
uniform vec4 uRoofWindow[3]; // Its window. Then one over the map's size, its side, and how dark it gets.

// In cells: how far up a wall its foot is dark, and how high a thing must be to darken anything.
const float FOOT = 0.7;
const float LEAST_STEP = 0.12;
// In texels: it fades out over this distance from the window's edge.
const float WINDOW_FADE = 48.0;

void ambientOcclusion(inout Surface point) {
#ifndef LEVEL_GROUND
  if (point.kind >= KIND_SPRITE) return;
#endif
  vec4 map = uRoofWindow[2];
  vec3 at = inWindow(vWorld.xyz + vec3(0.0, 0.0, LEAST_STEP * uSurfaceAnchor.w), point.normal, uRoofWindow[0], uRoofWindow[1]);
  vec2 inside = 0.5 * map.z - abs(at.xy - 0.5 * map.z);
  // Beside a wall half the sky is hidden, and that is dark already.
  float hidden = 1.0 - openness(uRoofMap, at, map.xy);
  hidden *= (2.0 - hidden) * clamp(min(inside.x, inside.y) / WINDOW_FADE, 0.0, 1.0);
#ifndef LEVEL_GROUND
  float foot = max(1.0 - vWorld.w / FOOT, 0.0);
  hidden = max(hidden, 0.75 * foot * foot * step(abs(point.normal.z), 0.2));
#endif
  point.ambient *= max(1.0 - map.w * hidden, 0.0);
}
