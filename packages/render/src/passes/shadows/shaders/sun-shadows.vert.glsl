uniform vec4 uShadowWindows[5]; // The whole cascade and the fine one. Then one over the map's size, and the fine one's side.
uniform vec4 uToSun; // A unit vector, and the bias in depth.

centroid out vec4 vWholeCascade;
centroid out vec3 vFineCascade;
out vec2 vFromFineMiddle;

void sunShadowsVertex(vec3 at, vec4 facing) {
  vec3 normal = facing.xyz;
  // Light that only grazes a wall fades out, while level ground has all of it under any sun.
  float lit = smoothstep(0.0, mix(0.25, 0.02, normal.z), dot(normal, uToSun.xyz));
#ifdef SPRITE
  // A billboard faces the eye, and has the light of its caster, which faces the sun.
  if (aSunward.y > 0.5) {
    normal = vec3(normalize(uToSun.xy), 0.0);
    at += normal * aSunward.x;
    lit = 1.0;
  }
#endif
  vec4 map = uShadowWindows[4];
  vec3 whole = inWindow(at, normal, uShadowWindows[0], uShadowWindows[1]);
  vec3 fine = inWindow(at, normal, uShadowWindows[2], uShadowWindows[3]);
  vWholeCascade = vec4(whole.xy * map.xy, whole.z - uToSun.w, lit);
  vFineCascade = vec3(fine.xy * map.xy, fine.z - uToSun.w);
  vFromFineMiddle = map.z > 0.0 ? (fine.xy - 0.5 * map.z) / (0.5 * map.z - 2.0 * FILTER_REACH) : vec2(2.0);
}
