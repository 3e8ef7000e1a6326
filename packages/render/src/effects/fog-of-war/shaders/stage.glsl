// Follows `planes.glsl` in a world seen from the side.

void stageFog(inout Surface point) {
  vec4 shown = shroudedPlane(point.colour * (point.ambient + point.lamps) + point.glow, point.alpha);
  point.colour = vec3(0.0);
  point.glow = shown.rgb;
  point.alpha = shown.a;
}
