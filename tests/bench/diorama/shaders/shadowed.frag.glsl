#include <common>
#include <lights_pars_begin>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>

uniform sampler2D art;

in vec2 vPlace;
in vec3 vSunlight;

void main() {
  vec4 colour = texture(art, vPlace);
#ifdef USE_ALPHATEST
  if (colour.a < 0.5) discard;
#endif
  gl_FragColor = vec4(colour.rgb * (ambientLightColor + vSunlight * getShadowMask()) * RECIPROCAL_PI, 1.0);
}
