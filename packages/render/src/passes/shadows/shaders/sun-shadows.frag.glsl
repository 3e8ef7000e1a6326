uniform highp sampler2DShadow uShadowMap;

// Where the point is in each cascade. The w of the first is how much of the sun's light its facing lets it take.
centroid in vec4 vWholeCascade;
centroid in vec3 vFineCascade;
in vec2 vFromFineMiddle; // From -1 to 1 across the fine one.

// The share of the way from its edge to its middle over which the fine cascade takes over.
const float CASCADE_BLEND = 0.2;

void sunShadows(inout Surface point) {
  float fineShare = clamp((1.0 - max(abs(vFromFineMiddle.x), abs(vFromFineMiddle.y))) / CASCADE_BLEND, 0.0, 1.0);
  float open = openness(uShadowMap, fineShare > 0.0 ? vFineCascade : vWholeCascade.xyz);
  if (fineShare > 0.0 && fineShare < 1.0) open = mix(openness(uShadowMap, vWholeCascade.xyz), open, fineShare);
  shade(point, vWholeCascade.w * open);
}
