// Follows `fog-of-war.glsl` in the 2D path, which has no `Surface`.

// In cells: the most by which rounding moves a sprite's feet from one of its pixels to the next.
const float ROUNDING = 6e-4;

vec4 patched(vec4 colour, vec4 light) {
#ifndef LIT
  return colour;
#elif defined(BACKDROP)
  vec2 known = knownAt(shroudedCell(), false);
  return vec4(unseenColour(), 1.0) * (1.0 - known.x * mix(uShroudLook.a, 1.0, known.y));
#else
  vec2 cell = shroudedCell();
  bool stands = dot(fwidth(cell), vec2(1.0)) < ROUNDING;
  vec2 known = knownAt(cell, stands);
  vec3 shown = shrouded(min(colour.rgb * light.rgb / max(colour.a, 1e-5), 1.0), known);
#ifndef SOLID_PART
  // The backdrop hides what is unseen. A layer with a blend mode would show in it, if it were only coloured alike.
  colour.a *= stands ? known.x : min(32.0 * known.x, 1.0);
#endif
  return vec4(shown, 1.0) * colour.a;
#endif
}
