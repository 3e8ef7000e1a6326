// Looks a cell up in a page and lays its layers over one another. Every view's ground and blocks come from here.

uniform sampler2D uAtlas;
uniform vec2 uTexel; // One over the atlas's size.
uniform vec3 uSlot; // The size of a cell's picture, and the side of the slot that holds it, in texels.
uniform vec4 uBase; // What shows where no layer covers.
#if LAYERS > 0
uniform highp usampler2D uPage;
uniform vec4 uTints[LAYERS];
#endif
#ifdef LAYER_BLENDS
const int layerBlends[LAYERS] = int[](LAYER_BLENDS);
#endif

in vec2 vUv; // In cells, from the page's corner.
// The first and the last cell of the quad. Rounding can carry a pixel just past its edge, and must not show the
// neighbour there. For ONE_TILE and REPEATED, z and w are instead the two bytes of the tile's slot.
flat in vec4 vCells;

// The mipmap level. Ground seen at a slant shrinks more one way than the other: going by the worse way alone would
// blur it, and by the better alone it would sparkle.
float levelOfDetail() {
  float across = length(dFdx(vUv) * uSlot.xy);
  float down = length(dFdy(vUv) * uSlot.xy);
  float level = log2(mix(min(across, down), max(across, down), 0.6)) - 0.25;
  return clamp(level, 0.0, log2(uSlot.z));
}

vec4 sampleSlot(uint slot, vec2 texel, float level) {
  vec2 place = vec2(slot & 63u, slot >> 6) * uSlot.z + texel;
#ifdef FULL_SIZE
  return texelFetch(uAtlas, ivec2(place), 0);
#else
  return textureLod(uAtlas, place * uTexel, level);
#endif
}

vec4 over(vec4 upper, vec4 lower) {
#ifdef INTERLOCKING
  // Isometric tiles fill each other's gaps. Filtered, each covers its own share of a pixel, and the shares must add up.
  return upper + lower * min(1.0, (1.0 - upper.a) / max(lower.a, 1.0 / 255.0));
#else
  return upper + lower * (1.0 - upper.a);
#endif
}

vec4 surface() {
#if defined(FULL_SIZE) || defined(ENLARGED)
  const float level = 0.0;
#else
  float level = levelOfDetail();
#endif
#if defined(REPEATED)
  vec2 cell = floor(vUv);
#elif defined(ONE_TILE)
  vec2 cell = vCells.xy;
#else
  vec2 cell = clamp(floor(vUv), vCells.xy, vCells.zw);
#endif
  // Half a texel of the level from the slot's border, filtering cannot reach the next slot.
  float margin = 0.5 * exp2(round(level));
  vec2 texel = sampled((vUv - cell) * uSlot.xy, dFdx(vUv) * uSlot.xy, dFdy(vUv) * uSlot.xy);
  texel = clamp(texel, margin, uSlot.z - margin);

  vec4 colour = uBase;
#if defined(ONE_TILE) || defined(REPEATED)
  colour = over(sampleSlot(uint(vCells.z + 256.0 * vCells.w), texel, level), colour);
#elif LAYERS > 0
  uvec4 slots;
  for (int layer = 0; layer < LAYERS; layer++) {
    if (layer % 4 == 0) slots = texelFetch(uPage, ivec2(cell) + ivec2(0, layer / 4 * PAGE_CELLS), 0);
    uint slot = slots[layer % 4];
    if (slot == 0u) continue;
    vec4 coat = sampleSlot(slot, texel, level) * uTints[layer];
#ifdef LAYER_BLENDS
    coat = blended(layerBlends[layer], coat, colour);
#endif
    colour = over(coat, colour);
  }
#endif
  return colour;
}
