uniform sampler2D uSharpness;
uniform sampler2D uDefocused;
uniform vec2 uDefocus; // y is one over the blur at which the smaller copy is as sharp as is needed.

vec4 depthOfField(vec2 place) {
  vec4 colour = pictureAt(place);
  float blur = 1.0 - texelFetch(uSharpness, ivec2(clamp(place, 0.0, 0.99999) / uTexel), 0).r;
  if (blur == 0.0) return colour;
  vec4 blurred = textureLod(uDefocused, place, 0.0);
  // Eight bits hold too little of a colour that is weighed so lightly.
  float share = min(blur * uDefocus.y, 1.0) * clamp(12.0 * blurred.a - 0.5, 0.0, 1.0);
  return vec4(mix(colour.rgb, blurred.rgb / max(blurred.a, 1e-3), share), colour.a);
}
