// The alpha of a stage's shadow map covers all that casts a shadow, and its red only what is no farther than the actors.

void stageCaster(inout Surface point) {
  point.colour = vec3(0.0);
  point.glow = vec3(step(-0.25, vWorld.z));
}
