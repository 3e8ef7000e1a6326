// Follows `planes.glsl` in the 2D path, which has no `Surface`.

vec4 patched(vec4 colour, vec4 light) {
  vec4 shown = shroudedPlane(colour.rgb * light.rgb / max(colour.a, 1e-5), colour.a);
  return vec4(shown.rgb, 1.0) * shown.a;
}
