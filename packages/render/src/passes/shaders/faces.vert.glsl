// `face-buffer.ts` describes the vertices.

uniform vec4 uShading[2]; // An ambient cube: see `shading.ts`.
uniform vec2 uFaces; // What a wall grows by for each pixel of its distance, and the faces' opacity.

in ivec2 aCell;
in vec3 aPlace;
in vec2 aUv;
in vec4 aNormal;
in vec4 aOutward;
in vec3 aLifts;

// With multisampling, a pixel on the edge of a thin face would otherwise read a neighbour in the atlas.
centroid out vec2 vUv;
out float vShade;

#ifdef ON_TERRAIN
// How far the terrain moves a cell's ground as its columns join in the distance. `morphOf` in `levels.ts` has the same.
float lift() {
  const ivec3 SIZES = ivec3(1, 2, 4);
  vec3 across = abs(vec3((ivec3(aCell.x) & (-2 * SIZES)) + SIZES - uAnchorCell.x) - uMorph.x);
  vec3 down = abs(vec3((ivec3(aCell.y) & (-2 * SIZES)) + SIZES - uAnchorCell.y) - uMorph.y);
  return dot(aLifts, clamp(max(across, down) / vec3(SIZES) * uMorph.z + uMorph.w, 0.0, 1.0));
}
#endif

void main() {
  vec3 at = vec3((vec2(aCell - uAnchorCell) + aPlace.xy - uAnchor.xy) * uCell.xy, aPlace.z - uAnchor.z);
#ifdef ON_TERRAIN
  at.z += lift();
#endif
  // Where upright edges slant on screen, and two walls are cut at different heights, rounding would leave pinholes.
  at += aOutward.xyz * (uFaces.x * max((uCamera * vec4(at, 1.0)).w, 0.0));
  vUv = aUv;
  vec3 normal = normalize(aNormal.xyz);
  vShade = dot(normal * normal, mix(uShading[1].xyz, uShading[0].xyz, greaterThan(normal, vec3(0.0))));
#ifdef PATCHED
  describeSurface(at, aNormal.w * (127.0 / RISE_STEPS), vec4(normal, aOutward.w * 127.0));
#endif
  placeInWorld(at, uCamera * vec4(at, 1.0), normal.xy * uCell.xy * LIGHT_OFFSET);
}
