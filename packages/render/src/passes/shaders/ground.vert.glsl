in vec3 aPlace; // In world pixels, from the anchor.
in vec4 aUv; // In texels: of its own baked chunk, and of the coarser one that it blends into.
in vec2 aBlend; // The weight of the coarser chunk, and how sharp texels are. Both count only from 0 to 1.
in vec2 aLightOffset;

#ifdef FAR
out vec4 vUv;
out vec2 vBlend;
#elif !defined(PLAIN)
out vec2 vUv;
#endif

void main() {
#ifdef FAR
  vUv = aUv;
  vBlend = aBlend;
#elif !defined(PLAIN)
  vUv = aUv.xy;
#endif
#ifdef PATCHED
  describeSurface(aPlace, 0.0, vec4(0.0, 0.0, 1.0, 0.0));
#endif
  placeInWorld(aPlace, uCamera * vec4(aPlace, 1.0), aLightOffset);
}
