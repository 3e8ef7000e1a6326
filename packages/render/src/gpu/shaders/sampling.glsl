// Where a linear filter must read to give the view's `sampling`. One pixel moves `texel` by `across` and by `down`.
vec2 sampled(vec2 texel, vec2 across, vec2 down) {
#if defined(NEAREST)
  return floor(texel) + 0.5;
#elif defined(SMOOTH)
  return texel;
#else
  // Texels keep their colour, and only a pixel that straddles two mixes them. All then look equally wide at any zoom.
  // A slanted border cuts only the corners of most pixels that it crosses, so it is mixed more narrowly.
  vec2 span = max(abs(abs(across) - abs(down)), 0.5 * max(abs(across), abs(down)));
  vec2 border = floor(texel + 0.5);
  return border + clamp((texel - border) / clamp(span, 1e-6, 1.0), -0.5, 0.5);
#endif
}
