// What a vertex tells the patches of `surface.frag.glsl`.

centroid out vec4 vWorld;
#ifndef LEVEL_GROUND
out vec4 vFacing;
#endif

// Calls the patches' own vertex code, which follows.
void patchVertex(vec3 at, vec4 facing);

// `at` is in world pixels from the anchor, and `rise` in cells. `facing` is a normal and a kind.
void describeSurface(vec3 at, float rise, vec4 facing) {
  vWorld = vec4(at, rise);
#ifndef LEVEL_GROUND
  vFacing = facing;
#endif
  patchVertex(at, facing);
}
