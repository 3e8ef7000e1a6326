// Follows `fog-of-war.glsl` in a raised scene.

void fogOfWar(inout Surface point) {
#ifdef LIT
  vec2 cell = shroudedCell();
  // A thing's walls and eaves read within it, so that it shows from all sides.
  if (point.kind == KIND_THING) cell -= 0.5 * point.normal.xy;
  vec2 known = knownAt(cell, point.kind >= KIND_THING);
  point.glow = shrouded(clamp(point.colour * (point.ambient + point.lamps) + point.glow, 0.0, 1.0), known);
  point.colour = vec3(0.0);
  if (point.kind >= KIND_SPRITE) point.alpha *= known.x;
#endif
}
