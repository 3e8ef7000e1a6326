// One triangle that covers the target.

out vec2 vPlace; // From 0 to 1 across the target.

void main() {
  vPlace = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(2.0 * vPlace - 1.0, 0.0, 1.0);
}
