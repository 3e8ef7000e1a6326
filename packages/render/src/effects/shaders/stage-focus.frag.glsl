// As `focus.glsl`, for a world seen from the side. Each of its planes has one blur all over.

in float vBlur;

layout(location = 1) out vec4 fragmentSharpness;

void stageFocus(inout Surface point) {
  fragmentSharpness = vec4(1.0 - vBlur, 0.0, 0.0, 1.0) * point.alpha;
}
