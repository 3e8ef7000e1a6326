precision highp int;

const int DATA_WIDTH = 1 << DATA_SHIFT;

uniform highp sampler2D uData; // See light-batch.ts.
uniform vec4 uLayout; // Texels across the atlas, down it and along a cell, and the address of the quads.

vec4 fetch(int address) {
  return texelFetch(uData, ivec2(address & (DATA_WIDTH - 1), address >> DATA_SHIFT), 0);
}
