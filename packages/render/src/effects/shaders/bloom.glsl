uniform sampler2D uGlowPicture;
uniform vec4 uGlow; // y is the share that is added.

// Screening brightens the dark around a light, and leaves the detail of what is bright already.
vec4 bloom(vec2 place) {
  vec4 colour = pictureAt(place);
  return colour + min(textureLod(uGlowPicture, place, 0.0) * uGlow.y, 1.0) * (1.0 - colour);
}
