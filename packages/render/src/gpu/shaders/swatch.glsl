// A texture that was drawn at about the size at which it is shown, and so has no mipmap.

uniform sampler2D uAtlas;
uniform vec2 uTexel; // One over the texture's size.

in vec2 vUv; // In texels.

vec4 surface() {
#if defined(SHRINK)
  // The mean of the 2 × 2 or 4 × 4 texels under the pixel.
  vec2 step = fwidth(vUv) / 4.0;
  vec4 upper = textureLod(uAtlas, (vUv - step) * uTexel, 0.0) + textureLod(uAtlas, (vUv + vec2(step.x, -step.y)) * uTexel, 0.0);
  vec4 lower = textureLod(uAtlas, (vUv + step) * uTexel, 0.0) + textureLod(uAtlas, (vUv - vec2(step.x, -step.y)) * uTexel, 0.0);
  return (upper + lower) / 4.0;
#elif defined(NEAREST)
  return texelFetch(uAtlas, ivec2(vUv), 0);
#else
  return textureLod(uAtlas, sampled(vUv, dFdx(vUv), dFdy(vUv)) * uTexel, 0.0);
#endif
}
