// The vertices' colour alone.
vec4 surface() {
  return vec4(1.0);
}
