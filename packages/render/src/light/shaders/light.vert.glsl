out vec2 vPlace; // In cells from the corner of the lamp's rectangle.
// The rest are alike at all corners. They are not `flat`, which is slow on Metal and Direct3D.
out vec2 vInverseReach;
out vec3 vColour;
out vec4 vSource; // The header of the lamp's first shadow map.
// The addresses of that, of the wall top and of the patch's indoors, as rows and columns. Interpolation would round
// numbers as large as whole addresses.
out vec3 vRows;
out vec3 vColumns;

void main() {
  int quad = int(uLayout.w) + 2 * (gl_VertexID / 6);
  int corner = gl_VertexID % 6;
  vec4 box = fetch(quad);
  vec3 addresses = fetch(quad + 1).xyz;
  vec2 texel = vec2(corner % 2 == 0 ? box.x : box.z, corner < 2 || corner == 3 ? box.y : box.w);
  // The half keeps a quad on its side of the atlas's edge, however the division rounds.
  vec2 repeats = floor((box.xy + 0.5) / uLayout.xy);
  gl_Position = vec4(2.0 * (texel - repeats * uLayout.xy) / uLayout.xy - 1.0, 0.0, 1.0);

  int lamp = int(addresses.x);
  vec4 placement = fetch(lamp);
  vPlace = texel / uLayout.z - placement.xy;
  vInverseReach = placement.zw;
  vColour = fetch(lamp + 1).rgb;
  vSource = fetch(lamp + 2);
  addresses.x += 2.0;
  vRows = floor(addresses / float(DATA_WIDTH));
  vColumns = addresses - vRows * float(DATA_WIDTH);
}
