// Reads a `CoverMap`.

uniform highp usampler2D uPicture;
uniform vec4 uCoverPlace; // The anchor in texels from the corner of the window, and the window's size.
uniform ivec2 uCoverCorner; // The texel of the world that is at that corner.
uniform vec3 uCoverHeights; // The z of a height of 0, from the anchor; what a step adds; and the z of the water.

struct Cover {
  float z; // From the anchor.
  bool isCeiling;
};

Cover coverAt(vec2 at) {
  vec2 inWindow = uCoverPlace.xy + at / uCell.xy * float(COVER_DETAIL);
  uint bits = 0u;
  if (all(greaterThanEqual(inWindow, vec2(0.0))) && all(lessThan(inWindow, uCoverPlace.zw))) {
    ivec2 texel = (uCoverCorner + ivec2(inWindow)) & (COVER_BLOCKS * COVER_SIDE - 1);
    ivec2 block = texel / COVER_SIDE;
    ivec2 inBlock = texel % COVER_SIDE;
    int index = ((block.y * COVER_BLOCKS + block.x) * COVER_SIDE + inBlock.y) * COVER_SIDE + inBlock.x;
    bits = texelFetch(uPicture, ivec2(index % (COVER_BLOCKS * COVER_SIDE), index / (COVER_BLOCKS * COVER_SIDE)), 0).r;
  }
  return Cover(max(uCoverHeights.x + float(bits >> 1u) * uCoverHeights.y, uCoverHeights.z), (bits & 1u) != 0u);
}
