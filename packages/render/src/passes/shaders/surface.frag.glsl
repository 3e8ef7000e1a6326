// Hands each point of the world to a frame's patches. Their code follows, and then `applyPatches`.

uniform vec4 uSurfaceAnchor; // The anchor in world pixels, and the height of a cell.
uniform vec3 uIndoors;

// The point in world pixels from the anchor, which is exact however large `position` is. Then its rise: how many cells
// it is above the floor that it stands on.
centroid in vec4 vWorld;
#ifdef LEVEL_GROUND
const vec4 vFacing = vec4(0.0, 0.0, 1.0, 0.0);
#else
in vec4 vFacing;
#endif

// From 1 down to 0 where the point has the light of `view.indoors`.
float outdoors;

void applyPatches(inout Surface point);

vec4 patched(vec4 colour, vec4 light) {
  outdoors = light.a;
#ifdef LIT
  vec3 ambient = min(light.rgb, mix(uIndoors, uAmbient, outdoors));
#else
  vec3 ambient = light.rgb;
#endif
  Surface point = Surface(
    colour.rgb / max(colour.a, 1e-5),
    colour.a,
    vWorld.xyz + uSurfaceAnchor.xyz,
    vFacing.xyz,
    ambient,
    light.rgb - ambient,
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
