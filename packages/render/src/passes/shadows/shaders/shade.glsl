uniform vec3 uShadowColour;

// Where the ambient light's channels together lack less than this of white, lamps fade, as the day dawns.
const float LEAST_LACK = 0.6;

// Dims the ambient light at a point that has only a share of the sun's.
void shade(inout Surface point, float sunlit) {
  // The light that a map has for indoors is already that of a place out of the sun.
  vec3 dimming = mix(uShadowColour, vec3(1.0), max(sunlit, 1.0 - outdoors));
#ifdef LIT
  // Lamps make up a share of what the ambient light lacks of white, and the same share of what a shadow takes from it.
  float filled = dot(point.lamps, vec3(1.0)) / max(3.0 - dot(point.ambient, vec3(1.0)), LEAST_LACK);
  dimming = mix(dimming, vec3(1.0), min(filled, 1.0));
#endif
  point.ambient *= dimming;
}
