// Looks a cell up in a tile-index texture, and lays the tiles of its layers over one another.

uniform sampler2D uPicture; // The tile atlas.
uniform highp usampler2D uIndex;
uniform vec2 uTexel; // One over the atlas's size.
uniform vec3 uEntry; // The size of a cell's picture, and the side of the atlas entry that holds it, in texels.
uniform vec4 uTints[LAYERS]; // A multiple of four.
#ifdef LAYER_BLENDS
const int layerBlends[LAYERS] = int[](LAYER_BLENDS);
#endif

// The mipmap level for a pixel that covers these steps, in cells. Ground seen at a slant shrinks more one way than the
// other: going by the worse way alone would blur it, and by the better alone it would sparkle.
int levelOfDetail(vec2 across, vec2 down) {
  vec2 lengths = vec2(length(across * uEntry.xy), length(down * uEntry.xy));
  float texels = 0.4757 * min(lengths.x, lengths.y) + 0.7135 * max(lengths.x, lengths.y);
  // A float's exponent is its logarithm, rounded down.
  return (floatBitsToInt(clamp(texels, 1.0, uEntry.z)) >> 23) - 127;
}

// Entry 0 is clear.
vec4 withLayer(vec4 lower, int layer, uint entry, vec2 texel, int level) {
  vec2 place = vec2(entry & 63u, entry >> 6) * uEntry.z + texel;
#ifdef FULL_SIZE
  vec4 upper = texelFetch(uPicture, ivec2(place), 0) * uTints[layer];
#else
  vec4 upper = textureLod(uPicture, place * uTexel, float(level)) * uTints[layer];
#endif
#ifdef LAYER_BLENDS
  upper = blended(layerBlends[layer], upper, lower);
#endif
#ifdef INTERLOCKING
  // Isometric tiles fill each other's gaps. Filtered, each covers its own share of a pixel, and the shares must add up.
  return upper + lower * min(1.0, (1.0 - upper.a) / max(lower.a, 1.0 / 255.0));
#else
  return upper + lower * (1.0 - upper.a);
#endif
}

vec4 tilesAt(ivec2 cell, vec2 anyTexel, int level) {
  // Half a texel of the level from the entry's border, filtering cannot reach the next entry.
  float margin = intBitsToFloat((level + 126) << 23);
  vec2 texel = clamp(anyTexel, margin, uEntry.z - margin);
  // Nearly all maps have four layers or fewer, which need no loop.
  uvec4 entries = texelFetch(uIndex, cell, 0);
  vec4 colour = withLayer(vec4(0.0), 0, entries.x, texel, level);
  if (entries.y != 0u) colour = withLayer(colour, 1, entries.y, texel, level);
  if (entries.z != 0u) colour = withLayer(colour, 2, entries.z, texel, level);
  if (entries.w != 0u) colour = withLayer(colour, 3, entries.w, texel, level);
#if LAYERS > 4
  for (int layer = 4; layer < LAYERS; layer++) {
    if (layer % 4 == 0) entries = texelFetch(uIndex, cell + ivec2(0, layer / 4 * INDEX_CELLS), 0);
    if (entries[layer % 4] != 0u) colour = withLayer(colour, layer, entries[layer % 4], texel, level);
  }
#endif
  return colour;
}
