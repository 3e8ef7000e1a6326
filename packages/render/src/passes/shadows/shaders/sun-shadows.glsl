uniform highp sampler2DShadow uShadowMap;
uniform vec4 uShadowWindows[5]; // The whole cascade and the fine one. Then one over the map's size, and the fine one's side.
uniform vec4 uToSun; // A unit vector, and the bias in depth.
uniform vec3 uShadowColour;

#ifdef SPRITE
in vec2 vSunward; // The step towards the sun that leads to a billboard's caster, and 1 for a billboard.
#endif

// In texels: the fine cascade gives way to the whole one over this distance from its edge.
const float CASCADE_BLEND = 96.0;

void sunShadows(inout Surface point) {
  vec3 at = vWorld.xyz;
  vec3 normal = point.normal;
#ifdef LEVEL_GROUND
  float lit = 1.0;
#else
  // Light that only grazes a wall fades out, while level ground has all of it under any sun.
  float lit = smoothstep(0.0, mix(0.25, 0.02, normal.z), dot(normal, uToSun.xyz));
#endif
#ifdef SPRITE
  // A billboard faces the eye, and has the light of its caster, which faces the sun.
  if (vSunward.y > 0.5) {
    at += uToSun.xyz * vSunward.x;
    normal = vec3(normalize(uToSun.xy + 1e-9), 0.0);
    lit = 1.0;
  }
#endif
  vec4 map = uShadowWindows[4];
  vec3 bias = vec3(0.0, 0.0, uToSun.w);
  vec3 fine = inWindow(at, normal, uShadowWindows[2], uShadowWindows[3]) - bias;
  vec2 inside = 0.5 * map.z - abs(fine.xy - 0.5 * map.z);
  float fineShare = clamp((min(inside.x, inside.y) - FILTER_REACH) / CASCADE_BLEND, 0.0, 1.0);
  vec3 whole = inWindow(at, normal, uShadowWindows[0], uShadowWindows[1]) - bias;
  float open = openness(uShadowMap, fineShare > 0.0 ? fine : whole, map.xy);
  if (fineShare > 0.0 && fineShare < 1.0) open = mix(openness(uShadowMap, whole, map.xy), open, fineShare);
  point.ambient *= mix(uShadowColour, vec3(1.0), lit * open);
}
