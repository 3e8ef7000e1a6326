uniform sampler2D uShadowMap;

in vec4 vStageMap;
in vec2 vStageCasters;

// Two reads on opposite sides.
vec4 coverAround(vec2 away) {
  vec2 reach = away * vStageMap.zw;
  return textureLod(uShadowMap, vStageMap.xy + reach, 0.0) + textureLod(uShadowMap, vStageMap.xy - reach, 0.0);
}

void stageShadows(inout Surface point) {
  // The front of the ground would shadow itself.
  if (vStageCasters == vec2(0.0) || vWorld.z > -0.25) return;
  vec4 cover = 0.25 * (coverAround(vec2(0.9, 0.4)) + coverAround(vec2(-0.4, 0.9)));
  shade(point, 1.0 - dot(cover.ra, vStageCasters));
}
