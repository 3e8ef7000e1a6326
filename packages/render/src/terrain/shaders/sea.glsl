// Water where no bed is drawn: off the map, or beyond the range.

in vec2 vUv; // In cells, from the eye.

vec4 surface() {
  return vec4(waterOver(uDeep, vUv, 1e4), 1.0);
}
