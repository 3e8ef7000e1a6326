// A texture that was drawn at about the size at which it is shown, and so has no mipmap.

uniform sampler2D uAtlas;
uniform vec2 uTexel; // One over the texture's size.
uniform vec4 uBase; // What shows where the art does not cover.

in vec2 vUv; // In texels.
flat in vec4 vCells; // On a face, the first and the last texel of its cell, not counting the gutter.

vec4 read(vec2 texel) {
#ifdef ONE_CELL
  texel = clamp(texel, vCells.xy + 1.5, vCells.zw + 1.5);
#endif
#ifdef NEAREST
  return texelFetch(uAtlas, ivec2(texel), 0);
#else
  return textureLod(uAtlas, texel * uTexel, 0.0);
#endif
}

vec4 art() {
#if defined(SHRINK)
  // The mean of the 2 × 2 or 4 × 4 texels under the pixel.
  vec2 step = fwidth(vUv) / 4.0;
  vec2 other = vec2(step.x, -step.y);
  return (read(vUv - step) + read(vUv + step) + read(vUv - other) + read(vUv + other)) / 4.0;
#elif defined(SLANTED)
  // Two reads along the long side of the patch under the pixel are as calm as one at half the detail.
  vec2 across = dFdx(vUv);
  vec2 down = dFdy(vUv);
  vec2 step = (dot(across, across) > dot(down, down) ? across : down) / 4.0;
  return (read(vUv - step) + read(vUv + step)) / 2.0;
#elif defined(NEAREST)
  return read(vUv);
#else
  return read(sampled(vUv, dFdx(vUv), dFdy(vUv)));
#endif
}

vec4 surface() {
  vec4 colour = art();
#if defined(FILLED)
  colour = colour.a > 0.01 ? colour / colour.a : uBase;
#elif defined(OPAQUE)
  colour += uBase * (1.0 - colour.a);
#endif
  return colour;
}
