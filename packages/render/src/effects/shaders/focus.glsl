// Has each surface say how sharp it is, in a second picture that blends as its colour does.

uniform vec4 uFocus; // The distance in focus; what blur a nearer and a farther point gain; and the blur that is ignored.

layout(location = 1) out vec4 fragmentSharpness;

void focus(inout Surface point) {
  // As through a lens, blur follows the inverse of distance.
  float defocus = 1.0 - uFocus.x * gl_FragCoord.w;
  float blur = clamp(max(-defocus * uFocus.y, defocus * uFocus.z) - uFocus.w, 0.0, 1.0);
  fragmentSharpness = vec4(point.kind == KIND_HERO ? 1.0 : 1.0 - blur, 0.0, 0.0, 1.0) * point.alpha;
}
