uniform vec3 uGradeCurve; // The exposure, and what is added to the contrast and to the saturation.
uniform vec3 uGradeDark; // What multiplies the darkest colours, and the brightest.
uniform vec3 uGradeBright;

vec4 grade(vec2 place) {
  vec4 picture = pictureAt(place);
  vec3 colour = picture.rgb / max(picture.a, 1e-5);
  // Exposure rolls off towards white, as film does, so bright art is not burnt out.
  colour *= uGradeCurve.x / (1.0 + max(uGradeCurve.x - 1.0, 0.0) * colour);
  float luminance = dot(colour, vec3(0.3, 0.59, 0.11));
  colour = clamp((colour + (colour - luminance) * uGradeCurve.z) * mix(uGradeDark, uGradeBright, luminance), 0.0, 1.0);
  // An S-curve keeps black and white where they are, so no detail is lost at either end.
  colour = mix(colour, colour * colour * (3.0 - 2.0 * colour), uGradeCurve.y);
  return vec4(colour, 1.0) * picture.a;
}
