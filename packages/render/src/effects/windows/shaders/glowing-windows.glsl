#if defined(LIT) && (defined(FACES) || defined(SPRITE))
uniform sampler2D uWindowMap; // It lies over `uPicture`. `glow-map.ts` describes its values.
uniform vec4 uWindowLight; // A colour, and how far night has fallen.
uniform vec4 uStatedPanes[5]; // How many colours are stated, and the strength. Then those, each as 0xRRGGBB.

// The most light that spills on a wall, and the dimmest pane.
const float MOST_SPILL = 0.3;
const float DIMMEST_PANE = 0.7;

bool isStatedPane() {
  vec4 texel = texelFetch(uPicture, ivec2(vUv), 0);
  float rgb = dot(floor(texel.rgb * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0));
  for (int index = 0; index < int(uStatedPanes[0].x); index++) {
    if (uStatedPanes[1 + index / 4][index % 4] == rgb) return texel.a == 1.0;
  }
  return false;
}

void glowingWindows(inout Surface point) {
  if (uWindowLight.a == 0.0) return;
  vec2 size = vec2(textureSize(uWindowMap, 0));
  // The picture may have grown since its last window was found.
  float glow = filtered(uWindowMap, vUv, 1.0 / size).r * step(vUv.y, size.y);
  if (uStatedPanes[0].x > 0.0 && point.kind != KIND_GROUND && isStatedPane()) glow = 0.87;
  float strength = uStatedPanes[0].y * uWindowLight.a;
  float pane = clamp((glow - MOST_SPILL) / (DIMMEST_PANE - MOST_SPILL), 0.0, 1.0);
  float tone = clamp((glow - DIMMEST_PANE) / (1.0 - DIMMEST_PANE), 0.0, 1.0);
  // A flame's light reddens where it is dim, and whitens where it is bright.
  vec3 light = pow(max(uWindowLight.rgb, 1e-3), vec3(mix(1.7, 0.45, tone) * (2.0 - uWindowLight.a)));
  point.lamps += uWindowLight.rgb * uWindowLight.rgb * (0.55 * min(glow / MOST_SPILL, 1.0) * (1.0 - pane) * strength);
  point.colour *= 1.0 - pane * min(strength, 1.0);
  point.glow += light * (pane * strength);
}
#else
void glowingWindows(inout Surface point) {}
#endif
