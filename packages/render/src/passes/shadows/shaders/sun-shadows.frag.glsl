uniform highp sampler2DShadow uShadowMap;
uniform vec3 uShadowColour;

// Where the point is in each cascade. The w of the first is how much of the sun's light its facing lets it take.
centroid in vec4 vWholeCascade;
centroid in vec3 vFineCascade;
in vec2 vFromFineMiddle; // From -1 to 1 across the fine one.

// The share of the way from its edge to its middle over which the fine cascade takes over.
const float CASCADE_BLEND = 0.2;
// Where the ambient light's channels together lack less than this of white, lamps fade, as the day dawns.
const float LEAST_LACK = 0.6;

void sunShadows(inout Surface point) {
  float fineShare = clamp((1.0 - max(abs(vFromFineMiddle.x), abs(vFromFineMiddle.y))) / CASCADE_BLEND, 0.0, 1.0);
  float open = openness(uShadowMap, fineShare > 0.0 ? vFineCascade : vWholeCascade.xyz);
  if (fineShare > 0.0 && fineShare < 1.0) open = mix(openness(uShadowMap, vWholeCascade.xyz), open, fineShare);
  // The light that a map has for indoors is already that of a place out of the sun.
  vec3 shade = mix(uShadowColour, vec3(1.0), max(vWholeCascade.w * open, 1.0 - outdoors));
#ifdef LIT
  // Lamps make up a share of what the ambient light lacks of white, and the same share of what a shadow takes from it.
  float filled = dot(point.lamps, vec3(1.0)) / max(3.0 - dot(point.ambient, vec3(1.0)), LEAST_LACK);
  shade = mix(shade, vec3(1.0), min(filled, 1.0));
#endif
  point.ambient *= shade;
}
