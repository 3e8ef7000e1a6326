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
// blur it, and by the better alone it would sparkle. It is whole, since software WebGL reads once for each pixel of
// four whose levels differ at all, and it is a float's exponent, which costs far less than a logarithm.
int levelOfDetail() {
  float across = length(dFdx(vUv) * uSlot.xy);
  float down = length(dFdy(vUv) * uSlot.xy);
  float texels = 0.4757 * min(across, down) + 0.7135 * max(across, down);
  return (floatBitsToInt(clamp(texels, 1.0, uSlot.z)) >> 23) - 127;
}

vec4 sampleSlot(uint slot, vec2 texel, int level) {
  vec2 place = vec2(slot & 63u, slot >> 6) * uSlot.z + texel;
#ifdef FULL_SIZE
  return texelFetch(uAtlas, ivec2(place), 0);
#else
  return textureLod(uAtlas, place * uTexel, float(level));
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

#if LAYERS > 0
// Slot 0 is clear.
vec4 coated(vec4 lower, int layer, uint slot, vec2 texel, int level) {
  vec4 coat = sampleSlot(slot, texel, level) * uTints[layer];
#ifdef LAYER_BLENDS
  coat = blended(layerBlends[layer], coat, lower);
#endif
  return over(coat, lower);
}
#endif

vec4 surface() {
#if defined(FULL_SIZE) || defined(ENLARGED)
  const int level = 0;
#else
  int level = levelOfDetail();
#endif
#if defined(REPEATED)
  vec2 cell = floor(vUv);
#elif defined(ONE_TILE)
  vec2 cell = vCells.xy;
#else
  vec2 cell = clamp(floor(vUv), vCells.xy, vCells.zw);
#endif
  // Half a texel of the level from the slot's border, filtering cannot reach the next slot.
  float margin = intBitsToFloat((level + 126) << 23);
  vec2 texel = sampled((vUv - cell) * uSlot.xy, dFdx(vUv) * uSlot.xy, dFdy(vUv) * uSlot.xy);
  texel = clamp(texel, margin, uSlot.z - margin);

  vec4 colour = uBase;
#if defined(ONE_TILE) || defined(REPEATED)
  colour = over(sampleSlot(uint(vCells.z + 256.0 * vCells.w), texel, level), colour);
#elif LAYERS > 0
  // The first four are written out, since in software WebGL a loop costs as much as the reads in it.
  uvec4 slots = texelFetch(uPage, ivec2(cell), 0);
  colour = coated(colour, 0, slots.x, texel, level);
#if LAYERS > 1
  if (slots.y != 0u) colour = coated(colour, 1, slots.y, texel, level);
#endif
#if LAYERS > 2
  if (slots.z != 0u) colour = coated(colour, 2, slots.z, texel, level);
#endif
#if LAYERS > 3
  if (slots.w != 0u) colour = coated(colour, 3, slots.w, texel, level);
#endif
#if LAYERS > 4
  for (int layer = 4; layer < LAYERS; layer++) {
    if (layer % 4 == 0) slots = texelFetch(uPage, ivec2(cell) + ivec2(0, layer / 4 * PAGE_CELLS), 0);
    if (slots[layer % 4] != 0u) colour = coated(colour, layer, slots[layer % 4], texel, level);
  }
#endif
#endif
  return colour;
}
