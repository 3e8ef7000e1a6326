// Hands each point of the world to a frame's patches. Their code follows, and then `applyPatches`.

uniform vec4 uSurfaceAnchor; // The anchor in world pixels, and the height of a cell.

// The point in world pixels from the anchor, which is exact however large `position` is. Then its rise: how many cells
// it is above the floor that it stands on.
centroid in vec4 vWorld;
#ifdef LEVEL_GROUND
const vec4 vFacing = vec4(0.0, 0.0, 1.0, 0.0);
#else
in vec4 vFacing;
#endif

void applyPatches(inout Surface point);

vec4 patched(vec4 colour, vec3 light) {
#ifdef LIT
  vec3 ambient = min(light, uAmbient);
#else
  vec3 ambient = light;
#endif
  Surface point = Surface(
    colour.rgb / max(colour.a, 1e-5),
    colour.a,
    vWorld.xyz + uSurfaceAnchor.xyz,
    vFacing.xyz,
    ambient,
    light - ambient,
    vec3(0.0),
    int(vFacing.w + 0.5)
  );
#ifdef GLOWING
  point.glow = point.colour;
  point.colour = vec3(0.0);
#endif
  applyPatches(point);
  return vec4(clamp(point.colour * (point.ambient + point.lamps) + point.glow, 0.0, 1.0), 1.0) * point.alpha;
}
