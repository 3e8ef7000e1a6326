// Finds the water that is painted on the ground.

#ifdef SPRITE
void livingWater(inout Surface point) {}
#else
// The entries that have no texels.
const int DRY_CELL = 0;
const int OPEN_WATER = 1;
// In cells: the effect fades out over this distance, near the edge of the window.
const float WATER_FADE = 16.0;

void livingWater(inout Surface point) {
#ifdef WATER
  if (shadeFlood(point)) return;
#endif
#ifndef CUT_OUT
  if (uWaterLook.y == 0.0) return;
#ifndef LEVEL_GROUND
  if (point.kind != KIND_GROUND || point.normal.z < 0.99) return;
#endif
  vec2 place = vWorld.xy * uWaterWindow.zw + uWaterWindow.xy;
#if defined(PLAIN) || defined(TILED)
  if (uShoreAtlas.w > 0.0) shadeWater(point, vWorld.xyz, onArtGrid(place), 1.0, 1.0);
#else
  vec2 size = vec2(textureSize(uWaterCells, 0));
  int entry = int(texelFetch(uWaterCells, ivec2(clamp(place, vec2(0.0), size - 1.0)), 0).x);
  if (entry == DRY_CELL) return;
  float shore = 1.0;
  if (entry != OPEN_WATER) {
    int across = int(uShoreAtlas.z);
    vec2 corner = vec2(entry % across, entry / across) * uShoreAtlas.xy;
    shore = texelFetch(uShores, ivec2(corner) + ivec2(fract(place) * uShoreAtlas.xy), 0).r;
  }
  vec2 inside = min(place, size - place);
  float share = clamp(min(inside.x, inside.y) / WATER_FADE - 0.5, 0.0, 1.0);
  if (shore > 0.0) shadeWater(point, vWorld.xyz, onArtGrid(place), shore, share);
#endif
#endif
}
#endif
