// Follows `fog-of-war.glsl` where the world is drawn as flat pictures.

// In cells: the most by which rounding moves a sprite's feet from one of its pixels to the next.
const float ROUNDING = 6e-4;

// It takes a colour that is lit already. Neither that nor the result is premultiplied.
vec4 shroudedPlane(vec3 colour, float alpha) {
#ifndef LIT
  return vec4(colour, alpha);
#elif defined(BACKDROP)
  vec2 known = knownAt(shroudedCell(), false);
  return vec4(unseenColour(), 1.0 - known.x * mix(uShroudLook.a, 1.0, known.y));
#else
  vec2 cell = shroudedCell();
  bool stands = dot(fwidth(cell), vec2(1.0)) < ROUNDING;
  vec2 known = knownAt(cell, stands);
#ifndef SOLID_PART
  // The backdrop hides what is unseen. A layer with a blend mode would show in it, if it were only coloured alike.
  alpha *= stands ? known.x : min(32.0 * known.x, 1.0);
#endif
  return vec4(shrouded(min(colour, 1.0), known), alpha);
#endif
}
