uniform vec4 uStageMap; // Where the anchor is in the shadow map, and what a world pixel adds.
uniform vec4 uStageSun; // How far right and down the ray to the sun goes for each pixel nearer, and the penumbra's growth.

out vec4 vStageMap; // The point of the shadow map, and how far around it to look.
out vec2 vStageCasters; // The weights of the map's red and of its alpha.

void stageShadowsVertex(vec3 at, vec4 facing) {
  vStageMap = vec4(uStageMap.xy + (at.xy - uStageSun.xy * at.z) * uStageMap.zw, -at.z * uStageSun.z * uStageMap.zw);
  vStageCasters = vec2(equal(uPlane.ww, vec2(1.0, 2.0)));
}
