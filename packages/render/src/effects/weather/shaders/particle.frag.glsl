in vec4 vColour;
in vec4 vShape;

// Rows of a leaf, 5 pixels wide, from its tip to its stalk.
const int LEAF_ROWS[7] = int[7](4, 14, 31, 31, 31, 14, 4);

vec4 leaf(vec2 point) {
  ivec2 pixel = ivec2(clamp(0.5 * point + 0.5, 0.0, 0.999) * vec2(5.0, 7.0));
  float shade = pixel.x == 2 && pixel.y > 1 ? 0.68 : pixel.x > 2 ? 0.84 : 1.0;
  return vec4(vec3(shade), 1.0) * float(LEAF_ROWS[pixel.y] >> pixel.x & 1);
}

// A pale core in a halo of its colour.
vec4 spark(vec2 point) {
  float halo = max(1.0 - length(point), 0.0);
  float core = clamp(7.0 * halo - 4.2, 0.0, 1.0);
  return mix(vColour * (0.9 * halo * halo), vec4(sqrt(vColour.rgb * vColour.a), vColour.a), core);
}

vec4 surface() {
  vec2 point = vShape.xy;
  int shape = int(vShape.z + 0.5);
  if (shape == SHAPE_LEAF) return vColour * leaf(point);
  if (shape == SHAPE_SPARK) return spark(point);
  if (shape == SHAPE_STREAK) return vColour * (min(2.0 - 2.0 * abs(point.x), 1.0) * (0.65 - 0.35 * point.y));
  if (shape == SHAPE_RING) return vColour * clamp(1.2 - 8.0 * abs(length(point) - 0.8 * vShape.w), 0.0, 1.0);
  return vColour * clamp(2.4 - 2.4 * length(point), 0.0, 1.0);
}
