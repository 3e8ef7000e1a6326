uniform vec4 uRoofWindow[3]; // The map's window. Then one over its side, the least height that darkens, and how dark it gets.

centroid out vec4 vRoofMap;

void ambientOcclusionVertex(vec3 at, vec4 facing) {
  vec3 map = uRoofWindow[2].xyz;
  vec3 point = inWindow(at + vec3(0.0, 0.0, map.y), facing.xyz, uRoofWindow[0], uRoofWindow[1]);
  vRoofMap = vec4(point.xy * map.x, point.z, map.z);
}
