#ifdef SPRITE
// See `surface-quads.ts`.
in vec4 aWorld;
in vec4 aFacing;
in vec2 aSunward; // The level step towards the sun that leads to a billboard's caster, and 1 for a billboard.

#define DESCRIBES_QUADS
void describeQuad(vec4 position) {
  describeSurface(aWorld.xyz, aWorld.w, aFacing);
}
#endif
