// Blurs a smaller copy of the picture. Its alpha is how blurred each texel is to be, and weighs its colour, so that what
// is in focus does not bleed into what is behind it.

uniform sampler2D uPicture;
uniform vec2 uTexel; // One over its size.
uniform vec2 uDefocus; // The greatest radius, in texels of the copy.

in vec2 vPlace;

#ifdef SHRINK
uniform sampler2D uSharpness;

vec4 surface() {
  float sharpness = textureLod(uSharpness, vPlace, 0.0).r;
  if (sharpness == 1.0) return vec4(0.0);
  // On an outline the filter would mix the two sides, so there one texel stands for all four.
  ivec2 texel = ivec2(vPlace / uTexel);
  float own = texelFetch(uSharpness, texel, 0).r;
  if (abs(own - sharpness) > 0.03) return vec4(texelFetch(uPicture, texel, 0).rgb, 1.0) * (1.0 - own);
  return vec4(textureLod(uPicture, vPlace, 0.0).rgb, 1.0) * (1.0 - sharpness);
}
#else
// Two reads on opposite sides.
vec4 pair(vec2 away) {
  return textureLod(uPicture, vPlace + away, 0.0) + textureLod(uPicture, vPlace - away, 0.0);
}

vec4 surface() {
  vec4 sum = textureLod(uPicture, vPlace, 0.0);
  if (sum.a == 0.0) return sum;
  vec2 radius = sum.a * uDefocus.x * uTexel;
  // A disc: a hexagon at its rim, and one pair within.
  sum += pair(radius * vec2(0.82, 0.22)) + pair(radius * vec2(0.22, 0.82)) + pair(radius * vec2(-0.6, 0.6));
  sum += pair(radius * vec2(0.3, -0.08));
  return sum / 9.0;
}
#endif
