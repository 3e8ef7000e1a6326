#include <common>
#include <lights_pars_begin>
#include <shadowmap_pars_vertex>

out vec2 vPlace;
out vec3 vSunlight;

void main() {
#include <beginnormal_vertex>
#include <defaultnormal_vertex>
#include <begin_vertex>
#include <project_vertex>
#include <worldpos_vertex>
#include <shadowmap_vertex>
  vPlace = uv;
  vSunlight = directionalLights[0].color * max(dot(transformedNormal, directionalLights[0].direction), 0.0);
}
