uniform vec4 uVignette; // A colour, and how much of it the corners take.

vec4 vignette(vec2 place) {
  vec4 colour = pictureAt(place);
  // From 0 in the middle to 1 in a corner.
  float away = 2.0 * dot(place - 0.5, place - 0.5);
  float share = min(uVignette.a * smoothstep(0.12, 1.0, away), 1.0);
  return vec4(colour.rgb * mix(vec3(1.0), uVignette.rgb, share), colour.a);
}
