// Reads the fog of war where a surface reads its light: at a sprite's feet, and just in front of a wall.

#ifdef LIT
uniform sampler2D uShroud; // How explored and how seen a cell's ground is, and the same for what stands there.
uniform vec4 uShroudMapping; // Where in the window the light's area begins, and the cells in a unit of `vLight`.
uniform vec3 uShroudWindow; // Where in the texture the window begins, and its side. All are in cells.
uniform vec2 uShroudRepeat; // The columns and rows of a wrapping map, or 0.
uniform vec4 uShroudLook; // The colour of what is unseen, and the brightness of what is remembered.

// What is remembered keeps this share of its hues, and is otherwise a cold grey.
const float REMEMBERED_HUES = 0.45;
const vec3 REMEMBERED_GREY = vec3(0.86, 0.98, 1.2);

// In cells from the window's corner.
vec2 shroudedCell() {
  return uShroudMapping.xy + (vLight - uLightArea.xy) * uShroudMapping.zw;
}

// A quadratic B-spline, from four linear reads. It rounds off the corners of the cells.
vec4 shroudAt(vec2 cell) {
  float side = uShroudWindow.z;
  if (uShroudRepeat.x > 0.0) cell -= uShroudRepeat * round((cell - side / 2.0) / uShroudRepeat);
  if (any(greaterThan(abs(cell - side / 2.0), vec2(side / 2.0 - 2.0)))) return vec4(0.0);
  vec2 part = fract(cell);
  vec2 reach = (part * (part - 1.0) + 0.5) / side;
  vec2 middle = (cell + uShroudWindow.xy) / side;
  vec4 sum = textureLod(uShroud, middle - reach, 0.0) + textureLod(uShroud, middle + reach, 0.0);
  reach.x = -reach.x;
  return (sum + textureLod(uShroud, middle - reach, 0.0) + textureLod(uShroud, middle + reach, 0.0)) / 4.0;
}

// How explored and how seen a point is. The ground's soft edge lies within the known cells, and what stands is whole.
vec2 knownAt(vec2 cell, bool stands) {
  vec4 shroud = shroudAt(cell);
  return stands ? smoothstep(0.0, 0.5, shroud.ba) : smoothstep(vec2(0.42, 0.2), vec2(0.95, 0.9), shroud.rg);
}

// The sky and the haze take the ambient light too, so the three meet without a seam.
vec3 unseenColour() {
  return uShroudLook.rgb * uAmbient;
}

// Neither colour is premultiplied.
vec3 shrouded(vec3 colour, vec2 known) {
  vec3 faded = mix(REMEMBERED_GREY * dot(colour, vec3(0.3, 0.59, 0.11)), colour, REMEMBERED_HUES);
  return mix(unseenColour(), mix(mix(unseenColour(), faded, uShroudLook.a), colour, known.y), known.x);
}
#endif
