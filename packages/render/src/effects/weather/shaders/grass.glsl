// Grass that a gust bends shows its paler side.

uniform vec2 uGrass; // How much paler it gets, and the height of the water's surface, under which it lies still.

// In turns of a ripple, for the full range of green. Each shade of the art turns pale at its own moment, as blades would.
const float BLADE_LAG = 3.0;
// What a gust is on average. Taking that away leaves the grass its own colour on the whole.
const float MEAN_GUST = 0.17;

void grassWaves(inout Surface point) {
#ifndef SPRITE
  vec3 colour = point.colour;
  float green = clamp(14.0 * (colour.g - max(colour.r, colour.b)) - 0.3, 0.0, 1.0);
  if (point.kind != KIND_GROUND || green == 0.0 || point.position.z < uGrass.y) return;
  vec2 gust = gustAt(vWorld.xy, BLADE_LAG * colour.g);
  point.colour += vec3(1.0, 0.9, 0.45) * (colour.g * green * uGrass.x * (gust.x * gust.x * (0.65 + 0.7 * gust.y) - MEAN_GUST));
#endif
}
